campaign-setup = 這個團要依據哪個版本的規則？
campaign-setup-why = 社群筆記與核心規則書有以下出入。這項設定與可選規則隨時都能在「遊戲設定」中更改。
campaign-recap = 前情提要：
campaign-notes = 私人筆記
campaign-spent = 花費的點數
campaign-reading = 依據的規則：{ $reading }
campaign-compare = 比較或更改
