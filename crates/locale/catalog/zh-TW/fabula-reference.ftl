# The two readings
differ = 兩種規則版本的差異
differ-yes = 可以
differ-no = 不可
differ-clocks = 差距帶來的額外進度格
differ-no-limit = 沒有上限
differ-clocks-book = 最多 2 格
differ-hinder = 妨礙可造成的狀態
differ-hinder-notes = 任何負面狀態
differ-extra-damage = 傷害為 0 時加上額外傷害
differ-dismiss = 在衝突中結束法術
differ-any-time = 隨時
differ-own-turn = 施法者的回合
differ-supreme = 至要反派升變
differ-ritual-ip = 儀式增減 IP
differ-all-out = 全力進攻第 1 至 6 輪的 XP
differ-award = 連續獲得同一獎項

# Checks
reference-easy = 簡單
reference-normal = 普通（難以判斷時使用）
reference-hard = 困難
reference-very-hard = 非常困難
reference-critical = 大成功：兩顆骰子相同且為 6 以上。必定成功並獲得機運。
reference-fumble = 大失敗：兩顆骰子皆為 1。必定失敗，對方獲得機運，英雄獲得 1 點 Fabula Point。
reference-opportunities = 機運
reference-bonding = 建立關係，或為關係增加一種情感
reference-progress = 填滿或消除最多 { $sections } 格進度
reference-scan = 得知一項弱點或特質
reference-study-foe = 調查敵人
reference-clocks = 進度
reference-margin = 與難度等級的差距
reference-clock-sizes = 小優勢用 4 格，大優勢用 6 或 8 格，足以決定衝突的目標用 10 或 12 格。
reference-clock-events = 不經檢定的事件推動 1 格，重大事件推動 2 格。

# Harm
reference-statuses = 各使所列骰子降低一級，最低 d6。
reference-hp-after = 受到 { $damage } 點傷害時的 HP 變化
reference-inventory = 道具
reference-improvised = 即興道具消耗 { $least } 至 { $most } IP，售價最高為每點 IP { $resale } 澤尼特。
reference-darkness = 英雄的主題轉為黑暗
reference-despair = 敵人得勢，或盟友失去信心
reference-loss = 英雄失去珍視的人或物
reference-resentment = 一段關係被負面的關係取代
reference-separation = 英雄與同伴分離

# Points and Bonds
reference-gain = 獲得方式
reference-fabula-gains = 遊戲開始時沒有點數 1 點；大失敗 1 點；每位反派登場 1 點（每場景最多 { $most } 點）；投降 2 點
reference-invoke-trait = 1 點：重骰一顆或兩顆骰子
reference-invoke-bond = 1 點：加上關係的強度，每次檢定限一次
reference-villains = 反派與 Ultima Point
reference-escape = 1 點：安全離開場景
reference-escalation = 升變後成為高一階的新反派，並擁有該階的點數。
reference-bonds = 英雄最多有 { $most } 段關係。每組情感最多取一種，情感的數量即為強度。

# Rituals and projects
reference-ritual-cost = 儀式的消耗
reference-ritual = MP 乘上效力範圍的倍率，稀有材料可使其減半。進度僅用於衝突。
reference-areas = 儀式與工程的效力範圍
reference-disciplines = 儀式的領域
reference-project-cost = 價格乘上效力範圍的倍率，永久性再乘 { $permanent }。有缺陷則減少 { $percent }%。每 { $each } 澤尼特需要 1 點工作量。
reference-project-days = 每天每位英雄提供 1 點，工匠再加 1 點，每名助手 1 點。助手的費用為工程價格的一半。
reference-project-levels = 傷害與恢復量依序對應發明者等級 { $levels } 起。

# The road
reference-travel = 每天擲一次。{ $danger } 以上為危險，1 為發現事件。
reference-services = 服務
reference-lodging = 旅店一晚（{ $place }）
reference-fare = 搭乘一天（{ $medium }）
reference-selling = 價格以一人計。物品的售價約為原價的一半。

# Advancement
reference-xp = XP 與等級
reference-each-session = 每次遊戲
reference-session-xp = { $base } + 花費的 Ultima Point + 花費的 Fabula Point ÷ 人數
reference-level = { $xp } XP，每次遊戲限一級，最高 { $highest } 級。20 級與 40 級時一顆骰子升級。
reference-classes = 職業
reference-class-rules = 第 10 級時精通該職業並獲得奧義。未精通的職業最多三個。
reference-optional = 可選規則
reference-in-use = 使用中
reference-not-in-use = 未使用
reference-at-a-cost = 接受 GM 指定的代價，將失敗變為成功。
reference-pick = 檢定的第一項能力值由 GM 選擇，第二項由玩家選擇。
reference-all-out = 於第 1 至 5 輪獲勝的 XP：{ $xp }
reference-booster = 每次遊戲結束時免費提升一級。
