"""Every step that can be named, and what else the log and the players call it."""

from functools import cache

from rules.after_the_flood.components import Good, Place
from rules.after_the_flood.names import ARMY, WORKER
from rules.after_the_flood.state import State
from rules.after_the_flood.workers import STOCK
from rules.contract import Seat
from rules.phrases import is_number

_WHOLE_STEPS = {
    "place": "place workers; send workers",
    "trade": "",
    "build": "city; move a city",
    "expand": "empire",
    "pass": "for the rest of the era; for the era",
    "done": "finish; stop; end my turn; done placing; done trading; done expanding; march",
    "roll": "once; dice",
    "score": "finish; done",
    "make tool": "from 1 metal; with 1 metal; from metal; with metal",
    "bid nothing": "with no bid; no bid; without a bid; pass",
    "improve nothing": "no city; no more; none",
    f"pay {WORKER}": "fee; to act; with",
    f"pay {ARMY}": "fee; to act; with",
    f"move {STOCK}": (
        "use a scribe to place; use a scribe to send; by scribe; worker; available worker; from"
    ),
    f"to {STOCK}": "recall; take the worker back; back; available workers",
    "start sumer": "found; Sumerian; empire",
}
_WITH_A_PLACE = {
    "at": "enter; to",
    "from": "give up",
    "to": "at; into",
    "move": "use a scribe to; by scribe; worker; 1 worker; 1 from; from",
    "start": "found; empire",
    "into": "expand; march; move; enter; to; discard 1 army; pay 1 army",
    "attack": "expand; march; fight; press on; discard 1 army; pay 1 army",
    "reinforce": "expand; discard 1 army; pay 1 army",
    "destroy": (
        "expand; raze; city; at; spend 2 armies to; spend 3 armies to; discard 1 army; "
        "pay 2 armies to; pay 3 armies to"
    ),
    "improve": "city; at",
}
_WITH_A_GOOD = {
    "with": "pay; give; trade; spend; to",
    "pay": "fee; to act; to; with",
    "hire": "recruit; armies; with",
    "equip": "armies; with",
    "bid": "with",
    "add": "with",
}
_WITH_A_NUMBER = {
    "send": "place; workers",
    "station": "put; there; leave; armies",
    "risk": "with; armies",
}


def phrasebook(state: State, typed: list[str]) -> dict[str, str]:
    numbers = dict.fromkeys(["1", *filter(is_number, typed)])
    return _fixed_steps() | {
        f"{verb} {number}": phrases
        for verb, phrases in _WITH_A_NUMBER.items()
        for number in numbers
    }


def synonyms(state: State) -> dict[str, str]:
    return {"build a city": "build"}


@cache
def _fixed_steps() -> dict[str, str]:
    book = dict(_WHOLE_STEPS)
    for verbs, names in (_WITH_A_PLACE, Place), (_WITH_A_GOOD, Good):
        for verb, phrases in verbs.items():
            book |= {f"{verb} {name}": phrases for name in names}
    for place in Place:
        book |= {f"buy {place} {good}": "get; from; at" for good in Good}
    return book


def at_hand(state: State, seat: Seat) -> list[str]:
    places = state.box.map.places
    return [
        *("place", "trade", "build", "expand", "pass", "bid nothing", "done"),
        *(f"start {empire.name}" for empire in state.box.empires(state.era)),
        *(f"buy {place} {good}" for place, site in places.items() for good in site.sells),
        *(f"with {good}" for good in state.players[seat].goods),
    ]
