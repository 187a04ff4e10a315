# Rituals
ritual = Ritual
ritual-new = New ritual
ritual-discipline = Discipline
ritual-potency = Potency
ritual-area = Area
ritual-ingredient = ingredient
ritual-use-ingredient = Use up a rare ingredient
ritual-first-check = Roll for the clock at once
ritual-ruled = the GM's ruling
ritual-begin = Begin the ritual
ritual-cast = Cast the ritual
ritual-work = Work on the ritual
ritual-complete = Complete the ritual
ritual-clock = Ritual by { $name } · { $mp } MP · DL { $level }
ritual-clock-of = A clock of { $sections } comes first, and the MP are paid at the end.
ritual-short = { $name } has only { $mp } MP.
ritual-begins = { $name } begins a ritual: { $goal }
ritual-casts = { $name } casts a ritual: { $goal }
ritual-works = { $goal }: it takes effect.
ritual-fails = { $goal }: it goes badly wrong, and the GM says how.
ritual-amended = The GM changes the terms of the ritual: { $goal }
ritual-lapses = The ritual is broken off: { $goal }
ritual-unknown = { $name } has no Skill for rituals of { $discipline }.
ritual-clock-not-full = The ritual's clock is not full yet.
ritual-limits = What a ritual may not do
ritual-limit = ✕ { $limit } ({ $rule })
ritual-limit-damage = Deal direct damage
ritual-limit-statuses = Cause or cure a status effect
ritual-limit-pools = Change HP, MP, Fabula or Ultima Points
ritual-limit-pools-and-ip = Change HP, MP, IP, Fabula or Ultima Points
ritual-limit-skills = Work as a Skill or a spell does
ritual-limit-creation = Make or permanently empower a creature or an item
potency-minor = Minor
potency-medium = Medium
potency-major = Major
potency-extreme = Extreme
area-individual = Individual
area-small = Small
area-large = Large
area-huge = Huge
scale-individual = one being or thing
scale-small = a handful, or a room
scale-large = a crowd, or a ship
scale-huge = a village, or a fort

# Projects
project = Project
project-start = Start the project
project-work = Work on it
project-hire = Hire a helper
project-abandon = Abandon the project
project-ingredient = The special ingredient
project-uses-slot = Uses
project-consumable = Consumable
project-permanent = Permanent
project-flaw = A serious flaw, for { $percent }% off
project-materials = Found materials, in zenit
project-who-works = Who works
project-days = Days
project-workers = heroes
project-tinkerers = Tinkerers
project-helpers = helpers
project-daily = { $terms } = { $total } a day
project-days-and-hours =
    { $days ->
        [0] An hour or two
       *[other] Full days: { $days }, and an hour or two
    }
project-covered = Skills and materials cover { $covered }
project-needs = Progress needed: { $needed }
project-amounts = It can deal { $damage } damage, or heal { $healing }
project-protects-once = One Resistance, if it is a consumable
project-protects-one = One Resistance
project-protects =
    { $immunities ->
        [1] One Immunity, or { $resistances } Resistances
       *[other] { $immunities } Immunities, or { $resistances } Resistances
    }
project-uses = Made with { $ingredient }
project-starts = { $name } starts a project: { $what }
project-hires = { $name } hires a helper for { $what }.
project-abandoned = The project is abandoned: { $what }
project-finished = Finished
project-tinkerers-only = Only a Tinkerer starts a project.
project-needs-ingredient = At this potency it needs a special ingredient.
