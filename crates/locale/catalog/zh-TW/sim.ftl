tactics-basic = 基本
tactics-smart = 明智

sim-two-sides = 戰鬥至少需要一名玩家角色與一名敵人。
sim-hero-among-foes = { $name }是玩家角色，不能列為敵人。
sim-runs-limit = 模擬次數必須介於 1 到 { $most }。

sim-headline = { $runs } 場戰鬥中，玩家角色的勝率為 { $rate }。
sim-interval = 95% 信賴區間：{ $low }～{ $high }
sim-length = 平均 { $rounds } 輪、{ $turns } 個回合
sim-costly = 至少一名玩家角色倒下：{ $chance }
sim-unfinished = 未分勝負而中止的戰鬥：{ $count }
sim-refused = 第 { $run } 場中，戰術選擇的行動被規則拒絕：{ $reason }
sim-falls = 倒下的機率
sim-rounds = 輪數
sim-or-more = { $count } 以上
sim-heroes-damage = 玩家方的傷害佔比
sim-foes-damage = 敵方的傷害佔比
sim-dealt = 造成傷害
sim-hp-lost = 失去 HP
sim-pool-spent = 消耗 { $pool }
sim-points-spent = 消耗點數
sim-sample-clean = 無人倒下的勝利
sim-sample-costly = 有人倒下的勝利
sim-sample-lost = 敗北
sim-sample-off = 中止的戰鬥

sim-basic-order = 由第一名玩家角色帶領先攻。雙方依序行動，每個人都用第一種攻擊打第一個打得到的敵人。
sim-basic-nothing-else = 沒有人使用點數、法術、道具、機運，或需要主動選用的技能。
sim-smart-actions = 雙方都選擇期望值最高的攻擊、法術、技能或道具，並把這場當成今天最後一戰來使用 MP 與 IP。
sim-smart-focus = 雙方都集中攻擊剩餘 HP 少而輸出高的目標，並在危急時治療或防守。
sim-smart-knowledge = 玩家角色要親眼見到才會知道傷害相性。其他數值所有人都能正確判斷，GM 也知道玩家角色的資料。
sim-smart-points = 檢定失敗時，若援引關係就能成功便援引，否則在成功率至少三分之一時重骰。反派會保留一點。機運一律換成優勢。
sim-smart-never = 沒有人妨礙、調查、掩護、更換裝備或推動進度。
sim-assume-rested = 所有人都在休息後的狀態下開始。
sim-assume-as-they-stand = 玩家角色以目前的 HP、MP、IP、Fabula Point 與負面狀態開始，其他持續效果不計。敵人以完好的狀態開始。
sim-assume-studied = 玩家角色一開始就知道敵人的傷害相性。
sim-assume-ending = HP 歸 0 即退場：沒有升變，也沒有犧牲。戰鬥超過 { $rounds } 輪即中止。

sim-ignored-by-hand = 由玩家與 GM 自行處理
sim-ignored-unchosen = 每一場都沒有被選用
sim-ignored-spare = 備用武器，不會換上
sim-ignored-opportunity = 不會使用它的機運效果
sim-ignored-text = 只計入數值，不含文字效果

sim-title-averages = 每場戰鬥的平均
sim-title-assumed = 假設（{ $tactics }戰術，種子 { $seed }）
sim-title-ignored = 未計入
sim-nothing-ignored = 無。
sim-title-samples = 可用 --journal N 查看的場次
