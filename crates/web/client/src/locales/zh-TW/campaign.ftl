campaign-rules = 規則
campaign-search = 搜尋規則
campaign-nothing-found = 找不到包含這些字詞的表格。
campaign-setup = 這個團要依據哪個版本的規則？
campaign-setup-why = 社群筆記與核心規則書有以下出入。這項設定與可選規則隨時都能在「遊戲設定」中更改。
campaign-recap = 前情提要：
campaign-notes = 私人筆記
campaign-spent = 花費的點數
