chat-placeholder = 発言、または 2D6+1
chat-palette = ダイスと秘話
chat-speak-as = 発言者
chat-speaking-as = { $name }として発言
chat-to = 宛先
chat-everyone = 全員
chat-whispering-to = { $name }への秘話
chat-gm-hears = 秘話はすべてGMにも見えます。
chat-saved = チャットパレット
chat-saved-hint = 1行に1つ、ロールや発言を書きます。ココフォリアのパレットも貼り付けられます。
chat-edit = 編集
chat-save = 保存
chat-from-sheet = { $name }のシートから
chat-help = BCDiceのコマンドが使えます：2D6+1>=8、4D6KH3、3B6>=4、2U6[6]、choice[a,b]、x3 1D6。先頭にSでシークレット、/w GMで秘話になります。
chat-help-check = 「敏捷+洞察+1>=10」は正式な判定になり、特徴や絆を使えます。シートの行はダイスを振るだけです。

export = ほかのツール用にコピー
export-ccfolia = ココフォリア用にコピー
export-ccfolia-hint = 盤面に貼り付けると、チャットパレットつきのコマになります。
export-markdown = Markdownでコピー
export-fultimator = Fultimator用に保存

recap = ログを保存
recap-and-backup = ログ保存・バックアップ
recap-session = セッション
recap-everything = すべてのログ
recap-language = 言語
recap-secrets = 秘密と秘話を含める
recap-public = 全員が見た内容だけなので、そのまま公開できます。
recap-page = Webページ

backup = バックアップ
backup-hint = 卓全体を1つのファイルにします。秘密は含み、リンクは含みません。どのパソコンでも卓の一覧から復元できます。
backup-save = バックアップを保存
host-restore = バックアップから復元
host-delete = 削除
host-deleted = 削除した卓
host-bring-back = 元に戻す
host-erase = 完全に消去
host-erase-sure = 「{ $name }」とそのログ、自動バックアップがすべて消えます。自分で保存したバックアップからしか戻せません。

relink = 漏れたリンクを作り直す
relink-which = どのリンクが漏れましたか？
relink-gm = 「{ $name }」のGMリンク
relink-host = ホストのリンク（このページ）
relink-gm-effect = GMリンクからは卓のほかのリンクも見えるため、すべて作り直します。プレイヤーの席は残り、新しいリンクはGMが「招待」から渡します。
relink-host-effect = ホストのリンクはすべての卓を開けるため、全卓のリンクも作り直します。プレイヤーの席は残り、新しいリンクはGMが「招待」から渡します。
relink-confirm = リンクを作り直す
relink-done = リンクを差し替えました。古いリンクのブックマークはもう使えません。各プレイヤーの新しいQRコードは「招待」にあります。
host-lost = ホストの方は、Fableloomを起動し直してください。使えるリンクでこのページが開きます。
journal-try = 下から 2D6 を送って試してみましょう。
recap-copy = テキストをコピー
