join-make = Make a character of my own
print = Print
print-notes = Statuses and notes

builder-title = Build a hero
builder-review = Sheet
builder-next = Next
builder-join = Join the party
builder-discard = Discard the draft
builder-pack-closed = The GM has closed a pack that some of this hero’s skills or gear came from. They come back if it is opened again.
builder-trim = Go on without them
builder-keep = Keep working
builder-identity = Identity: who you are, in a phrase
builder-theme = Theme: what drives you
builder-origin = Origin: where you are from
builder-veteran = Played before: any level, and no budget
builder-xp = XP
builder-zenit = Zenit
builder-points = Fabula Points
builder-dice-hint = Pick an array, or go down the list: the other dice move to fit.
builder-arrays = Arrays
builder-skills-hint = Each skill that you take is one level in its class.
builder-packed = In the backpack
builder-real-dice = I rolled real dice
builder-face = Die { $place }

belongings-hint = The journal shows the table what you change, except the words of your notes.
belongings-basic = Add a basic item…

designer-title = Design a foe
designer-open = Design
designer-rescale = Level and rank
designer-blanks-hint = Basic attacks are free. Each special rule costs one skill.
designer-vulnerabilities = Added Vulnerabilities, which earn skills
designer-might = Its spells roll MIG + WLP
designer-beyond = Affinities and modifiers beyond the budget
