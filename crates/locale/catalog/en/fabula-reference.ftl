# The two readings
differ = Where the two readings differ
differ-yes = Yes
differ-no = No
differ-clocks = Extra clock sections for a margin
differ-no-limit = No limit
differ-clocks-book = At most 2
differ-hinder = What Hinder inflicts
differ-hinder-notes = Any status effect
differ-extra-damage = Extra damage on a hit for 0
differ-dismiss = Ending a spell in a conflict
differ-any-time = At any time
differ-own-turn = On the caster's turn
differ-supreme = A supreme Villain escalates
differ-ritual-ip = A ritual changes IP
differ-all-out = All-out XP in rounds 1 to 6
differ-award = The same award twice running

# Checks
reference-easy = Easy
reference-normal = Normal, and when in doubt
reference-hard = Hard
reference-very-hard = Very hard
reference-critical = Critical success: a double of 6 or more. It succeeds, with an opportunity.
reference-fumble = Fumble: a double 1. It fails, the other side gets an opportunity, and a hero a Fabula Point.
reference-opportunities = Opportunities
reference-bonding = Start a Bond, or add an emotion to one
reference-progress = Fill or erase up to { $sections } sections of a clock
reference-scan = Find out a Vulnerability or a Trait
reference-study-foe = Studying a foe
reference-clocks = Clocks
reference-margin = Margin over the DL
reference-clock-sizes = Take 4 sections for a slight advantage, 6 or 8 for a big one, and 10 or 12 to settle a conflict.
reference-clock-events = An event moves a clock 1 section with no check, or 2 if it is major.

# Harm
reference-statuses = Each makes these dice one size smaller, down to d6.
reference-hp-after = HP change from { $damage } damage
reference-inventory = Inventory items
reference-improvised = An improvised item costs { $least } to { $most } IP, and sells for { $resale } zenit an IP at most.
reference-darkness = The hero's Theme turns to a dark one
reference-despair = The enemy gains ground, or friends lose faith
reference-loss = The hero loses what they hold dear
reference-resentment = One Bond gives way to a bitter one
reference-separation = The hero is parted from the others

# Points and Bonds
reference-gain = Gaining them
reference-fabula-gains = 1 for starting a session with none, 1 for a fumble, 1 for each Villain who appears (up to { $most } a scene), 2 for surrendering
reference-invoke-trait = 1 point: reroll one die or both
reference-invoke-bond = 1 point: add its strength, once a check
reference-villains = Villains and Ultima Points
reference-escape = 1 point: leave the scene in safety
reference-escalation = Escalation makes a new Villain, one tier up, with that tier's points.
reference-bonds = A hero has up to { $most } Bonds. Each holds one emotion from a pair at most, and is as strong as it has emotions.

# Rituals and projects
reference-ritual-cost = Ritual cost
reference-ritual = The area multiplies the MP, and a rare ingredient halves them. The clock is for conflicts.
reference-areas = Areas of rituals and projects
reference-disciplines = Ritual disciplines
reference-project-cost = Multiply the price by the area, and by { $permanent } if it is permanent. A flaw takes off { $percent }%. Each { $each } zenit needs 1 progress.
reference-project-days = A day gives 1 for each hero, 1 more for each Tinkerer, and 1 for each helper. A helper costs half the project's price.
reference-project-levels = Damage and healing are for inventors from levels { $levels }.

# The road
reference-travel = Roll once a day. { $danger } or more is a danger, and 1 a discovery.
reference-services = Services
reference-lodging = A night at an inn ({ $place })
reference-fare = A day's passage ({ $medium })
reference-selling = Prices are for one person. Items sell for about half their price.

# Advancement
reference-xp = XP and levels
reference-each-session = Each session
reference-session-xp = { $base } + Ultima Points spent + Fabula Points spent ÷ players
reference-level = { $xp } XP, once a session, up to level { $highest }. A die grows at levels 20 and 40.
reference-classes = Classes
reference-class-rules = The tenth level masters a class and gives a Heroic Skill. No more than three may be unmastered.
reference-optional = Optional rules
reference-in-use = In use
reference-not-in-use = Off
reference-at-a-cost = A failure becomes a success, with a drawback that the GM names.
reference-pick = The GM picks a check's first attribute, and the player the second.
reference-all-out = XP for a battle won in rounds 1 to 5: { $xp }
reference-booster = A free level at the end of each session.
