refusal-too-many = 超過上限 { $most }。
refusal-too-long = 超過 { $most } 個字。
refusal-blank = 需要填寫名稱。
refusal-out-of-range = 必須介於 { $least } 到 { $most } 之間。
refusal-wrong-slot = { $item }不能裝備在{ $slot }。
flaw = { $field }：{ $problem }
flaw-slot-twice = { $slot }同時裝備了兩件物品。
flaw-attack-incomplete = 攻擊需要射程與檢定。
# Turns
refusal-out = { $name }不在場景中。
refusal-falling = { $name }的 HP 歸零，必須先做出選擇。
refusal-initiative-first = 請先決定先攻。
refusal-resolving = 上一個行動還在處理中。
refusal-no-turns = { $name }本輪已沒有回合。
refusal-other-side = 現在是{ $side }的回合。
refusal-cannot-pass = 回合必須先有人接下，且只能在行動之間結束。
refusal-conflict-only = 僅限衝突場景。
refusal-not-an-answer = 這不是目前問題的答案。
refusal-prompts-open = 請先處理或取消等待中的項目。
refusal-heroes-first = 英雄的能力先處理。
refusal-role = 英雄與敵人的角色卡不能互換。

# Abilities and targets
refusal-pick-creatures = 請選擇 { $least } 到 { $most } 個不同的生物。
refusal-most-targets = 最多只能有 { $most } 個目標。
refusal-cannot-pay = 需要 { $cost } { $pool }，但只剩 { $has }。
refusal-condition = 僅在{ $conditions }有效。
refusal-no-action = 這不能作為行動使用。
refusal-damage-choice = 請從可用的傷害類型中選擇一種。
refusal-flying = 飛行中：近戰無法觸及。
refusal-covered = 受到{ $guard }掩護。
refusal-two-weapons = 需要裝備兩把同類別的武器。
refusal-dismiss-on-own-turn = 衝突中只能在施法者的回合結束法術。
refusal-basic-status = 僅限遲緩、暈眩、虛弱或動搖。
refusal-guard-once = 每回合只能防守一次。
refusal-cover-self = 不能掩護自己。
refusal-gives-cover = { $name }正在掩護別人。
refusal-studied = 已經調查過了。
refusal-study-attributes = 調查使用洞察力＋洞察力，或洞察力＋意志。

# Equipment
refusal-in-backpack = 那把武器在背包裡。
refusal-no-free-hand = 沒有空著的手。
refusal-no-free-slot = 沒有可裝備的空位。
refusal-martial = { $item }是軍用裝備，目前的職業無法裝備。
refusal-armor = 衝突中不能更換護甲。

# Checks, points and Bonds
refusal-no-such-face = { $die } 沒有 { $face } 這一面。
refusal-no-fabula-points = { $name }沒有 Fabula Point。
refusal-no-ultima-points = { $name }沒有 Ultima Point。
refusal-one-bond = 每次檢定只能援引一個關係。
refusal-not-a-failure = 只有英雄的失敗能改為有代價的成功。
refusal-optional-rule = 本團未使用這條可選規則。
refusal-not-your-opportunity = 那是別人的機運。
refusal-bond-self = 不能與自己建立關係。
refusal-emotion-pair = 這個關係已有同組的情感。
refusal-six-bonds = 關係最多六個。

# At 0 HP
refusal-two-motives = 犧牲須符合三項條件中的兩項。
refusal-no-villain = 場景中沒有反派。
refusal-no-bond = 沒有任何關係。
refusal-not-a-villain = { $name }不是反派。
refusal-supreme = 至要反派無法升變。
