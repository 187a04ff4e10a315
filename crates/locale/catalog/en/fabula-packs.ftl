packs-give = Put on a sheet
packs-price = { $zenit } zenit
packs-up-to = up to SL { $level }
reroll-first = The first die
reroll-second = The second die
reroll-both = Both dice
