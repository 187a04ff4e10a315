campaign-setup = この卓はどちらのルールに従いますか？
campaign-setup-why = コミュニティのノートと基本ルールブックは次の点が異なります。この設定と選択ルールは、卓の設定からいつでも変更できます。
campaign-recap = 前回のあらすじ：
campaign-notes = 非公開メモ
campaign-spent = 消費されたポイント
campaign-reading = 従うルール：{ $reading }
campaign-compare = 比較・変更
