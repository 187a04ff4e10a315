# Sessions
session-number = 第 { $number } 次遊戲
session-between = 遊戲尚未開始
session-start = 開始第 { $number } 次遊戲
session-end = 結束本次遊戲
session-ends = 第 { $number } 次遊戲結束
session-who = 出席的玩家
session-attendance = 調整出席
session-present = 出席：{ $names }
session-absent = 缺席：{ $names }
session-first-point = 遊戲開始時沒有任何點數
session-refund = 退還點數
session-refunded = { $name }取回 { $points }。
session-summary = 本次摘要（下次開場時顯示）
point-use-trait = 援引特質
point-use-bond = 援引關係
point-use-story = 改變故事
point-use-skill = 使用技能
point-use-escape = 逃離
point-use-recover = 恢復

# Experience
xp-amount = { $xp } XP
xp-so-far = 目前累計 { $xp } XP
xp-working = { $base } + { $ultima }（Ultima Point）+ { $fabula }（Fabula Point）÷ { $players }（人數）= { $xp } XP
xp-sum = { $terms } = { $total } XP
xp-paid = 花費 { $paid } 升級，剩餘 { $left }
xp-corrected = GM 修正了計數。原本的計數：
xp-players = 人數
xp-absent-too = 缺席玩家的角色也獲得 XP
xp-honour = 額外給予 { $xp } XP
xp-honoured = 由 GM 頒發
xp-all-out = 全力進攻：於第 { $round } 輪獲勝
level-earned = { $name }升級了。

# Votes
award-embodiment = 最佳扮演獎
award-mvp = MVP
vote = 投票
vote-on = 投票：{ $award }
vote-embodiment = 誰最能演出自己的身份或主題？得獎者獲得 { $xp } XP。
vote-mvp = 誰對這次遊戲貢獻最大？得獎者獲得 { $xp } XP。
vote-candidate = 投給
vote-abstain = 棄權
vote-as = 代替{ $name }投票
vote-count = 立即開票
vote-cast = { $name }已投票。
vote-won = { $award }（{ $votes } 票）
vote-nobody = { $award }：無人得票。
vote-not-yourself = 不能投給自己。
vote-has-other-award = 已獲得本次的另一個獎項。
vote-won-last-time = 上次已獲得此獎項。

# Settings
optional-success_at_a_cost = 有代價的成功
optional-invoke_to_fail = 援引以失敗
optional-pick_an_attribute = 由玩家選擇一項能力值
optional-all_out = 全力進攻
optional-booster = 加速器
optional-embodiment = 最佳扮演獎投票
optional-mvp = MVP 投票
settings-see-reference = 各選項的說明請見「規則」分頁

# Scenes and clocks
scene-kind = 場景類型
scene-kind-ordinary = 一般場景
scene-kind-interlude = 幕間
scene-kind-rest = 休息場景
scene-kind-gm = GM場景
scene-cast = 登場角色
scene-keep = 保留的效果
scene-notes = 私人筆記
scene-save-notes = 儲存筆記
scene-not-in-conflict = 衝突中無法進行。
clock-edit = 修改進度
clock-major-event = 重大事件：+2
hazard = 即興傷害
hazard-at = 等級 { $level } 適用
severity-minor = 輕度
severity-heavy = 重度
severity-massive = 巨大

# Checks
check-contested = 對抗目標行動
check-actor-and-rival = 先選行動者，再選抵抗者
check-shared = 結果也適用於{ $names }
check-pick-attribute = 選擇第二項能力值
check-roll-with = 以{ $attribute }擲骰
check-attributes-fixed = 這次檢定的能力值已經確定。
teamwork = 協力
teamwork-detail = 放棄自己的回合，支援另一位英雄的下一次檢定
teamwork-for = 支援{ $leader }
teamwork-given = { $name }放棄回合，支援{ $leader }。

# Requests and the story
request-made = { $name }提出請求：{ $what }
request-dropped = { $name }的請求已取消：{ $what }
request-withdraw = 撤回
request-waiting = 上一個請求還在等待回覆。
request-needs-gm = 會先詢問 GM。
story-alter = 改變故事
story-altered = { $name }改變了故事。
story-limits = 不能與已說定的內容矛盾，也不能改變任何規則效果。新登場的人物由 GM 扮演。
story-touches = 需要受影響者的同意
story-touches-gm = 會改動 GM 設定的事物
story-agree = 同意
story-agree-as = 代替{ $name }同意
story-agrees = { $name }同意了。
story-gm-agrees = GM 同意了。
story-fail-detail = 每個場景一次：指出一項特質或關係，不擲骰直接失敗，獲得 1 點 Fabula Point。
story-fail-too-late = 只有英雄能在擲骰前這麼做。
story-fail-support = 支援檢定不適用。
story-fail-once = 每個場景只能一次。

# Villains
villain-lingers = { $name }在上個場景也有登場，因此不給予 Fabula Point。
form = 形態
form-prepare = 預備為第二形態
form-discard = 捨棄第二形態
form-take = 升變為第二形態
form-prepared = 已將{ $name }預備為反派升變後的形態。
form-discarded = 已捨棄第二形態「{ $name }」。
form-taken = { $name }化為新的形態：{ $form }

# Rest and Bonds
rest = 休息
rest-detail = HP 與 MP 全滿，解除負面狀態。IP 不會補充。
rest-shelter = 休息地點
rest-inn = 旅店
rest-haven = 有人招待或安全的地方
rest-where = 所在地
rest-who = 休息的角色
rest-taken = { $names }休息
rest-cured = 解除{ $statuses }
rest-one-change = 每次休息只能改變一次關係。
rest-bonds-kept = { $name }的關係維持不變。
settlement-village = 村莊
settlement-town = 城鎮
settlement-city = 都市
bond-prompt = { $name }可以改變一段關係
bond-add = 增加情感
bond-other = 與其他對象建立關係
bond-swap = 替換情感
bond-keep = 維持不變
bond-change = 改變關係
bond-becomes = 變為
bond-erase = 為騰出空位而消除
bond-why = 改變的原因
bond-erased = { $name }放下了與{ $towards }的關係。
bond-swapped = { $name }對{ $towards }的{ $from }轉為{ $to }。

# Travel
travel = 旅行
travel-journey = 旅途
travel-to = 前往{ $to }
travel-from-to = 從{ $from }前往{ $to }
travel-start = 出發地
travel-destination = 目的地
travel-distance = 徒步所需天數
travel-way = 移動方式
travel-on-foot = 徒步
travel-passage = 付費搭乘（{ $medium }）
travel-threat = 威脅等級
travel-threat-die = { $threat } { $die }
travel-shrink = 技能使骰子降低一級
travel-smaller-die = 因技能改擲 { $die }
travel-set-out = 出發
travel-roll = 擲第 { $day } 天的旅行骰
travel-arrive = 抵達
travel-stop = 在此中止旅行
travel-days = { $days } 天
travel-day-of = 第 { $day } 天，共 { $days } 天
travel-odds = { $event } { $hits }／{ $of }
travel-arrived = 隊伍抵達目的地。
travel-stopped = 旅行在第 { $day } 天（共 { $days } 天）後中止。
travel-no-days-left = 旅程已經沒有剩餘天數。
travel-no-room = 隊伍擁有的數量只能搭載 { $seats } 人。
travel-no-passage = 沒有這種付費搭乘的服務。
travel-event-quiet = 平安無事
travel-event-danger = 危險
travel-event-discovery = 發現事件
threat-minimal = 極低
threat-low = 低
threat-medium = 中
threat-high = 高
threat-very_high = 極高
ground-minimal = 城鎮與近郊
ground-low = 田野與有人巡視的道路
ground-medium = 樹林、丘陵、水道
ground-high = 高山、沼澤、遠洋
ground-very-high = 沙漠、冰河、火山

# Money
zenit = { $amount } 澤尼特
money-change = 澤尼特 { $before } → { $after }
money-has = 持有：{ $amount }
money-each = 每人 { $amount }
money-each-their-own = 各付各的
money-short = 需要 { $cost }，但{ $name }只有 { $has }。
money-shop = 商店
money-open-shops = 開放商店
money-shut-shops = 關閉商店
money-shops-open = 商店開放了。
money-shops-shut = 商店關閉了。
money-no-shop = 這裡沒有開放的商店。
money-restock = 補充 IP
money-pack-full = IP 不能超過 { $most }。
money-transport = 坐騎與載具
money-gear = 裝備
money-cannot-equip = 軍用，目前的職業無法裝備
money-price = 價格
money-other-price = 另訂價格
money-buy = 購買{ $what }
money-buys = { $name }以 { $price }購買了{ $what }。
money-selling = 出售
money-sell = 出售{ $what }
money-sells = { $name }以 { $price }賣出了{ $what }。
money-resale-cap = 這件即興道具最多只能賣 { $most }。
money-paying = 交付澤尼特
money-pay = 交付 { $amount }
money-someone-else = 其他人
money-give = 給予財寶
money-zenit-each = 每人獲得的澤尼特
money-item-for-first = 物品（給第一位）
money-receives = { $name }獲得了{ $what }。
money-improvise = 即興道具
money-improvise-detail = 一般用品不需花費；更特別的物品由 GM 決定 IP 消耗。
money-improvises = { $name }拿出了{ $what }。
transport = { $carrier }（{ $medium }）
transport-detail = 可載 { $passengers } 人 · 速度 ×{ $speed }
carrier-mount = 坐騎
carrier-vehicle = 載具
medium-land = 陸上
medium-water = 水上
medium-underwater = 水下
medium-air = 空中

# Levels
level-take = 升至 { $level } 級
level-reached = { $name }升至 { $level } 級
level-own-class = 提升現有職業
level-new-class = 取得新職業
level-class = 職業
level-unlisted = 其他…
level-skill = { $skill }（SL { $level }）
level-skill-of = SL { $level }／{ $most }
level-heroic-skill = 奧義
level-mastered = 精通
level-growing-die = 升級的骰子
level-identity = 新的身份
level-theme = 新的主題
level-not-earned = 目前沒有可提升的等級。
level-class-full = 一個職業最多 { $most } 級。
level-too-many-classes = 已有 { $most } 個職業尚未精通，請先精通其中一個。
level-wrong-skill = 這次升級不能選擇{ $skill }。
level-heroic-for-mastery = 精通職業的那一級必須選擇奧義，其他等級則不能。
level-die-grows = 只有在 { $levels } 級時，須提升一顆未達 d12 的骰子。
