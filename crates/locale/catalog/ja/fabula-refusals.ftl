refusal-too-many = 上限の{ $most }を超えています。
refusal-too-long = { $most }文字を超えています。
refusal-blank = 名前が必要です。
refusal-out-of-range = { $least }から{ $most }の範囲で指定してください。
refusal-wrong-slot = { $item }は{ $slot }に装備できません。
flaw = { $field }：{ $problem }
flaw-slot-twice = { $slot }に2つのアイテムが装備されています。
flaw-attack-incomplete = 攻撃には射程と判定が必要です。
