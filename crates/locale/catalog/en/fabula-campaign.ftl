# Sessions
session-number = Session { $number }
session-between = Between sessions
session-start = Start session { $number }
session-end = End the session
session-ends = Session { $number } is over
session-who = Who is playing
session-attendance = Attendance
session-present = Playing: { $names }
session-absent = Absent: { $names }
session-first-point = Had none when the session started
session-refund = Refund a point
session-refunded = { $name } gets { $points } back.
session-summary = What happened, for next time
point-use-trait = Invoking a Trait
point-use-bond = Invoking a Bond
point-use-story = Altering the story
point-use-skill = Using a Skill
point-use-escape = Escaping
point-use-recover = Recovering

# Experience
xp-amount = { $xp } XP
xp-so-far = { $xp } XP so far
xp-working = { $base } + { $ultima } (Ultima Points) + { $fabula } (Fabula Points) ÷ { $players } (players) = { $xp } XP
xp-sum = { $terms } = { $total } XP
xp-paid = { $paid } buy a level, leaving { $left }
xp-corrected = The GM corrects the table's count.
xp-count-was = It was: { $count }
xp-players = Players
xp-absent-too = Absent players' heroes gain XP too
xp-honour = { $xp } more XP for
xp-honoured = Awarded by the GM
xp-all-out = All-out: won in round { $round }
level-earned = { $name } rises in level.

# Votes
award-embodiment = Embodiment
award-mvp = MVP
vote = Vote
vote-on = A vote: { $award }
vote-embodiment = Who best played their Identity or Theme? The winner gains { $xp } XP.
vote-mvp = Who did most for the table? The winner gains { $xp } XP.
vote-candidate = Your vote
vote-abstain = Abstain
vote-as = Cast the vote of { $name }
vote-count = Count the votes now
vote-cast = { $name } has voted.
vote-won =
    { $votes ->
        [1] { $award }, with 1 vote
       *[other] { $award }, with { $votes } votes
    }
vote-nobody = { $award }: nobody has a vote.
vote-not-yourself = Nobody votes for themselves.
vote-has-other-award = Has won this session's other award.
vote-won-last-time = Won this award last time.

# Settings
optional-success_at_a_cost = Success at a cost
optional-invoke_to_fail = Invoke to fail
optional-pick_an_attribute = Players pick one attribute
optional-all_out = All-out XP
optional-booster = Booster level
optional-embodiment = Embodiment vote
optional-mvp = MVP vote
settings-see-reference = The Rules tab explains each choice

# Scenes and clocks
scene-kind = Kind of scene
scene-kind-ordinary = Ordinary
scene-kind-interlude = Interlude
scene-kind-rest = Resting scene
scene-kind-gm = GM scene
scene-cast = Who is in it
scene-keep = Effects that go on
scene-notes = Private notes
scene-save-notes = Save the notes
scene-not-in-conflict = Not during a conflict.
clock-edit = Change the clock
clock-major-event = A major event: +2
hazard = Improvised damage
hazard-at = At level { $level }
severity-minor = Minor
severity-heavy = Heavy
severity-massive = Massive

# Checks
check-contested = Contested Objective
check-actor-and-rival = Who acts, then who resists
check-shared = The outcome also holds for { $names }
check-pick-attribute = Pick the second attribute
check-roll-with = Roll with { $attribute }
check-attributes-fixed = This check's attributes are settled.
teamwork = Teamwork
teamwork-detail = Give up your turn to support another hero's next check
teamwork-for = Support { $leader }
teamwork-given = { $name } gives up a turn to support { $leader }.

# Requests and the story
request-made = { $name } asks: { $what }
request-dropped = The request by { $name } is dropped: { $what }
request-withdraw = Withdraw
request-waiting = The last request is still waiting for an answer.
request-needs-gm = The GM is asked first.
story-alter = Alter the story
story-altered = { $name } alters the story.
story-limits = It cannot contradict what has been said, or change any mechanics. The GM plays anyone it brings in.
story-touches = Needs the consent of those it touches
story-agree = Agree
story-agree-as = Agree for { $name }
story-agrees = { $name } agrees.
story-gm-agrees = The GM agrees.
story-fail-detail = Name a Trait or a Bond and fail without rolling, to gain 1 Fabula Point.
story-fail-too-late = Only a hero can, and only before the roll.
story-fail-support = Not on a support check.
story-fail-once = Only once a scene.

# Villains
villain-lingers = { $name } was in the last scene too, and so gives no Fabula Point.
form = Form
form-prepare = Ready as a second form
form-discard = Discard a second form
form-take = Escalate into a second form
form-prepared = { $name } is ready for a Villain to escalate into.
form-discarded = { $name } is no longer ready as a second form.
form-taken = { $name } takes a new form: { $form }

# Rest and Bonds
rest = Rest
rest-detail = HP and MP are restored and status effects end. IP are not refilled.
rest-shelter = Shelter
rest-inn = An inn
rest-haven = A host, or a safe place
rest-where = Where
rest-who = Who rests
rest-taken = A rest for { $names }
rest-cured = no longer { $statuses }
rest-one-change = A rest allows one change to a hero's Bonds.
rest-bonds-kept = The Bonds of { $name } stay as they are.
settlement-village = Village
settlement-town = Town
settlement-city = City
bond-prompt = { $name } may change one Bond
bond-add = Add an emotion
bond-other = Bond with someone else
bond-swap = Swap an emotion
bond-keep = No change
bond-change = Change the Bond
bond-becomes = Becomes
bond-erase = To make room, erase
bond-why = What brought it about
bond-erased = { $name } lets go of the Bond with { $towards }.
bond-swapped = What { $name } feels towards { $towards } turns from { $from } to { $to }.

# Travel
travel = Travel
travel-journey = A journey
travel-to = To { $to }
travel-from-to = From { $from } to { $to }
travel-start = From
travel-destination = To
travel-distance = Days on foot
travel-way = Going by
travel-on-foot = On foot
travel-passage = Paid passage ({ $medium })
travel-threat = Threat level
travel-threat-die = { $threat } { $die }
travel-shrink = A skill shrinks the die
travel-smaller-die = A skill makes it a { $die }
travel-set-out = Set out
travel-roll = Roll day { $day }
travel-arrive = Arrive
travel-stop = Stop the journey here
travel-days =
    { $days ->
        [1] 1 day
       *[other] { $days } days
    }
travel-day-of = Day { $day } of { $days }
travel-odds = { $event } { $hits } in { $of }
travel-arrived = The party arrives.
travel-stopped = The journey stops after day { $day } of { $days }.
travel-no-days-left = The journey has no days left.
travel-no-room = The party's own carry only { $seats }.
travel-no-passage = Nobody sells passage that way.
travel-event-quiet = Uneventful
travel-event-danger = Danger
travel-event-discovery = Discovery
threat-minimal = Minimal
threat-low = Low
threat-medium = Medium
threat-high = High
threat-very_high = Very high
ground-minimal = Towns and their outskirts
ground-low = Fields and watched roads
ground-medium = Woodland, hills, waterways
ground-high = Peaks, marshes, the high seas
ground-very-high = Deserts, glaciers, volcanoes

# Money
zenit = { $amount } zenit
money-change = zenit { $before } → { $after }
money-has = In the purse: { $amount }
money-each = { $amount } each
money-each-their-own = Each their own
money-short = It costs { $cost }, and { $name } has { $has }.
money-shop = Shop
money-open-shops = Open the shops
money-shut-shops = Close the shops
money-shops-open = The shops are open.
money-shops-shut = The shops are closed.
money-no-shop = No shop is open here.
money-restock = Inventory Points
money-pack-full = IP cannot go above { $most }.
money-transport = Mounts and vehicles
money-gear = Equipment
money-cannot-equip = martial, and no class allows it
money-price = Price
money-other-price = Another price
money-buy = Buy { $what }
money-buys = { $name } buys { $what } for { $price }.
money-selling = Sell
money-sell = Sell { $what }
money-sells = { $name } sells { $what } for { $price }.
money-resale-cap = This improvised item fetches { $most } at most.
money-paying = Hand over zenit
money-pay = Hand over { $amount }
money-someone-else = Someone else
money-give = Give treasure
money-zenit-each = Zenit for each
money-item-for-first = An item, for the first of them
money-give-something = Give some zenit, an item, or both.
money-receives = { $name } gets { $what }.
money-improvise = Improvise an item
money-improvise-detail = Ordinary gear is free. For anything more, the GM names a cost in IP.
money-improvises = { $name } digs out { $what }.
transport = { $carrier } ({ $medium })
transport-detail = carries { $passengers } · speed ×{ $speed }
carrier-mount = Mount
carrier-vehicle = Vehicle
medium-land = land
medium-water = water
medium-underwater = underwater
medium-air = air

# Levels
level-take = Take level { $level }
level-reached = { $name } reaches level { $level }
level-own-class = Go on in a class
level-new-class = Start a new class
level-class = Class
level-unlisted = Another…
level-skill = { $skill } (SL { $level })
level-skill-of = SL { $level } of { $most }
level-heroic-skill = Heroic Skill
level-mastered = Mastered
level-growing-die = The die that grows
level-identity = New Identity
level-theme = New Theme
level-not-earned = No level is due.
level-class-full = A class holds { $most } levels at most.
level-too-many-classes = { $most } classes are still unmastered. Master one first.
level-wrong-skill = { $skill } cannot be taken with this level.
level-heroic-for-mastery = A Heroic Skill comes with the level that masters a class, and with no other.
level-die-grows = At levels { $levels }, and no others, one die below d12 grows.
villain-withhold = Withhold the Fabula Points
villain-withheld = The Villain's entrance gives no Fabula Point after all.
bond-tie = Say whom a Bond is towards
bond-nobody-here = Nobody at the table
bond-tied = { $name }'s Bond “{ $towards }” is towards { $who }
bond-untied = { $name }'s Bond “{ $towards }” is towards nobody at the table
money-equipped = Equipped: { $slot }
money-party-owns = The party owns { $count }
money-unlisted = Buy something unlisted
money-listed-for-first = Listed equipment, for the first of them
ritual-last-check = the last check is against DL { $level }
level-benefit = Free benefit: maximum { $pool } +{ $amount }
level-benefit-martial = Free benefit: martial equipment
pack-one-list = These must all come from one list.
