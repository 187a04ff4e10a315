packs-give = 加到角色卡
packs-price = { $zenit } 澤尼特
packs-up-to = 最高 SL { $level }
reroll-first = 第一顆骰子
reroll-second = 第二顆骰子
reroll-both = 兩顆骰子
