CREATE TABLE pictures (
    table_id TEXT NOT NULL,
    name     TEXT NOT NULL,
    bytes    BLOB NOT NULL,
    UNIQUE (table_id, name)
) STRICT;

-- Who has which picture. The copies of a foe share one.
CREATE TABLE portraits (
    table_id TEXT NOT NULL,
    sitter   TEXT NOT NULL,
    picture  TEXT NOT NULL,
    PRIMARY KEY (table_id, sitter)
) STRICT, WITHOUT ROWID;
