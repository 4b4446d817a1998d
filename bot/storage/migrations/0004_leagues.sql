-- A league is read and written whole, as a match is.
CREATE TABLE leagues (
    id          TEXT PRIMARY KEY,
    server_id   INTEGER NOT NULL,
    created_at  REAL NOT NULL,
    open        INTEGER NOT NULL,
    running     INTEGER NOT NULL,
    stuck       INTEGER NOT NULL,
    starts_at   REAL,              -- by the calendar, since a person chose the date
    due_at      REAL,              -- in running time
    champion_id INTEGER,
    body        TEXT NOT NULL
);
CREATE INDEX leagues_by_server ON leagues (server_id, open, created_at);
CREATE INDEX leagues_by_champion ON leagues (champion_id) WHERE champion_id IS NOT NULL;
CREATE INDEX starting_leagues ON leagues (starts_at) WHERE starts_at IS NOT NULL;
CREATE INDEX due_leagues ON leagues (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX running_leagues ON leagues (due_at) WHERE running;
CREATE INDEX stuck_leagues ON leagues (server_id) WHERE stuck;

-- Everyone whom a league names, so that they can be forgotten from it.
CREATE TABLE league_people (
    league_id TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    PRIMARY KEY (league_id, user_id)
) WITHOUT ROWID;
CREATE INDEX league_people_by_user ON league_people (user_id);
