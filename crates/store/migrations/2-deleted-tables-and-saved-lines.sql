-- A deleted table keeps all its rows until it is erased.
ALTER TABLE tables ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;

-- Chat lines to use again. The owner is a character, or 0 for the GM.
CREATE TABLE saved_lines (
    table_id TEXT NOT NULL,
    owner    INTEGER NOT NULL,
    text     TEXT NOT NULL,
    UNIQUE (table_id, owner)
) STRICT;
