"""What must hold after every step, worked out from the stored rows and not by the bot's code."""

import json
from collections import Counter
from types import SimpleNamespace

from tests.bot.stateful.people import NOTE
from tests.model import places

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
            assert all(own[each] or {"finishes", "outcome"} & opened[each].keys() for each in own)
        elif league["phase"] == "entry":
            assert not [post for post in club.posts() if league["seed"] in post]


async def no_secret_is_public(club, channels):
    seeds = await club.run_sql("SELECT json_extract(body, '$.seed') FROM matches WHERE open")
    secrets = [*_PRIVATE, *(seed for (seed,) in seeds if seed not in club.seeds_shown)]
    for place in channels:
        for post in club.posts(place):
            shown = " ".join([post.text, *post.alts])
            assert not [secret for secret in secrets if secret in shown], post
    # A restore can reopen a match whose end has rightly shown its seed.
    ended = await club.run_sql("SELECT json_extract(body, '$.seed') FROM matches WHERE NOT open")
    club.seeds_shown |= {seed for (seed,) in ended}


async def each_result_is_recorded_once_with_the_right_places(club):
    """Why each seat was left is taken from the match, since anything at all may have happened."""
    finishes, played, won = set(), Counter(), Counter()
    sql = "SELECT body FROM matches WHERE NOT open AND server_id"
    for match in (json.loads(body) for (body,) in await club.run_sql(sql)):
        result = match["result"]
        if match["practice"]:
            continue
        sql = "SELECT body FROM log WHERE match_id = ? ORDER BY number"
        log = [json.loads(body) for (body,) in await club.run_sql(sql, match["id"])]
        parts = _as_ruled(match) if match.get("ruling") else _parts(match, log)
        for user_id, part in parts.items():
            finishes.add((match["id"], user_id, part.place))
            if result and part.starter:
                played[user_id] += 1
                won[user_id] += part.place == 1
        has_a_turn = any(entry["by"] in places.BY_A_PERSON for entry in log)
        if (result or match.get("ruling") or has_a_turn) and not match["private"]:
            finishes.add((match["id"], 0, None))  # for the server's own history
    stored = set(await club.run_sql("SELECT match_id, user_id, place FROM results"))
    assert stored == finishes, f"stored {stored - finishes}, and not {finishes - stored}"
    if await club.run_sql("SELECT 1 FROM revisions"):
        return  # the records follow at the next tick
    records = await club.run_sql("SELECT user_id, played, won FROM ratings WHERE played")
    assert set(records) == {(user_id, played[user_id], won[user_id]) for user_id in played}


def _as_ruled(match):
    """By user. Only the match knows which places a moderator gave."""
    parts = {}
    for placing in match["standing"]:
        former = placing.get("former")
        held = match["players"][placing["seat"]] if former is None else match["formers"][former]
        if user_id := held["holder"].get("id"):
            parts[user_id] = SimpleNamespace(
                place=placing.get("place"), starter=not held["substitute"]
            )
    return parts


def _parts(match, log):
    """By user. Those who are forgotten take a place, but have no record."""
    users = {}

    def identify(seat, held):
        """A starter is one person, even if they were forgotten and came back."""
        if held["holder"]["type"] == "computer":
            return None
        who = held["holder"].get("id", id(held)) if held["substitute"] else f"starter {seat}"
        users[who] = held["holder"].get("id")
        return who

    stays = places.as_recorded(match, identify)
    result = match["result"] or {"scores": None, "winners": ()}
    parts = places.parts(stays, log, result["scores"], result["winners"], match["rated"])
    return {users[who]: part for who, part in parts.items() if users[who]}
