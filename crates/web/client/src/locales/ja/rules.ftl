tab-rules = ルール
rules-search = ルールを検索
rules-nothing-found = その言葉を含む項目はありません。
rules-found = { $count }件
rules-chapters = 章
rules-all = すべて
