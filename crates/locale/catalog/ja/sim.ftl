tactics-basic = 基本
tactics-smart = 堅実

sim-two-sides = 戦闘には少なくとも PC 一人と敵一体が必要です。
sim-hero-among-foes = { $name }は PC なので、敵にはできません。
sim-runs-limit = シミュレーションの回数は 1 から { $most } までです。

sim-headline = { $runs } 回の戦闘で、PC の勝率は { $rate } です。
sim-interval = 95% 信頼区間：{ $low }～{ $high }
sim-length = 平均 { $rounds } ラウンド、{ $turns } ターン
sim-costly = PC が一人以上倒れる：{ $chance }
sim-unfinished = 決着がつかず打ち切った戦闘：{ $count }
sim-refused = { $run } 回目で、戦術の選んだ行動がルールに拒否されました：{ $reason }
sim-falls = 倒れる確率
sim-rounds = ラウンド数
sim-or-more = { $count } 以上
sim-heroes-damage = PC 側のダメージの内訳
sim-foes-damage = 敵側のダメージの内訳
sim-dealt = 与ダメージ
sim-hp-lost = 失った HP
sim-pool-spent = 消費 { $pool }
sim-points-spent = 消費ポイント
sim-sample-clean = 誰も倒れなかった勝利
sim-sample-costly = 倒れた者が出た勝利
sim-sample-lost = 敗北
sim-sample-off = 打ち切った戦闘

sim-basic-order = 最初の PC がイニシアチブのリーダーです。両陣営とも順番どおりに動き、全員が最初の攻撃で、届く最初の敵を狙います。
sim-basic-nothing-else = ポイント、呪文、アイテム、好機、選んで使うスキルは誰も使いません。
sim-smart-actions = 両陣営とも期待値が最も高い攻撃、呪文、スキル、アイテムを選び、その日最後の戦闘のつもりで MP と IP を使います。
sim-smart-focus = 両陣営とも、残り HP の割に与ダメージの大きい相手を集中して狙い、危機では回復か防御をします。
sim-smart-knowledge = PC は実際に見た属性相性だけを覚えます。その他の数値は全員が正しく見積もり、GM は PC のシートを知っています。
sim-smart-points = 失敗した判定には、足りるなら絆を、成功率が三分の一以上なら振り直しを使います。ヴィランは 1 点を残します。好機は優位に使います。
sim-smart-never = 妨害、調査、かばう、装備の変更、クロックへの働きかけは誰もしません。
sim-assume-rested = 全員が休息した状態で始めます。
sim-assume-as-they-stand = PC は現在の HP、MP、IP、ファビュラポイント、状態異常で始め、その他の持続効果は数えません。敵は万全の状態で始めます。
sim-assume-studied = PC は最初から敵の属性相性を知っています。
sim-assume-ending = HP が 0 になれば退場し、エスカレーションも自己犠牲もありません。{ $rounds } ラウンドで戦闘を打ち切ります。

sim-ignored-by-hand = 卓で手動処理するもの
sim-ignored-unchosen = どの回でも選ばれなかった
sim-ignored-spare = 予備の武器で、持ち替えはしない
sim-ignored-opportunity = 好機の効果は使わない
sim-ignored-text = 数値のみ反映し、テキストは反映していない

sim-title-averages = 一戦あたりの平均
sim-title-assumed = 前提（{ $tactics }戦術、シード { $seed }）
sim-title-ignored = 反映していないもの
sim-nothing-ignored = なし。
sim-title-samples = --journal N で読める回
