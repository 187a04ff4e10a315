cli-serving =
    Fableloomを実行中です。Ctrl+Cで終了します。

    あなたのリンク（共有しないでください）：{ $link }
    保存先：{ $folder }
    { $phones }
cli-lan-on = 同じネットワークのスマートフォンから参加できます：{ $url }
cli-lan-off = スマートフォンはまだ参加できません。ネットワークに接続し、ページで許可するか --lan を付けてください。
cli-public =
    プレイヤーはプロキシ経由で参加できます：{ $url }
    別のコンピューターで使うあなたのリンク：{ $link }
cli-scan-to-join = プレイヤーはこれを読み取ると「{ $table }」に参加できます：{ $link }
cli-scan-to-try = これを読み取ると、スマートフォンから接続できるか確かめられます。卓を作ったら、「招待」でその卓のコードを表示できます。
cli-no-browser = ブラウザを開けませんでした。リンクを手動で開いてください。

cli-port-in-use = ポート{ $port }は他のプログラムが使用中です。それを終了するか、--port で別の番号を指定してください。
cli-cannot-listen = ポート{ $port }で待ち受けできません：{ $problem }
cli-no-data-folder = このシステムにはデータフォルダがありません。--data で指定してください。
cli-folder-in-use = { $folder } を使うFableloomがすでに実行中です。そちらを使うか、--data で別のフォルダを指定してください。
cli-folder-too-new = { $folder } は新しいバージョンのFableloomで保存されています。更新してから開いてください。
cli-folder-damaged = { $folder } のデータベースが壊れています（{ $problem }）。ファイルはそのままです。バックアップを戻すか、--data で別のフォルダを指定してください。
cli-folder-unwritable = { $folder } に保存できません（{ $problem }）。--data で別のフォルダを指定してください。
