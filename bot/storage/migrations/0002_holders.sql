-- The functions are in storage/format_1.py, which also reads that format's exports.
UPDATE matches SET body = match_from_format_1(body, (
    SELECT '[' || group_concat(body) || ']' FROM log
    WHERE match_id = matches.id AND instr(body, '"by":"table"') AND json_valid(body)
));
UPDATE log SET body = entry_from_format_1(body) WHERE instr(body, '<@');
UPDATE outbox SET body = message_from_format_1(body);
