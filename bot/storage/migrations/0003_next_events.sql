-- What the sweep needs to find, from an index alone, an open match with nothing to come.
ALTER TABLE matches ADD COLUMN resting INTEGER NOT NULL DEFAULT 0;   -- it needs no next event
ALTER TABLE matches ADD COLUMN retrying INTEGER NOT NULL DEFAULT 0;  -- it must owe a post
ALTER TABLE matches ADD COLUMN saved_at REAL;                        -- NULL once it has ended
UPDATE matches SET
    resting = json_extract(body, '$.status') = 'paused',
    retrying = coalesce(json_extract(body, '$.trouble') IN ('forbidden', 'locked', 'rejected'), 0),
    saved_at = coalesce(json_extract(body, '$.saved_at'), 0)
WHERE open AND json_valid(body) AND json_extract(body, '$.status') IS NOT NULL;
CREATE INDEX adrift_matches ON matches (id)
    WHERE open AND NOT (stuck OR thinking OR resting)
    AND coalesce(notice_at, remind_at, alarm_at) IS NULL;
CREATE INDEX retrying_matches ON matches (id) WHERE retrying;
CREATE INDEX matches_by_saving ON matches (saved_at) WHERE saved_at IS NOT NULL;

-- From here on in running time, which no wrong clock can advance.
UPDATE servers
SET removed_at = removed_at - coalesce((SELECT value FROM facts WHERE name = 'downtime'), 0);

ALTER TABLE ratings ADD COLUMN name TEXT NOT NULL DEFAULT '';
UPDATE ratings SET name = coalesce((
    SELECT json_extract(seat.value, '$.holder.name')
    FROM people
    JOIN matches ON matches.id = match_id
    JOIN json_each(iif(json_valid(body), body, '{}'), '$.players') AS seat
    WHERE people.user_id = ratings.user_id AND matches.server_id = ratings.server_id
    AND json_extract(seat.value, '$.holder.id') = ratings.user_id
    ORDER BY created_at DESC LIMIT 1
), '');

-- A command that waits for its user to say which match they meant.
CREATE TABLE unfinished (
    user_id INTEGER PRIMARY KEY,
    ticket  INTEGER NOT NULL,
    options TEXT NOT NULL
);


-- A message that has been begun as a plain line, and has yet to be made whole.
ALTER TABLE outbox ADD COLUMN begun INTEGER;
