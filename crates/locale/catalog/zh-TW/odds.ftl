odds-fact = { $what }：{ $value }
odds-mean = 平均
odds-span = { $least }～{ $most }
odds-numbered = { $what }（{ $number }）
odds-out-of-range = { $what }必須介於 { $least } 到 { $most }。
odds-chance = 機率
odds-tail = 追加骰計算到每 { $one_in } 次只有 1 次還會繼續為止，這裡的機率誤差都不會超過這個程度。

odds-dice = 任意骰子
odds-dice-line = 寫法同聊天欄，例如 4d6kh3>=12
odds-result = 結果
odds-no-command = 這不是擲骰指令。請試試 2d6+3>=10。
odds-no-number = 這個指令不會得出單一數值，無法計算。
odds-too-large = 可能的結果太多，無法精確計算。請減少骰子數量或面數。

odds-modifier = 調整值
odds-points = Fabula Point
odds-bond = 關係強度
odds-bond-of = 關係 { $strength }
odds-damage = 加在 HR 上的傷害
odds-hp = 目標的 HP
odds-affinity = 傷害相性
odds-reading = 規則版本
odds-first-roll = 第一次擲骰即{ $outcome }
odds-by-points = 依持有的 Fabula Point
odds-by-difficulty = 依難度等級
odds-high-roll-plus = HR + { $damage }
odds-drops-from = 擊倒 { $hp } HP 的目標
odds-hp-lost = 失去的 HP
odds-supported-by = { $count } 名支援者
odds-alone = 沒有支援時
odds-support = 領袖得到的加值
odds-sections-of = { $count } 個進度格
odds-rolls-to-fill = 平均擲 { $rolls } 次可填滿進度
odds-filled-within = 擲這麼多次之內填滿
odds-against = { $first } 對 { $others }
odds-winner = 誰會獲勝
odds-not-a-die = 骰子只能是 d6、d8、d10 或 d12，不能是「{ $text }」。
odds-not-a-roller = 請寫成 d8+d10 或 d8+d10-1 的形式，不能是「{ $text }」。

odds-with-points = 最多花 { $points } 則為 { $chance }
odds-rolls-to-erase = 平均擲 { $rolls } 次可清空進度
odds-average-damage = 平均 { $amount } 傷害
odds-drops = { $chance } 擊倒

df-odds-check = 判定
df-odds-power = 威力
df-odds-target = 判定值
df-odds-rerolls = 重骰次數
df-odds-mode = 判定方式
df-odds-at-least = 至少需要
df-odds-strength = 宿命的點數
df-odds-average = 平均 { $power }
df-odds-beats = 高於 { $power } 的機率
df-odds-forced = 以 { $amount } 重骰，使其失敗
df-odds-evades = 迴避 { $chance }
df-odds-stakes = 擊中{ $who } { $lands } · 擊倒 { $fells }
