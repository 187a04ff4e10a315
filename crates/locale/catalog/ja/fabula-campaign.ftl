# Sessions
session-number = 第{ $number }回セッション
session-between = セッション開始前
session-start = 第{ $number }回セッションを開始
session-end = セッションを終了
session-ends = 第{ $number }回セッション終了
session-who = 参加者
session-attendance = 出欠の変更
session-present = 参加：{ $names }
session-absent = 欠席：{ $names }
session-first-point = セッション開始時に0点だった
session-refund = ポイントを返す
session-refunded = { $name }に{ $points }を返した。
session-summary = 今回のあらすじ（次回の冒頭に表示）
point-use-trait = 特徴の使用
point-use-bond = 絆の使用
point-use-story = 物語の改変
point-use-skill = スキルの使用
point-use-escape = 逃走
point-use-recover = 回復

# Experience
xp-amount = 経験点{ $xp }点
xp-so-far = 現時点で経験点{ $xp }点
xp-working = { $base } + { $ultima }（アルティマポイント）+ { $fabula }（ファビュラポイント）÷ { $players }（人数）= 経験点{ $xp }点
xp-sum = { $terms } = 経験点{ $total }点
xp-paid = { $paid }点でレベルアップ、残り{ $left }点
xp-corrected = GMが集計を修正。修正前：
xp-players = 人数
xp-absent-too = 欠席者のキャラクターも経験点を得る
xp-honour = 追加で経験点{ $xp }点を与える
xp-honoured = GMからの表彰
xp-all-out = 速攻：ラウンド{ $round }で勝利
level-earned = { $name }がレベルアップ。

# Votes
award-embodiment = ベストロールプレイ
award-mvp = MVP
vote = 投票する
vote-on = 投票：{ $award }
vote-embodiment = アイデンティティやテーマを最もよく演じたのは？　選ばれた人は経験点{ $xp }点を得ます。
vote-mvp = 卓に最も貢献したのは？　選ばれた人は経験点{ $xp }点を得ます。
vote-candidate = 投票先
vote-abstain = 棄権する
vote-as = { $name }の代わりに投票
vote-count = ここで開票する
vote-cast = { $name }が投票しました。
vote-won = { $award }（{ $votes }票）
vote-nobody = { $award }：得票者なし。
vote-not-yourself = 自分には投票できません。
vote-has-other-award = 今回もう一方の賞を受けています。
vote-won-last-time = 前回この賞を受けています。

# Settings
optional-success_at_a_cost = 代償つきの成功
optional-invoke_to_fail = わざと失敗する
optional-pick_an_attribute = 能力値の片方をプレイヤーが選ぶ
optional-all_out = 速攻
optional-booster = ブースター
optional-embodiment = ベストロールプレイの投票
optional-mvp = MVPの投票
settings-see-reference = 各項目の説明は「ルール」タブにあります

# Scenes and clocks
scene-kind = シーンの種類
scene-kind-ordinary = 通常のシーン
scene-kind-interlude = 幕間
scene-kind-rest = 休息のシーン
scene-kind-gm = マスターシーン
scene-cast = 登場する者
scene-keep = 持ち越す効果
scene-notes = 非公開メモ
scene-save-notes = メモを保存
scene-not-in-conflict = コンフリクト中はできません。
clock-edit = クロックを変更
clock-major-event = 大きな出来事：+2
hazard = 即興ダメージ
hazard-at = レベル{ $level }の目安
severity-minor = 軽度
severity-heavy = 重度
severity-massive = 甚大

# Checks
check-contested = 対抗目標行動
check-actor-and-rival = 行動する者、次に抵抗する者
check-shared = 結果は{ $names }にも及ぶ
check-pick-attribute = 2つ目の能力値を選ぶ
check-roll-with = { $attribute }で振る
check-attributes-fixed = この判定の能力値は決まっています。
teamwork = 連携
teamwork-detail = 自分のターンを使い、仲間の次の判定を支援する
teamwork-for = { $leader }を支援
teamwork-given = { $name }はターンを使って{ $leader }を支援する。

# Requests and the story
request-made = { $name }の提案：{ $what }
request-dropped = { $name }の提案は見送り：{ $what }
request-withdraw = 取り下げる
request-waiting = 前の提案がまだ返事を待っています。
request-needs-gm = 先にGMに確認します。
story-alter = 物語を改変
story-altered = { $name }が物語を改変する。
story-limits = 語られた内容と矛盾したり、ルール上の効果を変えたりはできません。新しい人物はGMが演じます。
story-touches = 影響を受ける人の同意が必要
story-touches-gm = GMが出したものを変える
story-agree = 同意する
story-agree-as = { $name }の代わりに同意
story-agrees = { $name }が同意。
story-gm-agrees = GMが同意。
story-fail-detail = 1シーンに1回、特徴か絆を挙げて振らずに失敗し、ファビュラポイント1点を得ます。
story-fail-too-late = ヒーローがダイスを振る前にしかできません。
story-fail-support = 支援判定ではできません。
story-fail-once = 1シーンに1回までです。

# Villains
villain-lingers = { $name }は前のシーンにもいたため、ファビュラポイントは得られません。
form = 形態
form-prepare = 第二形態として用意
form-discard = 第二形態を破棄
form-take = 第二形態へエスカレーション
form-prepared = { $name }をヴィランの第二形態として用意しました。
form-discarded = 第二形態「{ $name }」を破棄しました。
form-taken = { $name }は新たな姿になる：{ $form }

# Rest and Bonds
rest = 休息
rest-detail = HPとMPが全回復し、状態異常が治ります。IPは補充されません。
rest-shelter = 休む場所
rest-inn = 宿屋
rest-haven = 誰かの家、または安全な場所
rest-where = 場所
rest-who = 休息する者
rest-taken = { $names }の休息
rest-cured = { $statuses }が治る
rest-one-change = 絆を変えられるのは、休息1回につき1度です。
rest-bonds-kept = { $name }の絆はそのまま。
settlement-village = 村
settlement-town = 町
settlement-city = 都市
bond-prompt = { $name }は絆を1つ変えられます
bond-add = 感情を加える
bond-other = ほかの相手と絆を結ぶ
bond-swap = 感情を入れ替える
bond-keep = 変えない
bond-change = 絆を変える
bond-becomes = 変更後
bond-erase = 代わりに消す絆
bond-why = きっかけ
bond-erased = { $name }は{ $towards }との絆を手放す。
bond-swapped = { $name }の{ $towards }への{ $from }が{ $to }に変わる。

# Travel
travel = 旅
travel-journey = 旅路
travel-to = { $to }へ
travel-from-to = { $from }から{ $to }へ
travel-start = 出発地
travel-destination = 目的地
travel-distance = 徒歩での日数
travel-way = 移動手段
travel-on-foot = 徒歩
travel-passage = 運賃を払う（{ $medium }）
travel-threat = 脅威度
travel-threat-die = { $threat } { $die }
travel-shrink = スキルでダイスを1段階小さくする
travel-smaller-die = スキルにより{ $die }を使用
travel-set-out = 出発する
travel-roll = { $day }日目を振る
travel-arrive = 到着する
travel-stop = ここで旅を中断する
travel-days = { $days }日
travel-day-of = { $day }日目（全{ $days }日）
travel-odds = { $event } { $hits }／{ $of }
travel-arrived = 一行は目的地に着いた。
travel-stopped = 旅は全{ $days }日のうち{ $day }日で中断。
travel-no-days-left = 旅の日程はもう残っていません。
travel-no-room = 一行の手持ちでは{ $seats }人しか乗れません。
travel-no-passage = その手段の便はありません。
travel-event-quiet = 何事もなし
travel-event-danger = 危険
travel-event-discovery = 発見
threat-minimal = 極小
threat-low = 低
threat-medium = 中
threat-high = 高
threat-very_high = 極大
ground-minimal = 町とその近郊
ground-low = 田園や見回りのある街道
ground-medium = 林、丘、川筋
ground-high = 高山、湿地、外洋
ground-very-high = 砂漠、氷河、火山

# Money
zenit = { $amount }ゼニット
money-change = ゼニット { $before } → { $after }
money-has = 所持金：{ $amount }
money-each = 1人{ $amount }
money-each-their-own = 各自で払う
money-short = { $cost }必要ですが、{ $name }の所持金は{ $has }です。
money-shop = 買い物
money-open-shops = 店を開く
money-shut-shops = 店を閉める
money-shops-open = 店が開いています。
money-shops-shut = 店は閉まりました。
money-no-shop = ここには開いている店がありません。
money-restock = IPの補充
money-pack-full = IPは{ $most }を超えられません。
money-transport = 騎乗動物と乗り物
money-gear = 装備品
money-cannot-equip = 軍用（今のクラスでは装備不可）
money-price = 価格
money-other-price = 別の価格
money-buy = { $what }を買う
money-buys = { $name }は{ $what }を{ $price }で買う。
money-selling = 売る
money-sell = { $what }を売る
money-sells = { $name }は{ $what }を{ $price }で売る。
money-resale-cap = この即席の道具は{ $most }までしか値がつきません。
money-paying = ゼニットを渡す
money-pay = { $amount }を渡す
money-someone-else = ほかの誰か
money-give = 報酬を与える
money-zenit-each = 1人あたりのゼニット
money-item-for-first = 品物（最初の1人へ）
money-receives = { $name }は{ $what }を手に入れる。
money-improvise = 即席の道具
money-improvise-detail = ありふれた道具は無料です。それ以上の物はGMがIPの消費量を決めます。
money-improvises = { $name }は{ $what }を取り出す。
transport = { $carrier }（{ $medium }）
transport-detail = { $passengers }人乗り · 速さ×{ $speed }
carrier-mount = 騎乗動物
carrier-vehicle = 乗り物
medium-land = 陸
medium-water = 水上
medium-underwater = 水中
medium-air = 空

# Levels
level-take = レベル{ $level }になる
level-reached = { $name }がレベル{ $level }に到達
level-own-class = 今のクラスを伸ばす
level-new-class = 新しいクラスを取る
level-class = クラス
level-unlisted = その他…
level-skill = { $skill }（SL{ $level }）
level-skill-of = SL { $level }／{ $most }
level-heroic-skill = ヒロイックスキル
level-mastered = 熟達
level-growing-die = 大きくなるダイス
level-identity = 新しいアイデンティティ
level-theme = 新しいテーマ
level-not-earned = 上げられるレベルがありません。
level-class-full = 1つのクラスは{ $most }レベルまでです。
level-too-many-classes = 未熟達のクラスがすでに{ $most }つあります。先にどれかを熟達させてください。
level-wrong-skill = このレベルでは{ $skill }を取れません。
level-heroic-for-mastery = ヒロイックスキルは、クラスを熟達するレベルでのみ、必ず1つ取ります。
level-die-grows = レベル{ $levels }でのみ、d12未満のダイスを1つ大きくします。
