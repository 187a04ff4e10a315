named = { $name }：{ $what }

# Working
term = { $amount }（{ $source }）
term-high-roll = HR { $amount }
term-level = レベル
term-rank = ランク
term-sheet = シート
term-situation = 状況
term-support = 支援
term-bond = 絆：{ $towards }
pool-amount = { $pool } { $amount }
pool-change = { $pool } { $before } → { $after }
pool-of = { $pool } { $now } / { $max }
fabula-points = ファビュラポイント{ $count }点
ultima-points = アルティマポイント{ $count }点
points-fabula = ファビュラポイント
points-ultima = アルティマポイント

# Checks
check-plain = 判定
check-open = 達成度判定
check-opposed = 対抗判定
check-group = グループ判定
check-difficulty = 難易度 { $level }
check-against = { $sum }（目標 { $difficulty }）
check-result = 達成値 { $result }
check-hit = 命中
check-miss = 外れ
check-some-hit = { $targets }体中{ $hits }体に命中
check-not-final = { $verdict }（未確定）
check-eased = 難易度 { $amount }（状況）
check-real-dice = 実物のダイスを使用
check-cost-asked = プレイヤーが代償つきの成功を求めています。
check-at-a-cost = 代償：{ $drawback }
journal-calls = { $names }の{ $kind }
journal-checks = { $name }の判定
journal-supports = { $name }が{ $leader }を支援
journal-invokes-trait = { $name }は「{ $which }」を使用し、ダイスを{ $dice }個振り直す。
journal-rerolls = { $name }はダイスを{ $dice }個振り直す。
journal-invokes-bond = { $name }は{ $towards }との絆を使用（{ $strength }）。
journal-wins = { $name }の勝ち。
journal-tie = 引き分け。{ $names }は振り直し。
journal-pays = { $name }は{ $cost }を消費。
journal-gains-points =
    { $names }は{ $heroes ->
        [1] {""}
       *[other] それぞれ
    }{ $points }を得る。
journal-opportunity = { $owner }に好機。
journal-spends = { $owner }が好機を使用：{ $spend }
journal-bond = { $name }は{ $towards }に{ $emotion }を抱く。
journal-lots = くじの結果、{ $name }が先に処理します。
scan-trait = 特徴「{ $name }」
scan-nothing = 新しい発見はない

# Conflicts
journal-conflict = コンフリクト開始
journal-conflict-ends = コンフリクト終了
journal-initiative = イニシアチブ判定。リーダーは{ $name }。
journal-leads-initiative = { $name }のイニシアチブ判定
journal-goes-first = { $side }が先攻。
journal-round = ラウンド { $round }
journal-ends-turn = { $name }はターンを終える。
journal-attacks = { $name }が{ $targets }を攻撃
journal-attacks-with = { $name }が{ $ability }で{ $targets }を攻撃
journal-casts = { $name }が{ $targets }に{ $ability }を唱える
journal-casts-unknown = { $name }が{ $targets }に呪文を唱える
journal-uses = { $name }が{ $ability }を使用
journal-uses-on = { $name }が{ $targets }に{ $ability }を使用
journal-uses-unknown = { $name }が能力を使用
journal-hinders = { $name }が{ $target }を妨害
journal-guards = { $name }は防御する。
journal-covers = { $name }は防御し、{ $covered }をかばう。
journal-covered-covers = { $name }はかばわれながら、かばっています。
journal-equips = { $name }は装備を変更する。
journal-drops = { $name }は{ $item }を落とす。
journal-picks-up = { $name }は{ $item }を拾う。
journal-hands = { $name }は{ $item }を{ $to }に渡す。
journal-studies = { $name }が{ $subject }を調査
journal-learns = { $name }の情報が判明。
study-special-rules = { $name }の特殊ルール
study-nothing = 何もわからない。
study-hint = GMがヒントを出す。
study-answer = GMが質問に答える。
study-detail = GMが答え、役立つ情報を1つ加える。
study-everything = GMがすべてを明かす。

# Effects
journal-takes = { $name }に{ $kind }ダメージ{ $amount }点。
journal-absorbs = { $name }は{ $kind }ダメージ{ $amount }点を吸収。
damage-untyped = 無属性
damage-dealt = { $sum }（{ $kind }）
damage-taken = 受けるダメージ { $terms }
damage-doubled = 2倍：{ $amount }
damage-halved = 半減：{ $amount }
damage-halved-by-guard = 防御で半減：{ $amount }
damage-guard-cancels = 防御と弱点が相殺
journal-loses = { $name }は{ $amount }を失う。
journal-recovers = { $name }は{ $amount }を回復。
journal-suffers = { $name }は{ $status }になる。
journal-immune = { $name }に{ $status }は効かない。
journal-cured = { $name }の{ $status }が治る。
journal-cured-all = { $name }の状態異常がすべて治る。
journal-gains-effect = { $name }に効果：{ $effect }
journal-effect-ends = { $name }の効果が終了：{ $effect }
journal-grounded = { $name }はラウンド終了まで地上に落ちる。
journal-crisis = { $name }は危機に陥る。

# Clocks
journal-clock = { $name }：{ $filled }／{ $sections }
journal-clock-removed = クロック「{ $name }」を片づけた。
clock-change = { $before } → { $after }
clock-margin = 1マス＋差{ $margin }による{ $extra }マス
clock-full = 満了

# Coming and going
scene-new = 新しいシーン
journal-enters = { $name }が登場。
journal-out = { $name }が退場。
journal-wakes = { $name }はHP{ $hp }で目を覚ます。
journal-sacrifice = { $name }は自らを犠牲にする。
journal-consequence = { $name }の降伏の代償：{ $consequence }
journal-villain-appears = ヴィランの登場
journal-escapes = { $name }は逃走する。
journal-escalates = { $name }がエスカレーション！
journal-rallies = { $name }は態勢を立て直す。

# Rulings
ruling-initiative = GMがイニシアチブを決定。
ruling-amended = GMが{ $name }の判定の条件を変更。
ruling-cancelled = GMが保留中の処理を取り消した。
ruling-removed = { $name }を卓から取り除いた。
ruling-sheet = GMが{ $name }のシートを修正。
ruling-revealed = 公開：{ $what }
statuses-none = 状態異常なし
pending-called-off = 中止：{ $what }
pending-repaid = { $name }に{ $cost }が戻る。
pending-warning = 未解決の処理を中止し、コストを返します：{ $what }
pending-free-action = 追加アクション
pending-target-gone = { $name }はシーンにいないため、影響を受けない。
pending-opportunity-lapses = 好機は使われずに終わった：{ $owner }
pending-bonds-unchanged = 絆を変えないまま休息が終わった：{ $names }
journal-already-full = { $name }の{ $pool }はすでに最大。
