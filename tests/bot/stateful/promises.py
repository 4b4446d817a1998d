"""What must hold after every step, worked out from the stored rows and not by the bot's code."""

import json
from collections import Counter

from tests.bot.stateful.people import NOTE

_PRIVATE = ("finds a", "You hold", "Your draft", NOTE)


async def every_open_match_has_a_next_event(club):
    owed = {lane for (lane,) in await club.run_sql("SELECT lane FROM outbox WHERE due_at")}
    sql = "SELECT body, thinking, coalesce(notice_at, remind_at, alarm_at) FROM matches WHERE open"
    for body, thinking, due in await club.run_sql(sql):
        match = json.loads(body)
        if match["proposal"] or match["resumes_at"]:
            assert due is not None, "a proposal or a pause would last for ever"
        if match["trouble"] in ("forbidden", "locked", "rejected"):
            assert match["id"] in owed, "held up, and nothing will be tried again"
        elif not (match["trouble"] or match["damaged"] or match["status"] == "paused"):
            reminded = (
                match["practice"]
                and match["wait"]
                and match["wait"]["timer"].get("stage") == "overdue"
            )
            assert thinking or due is not None or reminded, "nothing is scheduled"


async def every_league_has_a_next_event_and_one_match_a_table(club):
    sql = "SELECT id, json_extract(body, '$.league'), open FROM matches"
    matches = await club.run_sql(sql)
    for body, due_at in await club.run_sql("SELECT body, due_at FROM leagues"):
        league = json.loads(body)
        tables = [table for round_ in league["rounds"] for table in round_["tables"]]
        opened = {table["match_id"]: table for table in tables if "match_id" in table}
        own = {match_id: is_open for match_id, of, is_open in matches if of == league["id"]}
        assert own.keys() == opened.keys()
        if league["phase"] == "running":
            assert due_at is not None, "nothing is scheduled"
            assert all(own[match_id] or "finishes" in opened[match_id] for match_id in own)
        elif league["phase"] == "entry":
            assert not [post for post in club.posts() if league["seed"] in post]


async def no_secret_is_public(club, places):
    seeds = await club.run_sql("SELECT json_extract(body, '$.seed') FROM matches WHERE open")
    secrets = [*_PRIVATE, *(seed for (seed,) in seeds if seed not in club.seeds_shown)]
    for place in places:
        for post in club.posts(place):
            shown = " ".join([post.text, *post.alts])
            assert not [secret for secret in secrets if secret in shown], post
    # A restore can reopen a match whose end has rightly shown its seed.
    ended = await club.run_sql("SELECT json_extract(body, '$.seed') FROM matches WHERE NOT open")
    club.seeds_shown |= {seed for (seed,) in ended}


async def each_result_is_counted_once(club):
    expected = Counter()
    sql = "SELECT body FROM matches WHERE json_extract(body, '$.status') = 'finished' AND server_id"
    for (body,) in await club.run_sql(sql):
        match = json.loads(body)
        if not match["practice"]:
            expected.update(_counted_in(match))
    played = dict(await club.run_sql("SELECT user_id, played FROM ratings WHERE played"))
    assert played == expected


async def each_finished_match_is_in_its_players_history(club):
    recorded = set(await club.run_sql("SELECT match_id, user_id FROM results WHERE NOT gave_up"))
    sql = "SELECT body FROM matches WHERE json_extract(body, '$.status') = 'finished' AND server_id"
    expected = set()
    for match in (json.loads(body) for (body,) in await club.run_sql(sql)):
        people = [player["holder"].get("id") for player in match["players"]]
        if not match["practice"]:
            expected |= {(match["id"], user_id) for user_id in people if user_id}
            expected |= set() if match["private"] else {(match["id"], 0)}
    assert recorded == expected


def _counted_in(match):
    """Whoever began it, and then finished it or resigned."""
    last = {place["holder"].get("id"): place for place in (*match["formers"], *match["players"])}
    return [
        user_id
        for user_id, place in last.items()
        if user_id and not place["substitute"] and place.get("resigned", True)
    ]
