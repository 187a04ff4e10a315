odds-fact = { $what }: { $value }
odds-mean = Average
odds-span = { $least } to { $most }
odds-numbered = { $what } ({ $number })
odds-out-of-range = { $what } must be from { $least } to { $most }.
odds-chance = Chance
odds-tail = Exploding dice are followed until only 1 roll in { $one_in } would go on. No chance here is off by more than that.

odds-dice = Any dice
odds-dice-line = As in chat, such as 4d6kh3>=12
odds-result = Result
odds-no-command = That is not a dice command. Try 2d6+3>=10.
odds-no-number = That command gives no single number to count.
odds-too-large = That has too many outcomes to count exactly. Use fewer or smaller dice.

odds-modifier = Modifier
odds-points = Fabula Points
odds-bond = Bond strength
odds-bond-of = Bond { $strength }
odds-damage = Damage added to HR
odds-hp = Target’s HP
odds-affinity = Affinity
odds-reading = Rules
odds-first-roll = { $outcome } on the first roll
odds-by-points = By Fabula Points in hand
odds-by-difficulty = By Difficulty Level
odds-high-roll-plus = HR + { $damage }
odds-drops-from = Drops a target from { $hp } HP
odds-hp-lost = HP lost
odds-supported-by =
    { $count ->
        [one] 1 supporter
       *[other] { $count } supporters
    }
odds-alone = With no support
odds-support = The leader’s bonus
odds-sections-of =
    { $count ->
        [one] 1 section
       *[other] { $count } sections
    }
odds-rolls-to-fill = { $rolls } rolls to fill the clock, on average
odds-filled-within = Full after so many rolls
odds-against = { $first } against { $others }
odds-winner = Who wins
odds-not-a-die = A die is d6, d8, d10 or d12, not “{ $text }”.
odds-not-a-roller = Write a roll such as d8+d10 or d8+d10-1, not “{ $text }”.

odds-with-points = { $chance } with up to { $points }
odds-rolls-to-erase = { $rolls } rolls to empty the clock, on average
odds-average-damage = { $amount } damage on average
odds-drops = { $chance } to drop

df-odds-check = Check
df-odds-power = Power
df-odds-target = Target number
df-odds-rerolls = Rerolls
df-odds-mode = Mode
df-odds-at-least = Needs at least
df-odds-strength = The Destiny’s strength
df-odds-average = { $power } on average
df-odds-beats = to beat { $power }
df-odds-forced = to make it fail, at { $amount }
df-odds-evades = evades { $chance }
df-odds-stakes = { $lands } to get through to { $who } · { $fells } to bring them down
