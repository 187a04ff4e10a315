tab-rules = 規則
rules-search = 搜尋規則
rules-nothing-found = 找不到包含這些字詞的規則。
rules-found = { $count } 個主題
rules-chapters = 章節
rules-all = 全部
