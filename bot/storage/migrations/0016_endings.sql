-- Every match that has ended keeps its result and its standing. The function is in storage/format_2.py.
UPDATE matches SET body = ending_from_format_2(body, (
    SELECT CAST(snapshot AS BLOB) FROM log WHERE match_id = matches.id ORDER BY number DESC LIMIT 1
)) WHERE iif(json_valid(body), json_extract(body, '$.standing') IS NULL, 0);

-- Release 1.0.0 did not note this. Its hosts were moderators, unless the server let anyone start.
UPDATE matches SET body = json_set(body, '$.host_moderates', json(iif((
    SELECT iif(json_valid(servers.body), json_extract(servers.body, '$.anyone_starts'), 0)
    FROM servers WHERE servers.server_id = matches.server_id
), 'false', 'true'))) WHERE iif(json_valid(body), json_extract(body, '$.host_moderates') IS NULL, 0);
