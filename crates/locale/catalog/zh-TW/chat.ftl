chat-success = 成功
chat-failure = 失敗
chat-successes = 成功數{ $count }
chat-upper = { $highest }/{ $total }(最大/合計)
chat-absolute-success = 大成功
chat-absolute-failure = 大失敗
chat-reading = ({ $number }){ $verdict }
chat-readings = 換位{ $swap }／一般{ $plain }／逆換位{ $reverse }

chat-fabula-points = FP
chat-ultima-points = UP
chat-level = 等級
chat-power-of = { $skill }：威力

chat-too-long = 指令最多 { $most } 個字。
chat-too-deep = 括號最多 { $most } 層。
chat-count = 一次可擲 1 到 { $most } 顆骰子。
chat-sides = 骰子的面數須為 1 到 { $most }。
chat-too-many-dice = 這一行會擲超過 { $most } 顆骰子。
chat-filter = 保留或捨棄的骰數不能是負數。
chat-division-by-zero = 不能除以零。
chat-overflow = 數字太大了。
chat-threshold = U 骰需要 2 以上的加骰門檻，例如 2U6[6]。
chat-repeats = 重複次數須為 1 到 { $most }。
chat-nested-repeat = 重複指令不能再重複。
chat-items = choice 需要 2 到 { $most } 個選項，例如 choice[a,b]。
chat-picks = 至少選一項，且不能多於選項數。
chat-unknown-value = 角色卡上沒有名為「{ $name }」的數值。
chat-value-needs-speaker = 「{ $name }」取自角色卡，請以角色身分發言。
chat-check-needs-speaker = 檢定使用角色卡上的骰子，請以角色身分發言。
chat-check-is-public = 檢定不能暗骰或密語。請改用一般擲骰，例如 S1D8+1D10。
chat-check-form = 檢定請這樣寫：敏捷+洞察力+1>=10。
chat-secret = { $who }（暗骰）：{ $text }
chat-whisper = { $who } 密語 { $whom }：{ $text }
chat-whisper-form = 沒有送出。密語請輸入 /w、GM 或一位角色的名字，再接訊息。
chat-nobody-plays = 沒有人扮演{ $name }，所以沒有人會收到。
chat-the-saved-lines = 常用語句
chat-lines-need-character = 常用語句屬於角色，請先選一位角色。
