CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE tables (
    id        TEXT PRIMARY KEY,
    name      TEXT NOT NULL,
    rules     TEXT NOT NULL,
    gm_token  TEXT NOT NULL,
    played_at INTEGER NOT NULL,
    head      TEXT NOT NULL
) STRICT;

-- The state after each game command. `step` comes before the blob so that listing steps reads no state.
CREATE TABLE states (
    table_id TEXT NOT NULL,
    depth    INTEGER NOT NULL,
    step     TEXT,
    version  INTEGER NOT NULL,
    zstd     BLOB NOT NULL,
    UNIQUE (table_id, depth)
) STRICT;

-- The journal: every accepted command, and each card that anyone may read of it.
CREATE TABLE events (
    table_id TEXT NOT NULL,
    number   INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    sender   INTEGER NOT NULL,
    undone   INTEGER NOT NULL DEFAULT 0,
    cards    TEXT NOT NULL,
    draws    TEXT NOT NULL,
    command  TEXT NOT NULL,
    UNIQUE (table_id, number)
) STRICT;

-- Each seat's own numbering of the journal, with the places in `events.cards` of the cards that it may read.
CREATE TABLE readings (
    table_id TEXT NOT NULL,
    seat     INTEGER NOT NULL,
    seq      INTEGER NOT NULL,
    event    INTEGER NOT NULL,
    cards    TEXT NOT NULL,
    mark     TEXT,
    PRIMARY KEY (table_id, seat, seq)
) STRICT, WITHOUT ROWID;

CREATE INDEX readings_by_event ON readings (table_id, event);

CREATE TABLE receipts (
    table_id TEXT NOT NULL,
    seat     INTEGER NOT NULL,
    id       TEXT NOT NULL,
    seq      INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE documents (
    table_id TEXT NOT NULL,
    id       INTEGER NOT NULL,
    version  INTEGER NOT NULL,
    json     TEXT NOT NULL,
    UNIQUE (table_id, id)
) STRICT;
