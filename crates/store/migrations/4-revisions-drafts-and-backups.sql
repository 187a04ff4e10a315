ALTER TABLE documents ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;

-- What a save replaced, or a delete removed, and when. Later rows have greater rowids.
CREATE TABLE earlier_revisions (
    rowid    INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL,
    id       INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    until    INTEGER NOT NULL,
    deleted  INTEGER NOT NULL,
    version  INTEGER NOT NULL,
    json     TEXT NOT NULL,
    UNIQUE (table_id, id, revision)
) STRICT;

-- Unfinished work that follows a seat from one device to another.
CREATE TABLE seat_drafts (
    table_id TEXT NOT NULL,
    seat     INTEGER NOT NULL,
    key      TEXT NOT NULL,
    json     TEXT NOT NULL,
    UNIQUE (table_id, seat, key)
) STRICT;

-- A table needs an automatic backup while these two differ.
ALTER TABLE tables ADD COLUMN changes INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tables ADD COLUMN backed_up_changes INTEGER NOT NULL DEFAULT 0;

-- Tables that have rows and are not in `tables`. Whatever is here after a crash is removed at the next start.
CREATE TABLE unfinished (
    id   TEXT PRIMARY KEY,
    task TEXT NOT NULL CHECK (task IN ('restore', 'discard', 'erase'))
) STRICT;
