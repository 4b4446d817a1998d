"""Bringing the records of format 1 up to format 2, in a database or in an export.

The words matched here are those that release 1.0.0 wrote, so they never change.
"""

import re
from collections.abc import Callable
from typing import Any

import msgspec

Json = dict[str, Any]

# What a record that is not whole makes these functions raise.
MALFORMED = (msgspec.DecodeError, LookupError, TypeError, AttributeError, ValueError)

_RESIGNS = re.compile(r"(.+) resigns\. A computer takes the seat\.")
_GIVES = re.compile(r".+ gives (.+)'s seat to (.+)\.")


def match(old: Json, log: list[Json]) -> Json:
    """`log` needs only the announcements, as format 1 wrote them."""
    names = {player["user_id"]: player["name"] for player in old["players"]}
    for player in old["players"]:
        player["holder"] = _holder(player.pop("user_id"), player.pop("name"), player.pop("account"))
        for order in player["orders"]:
            if period := re.fullmatch(r"during \w+ ([0-9]+)", order["condition"]):
                order["period"] = int(period[1])
    host_id = old.pop("host_id")
    return old | {
        "stamp": old["revision"],  # which is what its posted buttons carry
        "host": _holder(host_id, names.get(host_id, "")) if host_id else None,
        "moderators": [_holder(each, names.get(each, "")) for each in old["moderators"]],
        "formers": _formers(old, log, names),
        "saved_at": _saved_no_earlier_than(old),
        "wait": old["wait"] and _wait(old["wait"]),
        "lobby_id": None if old["revision"] else old["post_id"],
    }


def entry(old: Json) -> Json:
    for event in old.get("events", ()):
        event["text"] = _with_placeholders(event["text"])
    return old


def message(old: Json) -> Json:
    def ref(call: Json) -> Json:
        return {"entry": call["entry"], "reminder": call["told"]}

    if "text" in old:
        old["text"] = _with_placeholders(old["text"])
    if call := old.pop("call", None):
        old["about"] = ref(call)
    if "calls" in old:
        old["waits"] = {match_id: ref(call) for match_id, call in old.pop("calls").items()}
    return old


def _for_sql(upgrade: Callable[..., Json]) -> Callable[..., str]:
    def upgraded(*bodies: str) -> str:
        try:
            records = (msgspec.json.decode(body or "[]") for body in bodies)
            return msgspec.json.encode(upgrade(*records)).decode()
        except MALFORMED:
            return bodies[0]  # it could not be read before either

    return upgraded


SQL_FUNCTIONS = {
    f"{each.__name__}_from_format_1": _for_sql(each) for each in (match, entry, message)
}


def _holder(user_id: int | None, name: str, account: str = "") -> Json:
    if user_id is None:
        return {"type": "computer", "name": name}
    if user_id == 0:
        return {"type": "forgotten"}
    return {"type": "person", "id": user_id, "name": name, "account": account}


def _saved_no_earlier_than(old: Json) -> float:
    """No reminder was set over 91 days ahead, so one set by a wrong clock gives that away."""
    due_at = (old["wait"] or {}).get("tell_at") or 0
    return float(max(0, due_at - 91 * 24 * 3600))


def _wait(old: Json) -> Json:
    reminders = {
        "sent": old.pop("told"),
        "due_at": old.pop("tell_at"),
        "held": old.pop("held"),
        "post_was_silent": old.pop("hushed"),
    }
    timer = {key: old.pop(key) for key in ("stage", "time_left", "alarm_at", "away_until")}
    return old | {"stamp": old["called_at"] or 0, "reminders": reminders, "timer": timer}


def _with_placeholders(text: str) -> str:
    text = re.sub(r"<@([0-9]+)>", r"{person \1}", text)
    text = re.sub(r"<@&([0-9]+)>", r"{role \1}", text)
    return re.sub(r"<t:([0-9]+):f>", r"{time \1}", text)


def _as_logged(holder: Json) -> str:
    return f"<@{holder['id']}>" if "id" in holder else holder.get("name", "Someone")


def _formers(old: Json, log: list[Json], names: dict[int, str]) -> list[Json]:
    """Format 1 kept who had left a seat, but not when. The log, read backwards, says so."""
    holders = [player["holder"] for player in old["players"]]
    unplaced = list(old["formers"])
    seats = {f"<@{former['user_id']}>": former["seat"] for former in unplaced}
    texts = {
        e["number"]: e["events"][0]["text"] for e in log if e["by"] == "table" and "events" in e
    }
    given = {gift[2] for text in texts.values() if (gift := _GIVES.fullmatch(text))}
    taken_over = {seat for seat, player in enumerate(old["players"]) if player["substitute"]}
    formers: list[Json] = []
    for number, text in sorted(texts.items(), reverse=True):
        seated = [_as_logged(holder) for holder in holders]
        seats |= {name: seat for seat, name in enumerate(seated) if name.startswith("<@")}
        if change := _GIVES.fullmatch(text):
            fitting = [seat for seat, name in enumerate(seated) if name == change[2]]
        elif (change := _RESIGNS.fullmatch(text)) and change[1] in seats:
            fitting = [seats[change[1]]]
        else:  # someone forgotten resigned: from a seat whose computer nothing else explains
            fitting = [
                seat
                for seat in taken_over
                if holders[seat]["type"] == "computer"
                and seated[seat] not in given
                and seat not in [former["seat"] for former in unplaced if former["user_id"]]
            ]
        if change and len(fitting) == 1:
            seat, user_id = fitting[0], _id_in(change[1])
            holders[seat] = _holder(user_id, names.get(user_id, "") if user_id else change[1])
            formers.insert(0, {"seat": seat, "holder": holders[seat], "until": number})
            for kept in [f for f in unplaced if (f["user_id"], f["seat"]) == (user_id, seat)][-1:]:
                unplaced.remove(kept)
                formers[0] |= _former(kept, number)
    return [_former(kept, 0) for kept in unplaced] + formers


def _id_in(logged: str) -> int | None:
    if logged.startswith("<@"):
        return int(logged[2:-1])
    return 0 if logged == "Someone" else None


def _former(old: Json, until: int) -> Json:
    user_id = old["user_id"]
    holder = _holder(user_id, "") if user_id else {"type": "forgotten", "mark": old["mark"]}
    kept = {key: old[key] for key in ("seat", "resigned", "substitute")}
    return kept | {"holder": holder, "until": until}
