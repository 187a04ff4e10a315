packs-give = シートに加える
packs-price = { $zenit } ゼニット
packs-up-to = 最大 SL { $level }
reroll-first = 1 個目のダイス
reroll-second = 2 個目のダイス
reroll-both = 両方のダイス
