# Rituals
ritual = 儀式
ritual-new = 新しい儀式
ritual-discipline = 系統
ritual-potency = 効力
ritual-area = 範囲
ritual-ingredient = 触媒
ritual-use-ingredient = 希少な触媒を消費する
ritual-first-check = すぐにクロックの判定を行う
ritual-ruled = GMの裁定
ritual-begin = 儀式を始める
ritual-cast = 儀式を行う
ritual-work = 儀式を進める
ritual-complete = 儀式を完成させる
ritual-clock = { $name }の儀式 · MP { $mp } · 難易度 { $level }
ritual-clock-of = 先に{ $sections }マスのクロックを埋め、MPは最後に支払います。
ritual-short = { $name }のMPは{ $mp }しかありません。
ritual-begins = { $name }が儀式を始める：{ $goal }
ritual-casts = { $name }が儀式を行う：{ $goal }
ritual-works = { $goal }：儀式は効果を現す。
ritual-fails = { $goal }：儀式は暴走する。何が起きるかはGMが語ります。
ritual-amended = GMが儀式の条件を変更：{ $goal }
ritual-lapses = 儀式は中断された：{ $goal }
ritual-unknown = { $name }は{ $discipline }の儀式のスキルを持っていません。
ritual-clock-not-full = 儀式のクロックがまだ埋まっていません。
ritual-limits = 儀式にできないこと
ritual-limit = ✕ { $limit }（{ $rule }）
ritual-limit-damage = 直接ダメージを与える
ritual-limit-statuses = 状態異常を与える、または治す
ritual-limit-pools = HP、MP、ファビュラポイント、アルティマポイントを増減する
ritual-limit-pools-and-ip = HP、MP、IP、ファビュラポイント、アルティマポイントを増減する
ritual-limit-skills = スキルや呪文と同じ効果を出す
ritual-limit-creation = 生き物や品物を作る、または永続的に強化する
potency-minor = 小
potency-medium = 中
potency-major = 大
potency-extreme = 極大
area-individual = 単体
area-small = 小範囲
area-large = 大範囲
area-huge = 広域
scale-individual = 1人、または1つの物
scale-small = 数人、または1部屋
scale-large = 群衆、または船1隻
scale-huge = 村、または砦

# Projects
project = プロジェクト
project-start = プロジェクトを始める
project-work = 作業する
project-hire = 助手を雇う
project-abandon = プロジェクトをやめる
project-ingredient = 特別な素材
project-uses-slot = 使用回数
project-consumable = 使い捨て
project-permanent = 永続
project-flaw = 重大な欠陥（費用{ $percent }%引き）
project-materials = 見つけた材料（ゼニット換算）
project-who-works = 作業する者
project-days = 日数
project-workers = 英雄
project-tinkerers = ティンカラー
project-helpers = 助手
project-daily = { $terms } = 1日あたり{ $total }
project-days-and-hours =
    { $days ->
        [0] 1～2時間
       *[other] { $days }日と1～2時間
    }
project-covered = スキルと材料で{ $covered }をまかなう
project-needs = 必要な作業量：{ $needed }
project-amounts = ダメージなら{ $damage }点、回復なら{ $healing }点
project-protects-once = 耐性1つ（使い捨てのみ）
project-protects-one = 耐性1つ
project-protects = 無効{ $immunities }つ、または耐性{ $resistances }つ
project-uses = 素材：{ $ingredient }
project-starts = { $name }がプロジェクトを始める：{ $what }
project-hires = { $name }は{ $what }の助手を雇う。
project-abandoned = プロジェクトを中止：{ $what }
project-finished = 完成
project-tinkerers-only = プロジェクトを始められるのはティンカラーだけです。
project-needs-ingredient = この効力には特別な素材が必要です。
