roll-not-a-command = “{ $text }” is not a dice command. Try 2D6+3>=10, or see fableloom roll --help.
roll-too-few-faces = --dice gives too few faces for that line.
roll-too-many-faces = --dice gives more faces than that line rolls.
roll-no-such-face = --dice gives { $face } for a die of { $sides } sides.
