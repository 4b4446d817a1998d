"""Every step that can be named, and what else the log and the players call it."""

from functools import cache

from rules.after_the_flood.actions import ARMY, WORKER
from rules.after_the_flood.components import Good, Place
from rules.after_the_flood.state import State
from rules.after_the_flood.workers import STOCK
from rules.contract import Seat
from rules.phrases import is_number

_WHOLE_STEPS = {
    "place": "place workers",
    "trade": "",
    "build": "build a city; build 1 city; move a city",
    "expand": "empire",
    "pass": "for the rest of the era",
    "done": "finish; stop; end my turn; placing; trading; expanding; march; no equipment",
    "roll": "once; dice",
    "score": "finish; done",
    "make tool": "from 1 metal; with 1 metal",
    "bid nothing": "pass with no bid; pass without a bid; pass bid",
    "improve nothing": "no city; no more; none",
    f"pay {WORKER}": "fee; act; worker to",
    f"pay {ARMY}": "fee; act; army to",
    f"move {STOCK}": "use a scribe to place a worker; available worker; from stock",
    f"to {STOCK}": "recall; back; available workers",
    "start sumer": "found the Sumerian empire",
}
_WITH_A_PLACE = {
    "at": "build a city; enter; to {}",
    "from": "give up; move a city",
    "to": "send; at {}; into {}",
    "move": "use a scribe to move a worker from {}; move 1 worker; move 1 from; recall a worker",
    "start": "found the empire; {} with; empire with",
    "into": "expand; march; move; enter; to {}; discard 1 army",
    "attack": "expand; march on {}; fight; press on; discard 1 army",
    "reinforce": "expand; discard 1 army",
    "destroy": "expand; raze the city at {}; spend 2 armies to; spend 3 armies to; discard 1 army",
    "improve": "the city at {}",
}
_WITH_A_GOOD = {
    "with": "pay; give; trade; spend",
    "pay": "fee; act; {} to; with {}",
    "hire": "recruit; armies with {}; hire with",
    "equip": "with {}",
    "bid": "with {}",
    "add": "with {}",
}
_WITH_A_NUMBER = {
    "send": "place {} workers",
    "station": "leave {} armies",
    "risk": "{} armies; with {}",
}


def phrasebook(state: State, typed: list[str]) -> dict[str, str]:
    numbers = dict.fromkeys(["1", *filter(is_number, typed)])
    return _fixed_steps() | {
        f"{verb} {number}": phrases.replace("{}", number)
        for verb, phrases in _WITH_A_NUMBER.items()
        for number in numbers
    }


@cache
def _fixed_steps() -> dict[str, str]:
    book = dict(_WHOLE_STEPS)
    for verbs, names in (_WITH_A_PLACE, Place), (_WITH_A_GOOD, Good):
        for verb, phrases in verbs.items():
            book |= {f"{verb} {name}": phrases.replace("{}", name) for name in names}
    for place in Place:
        book |= {f"buy {place} {good}": f"get; from {place}; at {place}" for good in Good}
    return book


def at_hand(state: State, seat: Seat) -> list[str]:
    places = state.box.map.places
    return [
        *("place", "trade", "build", "expand", "pass", "bid nothing", "done"),
        *(f"start {empire.name}" for empire in state.box.empires(state.era)),
        *(f"buy {place} {good}" for place, site in places.items() for good in site.sells),
        *(f"with {good}" for good in state.players[seat].goods),
    ]
