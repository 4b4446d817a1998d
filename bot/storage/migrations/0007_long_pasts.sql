-- So that no list reads through a server's or a player's past to find its page.
CREATE INDEX results_by_time ON results (user_id, ended_at);
CREATE INDEX results_by_game ON results (user_id, game, ended_at);
CREATE INDEX results_by_server_and_game ON results (user_id, server_id, game, ended_at);
CREATE INDEX results_by_place ON results (user_id, server_id, game, place, gave_up, score);
CREATE INDEX leagues_by_name ON leagues
    (server_id, iif(json_valid(body), json_extract(body, '$.name'), '') COLLATE NOCASE, created_at);

-- Lobbies that closed without a match, by when they did.
CREATE INDEX closed_lobbies ON matches (coalesce(json_extract(body, '$.saved_at'), 0))
    WHERE NOT open AND iif(json_valid(body), json_extract(body, '$.revision'), 1) = 0;
