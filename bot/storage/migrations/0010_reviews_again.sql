-- Earlier reviews had untrue chances and no reasons. Each is made again, in the background.
UPDATE reviews SET due = 1, body = json_object(
    'match_id', match_id, 'asked_at', asked_at, 'length', json_extract(body, '$.length')
) WHERE json_valid(body);
