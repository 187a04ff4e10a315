# Rituals
ritual = 儀式
ritual-new = 新的儀式
ritual-discipline = 領域
ritual-potency = 效力
ritual-area = 效力範圍
ritual-ingredient = 施法材料
ritual-use-ingredient = 消耗稀有的施法材料
ritual-first-check = 立即為進度進行檢定
ritual-ruled = GM 裁定
ritual-begin = 開始儀式
ritual-cast = 施行儀式
ritual-work = 推進儀式
ritual-complete = 完成儀式
ritual-clock = { $name }的儀式 · { $mp } MP · 難度等級 { $level }
ritual-clock-of = 須先填滿 { $sections } 格的進度，MP 於最後支付。
ritual-short = { $name }只有 { $mp } MP。
ritual-begins = { $name }開始進行儀式：{ $goal }
ritual-casts = { $name }施行儀式：{ $goal }
ritual-works = { $goal }：儀式生效。
ritual-fails = { $goal }：儀式嚴重失控，後果由 GM 描述。
ritual-amended = GM 調整了儀式的條件：{ $goal }
ritual-lapses = 儀式中斷：{ $goal }
ritual-unknown = { $name }沒有{ $discipline }儀式的技能。
ritual-clock-not-full = 儀式的進度尚未填滿。
ritual-limits = 儀式不能做的事
ritual-limit = ✕ { $limit }（{ $rule }）
ritual-limit-damage = 直接造成傷害
ritual-limit-statuses = 造成或解除負面狀態
ritual-limit-pools = 增減 HP、MP、Fabula Point 或 Ultima Point
ritual-limit-pools-and-ip = 增減 HP、MP、IP、Fabula Point 或 Ultima Point
ritual-limit-skills = 重現技能或法術的規則效果
ritual-limit-creation = 創造生物或物品，或永久強化它們
potency-minor = 輕微
potency-medium = 中等
potency-major = 強大
potency-extreme = 極致
area-individual = 個體
area-small = 小型
area-large = 大型
area-huge = 巨型
scale-individual = 一個人或一件物品
scale-small = 數人或一個房間
scale-large = 人群或一艘船
scale-huge = 村莊或要塞

# Projects
project = 工程
project-start = 發起工程
project-work = 施工
project-hire = 雇用助手
project-abandon = 放棄工程
project-ingredient = 特殊材料
project-uses-slot = 使用次數
project-consumable = 消耗品
project-permanent = 永久
project-flaw = 重大缺陷（費用減少 { $percent }%）
project-materials = 找到的材料（折合澤尼特）
project-who-works = 參與施工的角色
project-days = 天數
project-workers = 英雄
project-tinkerers = 工匠
project-helpers = 助手
project-daily = { $terms } = 每天 { $total }
project-days-and-hours =
    { $days ->
        [0] 一兩個小時
       *[other] { $days } 天又一兩個小時
    }
project-covered = 技能與材料抵銷 { $covered }
project-needs = 所需工作量：{ $needed }
project-amounts = 可造成 { $damage } 點傷害，或恢復 { $healing } 點
project-protects-once = 一項抗性（僅限消耗品）
project-protects-one = 一項抗性
project-protects = { $immunities } 項免疫或 { $resistances } 項抗性
project-uses = 使用材料：{ $ingredient }
project-starts = { $name }發起工程：{ $what }
project-hires = { $name }為{ $what }雇用了一名助手。
project-abandoned = 工程已放棄：{ $what }
project-finished = 完工
project-tinkerers-only = 只有工匠能發起工程。
project-needs-ingredient = 這個效力需要特殊材料。
