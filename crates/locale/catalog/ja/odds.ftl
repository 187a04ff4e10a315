odds-fact = { $what }：{ $value }
odds-mean = 平均
odds-span = { $least }～{ $most }
odds-numbered = { $what }（{ $number }）
odds-out-of-range = { $what }は { $least } から { $most } までにしてください。
odds-chance = 確率
odds-tail = 振り足しは、続くのが { $one_in } 回に 1 回になるまで計算しています。確率の誤差はそれ以下です。

odds-dice = 任意のダイス
odds-dice-line = チャットと同じ書き方（例：4d6kh3>=12）
odds-result = 結果
odds-no-command = ダイスコマンドではありません。2d6+3>=10 のように入力してください。
odds-no-number = このコマンドの結果は一つの数値にならないため、計算できません。
odds-too-large = 結果の種類が多すぎて正確に計算できません。ダイスの数か面数を減らしてください。

odds-modifier = 修正値
odds-points = ファビュラポイント
odds-bond = 絆の強さ
odds-bond-of = 絆 { $strength }
odds-damage = HR に足すダメージ
odds-hp = 対象の HP
odds-affinity = 属性相性
odds-reading = ルールの解釈
odds-first-roll = 最初のロールで{ $outcome }
odds-by-points = 手持ちのファビュラポイント別
odds-by-difficulty = 難易度別
odds-high-roll-plus = HR + { $damage }
odds-drops-from = HP { $hp } の対象を倒す確率
odds-hp-lost = 失う HP
odds-supported-by = 支援 { $count } 人
odds-alone = 支援なしの場合
odds-support = リーダーへのボーナス
odds-sections-of = { $count } マス
odds-rolls-to-fill = クロックが埋まるまで平均 { $rolls } 回
odds-filled-within = この回数までに埋まる確率
odds-against = { $first } 対 { $others }
odds-winner = 勝つ確率
odds-not-a-die = ダイスは d6、d8、d10、d12 のいずれかです。「{ $text }」は使えません。
odds-not-a-roller = d8+d10 や d8+d10-1 のように書いてください。「{ $text }」は使えません。

odds-with-points = { $points }まで使えば { $chance }
odds-rolls-to-erase = クロックが空になるまで平均 { $rolls } 回
odds-average-damage = 平均 { $amount } ダメージ
odds-drops = { $chance } で倒せる

df-odds-check = 判定
df-odds-power = 威力
df-odds-target = 判定値
df-odds-rerolls = 振り直しの回数
df-odds-mode = 判定方式
df-odds-at-least = 必要な威力
df-odds-strength = 宿命の点数
df-odds-average = 平均 { $power }
df-odds-beats = { $power } を上回る確率
df-odds-forced = { $amount } で振り直させ、失敗を狙う
df-odds-evades = 回避 { $chance }
df-odds-stakes = { $who }に当たる { $lands } · 倒す { $fells }
