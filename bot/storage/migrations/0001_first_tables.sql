-- A match is read and written whole, as JSON. The other columns repeat what queries look for.
CREATE TABLE matches (
    id         TEXT PRIMARY KEY,
    server_id  INTEGER,           -- NULL for a practice match in a DM
    channel_id INTEGER NOT NULL,
    created_at REAL NOT NULL,
    open       INTEGER NOT NULL,
    stuck      INTEGER NOT NULL,
    thinking   INTEGER NOT NULL,  -- a computer is to move
    awaited_id INTEGER,
    notice_at  REAL,
    remind_at  REAL,
    alarm_at   REAL,              -- in the bot's running time, not the calendar's
    body       TEXT NOT NULL
);
CREATE UNIQUE INDEX one_match_a_channel ON matches (channel_id) WHERE open;
CREATE INDEX matches_by_channel ON matches (channel_id, created_at);
CREATE INDEX matches_by_server ON matches (server_id, open);
CREATE INDEX stuck_matches ON matches (server_id) WHERE stuck;
CREATE INDEX thinking_matches ON matches (id) WHERE thinking;
CREATE INDEX matches_by_awaited ON matches (awaited_id) WHERE awaited_id IS NOT NULL;
CREATE INDEX due_notices ON matches (notice_at) WHERE notice_at IS NOT NULL;
CREATE INDEX due_reminders ON matches (remind_at) WHERE remind_at IS NOT NULL;
CREATE INDEX due_alarms ON matches (alarm_at) WHERE alarm_at IS NOT NULL;

-- Everyone whom a match names, so that they can find it and be forgotten from it.
CREATE TABLE people (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    playing  INTEGER NOT NULL,
    PRIMARY KEY (match_id, user_id)
) WITHOUT ROWID;
CREATE INDEX people_by_user ON people (user_id, playing);

CREATE TABLE log (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    body     TEXT NOT NULL,
    snapshot BLOB NOT NULL,       -- the state after this entry, compressed
    PRIMARY KEY (match_id, number)
);

-- Letters in one lane go in order, and share its due time.
CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    lane       TEXT NOT NULL,
    nonce      TEXT NOT NULL,
    created_at REAL NOT NULL,
    due_at     REAL,              -- NULL while there is nowhere to send it
    failures   INTEGER NOT NULL DEFAULT 0,
    body       TEXT NOT NULL
);
CREATE INDEX letters_by_lane ON outbox (lane, id);
CREATE INDEX due_letters ON outbox (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE profiles (
    user_id INTEGER PRIMARY KEY,
    body    TEXT NOT NULL
);

CREATE TABLE servers (
    server_id  INTEGER PRIMARY KEY,
    removed_at REAL,
    body       TEXT NOT NULL DEFAULT '{}'
);
CREATE INDEX removed_servers ON servers (removed_at) WHERE removed_at IS NOT NULL;

CREATE TABLE ratings (
    server_id INTEGER NOT NULL,
    game      TEXT NOT NULL,
    user_id   INTEGER NOT NULL,
    played    INTEGER NOT NULL,
    won       INTEGER NOT NULL,
    rated     INTEGER NOT NULL,
    mu        REAL NOT NULL,
    sigma     REAL NOT NULL,
    PRIMARY KEY (server_id, game, user_id)
) WITHOUT ROWID;
CREATE INDEX ratings_by_user ON ratings (user_id);

CREATE TABLE facts (
    name  TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;
