plain = { $text }
list-separator = {", "}

refusal-gm-only = Only the GM can do that.
refusal-not-yours = That is not your character.
refusal-stale = The table has moved on since then.
ruling-waived = The GM allows an exception to the rules.
ruling-waived-reason = { $reason } ({ $rule })
