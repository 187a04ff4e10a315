server-gm = GM
server-screen = Shared screen
server-player = Player { $number }
server-chat = { $who }: { $text }

server-undoes = { $who } undoes: { $what }
server-redoes = { $who } redoes: { $what }
server-reopens = { $who } reopens the roll: { $what }
server-last-roll = The last roll
server-new-dice = The GM rules that undone rolls are made with new dice.
server-gm-undoes = Only the GM can undo a roll, or someone else's action.
server-cannot-reopen = There is no roll of yours to reopen.

server-unknown-link = This link does not work. Ask the GM for a new one.
server-revoked = The GM has withdrawn this link.
server-wrong-address = Fableloom does not answer at this address. Use the link that it gave you.
server-no-such-page = There is nothing at this address.
server-screen-only-watches = The shared screen can only watch.
server-taken = Someone is already playing that character. If it is yours, ask the GM for your link.
server-no-such-character = That character is not at this table.
server-no-such-seat = That is not a player's seat.
server-no-such-document = That is no longer in the library.
server-imports-nothing = { $file }: this game has no files to import.
server-unreadable-document = Unreadable

server-a-name = The name
server-a-chat-line = The message
server-an-id = The id
server-empty = { $what } cannot be empty.
server-too-long = { $what } can have at most { $most } characters.
server-id-too-short = The id needs at least { $least } random characters.
server-too-large = That is over the limit of { $megabytes } MB.
server-too-fast = Too many commands. Wait a few seconds.
server-table-full = This table has its limit of { $most } players. The GM can free a seat.
server-library-full = The library has its limit of { $most } items. Delete one first.
server-malformed = That was not understood: { $problem }

server-disk-full = The host's disk is full, so that was not done. Everything before it is saved.
server-store-failed = The saved data could not be read or written, so nothing was changed. The host's terminal says why.
server-rules-failed = Fableloom made a mistake, so nothing was changed. The host's terminal has the details.
server-later-release = This table was saved by a later release of Fableloom. Update to open it.
server-cannot-listen = The network setting could not be changed: { $problem }
server-no-file = That cannot be saved as a file.
portrait-not-a-picture = A portrait must be a JPEG, PNG or WebP picture.
portrait-too-large = That picture is too large. The limit is { $kilobytes } kB, and { $pixels } pixels a side.
portrait-too-many = A table holds at most { $most } portraits. Remove one first.
portrait-whose = Say whose portrait it is, with either “character” or “document”.
portrait-none = There is no such picture.
