named = { $name }：{ $what }

# Working
term = { $amount }（{ $source }）
term-high-roll = HR { $amount }
term-level = 等級
term-rank = 階級
term-sheet = 角色卡
term-situation = 狀況
term-support = 支援
term-bond = 關係：{ $towards }
pool-amount = { $amount } { $pool }
pool-change = { $pool } { $before } → { $after }
pool-of = { $pool } { $now } / { $max }
fabula-points = { $count } 點 Fabula Point
ultima-points = { $count } 點 Ultima Point
points-fabula = Fabula Point
points-ultima = Ultima Point

# Checks
check-plain = 檢定
check-open = 程度檢定
check-opposed = 對抗檢定
check-group = 團隊檢定
check-difficulty = 難度等級 { $level }
check-against = { $sum }（目標 { $difficulty }）
check-result = 結果 { $result }
check-hit = 命中
check-miss = 未命中
check-some-hit = { $targets } 個中命中 { $hits } 個
check-not-final = { $verdict }，尚未確定
check-eased = 難度等級 { $amount }（狀況）
check-real-dice = 使用實體骰子
check-cost-asked = 玩家希望以代價換取成功。
check-at-a-cost = 代價：{ $drawback }
journal-calls = 請{ $names }進行{ $kind }
journal-checks = { $name }進行檢定
journal-supports = { $name }支援{ $leader }
journal-invokes-trait = { $name }援引「{ $which }」，重骰 { $dice } 顆骰子。
journal-rerolls = { $name }重骰 { $dice } 顆骰子。
journal-invokes-bond = { $name }援引與{ $towards }的關係，{ $strength }。
journal-wins = { $name }勝出。
journal-tie = 平手，{ $names }重新擲骰。
journal-pays = { $name }花費 { $cost }。
journal-gains-points =
    { $names }{ $heroes ->
        [1] 獲得
       *[other] 各獲得
    } { $points }。
journal-opportunity = { $owner }獲得一次機運。
journal-spends = { $owner }使用機運：{ $spend }
journal-bond = { $name }對{ $towards }產生了{ $emotion }。
journal-lots = 抽籤結果由{ $name }先處理。
scan-trait = 特質「{ $name }」
scan-nothing = 沒有新的發現

# Conflicts
journal-conflict = 衝突開始
journal-conflict-ends = 衝突結束
journal-initiative = 先攻檢定，由{ $name }領導。
journal-leads-initiative = { $name }領導先攻檢定
journal-goes-first = { $side }先攻。
journal-round = 第 { $round } 輪
journal-ends-turn = { $name }結束回合。
journal-attacks = { $name }攻擊{ $targets }
journal-attacks-with = { $name }以{ $ability }攻擊{ $targets }
journal-casts = { $name }對{ $targets }施放{ $ability }
journal-casts-unknown = { $name }對{ $targets }施放法術
journal-uses = { $name }使用{ $ability }
journal-uses-on = { $name }對{ $targets }使用{ $ability }
journal-uses-unknown = { $name }使用了某種能力
journal-hinders = { $name }妨礙{ $target }
journal-guards = { $name }防守。
journal-covers = { $name }防守並掩護{ $covered }。
journal-covered-covers = { $name }在受掩護的同時掩護他人。
journal-equips = { $name }更換裝備。
journal-drops = { $name }放下{ $item }。
journal-picks-up = { $name }撿起{ $item }。
journal-hands = { $name }把{ $item }交給{ $to }。
journal-studies = { $name }調查{ $subject }
journal-learns = 隊伍得知了{ $name }的情報。
study-special-rules = { $name }的特殊規則
study-nothing = 一無所獲。
study-hint = GM 給予一點提示。
study-answer = GM 回答這個問題。
study-detail = GM 回答問題，並補充一項有用的細節。
study-everything = GM 說出全部情報。

# Effects
journal-takes = { $name }受到 { $amount } 點{ $kind }傷害。
journal-absorbs = { $name }吸收了 { $amount } 點{ $kind }傷害。
damage-untyped = 無屬性
damage-dealt = { $sum }（{ $kind }）
damage-taken = 受到的傷害 { $terms }
damage-doubled = 加倍：{ $amount }
damage-halved = 減半：{ $amount }
damage-halved-by-guard = 因防守減半：{ $amount }
damage-guard-cancels = 防守與弱點互相抵銷
journal-loses = { $name }失去 { $amount }。
journal-recovers = { $name }恢復 { $amount }。
journal-suffers = { $name }陷入{ $status }。
journal-immune = { $name }免疫{ $status }。
journal-cured = { $name }解除了{ $status }。
journal-cured-all = { $name }解除了所有負面狀態。
journal-gains-effect = { $name }獲得{ $effect }
journal-effect-ends = { $name }的效果結束：{ $effect }
journal-grounded = { $name }被迫落地，直到本輪結束。
journal-crisis = { $name }陷入危急。

# Clocks
journal-clock = { $name }：{ $filled }／{ $sections }
journal-clock-removed = 進度「{ $name }」已收起。
clock-change = { $before } → { $after }
clock-margin = 1 格＋差值 { $margin } 的 { $extra } 格
clock-full = 已填滿

# Coming and going
scene-new = 新場景
journal-enters = { $name }登場。
journal-out = { $name }退場。
journal-wakes = { $name }醒來，HP 為 { $hp }。
journal-sacrifice = { $name }選擇犧牲自己。
journal-consequence = { $name }投降的後果：{ $consequence }
journal-villain-appears = 反派登場
journal-escapes = { $name }逃離了。
journal-escalates = { $name }升變了！
journal-rallies = { $name }重整旗鼓。

# Rulings
ruling-initiative = GM 直接決定先攻。
ruling-amended = GM 調整了{ $name }的檢定條件。
ruling-cancelled = GM 取消了等待中的項目。
ruling-removed = { $name }已從遊戲中移除。
ruling-sheet = GM 修改了{ $name }的角色卡。
ruling-revealed = 已公開：{ $what }
statuses-none = 沒有負面狀態
pending-called-off = 已取消：{ $what }
pending-repaid = { $name }取回{ $cost }。
pending-warning = 這會取消尚未結算的項目，並退還其花費：{ $what }
pending-free-action = 額外行動
pending-target-gone = { $name }已離開場景，不受影響。
pending-opportunity-lapses = 機運未使用而失效：{ $owner }
pending-bonds-unchanged = 休息結束，以下角色的關係沒有改變：{ $names }
journal-already-full = { $name }的 { $pool } 已經全滿。
