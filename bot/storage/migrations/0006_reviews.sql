-- What `expert` makes of a finished match. It is saved as it grows, so a restart loses little.
CREATE TABLE reviews (
    match_id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    asked_at REAL NOT NULL,
    due      INTEGER NOT NULL,
    body     TEXT NOT NULL
);
CREATE INDEX due_reviews ON reviews (asked_at) WHERE due;
