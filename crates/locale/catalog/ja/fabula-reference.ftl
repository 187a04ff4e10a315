# The two readings
differ = 2つの解釈の違い
differ-yes = あり
differ-no = なし
differ-clocks = 差による追加のマス
differ-no-limit = 上限なし
differ-clocks-book = 2マスまで
differ-hinder = 妨害で与える状態異常
differ-hinder-notes = どれでも
differ-extra-damage = 0ダメージの命中への追加ダメージ
differ-dismiss = コンフリクト中の呪文の解除
differ-any-time = いつでも
differ-own-turn = 術者のターンのみ
differ-supreme = 最上級ヴィランのエスカレーション
differ-ritual-ip = 儀式によるIPの増減
differ-all-out = 速攻の経験点（ラウンド1～6）
differ-award = 同じ賞の連続受賞

# Checks
reference-easy = 易しい
reference-normal = 普通（迷ったらこれ）
reference-hard = 難しい
reference-very-hard = とても難しい
reference-critical = クリティカル：6以上のゾロ目。必ず成功し、好機を得ます。
reference-fumble = ファンブル：1のゾロ目。必ず失敗し、相手側は好機を、英雄はファビュラポイント1点を得ます。
reference-opportunities = 好機
reference-bonding = 絆を結ぶ、または絆に感情を加える
reference-progress = クロックを{ $sections }マスまで進める、または戻す
reference-scan = 弱点か特徴を1つ知る
reference-study-foe = 敵の調査
reference-clocks = クロック
reference-margin = 難易度との差
reference-clock-sizes = 小さな優位なら4マス、大きな優位なら6か8マス、決着をつけるなら10か12マスが目安です。
reference-clock-events = 判定のない出来事は1マス、大きな出来事なら2マス動かします。

# Harm
reference-statuses = それぞれ該当するダイスを1段階下げます（最低d6）。
reference-hp-after = { $damage }ダメージを受けたときのHPの増減
reference-inventory = アイテム
reference-improvised = 即席の道具はIPを{ $least }～{ $most }消費し、売値はIP1点につき{ $resale }ゼニットまでです。
reference-darkness = 英雄のテーマが暗いものに変わる
reference-despair = 敵が大きく前進する、または味方の信頼を失う
reference-loss = 大切なものを失う
reference-resentment = 絆が1つ、苦い絆に置き換わる
reference-separation = 仲間と離ればなれになる

# Points and Bonds
reference-gain = 獲得
reference-fabula-gains = セッション開始時に0点なら1点、ファンブルで1点、ヴィランの登場ごとに1点（1シーン{ $most }点まで）、降伏で2点
reference-invoke-trait = 1点：ダイスを1個か2個振り直す
reference-invoke-bond = 1点：絆の強さを加える（1判定に1回）
reference-villains = ヴィランとアルティマポイント
reference-escape = 1点：安全にシーンから去る
reference-escalation = エスカレーションすると1段階上の新しいヴィランになり、その段階のポイントを得ます。
reference-bonds = 絆は{ $most }つまで。感情は各組から1つまでで、その数が絆の強さです。

# Rituals and projects
reference-ritual-cost = 儀式のコスト
reference-ritual = MPには範囲の倍率を掛け、希少な触媒があれば半分になります。クロックはコンフリクト中のみ使います。
reference-areas = 儀式とプロジェクトの範囲
reference-disciplines = 儀式の系統
reference-project-cost = 価格に範囲の倍率を掛け、永続ならさらに{ $permanent }倍します。欠陥があれば{ $percent }%引き。{ $each }ゼニットごとに作業量1が必要です。
reference-project-days = 1日に英雄1人につき1、ティンカラーならさらに1、助手1人につき1進みます。助手の費用は価格の半分です。
reference-project-levels = ダメージと回復量は、順に発明者のレベル{ $levels }以上の値です。

# The road
reference-travel = 1日に1回振ります。{ $danger }以上なら危険、1なら発見です。
reference-services = サービス
reference-lodging = 宿屋1泊（{ $place }）
reference-fare = 1日の運賃（{ $medium }）
reference-selling = 価格は1人分です。品物は価格のおよそ半分で売れます。

# Advancement
reference-xp = 経験点とレベル
reference-each-session = 毎セッション
reference-session-xp = { $base } + 消費されたアルティマポイント + 消費されたファビュラポイント ÷ 人数
reference-level = 経験点{ $xp }点、1セッションに1回、レベル{ $highest }まで。レベル20と40でダイスが1つ大きくなります。
reference-classes = クラス
reference-class-rules = 10レベルで熟達し、ヒロイックスキルを得ます。未熟達のクラスは3つまでです。
reference-optional = 選択ルール
reference-in-use = 使用中
reference-not-in-use = 不使用
reference-at-a-cost = GMが示す代償と引き換えに、失敗を成功にします。
reference-pick = 判定の1つ目の能力値をGMが、2つ目をプレイヤーが選びます。
reference-all-out = ラウンド1～5で勝ったときの経験点：{ $xp }
reference-booster = セッション終了ごとに無償で1レベル上がります。
