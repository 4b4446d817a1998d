CREATE TABLE sessions (
    hash       BLOB PRIMARY KEY,  -- SHA-256 of the token
    kind       TEXT NOT NULL,     -- 'link' until it is used, and then a new row as 'session'
    user_id    INTEGER NOT NULL,
    expires_at REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX sessions_by_user ON sessions (user_id, kind, expires_at);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

-- Apart from the match, so that no export holds a key.
CREATE TABLE publications (
    key       TEXT PRIMARY KEY,
    match_id  TEXT UNIQUE REFERENCES matches ON DELETE CASCADE,
    league_id TEXT UNIQUE REFERENCES leagues ON DELETE CASCADE
) WITHOUT ROWID;
