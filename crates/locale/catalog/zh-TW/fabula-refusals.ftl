refusal-too-many = 超過上限 { $most }。
refusal-too-long = 超過 { $most } 個字。
refusal-blank = 需要填寫名稱。
refusal-out-of-range = 必須介於 { $least } 到 { $most } 之間。
refusal-wrong-slot = { $item }不能裝備在{ $slot }。
flaw = { $field }：{ $problem }
flaw-slot-twice = { $slot }同時裝備了兩件物品。
flaw-attack-incomplete = 攻擊需要射程與檢定。
