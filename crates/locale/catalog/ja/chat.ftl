chat-success = 成功
chat-failure = 失敗
chat-successes = 成功数{ $count }
chat-upper = { $highest }/{ $total }(最大/合計)
chat-absolute-success = 絶対成功
chat-absolute-failure = 絶対失敗
chat-reading = ({ $number }){ $verdict }
chat-readings = スワップ{ $swap }／通常{ $plain }／逆スワップ{ $reverse }

chat-fabula-points = FP
chat-ultima-points = UP
chat-level = レベル
chat-power-of = { $skill }：威力

chat-too-long = コマンドは{ $most }文字までです。
chat-too-deep = かっこの入れ子は{ $most }段までです。
chat-count = 一度に振れるダイスは1〜{ $most }個です。
chat-sides = ダイスの面数は1〜{ $most }です。
chat-too-many-dice = 1行で振るダイスが{ $most }個を超えます。
chat-filter = 残す・除くダイスの数を負にはできません。
chat-division-by-zero = ゼロで割ることはできません。
chat-overflow = 数が大きすぎます。
chat-threshold = 上方無限ロールには2U6[6]のように2以上の境界値が必要です。
chat-repeats = 繰り返しは1〜{ $most }回です。
chat-nested-repeat = 繰り返しを重ねることはできません。
chat-items = choiceにはchoice[a,b]のように2〜{ $most }個の項目が必要です。
chat-picks = 選ぶ数は1以上、項目数以下にしてください。
chat-unknown-value = シートに「{ $name }」という値はありません。
chat-value-needs-speaker = 「{ $name }」はシートの値です。キャラクターとして発言してください。
chat-check-needs-speaker = 判定にはシートのダイスを使います。キャラクターとして発言してください。
chat-check-is-public = 判定はシークレットや秘話にできません。S1D8+1D10のような通常のロールを使ってください。
chat-check-form = 判定は「敏捷+洞察+1>=10」のように書いてください。
chat-secret = { $who }（シークレット）：{ $text }
chat-whisper = { $who }から{ $whom }への秘話：{ $text }
chat-whisper-form = 送信していません。秘話は /w、GMかキャラクター1人の名前、本文の順に書いてください。
chat-nobody-plays = { $name }のプレイヤーがいないため、届きません。
chat-the-saved-lines = チャットパレット
chat-lines-need-character = チャットパレットはキャラクターごとに保存されます。先にキャラクターを選んでください。
