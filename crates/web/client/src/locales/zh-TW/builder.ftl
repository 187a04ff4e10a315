join-make = 自己建立角色
print = 列印
print-notes = 狀態與筆記

builder-title = 建立英雄
builder-review = 角色卡
builder-next = 下一步
builder-join = 加入隊伍
builder-discard = 捨棄草稿
builder-pack-closed = GM 停止開放了一個資料包，這名英雄的部分技能或裝備來自其中。資料包重新開放後，它們就會回來。
builder-trim = 去掉它們，繼續建立
builder-keep = 繼續編輯
builder-identity = 身份：用一句話說明你是誰
builder-theme = 主題：驅使你的事物
builder-origin = 家鄉：你來自何處
builder-veteran = 既有角色：不限等級與預算
builder-xp = XP
builder-zenit = 澤尼特
builder-points = Fabula Point
builder-dice-hint = 選一組配置，或由上而下逐項選擇，其餘骰子會自動配合。
builder-arrays = 配置
builder-skills-hint = 每選一次技能，就是該職業的一級。
builder-packed = 放進背包
builder-real-dice = 我擲了實體骰子
builder-face = 第 { $place } 顆骰子

belongings-hint = 你的修改會記入紀錄讓全桌看到，筆記內容除外。
belongings-basic = 加入基本物品…

designer-title = 設計敵人
designer-open = 設計
designer-rescale = 等級與位階
designer-blanks-hint = 基本攻擊不佔額度，每條特殊規則消耗一個技能。
designer-vulnerabilities = 額外弱點（可換得技能）
designer-might = 法術改擲力量 + 意志
designer-beyond = 不計額度的相性與調整值
