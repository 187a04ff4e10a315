campaign-setup = Which rules does this table follow?
campaign-setup-why = The community's notes and the Core Rulebook differ in these places. You can change this, and the optional rules, in the table settings at any time.
campaign-recap = Last time:
campaign-notes = Private notes
campaign-spent = Points spent
campaign-reading = Rules followed: { $reading }
campaign-compare = Compare or change
