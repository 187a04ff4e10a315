named = { $name }: { $what }

# Working
term = { $amount } ({ $source })
term-high-roll = HR { $amount }
term-level = level
term-rank = rank
term-sheet = sheet
term-situation = situation
term-support = support
term-bond = Bond, { $towards }
pool-amount = { $amount } { $pool }
pool-change = { $pool } { $before } → { $after }
pool-of = { $pool } { $now } / { $max }
fabula-points =
    { $count ->
        [1] 1 Fabula Point
       *[other] { $count } Fabula Points
    }
ultima-points =
    { $count ->
        [1] 1 Ultima Point
       *[other] { $count } Ultima Points
    }
points-fabula = Fabula Points
points-ultima = Ultima Points

# Checks
check-plain = Check
check-open = Open Check
check-opposed = Opposed Check
check-group = Group Check
check-difficulty = DL { $level }
check-against = { $sum } against { $difficulty }
check-result = Result { $result }
check-hit = Hit
check-miss = Miss
check-some-hit = Hits { $hits } of { $targets }
check-not-final = { $verdict }, not final
check-eased = DL { $amount } (situation)
check-real-dice = Rolled with real dice
check-cost-asked = The player asks to succeed at a cost.
check-at-a-cost = At a cost: { $drawback }
journal-calls = { $kind } for { $names }
journal-checks = { $name } makes a check
journal-supports = { $name } supports { $leader }
journal-invokes-trait =
    { $name } invokes “{ $which }” and rerolls { $dice ->
        [1] one die
       *[other] both dice
    }.
journal-rerolls =
    { $name } rerolls { $dice ->
        [1] one die
       *[other] both dice
    }.
journal-invokes-bond = { $name } invokes their Bond with { $towards } for { $strength }.
journal-wins = { $name } wins.
journal-tie = A tie. Rolling again: { $names }
journal-pays = { $name } spends { $cost }.
journal-gains-points =
    { $names } { $heroes ->
        [1] gains
       *[other] each gain
    } { $points }.
journal-opportunity = An opportunity for { $owner }.
journal-spends = Opportunity spent by { $owner }: { $spend }
journal-bond = { $name } feels { $emotion } towards { $towards }.
journal-lots = The lots put { $name } first.
scan-trait = the Trait “{ $name }”
scan-nothing = nothing new to find

# Conflicts
journal-conflict = Conflict
journal-conflict-ends = The conflict is over
journal-initiative = Initiative, led by { $name }.
journal-leads-initiative = { $name } leads initiative
journal-goes-first = { $side } go first.
journal-round = Round { $round }
journal-ends-turn = { $name } ends the turn.
journal-attacks = { $name } attacks { $targets }
journal-attacks-with = { $name } attacks { $targets } with { $ability }
journal-casts = { $name } casts { $ability } on { $targets }
journal-casts-unknown = { $name } casts a spell on { $targets }
journal-uses = { $name } uses { $ability }
journal-uses-on = { $name } uses { $ability } on { $targets }
journal-uses-unknown = { $name } uses an ability
journal-hinders = { $name } hinders { $target }
journal-guards = { $name } guards.
journal-covers = { $name } guards and covers { $covered }.
journal-covered-covers = { $name } is giving cover while covered.
journal-equips = { $name } changes equipment.
journal-drops = { $name } drops { $item }.
journal-picks-up = { $name } picks up { $item }.
journal-hands = { $name } hands { $item } to { $to }.
journal-studies = { $name } studies { $subject }
journal-learns = The party learns about { $name }.
study-special-rules = the special rules of { $name }
study-nothing = Nothing is learned.
study-hint = The GM gives a hint.
study-answer = The GM answers the question.
study-detail = The GM answers, and adds a useful detail.
study-everything = The GM tells all there is.

# Effects
journal-takes = { $name } takes { $amount } { $kind } damage.
journal-absorbs = { $name } absorbs { $amount } { $kind } damage.
damage-untyped = untyped
damage-dealt = { $sum } { $kind }
damage-taken = Damage taken { $terms }
damage-doubled = Doubled: { $amount }
damage-halved = Halved: { $amount }
damage-halved-by-guard = Halved by Guard: { $amount }
damage-guard-cancels = Guard and Vulnerability cancel out
journal-loses = { $name } loses { $amount }.
journal-recovers = { $name } recovers { $amount }.
journal-suffers = { $name } suffers a status effect: { $status }.
journal-immune = { $name } is immune: { $status }.
journal-cured = { $name } recovers from a status effect: { $status }.
journal-cured-all = { $name } recovers from all status effects.
journal-gains-effect = { $name } gains { $effect }
journal-effect-ends = Ended on { $name }: { $effect }
journal-grounded = { $name } is forced down until the round ends.
journal-crisis = { $name } is in Crisis.

# Clocks
journal-clock = { $name }: { $filled } of { $sections }
journal-clock-removed = The clock { $name } is put away.
clock-change = { $before } → { $after }
clock-margin = 1 section + { $extra } for a margin of { $margin }
clock-full = Full

# Coming and going
scene-new = A new scene
journal-enters = { $name } enters the scene.
journal-out = { $name } is out of the scene.
journal-wakes = { $name } comes round with { $hp } HP.
journal-sacrifice = { $name } makes the last sacrifice.
journal-consequence = The price of surrender for { $name }: { $consequence }
journal-villain-appears = A Villain appears
journal-escapes = { $name } escapes.
journal-escalates = { $name } escalates!
journal-rallies = { $name } rallies.

# Rulings
ruling-initiative = The GM settles initiative.
ruling-amended = The GM changes the terms of the check by { $name }.
ruling-cancelled = The GM cancels what the table was waiting for.
ruling-removed = { $name } is taken off the table.
ruling-sheet = The GM edits the sheet of { $name }.
ruling-revealed = now known: { $what }
statuses-none = no status effects
pending-called-off = Called off: { $what }
pending-repaid = { $name } gets back { $cost }.
pending-warning = This calls off what is still open, and gives back its costs: { $what }
pending-free-action = a free action
pending-target-gone = { $name } has left the scene, and is not affected.
pending-opportunity-lapses = An opportunity goes unspent: { $owner }
pending-bonds-unchanged = The rest ends with no change to these heroes' Bonds: { $names }
journal-already-full = { $name } is already at full { $pool }.
