tactics-basic = Basic
tactics-smart = Smart

sim-two-sides = A fight needs at least one hero and one foe.
sim-hero-among-foes = { $name } is a hero, and cannot be among the foes.
sim-runs-limit = A simulation has from 1 to { $most } runs.

sim-headline =
    { $runs ->
        [one] The heroes win { $rate } of 1 fight.
       *[other] The heroes win { $rate } of { $runs } fights.
    }
sim-interval = 95% interval: { $low } to { $high }
sim-length = { $rounds } rounds and { $turns } turns, on average
sim-costly = At least one hero falls: { $chance }
sim-unfinished = Fights called off with no winner: { $count }
sim-refused = In run { $run } the rules refused what the tactics chose: { $reason }
sim-falls = Chance to fall
sim-rounds = Rounds
sim-or-more = { $count } or more
sim-heroes-damage = Share of the heroes’ damage
sim-foes-damage = Share of the foes’ damage
sim-dealt = Damage dealt
sim-hp-lost = HP lost
sim-pool-spent = { $pool } spent
sim-points-spent = Points spent
sim-sample-clean = A win with nobody down
sim-sample-costly = A win with a hero down
sim-sample-lost = A defeat
sim-sample-off = A fight that was called off

sim-basic-order = The first hero leads initiative. Each side goes in order, and everyone makes their first attack on the first enemy that it can reach.
sim-basic-nothing-else = Nobody uses points, spells, items or opportunities, or any skill that has to be chosen.
sim-smart-actions = Both sides take the attack, spell, skill or item with the best expected value, and spend MP and IP as if this were the day’s last fight.
sim-smart-focus = Both sides focus on whoever deals most for the HP that they have left, and heal or guard in Crisis.
sim-smart-knowledge = The heroes learn an affinity only by seeing it. Everyone judges other numbers rightly, and the GM knows the heroes’ sheets.
sim-smart-points = A failed check gets a Bond if that is enough, or a reroll with at least one chance in three. A Villain keeps one point. Opportunities buy Advantage.
sim-smart-never = Nobody hinders, studies, covers, changes equipment or works on a clock.
sim-assume-rested = Everyone starts rested.
sim-assume-as-they-stand = The heroes start with the HP, MP, IP, Fabula Points and status effects that they have now, and no other ongoing effect. The foes start fresh.
sim-assume-studied = The heroes know the foes’ affinities from the start.
sim-assume-ending = Whoever reaches 0 HP is out: nobody escalates or is sacrificed. A fight is called off after { $rounds } rounds.

sim-ignored-by-hand = the table applies it by hand
sim-ignored-unchosen = never chosen in any run
sim-ignored-spare = a spare weapon, which stays in the pack
sim-ignored-opportunity = its opportunity is never taken
sim-ignored-text = only its numbers count, not its text

sim-title-averages = In one fight, on average
sim-title-assumed = Assumed ({ $tactics } tactics, seed { $seed })
sim-title-ignored = Ignored
sim-nothing-ignored = Nothing.
sim-title-samples = Runs to read, with --journal N
