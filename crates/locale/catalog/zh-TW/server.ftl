server-gm = GM
server-screen = 共用螢幕
server-player = 玩家 { $number }
server-chat = { $who }：{ $text }

server-undoes = { $who } 復原：{ $what }
server-redoes = { $who } 重做：{ $what }
server-reopens = { $who } 將擲骰改回未確定：{ $what }
server-last-roll = 上一次擲骰
server-new-dice = GM 裁定：已復原的擲骰改為重新擲骰。
server-gm-undoes = 只有 GM 可以復原擲骰或別人的行動。
server-cannot-reopen = 你沒有可以改回未確定的擲骰。

server-unknown-link = 這個連結無法使用，請向 GM 索取新的連結。
server-revoked = GM 已撤銷這個連結。
server-wrong-address = Fableloom 不接受來自這個位址的連線，請使用它提供的連結。
server-no-such-page = 這個位址沒有任何內容。
server-screen-only-watches = 共用螢幕只能觀看。
server-taken = 這個角色已經有人使用。如果是你的角色，請向 GM 索取你的連結。
server-no-such-character = 這個角色不在這一桌。
server-no-such-seat = 這不是玩家的座位。
server-no-such-document = 資料庫裡已經沒有這一項。
server-imports-nothing = { $file }：這個遊戲沒有可匯入的檔案格式。
server-unreadable-document = 無法讀取

server-a-name = 名稱
server-a-chat-line = 訊息
server-an-id = ID
server-empty = { $what }不能空白。
server-too-long = { $what }最多 { $most } 個字。
server-id-too-short = ID 至少需要 { $least } 個隨機字元。
server-too-large = 超過 { $megabytes } MB 的上限。
server-too-fast = 指令太多，請稍候幾秒。
server-table-full = 這一桌已達 { $most } 位玩家的上限，GM 可以空出座位。
server-library-full = 資料庫已達 { $most } 項的上限，請先刪除一項。
server-malformed = 無法理解這項要求：{ $problem }

server-disk-full = 主機的磁碟已滿，這項操作未執行。先前的內容都已儲存。
server-store-failed = 無法讀寫存檔，因此沒有任何變更。原因請見主機的終端機。
server-rules-failed = Fableloom 發生錯誤，因此沒有任何變更。詳情請見主機的終端機。
server-later-release = 這一桌是由較新版的 Fableloom 儲存的，請更新後再開啟。
server-cannot-listen = 無法變更網路設定：{ $problem }
server-no-file = 這個無法存成檔案。
portrait-not-a-picture = 頭像必須是 JPEG、PNG 或 WebP 圖片。
portrait-too-large = 圖片太大。上限是 { $kilobytes } kB，每邊 { $pixels } 像素。
portrait-too-many = 一桌最多只能有 { $most } 張頭像。請先移除一張。
portrait-whose = 請用「character」或「document」其中之一指明是誰的頭像。
portrait-none = 沒有這張圖片。
