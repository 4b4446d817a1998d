-- So that a list can leave out what its reader may not see, without reading any match.
-- The channel whose viewers may see the match, or 0 if it is private.
ALTER TABLE results ADD COLUMN audience INTEGER NOT NULL DEFAULT 0;
UPDATE results SET audience = (
    SELECT coalesce(iif(json_valid(body), json_extract(body, '$.parent_id'), NULL), channel_id)
    FROM matches WHERE id = match_id
) WHERE NOT private;
CREATE INDEX results_by_audience ON results (server_id, audience, game);

-- Whether it is among the matches played in `ratings`: it had a result, and they were no substitute.
ALTER TABLE results ADD COLUMN counted INTEGER NOT NULL DEFAULT 0;
UPDATE results SET counted = 1 WHERE user_id AND EXISTS (
    SELECT 1 FROM matches, json_tree(iif(json_valid(body), body, '{}')) AS place
    WHERE matches.id = match_id AND CASE WHEN place.type = 'object' THEN
        json_extract(body, '$.status') = 'finished'
        AND json_extract(place.value, '$.holder.id') = user_id
        AND NOT ifnull(json_extract(place.value, '$.substitute'), 0)
    END
);
