chat-placeholder = 說點什麼，或 2D6+1
chat-palette = 擲骰與密語
chat-speak-as = 發言身分
chat-speaking-as = 以{ $name }發言
chat-to = 對象
chat-everyone = 所有人
chat-whispering-to = 密語給{ $name }
chat-gm-hears = GM 看得到所有密語。
chat-saved = 常用語句
chat-saved-hint = 一行一則擲骰或訊息，也可以貼上 CCFOLIA 的對話面板。
chat-edit = 編輯
chat-save = 儲存
chat-from-sheet = { $name }的角色卡
chat-help = 可使用 BCDice 指令：2D6+1>=8、4D6KH3、3B6>=4、2U6[6]、choice[a,b]、x3 1D6。開頭加 S 是暗骰，加 /w GM 是密語。
chat-help-check = 輸入「敏捷+洞察力+1>=10」是正式檢定，可以援用特質與羈絆。角色卡的語句只會擲骰。

export = 複製到其他工具
export-ccfolia = 複製給 CCFOLIA
export-ccfolia-hint = 貼到盤面上，就會產生附對話面板的棋子。
export-markdown = 複製為 Markdown
export-fultimator = 存成 Fultimator 檔案

recap = 團錄
recap-and-backup = 團錄與備份
recap-session = 場次
recap-everything = 全部紀錄
recap-language = 語言
recap-secrets = 包含祕密與密語
recap-public = 只包含全桌都看到的內容，可以放心張貼。
recap-page = 網頁

backup = 備份
backup-hint = 把整張遊戲桌存成一個檔案，含祕密但不含連結。可在任何電腦的遊戲桌列表還原。
backup-save = 儲存備份
host-restore = 還原備份
host-delete = 刪除
host-deleted = 已刪除的遊戲桌
host-bring-back = 找回
host-erase = 永久刪除
host-erase-sure = 「{ $name }」、其紀錄與自動備份都會消失。只有你自行儲存的備份能將它找回。

relink = 更換外流的連結
relink-which = 哪一個連結外流了？
relink-gm = 「{ $name }」的 GM 連結
relink-host = 主機連結（本頁）
relink-gm-effect = GM 連結能看到這一桌的其他連結，因此會全部更換。玩家的座位保留，新連結由 GM 在「邀請」中提供。
relink-host-effect = 主機連結能開啟每一桌，因此所有連結都會一併更換。玩家的座位保留，新連結由 GM 在「邀請」中提供。
relink-confirm = 更換連結
relink-done = 連結已更換，舊連結的書籤都已失效。每位玩家的新 QR 碼在「邀請」裡。
host-lost = 如果你是主機，請重新啟動 Fableloom，它會用有效的連結開啟這個頁面。
journal-try = 在下方送出 2D6 試試看。
recap-copy = 複製文字
