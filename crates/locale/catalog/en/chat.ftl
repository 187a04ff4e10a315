chat-success = Success
chat-failure = Failure
chat-successes = Successes: { $count }
chat-upper = { $highest }/{ $total } (highest/total)
chat-absolute-success = Critical
chat-absolute-failure = Fumble
chat-reading = ({ $number }) { $verdict }
chat-readings = Swap { $swap } / Plain { $plain } / Reverse swap { $reverse }

chat-fabula-points = FP
chat-ultima-points = UP
chat-level = Level
chat-power-of = { $skill }: power

chat-too-long = A command can have at most { $most } characters.
chat-too-deep = Brackets can be at most { $most } deep.
chat-count = Roll from 1 to { $most } dice at a time.
chat-sides = A die has from 1 to { $most } sides.
chat-too-many-dice = That line would roll more than { $most } dice.
chat-filter = The number of dice to keep or drop cannot be negative.
chat-division-by-zero = That divides by zero.
chat-overflow = That number is too large.
chat-threshold = U dice need a threshold of 2 or more, as in 2U6[6].
chat-repeats = Repeat from 1 to { $most } times.
chat-nested-repeat = A repeat cannot be repeated.
chat-items = A choice needs from 2 to { $most } items, as in choice[a,b].
chat-picks = Pick at least one item, and no more than there are.
chat-unknown-value = The sheet has no value called “{ $name }”.
chat-value-needs-speaker = “{ $name }” comes from a sheet. Speak as a character to use it.
chat-check-needs-speaker = A check uses a sheet's dice. Speak as a character to make one.
chat-check-is-public = A check cannot be secret or whispered. Roll plain dice for that, such as S1D8+1D10.
chat-check-form = Write a check like this: DEX+INS+1>=10.
chat-secret = { $who }, in secret: { $text }
chat-whisper = { $who } whispers to { $whom }: { $text }
chat-whisper-form = Nothing was sent. Whisper with /w, then GM or one character's name, then the message.
chat-nobody-plays = Nobody is playing { $name }, so nobody would hear it.
chat-the-saved-lines = The saved lines
chat-lines-need-character = Saved lines belong to a character. Take one first.
