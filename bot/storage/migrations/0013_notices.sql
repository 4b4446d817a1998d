-- Three kinds of queued message become one. Their words stay the English that they are.
UPDATE outbox SET body = json_patch(body, json_object(
    'type', 'text',
    'place', CASE json_extract(body, '$.type') WHEN 'whisper' THEN 'private' WHEN 'hall' THEN 'hall' ELSE 'channel' END,
    'user_id', iif(json_extract(body, '$.for_moderators'), NULL, json_extract(body, '$.user_id')),
    'urgency', CASE
        WHEN json_extract(body, '$.for_moderators') THEN 'duty'
        WHEN json_extract(body, '$.despite_absence') THEN 'high'
        WHEN json_extract(body, '$.type') = 'whisper' AND NOT ifnull(json_extract(body, '$.or_in_channel'), 0) THEN 'low'
    END,
    'offer', json(CASE
        WHEN json_extract(body, '$.offer') NOT NULL THEN json_extract(body, '$.offer')
        WHEN json_extract(body, '$.for_moderators') AND json_extract(body, '$.about') IS NULL THEN '{"kind": "fix"}'
    END),
    'role_id', NULL, 'or_in_channel', NULL, 'despite_absence', NULL
))
WHERE CASE WHEN json_valid(body) THEN json_extract(body, '$.type') IN ('note', 'whisper', 'hall') END;
