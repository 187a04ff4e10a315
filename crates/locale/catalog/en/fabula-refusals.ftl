refusal-too-many = That is more than the limit of { $most }.
refusal-too-long = That is longer than { $most } characters.
refusal-blank = It needs a name.
refusal-out-of-range = It must be from { $least } to { $most }.
refusal-wrong-slot = { $item } does not go in that slot ({ $slot }).
flaw = { $field }: { $problem }
flaw-slot-twice = Two items share one slot ({ $slot }).
flaw-attack-incomplete = An attack needs a range and a check.
# Turns
refusal-out = { $name } is out of the scene.
refusal-falling = { $name } is at 0 HP and has a choice to make first.
refusal-initiative-first = Initiative comes first.
refusal-resolving = The last action is still being resolved.
refusal-no-turns = { $name } has no turn left this round.
refusal-other-side = The turn is the other side's ({ $side }).
refusal-cannot-pass = A turn can be ended only once someone has taken it, and between actions.
refusal-conflict-only = Only in a conflict.
refusal-not-an-answer = That does not answer what the table is asking.
refusal-prompts-open = Settle or cancel what the table is waiting for first.
refusal-heroes-first = The heroes' abilities resolve first.
refusal-role = A hero's sheet cannot become a foe's, or the reverse.

# Abilities and targets
refusal-pick-creatures =
    { $most ->
        [1] Pick one creature.
       *[other] Pick from { $least } to { $most } different creatures.
    }
refusal-most-targets = It takes no more than { $most }.
refusal-cannot-pay = It costs { $cost } { $pool }, with only { $has } left.
refusal-condition = It works only { $conditions }.
refusal-no-action = That is not used as an action.
refusal-damage-choice = Pick one of its damage types.
refusal-flying = Flying: out of melee reach.
refusal-covered = Covered by { $guard }.
refusal-two-weapons = It takes two equipped weapons of one category.
refusal-dismiss-on-own-turn = In a conflict, a spell is ended on its caster's turn.
refusal-basic-status = Only slow, dazed, weak or shaken.
refusal-guard-once = Only one Guard a turn.
refusal-cover-self = Nobody covers themselves.
refusal-gives-cover = { $name } is covering someone.
refusal-studied = Already studied.
refusal-study-attributes = Study rolls INS + INS or INS + WLP.

# Equipment
refusal-in-backpack = That weapon is in the backpack.
refusal-no-free-hand = Neither hand is empty.
refusal-no-free-slot = No slot is free for it.
refusal-martial = No class allows { $item }, which is martial.
refusal-armor = Armor cannot be changed in a conflict.

# Checks, points and Bonds
refusal-no-such-face = A { $die } has no face { $face }.
refusal-no-fabula-points = { $name } has no Fabula Points.
refusal-no-ultima-points = { $name } has no Ultima Points.
refusal-one-bond = Only one Bond a check.
refusal-not-a-failure = Only a hero's failure can become a success at a cost.
refusal-optional-rule = This table does not use that optional rule.
refusal-not-your-opportunity = That opportunity is someone else's.
refusal-bond-self = A Bond cannot point at its own holder.
refusal-emotion-pair = The Bond already holds an emotion of that pair.
refusal-six-bonds = Six Bonds is the most.

# At 0 HP
refusal-two-motives = A sacrifice needs two of the three conditions.
refusal-no-villain = No Villain is in the scene.
refusal-no-bond = They have no Bond.
refusal-not-a-villain = { $name } is not a Villain.
refusal-supreme = A supreme Villain cannot escalate.
