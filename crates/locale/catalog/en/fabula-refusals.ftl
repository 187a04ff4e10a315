refusal-too-many = That is more than the limit of { $most }.
refusal-too-long = That is longer than { $most } characters.
refusal-blank = It needs a name.
refusal-out-of-range = It must be from { $least } to { $most }.
refusal-wrong-slot = { $item } does not go in that slot ({ $slot }).
flaw = { $field }: { $problem }
flaw-slot-twice = Two items share one slot ({ $slot }).
flaw-attack-incomplete = An attack needs a range and a check.
