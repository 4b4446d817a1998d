-- Each person's part in each match that has ended. User 0 stands for a whole public match.
CREATE TABLE results (
    match_id  TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    server_id INTEGER NOT NULL,
    game      TEXT NOT NULL,
    ended_at  REAL NOT NULL,
    private   INTEGER NOT NULL,
    gave_up   INTEGER NOT NULL,
    place     INTEGER,
    score     INTEGER,
    rating    INTEGER,
    turn_time REAL,
    PRIMARY KEY (match_id, user_id)
) WITHOUT ROWID;
CREATE INDEX results_by_user ON results (user_id, server_id, ended_at);

-- Matches that ended before there was such a table, until the bot has read them into it.
CREATE TABLE unrecorded (
    match_id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO unrecorded SELECT id FROM matches WHERE NOT open AND server_id IS NOT NULL;

-- Who has asked to hear when a table of a game opens.
CREATE TABLE subscriptions (
    server_id INTEGER NOT NULL,
    game      TEXT NOT NULL,
    user_id   INTEGER NOT NULL,
    told_at   REAL,  -- in running time
    PRIMARY KEY (server_id, game, user_id)
) WITHOUT ROWID;
CREATE INDEX subscriptions_by_user ON subscriptions (user_id);
