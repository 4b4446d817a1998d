-- Each division can have someone who sits a round out, so a round's `bye` becomes a list.
UPDATE leagues SET body = json_set(body, '$.rounds', json((
    SELECT json_group_array(json(iif(
        json_extract(value, '$.bye') IS NULL,
        value,
        json_set(json_remove(value, '$.bye'), '$.byes', json_array(json_extract(value, '$.bye')))
    )))
    FROM json_each(body, '$.rounds')
))) WHERE json_valid(body);
