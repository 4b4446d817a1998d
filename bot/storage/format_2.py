"""Bringing a match of format 2 up to format 3, in a database or in an export.

A timer of format 2 held the time until its next alarm. One of format 3 holds its start and what
stopped it. The lengths here are those of release 1.1.0, so they never change. A match
that has ended gains its standing.
"""

from contextlib import suppress

import msgspec

from bot.storage import snapshots
from bot.storage.format_1 import MALFORMED, Json
from bot.times import quiet, spans
from bot.times.clock import DAY, WEEK
from rules import GAMES
from rules.contract import BadState

_LONGEST_ABSENCE = 92 * DAY


def stored_match(body: str, heartbeat: float | None, downtime: float | None) -> str:
    """Each timer keeps the time that it had left when the bot last ran."""
    with suppress(*MALFORMED, OverflowError):  # it could not be played on before either
        match = msgspec.json.decode(body)
        wait, downtime = match["wait"], downtime or 0
        now = heartbeat or max(match["saved_at"], (wait or {}).get("since", match["created_at"]))
        if wait:
            _give_back_holiday(match, now)
            wait["timer"] = _timer(match, wait["timer"], now, downtime)
            match["live_post"] = _live_post(match)
        if match.get("lobby_timer"):
            match["lobby_timer"] = _timer(match, match["lobby_timer"], now, downtime)
        return msgspec.json.encode(match).decode()
    return body


def stored_ending(body: str, snapshot: bytes | None) -> str:
    with suppress(*MALFORMED):
        match = msgspec.json.decode(body)
        return msgspec.json.encode(_with_ending(match, snapshots.unpacked(snapshot))).decode()
    return body


def exported_match(match: Json, last_state: bytes) -> Json:
    """Its timers mean nothing in another database, whose running time is its own."""
    if match["wait"]:
        _give_back_holiday(match, match["saved_at"])
    moderates = match.get("host_moderates") is not False
    match |= {"wait": None, "lobby_timer": None, "host_moderates": moderates}
    return _with_ending(match, last_state)


def _with_ending(match: Json, last_state: bytes) -> Json:
    """Its result, which release 1.0.0 did not keep, and its places as release 1.1.0 gave them."""
    if match["status"] not in ("finished", "abandoned"):
        return match
    if match["status"] == "finished" and not match.get("result") and match["game"] in GAMES:
        game = GAMES[match["game"]]
        with suppress(BadState):
            match["result"] = msgspec.to_builtins(game.outcome(game.load(last_state)))
    result, players, formers = match.get("result"), match["players"], match.get("formers", [])
    rated = bool(result and len(result["sides"]) > 1 and match.get("rated"))

    people = {player["holder"].get("id") for player in players} - {None}
    last_left = {(each["seat"], each["holder"].get("id")): i for i, each in enumerate(formers)}
    leavers = [
        {"seat": seat, "former": index, "left": True}
        | {"rated": rated and not formers[index].get("substitute")}
        for (seat, user_id), index in last_left.items()
        if formers[index].get("resigned") and user_id not in people
    ]
    given_up = {leaver["seat"] for leaver in leavers}
    stayers = [
        {"seat": seat, "place": _place(result, seat), "score": result["scores"][seat]}
        | {"rated": rated and not player.get("substitute")}
        for seat, player in enumerate(players)
        if result and not (player["holder"]["type"] == "computer" and seat in given_up)
    ]
    return match | {"standing": sorted(stayers, key=lambda each: each["place"] or 0) + leavers}


def _place(result: Json, seat: int) -> int | None:
    merits = {
        tuple(side): (side[0] in result["winners"], sum(result["scores"][each] for each in side))
        for side in result["sides"]
    }
    own = next(merit for side, merit in merits.items() if seat in side)
    return 1 + sum(merit > own for merit in merits.values()) if len(merits) > 1 else None


def _live_post(match: Json) -> Json | None:
    """What deadline it shows was not kept. One that is long past has it put right."""
    if not (_is_timed(match) and match["post_id"]) or match["post_id"] == match["lobby_id"]:
        return None
    where = {"channel_id": match["channel_id"], "message_id": match["post_id"]}
    return where | {"wait_stamp": match["wait"]["stamp"], "deadline": DAY}


def _give_back_holiday(match: Json, now: float) -> None:
    """Format 2 charged for an absence in advance."""
    wait = match["wait"]
    if _is_timed(match) and match.get("holiday") is not None:
        for player in match["players"]:
            if player["holder"].get("id") == wait["user_id"]:
                player["holiday_used"] -= _absence_left(wait["timer"], now)


def _timer(match: Json, old: Json, now: float, downtime: float) -> Json:
    uptime, stage, absence = now - downtime, old["stage"], _absence_left(old, now)
    limit, grace = _limit_and_grace(match, old)
    due = limit - grace if stage == "fresh" else limit
    left = _time_to_alarm(old, now + absence, downtime)
    new: Json = {"stage": stage, "limit": limit, "grace": grace, "alarm_at": old["alarm_at"]}
    if stage == "overdue":
        weeks = round((now - match["wait"]["since"] - limit + left) / WEEK)
        due += max(1, weeks) * WEEK
        new |= {"next_call": due, "calls": 1}
    new["start"] = uptime - (due - left)
    if new["start"] > uptime:  # the alarm had been put off for longer than its stage lasts
        new |= {"start": uptime, "limit": limit + left - due}
    if old["alarm_at"] is None:
        new["stops"] = [{"start": uptime}]
    else:
        new["downtime"] = downtime - 1  # so that the alarm is worked out again at the first start
    if absence:
        new["absences"] = [{"start": uptime, "until": old.get("asked_until") or old["away_until"]}]
    if old.get("quiet"):
        new["nights"] = {"start": uptime, "hours": old["quiet"], "zone": old["zone"]}
    return new


def _limit_and_grace(match: Json, old: Json) -> tuple[float, float]:
    if match["status"] == "lobby":
        return WEEK + 2 * DAY, 2 * DAY
    if not _is_timed(match):
        return 4 * WEEK if match["practice"] else WEEK, 0
    limit = old.get("allowance") or match["turn_limit"]
    return limit, min(limit / 4, DAY)


def _time_to_alarm(old: Json, back: float, downtime: float) -> float:
    if old["alarm_at"] is None:
        return max(0.0, float(old["time_left"]))
    still = old.get("quiet") and old["stage"] != "overdue"
    nights = quiet.nights(old["quiet"], old["zone"], back) if still else ()
    return spans.length(spans.outside(back, nights), old["alarm_at"] + downtime)


def _absence_left(old: Json, now: float) -> float:
    left: float = old["away_until"] - now
    return left if old["alarm_at"] is not None and 0 < left < _LONGEST_ABSENCE else 0


def _is_timed(match: Json) -> bool:
    return not match["practice"] and bool(match["turn_limit"] or match.get("bank"))
