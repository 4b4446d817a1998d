-- What each server's moderators have done, and everyone whom each act names.
CREATE TABLE acts (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,  -- never used again, since buttons hold it
    server_id INTEGER NOT NULL,
    body      TEXT NOT NULL
);
CREATE INDEX acts_by_server ON acts (server_id);
CREATE TABLE act_people (
    act_id  INTEGER NOT NULL REFERENCES acts ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (act_id, user_id)
) WITHOUT ROWID;
CREATE INDEX act_people_by_user ON act_people (user_id);

-- A bar outlasts forget-me, so it is found by a hash. Who it is can then be erased.
CREATE TABLE bars (
    server_id INTEGER NOT NULL,
    mark      TEXT NOT NULL,
    until     REAL NOT NULL,
    user_id   INTEGER,
    name      TEXT,
    PRIMARY KEY (server_id, mark)
) WITHOUT ROWID;
CREATE INDEX bars_by_user ON bars (user_id);
CREATE INDEX bars_by_end ON bars (until);

-- Each rated seat's skill before a match, in the order in which matches were rated. It names nobody.
CREATE TABLE skills (
    id       INTEGER PRIMARY KEY,
    match_id TEXT NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
    body     TEXT NOT NULL
);

-- Results that have been changed, as they were, until the ratings have followed.
CREATE TABLE revisions (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id  TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    server_id INTEGER NOT NULL,
    game      TEXT NOT NULL,
    body      TEXT NOT NULL
);
CREATE INDEX revisions_by_match ON revisions (match_id);
CREATE INDEX revisions_by_game ON revisions (server_id, game);
