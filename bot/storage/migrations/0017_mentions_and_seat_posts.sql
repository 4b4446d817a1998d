-- The few records in which someone has typed a mention, so that forget-me need not read the rest.
CREATE INDEX mentioning_matches ON matches (id) WHERE instr(body, '<@');
CREATE INDEX mentioning_leagues ON leagues (id) WHERE instr(body, '<@');
CREATE INDEX mentioning_acts ON acts (id) WHERE instr(body, '<@');
CREATE INDEX mentioning_profiles ON profiles (user_id) WHERE instr(body, '<@');

-- The hall's posts that ask for a substitute, until they are taken down.
CREATE TABLE seat_posts (
    match_id   TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat       INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (match_id, message_id)
);

-- A season that has started keeps the tiebreaks that it started with.
UPDATE leagues SET body = json_set(body, '$.recounts_head_to_head', json('false'))
WHERE iif(json_valid(body), json_extract(body, '$.begun'), 0);
