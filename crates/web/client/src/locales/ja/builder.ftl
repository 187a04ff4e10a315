join-make = 自分のキャラクターを作る
print = 印刷
print-notes = 状態とメモ

builder-title = 英雄を作る
builder-review = シート
builder-next = 次へ
builder-join = パーティに加わる
builder-discard = 下書きを破棄
builder-pack-closed = GM がパックの開放をやめました。この英雄のスキルや装備の一部はそのパックのものです。再び開放されれば元に戻ります。
builder-trim = それらを外して続ける
builder-keep = 編集を続ける
builder-identity = アイデンティティ：何者かをひとことで
builder-theme = テーマ：あなたを動かすもの
builder-origin = 出身：どこから来たか
builder-veteran = 継続キャラクター：レベル自由、予算なし
builder-xp = 経験点
builder-zenit = ゼニット
builder-points = ファビュラポイント
builder-dice-hint = 配分を選ぶか、上から順に選んでください。残りのダイスは自動で合わせます。
builder-arrays = 配分
builder-skills-hint = スキルを1回取るごとに、そのクラスが1レベル上がります。
builder-packed = しまっておく
builder-real-dice = 実物のダイスを振った
builder-face = { $place }個目のダイス

belongings-hint = 変更はログで全員に見えます。メモの本文は見えません。
belongings-basic = 基本アイテムを追加…

designer-title = 敵をデザイン
designer-open = デザイン
designer-rescale = レベルとランク
designer-blanks-hint = 基本攻撃は枠を使いません。特殊ルールは1つにつきスキル枠を1つ使います。
designer-vulnerabilities = 追加の弱点（スキル枠が増えます）
designer-might = 呪文を筋力＋意志で判定する
designer-beyond = 枠の外の相性と修正
