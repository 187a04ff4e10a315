server-gm = GM
server-screen = 共有画面
server-player = プレイヤー{ $number }
server-chat = { $who }：{ $text }

server-undoes = { $who }が取り消し：{ $what }
server-redoes = { $who }がやり直し：{ $what }
server-reopens = { $who }がロールを未確定に戻す：{ $what }
server-last-roll = 直前のロール
server-new-dice = GMの裁定により、取り消したロールは新しく振り直します。
server-gm-undoes = ロールや他の人の行動を取り消せるのはGMだけです。
server-cannot-reopen = 未確定に戻せるあなたのロールはありません。

server-unknown-link = このリンクは使えません。GMに新しいリンクをもらってください。
server-revoked = GMがこのリンクを無効にしました。
server-wrong-address = このアドレスではFableloomに接続できません。表示されたリンクを使ってください。
server-no-such-page = このアドレスには何もありません。
server-screen-only-watches = 共有画面は閲覧専用です。
server-taken = そのキャラクターは使用中です。あなたのものなら、GMに自分のリンクをもらってください。
server-no-such-character = そのキャラクターはこの卓にいません。
server-no-such-seat = プレイヤーの席ではありません。
server-no-such-document = それはもうライブラリにありません。
server-imports-nothing = { $file }：このゲームにはインポートできるファイル形式がありません。
server-unreadable-document = 読み込めません

server-a-name = 名前
server-a-chat-line = メッセージ
server-an-id = ID
server-empty = { $what }を入力してください。
server-too-long = { $what }は{ $most }文字までです。
server-id-too-short = IDには{ $least }文字以上のランダムな文字列が必要です。
server-too-large = 上限の{ $megabytes } MBを超えています。
server-too-fast = コマンドが多すぎます。数秒お待ちください。
server-table-full = この卓は上限の{ $most }人に達しています。GMが席を空けられます。
server-library-full = ライブラリが上限の{ $most }件に達しています。先にどれかを削除してください。
server-malformed = リクエストを解釈できません：{ $problem }

server-disk-full = ホストのディスクがいっぱいのため実行できませんでした。それまでの内容は保存されています。
server-store-failed = 保存データを読み書きできなかったため、何も変更されていません。原因はホストのターミナルに表示されています。
server-rules-failed = Fableloomでエラーが起きたため、何も変更されていません。詳細はホストのターミナルに表示されています。
server-later-release = この卓は新しいバージョンのFableloomで保存されています。更新してから開いてください。
server-cannot-listen = ネットワーク設定を変更できませんでした：{ $problem }
server-no-file = これはファイルとして保存できません。
portrait-not-a-picture = ポートレートには JPEG、PNG、WebP の画像を使ってください。
portrait-too-large = 画像が大きすぎます。上限は { $kilobytes } kB、一辺 { $pixels } ピクセルです。
portrait-too-many = ポートレートは 1 卓につき { $most } 枚までです。先にどれかを外してください。
portrait-whose = 誰のポートレートかを「character」か「document」のどちらかで指定してください。
portrait-none = その画像はありません。
