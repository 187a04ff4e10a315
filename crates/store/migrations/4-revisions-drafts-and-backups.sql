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
