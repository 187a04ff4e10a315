chat-placeholder = Say something, or 2D6+1
chat-palette = Dice and whispers
chat-speak-as = Speak as
chat-speaking-as = As { $name }
chat-to = Send to
chat-everyone = Everyone
chat-whispering-to = Whispering to { $name }
chat-gm-hears = The GM reads every whisper.
chat-saved = Saved lines
chat-saved-hint = One roll or message to a line. You can paste a CCFOLIA palette.
chat-edit = Edit
chat-save = Save
chat-from-sheet = From { $name }'s sheet
chat-help = BCDice commands work: 2D6+1>=8, 4D6KH3, 3B6>=4, 2U6[6], choice[a,b], x3 1D6. Start with S for a secret roll, or /w GM for a whisper.
chat-help-check = DEX+INS+1>=10 makes a real check, which you can invoke on. The lines from the sheet only roll the dice.

export = Copy for other tools
export-ccfolia = Copy for CCFOLIA
export-ccfolia-hint = Paste it onto the board to get a token with its chat palette.
export-markdown = Copy as Markdown
export-fultimator = Save for Fultimator

recap = Recap
recap-and-backup = Recap and backup
recap-session = Session
recap-everything = The whole journal
recap-language = Language
recap-secrets = Include secrets and whispers
recap-public = It holds only what everyone at the table saw, so it is safe to post.
recap-page = Web page

backup = Backup
backup-hint = The whole table as one file, with your secrets and without its links. Restore it from the list of tables, on any computer.
backup-save = Save a backup
host-restore = Restore a backup
host-delete = Delete
host-deleted = Deleted tables
host-bring-back = Bring back
host-erase = Erase for good
host-erase-sure = “{ $name }”, its journal and its automatic backups will be gone. Only a backup that you saved yourself can bring it back.

relink = Replace a leaked link
relink-which = Which link has got out?
relink-gm = The GM’s link to { $name }
relink-host = The host’s link, to this page
relink-gm-effect = It shows the table’s other links, so all of them are replaced. Players keep their seats, and get their new links from the GM under Invite.
relink-host-effect = It opens every table, so every link to every table is replaced too. Players keep their seats, and get their new links from the GM under Invite.
relink-confirm = Replace the links
relink-done = The links are replaced, and any bookmark of an old one has stopped working. Each player’s new code is under Invite.
host-lost = If you are the host, start Fableloom again. It opens this page with a link that works.
journal-try = Send 2D6 below to see one.
recap-copy = Copy the text
