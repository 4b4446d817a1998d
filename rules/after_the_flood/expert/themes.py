"""The features in a player's words, for the coach to say why one turn is better."""

from collections import Counter
from functools import partial

from rules.after_the_flood.components import Good, Place
from rules.after_the_flood.expert.shopping import on_sale
from rules.after_the_flood.names import GOODS, PLACES
from rules.after_the_flood.scoring import majorities, unimproved
from rules.after_the_flood.state import State
from rules.contract import Seat
from rules.expertise import BLANK, Theme
from rules.text import Wording, tr

_CITIES = "cities|city .*|unimproved city .*"
_GOODS = f"(first )?({'|'.join(Good)})|out: goods"
_TRADES = r"set . within reach.*|trades to make|toolmakers with work|\w+ on sale"
_TRADERS = "next era: (.* on sale|traders to 2)"
_DEFENCE = "regions facing .*|lone armies on a front|second armies|equipment against .*"
_ARMIES = "armies.*|ways out"
_WORKERS = "workers( to 3| with cheap wages)?|in, with workers for fees"
_POWERS = {
    Place.UR: tr(
        "{player} has the city of Ur, which gives a weaver one more textile in each era.",
        player=BLANK,
    ),
    Place.BABYLON: tr(
        "{player} has the city of Babylon, which gives each new empire more armies.", player=BLANK
    ),
    Place.NIPPUR: tr(
        "{player} has the city of Nippur, so regions of Sumer score more.", player=BLANK
    ),
    Place.SHURUPPAK: tr(
        "{player} has the city of Shuruppak, which makes cities harder to destroy.", player=BLANK
    ),
    Place.SIPPAR: tr(
        "{player} has the city of Sippar, which gives an extra trade in each action.", player=BLANK
    ),
}


def _cities(state: State, seat: Seat) -> list[Wording]:
    return [PLACES[place] for place in unimproved(state, seat)]


def _city(place: Place, state: State, seat: Seat) -> list[Wording]:
    return [PLACES[place]] if state.has_city(seat, place) else []


def _goods(state: State, seat: Seat) -> list[Wording]:
    return [GOODS[good] for good in Counter(state.players[seat].stock).elements()]


def _on_sale(state: State, seat: Seat) -> list[Wording]:
    return (
        [] if state.players[seat].passed else [GOODS[good] for good in sorted(on_sale(state, seat))]
    )


def _majorities(state: State, seat: Seat) -> list[Wording]:
    return [PLACES[place] for place in majorities(state, seat)]


THEMES: list[Theme[State]] = [
    *(Theme(_CITIES, partial(_city, place), power) for place, power in _POWERS.items()),
    Theme(
        _CITIES,
        _cities,
        tr("{player} has a city in {things}, to improve for points.", player=BLANK, things=BLANK),
    ),
    Theme(
        _CITIES, "unimproved city .*", tr("{player} has more cities left to improve.", player=BLANK)
    ),
    Theme(
        "could build.*",
        "could build",
        tr("{player} can still build a city in this era.", player=BLANK),
    ),
    Theme(
        "cities .* a rival|last unimproved city.*|set with no safe city",
        "cities .* a rival",
        tr("Rival armies are less of a threat to the cities of {player}.", player=BLANK),
        fewer=True,
    ),
    Theme(
        "set . in hand|full sets in hand",
        "set . in hand",
        tr("{player} holds the goods to score more by improving cities.", player=BLANK),
    ),
    Theme(
        _TRADES,
        "set . within reach",
        tr("{player} can still trade for a better improvement in this era.", player=BLANK),
    ),
    Theme(
        _TRADES,
        _on_sale,
        tr("{player} has traders who can buy: {things}.", player=BLANK, things=BLANK),
    ),
    Theme(
        _TRADES,
        "toolmakers with work",
        tr("{player} can still make more tools in this era.", player=BLANK),
    ),
    Theme(
        _GOODS,
        _goods,
        tr(
            "{player} has more of these goods to spend later: {things}.", player=BLANK, things=BLANK
        ),
    ),
    Theme(
        "majority at .*",
        _majorities,
        tr(
            "{player} has the most workers in {things}, which scores at the end.",
            player=BLANK,
            things=BLANK,
        ),
    ),
    Theme(
        "majority at .*",
        r"majority at \+0",
        tr(
            "{player} ties for the most workers in more places that score at the end.", player=BLANK
        ),
    ),
    Theme(
        "grain income",
        "grain income",
        tr("{player} will probably get more grain in the next era.", player=BLANK),
    ),
    Theme(
        "textile income",
        "textile income",
        tr("{player} will probably get more textiles in the next era.", player=BLANK),
    ),
    Theme(
        _TRADERS,
        "next era: .* on sale",
        tr("{player} has traders for more kinds of goods in the next era.", player=BLANK),
    ),
    Theme(
        _TRADERS,
        "next era: traders to 2",
        tr("{player} has more traders for the next era.", player=BLANK),
    ),
    Theme(
        "next era: scribes .",
        "next era: scribes .",
        tr("{player} has more scribes for the next era.", player=BLANK),
    ),
    Theme(
        "next era: toolmakers .",
        "next era: toolmakers .",
        tr("{player} has more toolmakers for the next era.", player=BLANK),
    ),
    Theme(
        "next era: .*claim",
        "next era: .*claim",
        tr("{player} has a better chance to start an empire in the next era.", player=BLANK),
    ),
    Theme(
        "next era: place .*|bid to come",
        "next era: place 1.*",
        tr("{player} will probably go first in the next era.", player=BLANK),
    ),
    Theme(
        _WORKERS,
        "workers",
        tr("{player} has more workers left to place, or to pay fees with.", player=BLANK),
    ),
    Theme(
        "scribes ready",
        "scribes ready",
        tr("{player} has more scribes still to use in this era.", player=BLANK),
    ),
    Theme(
        "regions|Nippur's regions",
        "regions",
        tr("{player} holds more regions, which score at the end of the era.", player=BLANK),
    ),
    Theme(
        _DEFENCE,
        "regions facing better arms",
        tr("{player} has less to lose to a better-equipped army.", player=BLANK),
        fewer=True,
    ),
    Theme(
        _DEFENCE,
        "lone armies on a front",
        tr("{player} has fewer lone armies that a rival can attack.", player=BLANK),
        fewer=True,
    ),
    Theme(
        _DEFENCE,
        "equipment against .*",
        tr("{player} has better equipment than the empires that can still start.", player=BLANK),
    ),
    Theme(_ARMIES, "armies", tr("{player} has more armies left to expand with.", player=BLANK)),
    Theme(
        _ARMIES,
        "armies with room",
        tr("{player} has more empty regions to expand into.", player=BLANK),
    ),
    Theme(
        _ARMIES,
        "armies with worse-armed prey",
        tr("{player} can attack more regions with the better equipment.", player=BLANK),
    ),
    Theme(
        "unborn.*",
        "unborn: armies claimed",
        tr("{player} has a better chance to start an empire in this era.", player=BLANK),
    ),
    Theme(
        "unborn.*",
        "unborn: armies for hire",
        tr("{player} has more goods to hire armies for an empire.", player=BLANK),
    ),
]
