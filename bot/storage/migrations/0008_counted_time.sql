-- The function is in storage/format_2.py, which also reads that format's exports.
UPDATE matches SET body = match_from_format_2(
    body,
    (SELECT value FROM facts WHERE name = 'heartbeat'),
    (SELECT value FROM facts WHERE name = 'downtime')
) WHERE instr(body, '"stage"');

-- The downtime in all when a timer's alarm was worked out, so that an outage has it done again.
ALTER TABLE matches ADD COLUMN downtime REAL;
UPDATE matches SET downtime = coalesce(
    json_extract(body, '$.wait.timer.downtime'), json_extract(body, '$.lobby_timer.downtime')
) WHERE alarm_at IS NOT NULL AND json_valid(body);
CREATE INDEX timers_by_downtime ON matches (downtime) WHERE downtime IS NOT NULL;
