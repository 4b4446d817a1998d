CREATE TABLE component_sets (
    server_id INTEGER NOT NULL,
    game      TEXT NOT NULL,
    key       TEXT NOT NULL,  -- its name, as it is typed
    name      TEXT NOT NULL,
    edition   TEXT NOT NULL,
    file      BLOB NOT NULL,
    PRIMARY KEY (server_id, game, key)
);
