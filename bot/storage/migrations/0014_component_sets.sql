CREATE TABLE component_sets (
    server_id INTEGER NOT NULL,
    game      TEXT NOT NULL,
    key       TEXT NOT NULL,  -- its name, as it is typed
    name      TEXT NOT NULL,
    edition   TEXT NOT NULL,
    file      BLOB NOT NULL,
    PRIMARY KEY (server_id, game, key)
);

-- For a match on such a set: its first state, against which its snapshots are compressed.
CREATE TABLE dictionaries (
    match_id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    packed   BLOB NOT NULL
) WITHOUT ROWID;
