"""The features in a player's words, for the coach to say why one turn is better."""

from collections import Counter
from functools import partial

from rules.after_the_flood.components import Good, Place
from rules.after_the_flood.expert.shopping import on_sale
from rules.after_the_flood.scoring import majorities, unimproved
from rules.after_the_flood.state import State
from rules.contract import Seat
from rules.expertise import Theme
from rules.text import Wording, tr

_CITIES = "cities|city .*|unimproved city .*"
_GOODS = f"(first )?({'|'.join(Good)})|out: goods"
_TRADES = r"set . within reach.*|trades to make|toolmakers with work|\w+ on sale"
_TRADERS = "next era: (.* on sale|traders to 2)"
_DEFENCE = "regions facing .*|lone armies on a front|second armies|equipment against .*"
_ARMIES = "armies.*|ways out"
_WORKERS = "workers( to 3| with cheap wages)?|in, with workers for fees"
_POWERS = {
    Place.UR: tr("{player} has the city of Ur, which gives a weaver one more textile in each era."),
    Place.BABYLON: tr("{player} has the city of Babylon, which gives each new empire more armies."),
    Place.NIPPUR: tr("{player} has the city of Nippur, so regions of Sumer score more."),
    Place.SHURUPPAK: tr(
        "{player} has the city of Shuruppak, which makes cities harder to destroy."
    ),
    Place.SIPPAR: tr("{player} has the city of Sippar, which gives an extra trade in each action."),
}


def _cities(state: State, seat: Seat) -> list[Wording]:
    return [place.title() for place in unimproved(state, seat)]


def _city(place: Place, state: State, seat: Seat) -> list[Wording]:
    return [place.title()] if state.has_city(seat, place) else []


def _goods(state: State, seat: Seat) -> list[Wording]:
    return [str(good) for good in Counter(state.players[seat].stock).elements()]


def _on_sale(state: State, seat: Seat) -> list[Wording]:
    return (
        [] if state.players[seat].passed else [str(good) for good in sorted(on_sale(state, seat))]
    )


def _majorities(state: State, seat: Seat) -> list[Wording]:
    return [place.title() for place in majorities(state, seat)]


THEMES: list[Theme[State]] = [
    *(Theme(_CITIES, partial(_city, place), power) for place, power in _POWERS.items()),
    Theme(_CITIES, _cities, tr("{player} has a city in {things}, to improve for points.")),
    Theme(_CITIES, "unimproved city .*", tr("{player} has more cities left to improve.")),
    Theme("could build.*", "could build", tr("{player} can still build a city in this era.")),
    Theme(
        "cities .* a rival|last unimproved city.*|set with no safe city",
        "cities .* a rival",
        tr("{player} has less to lose where a rival could destroy a city."),
        fewer=True,
    ),
    Theme(
        "set . in hand|full sets in hand",
        "set . in hand",
        tr("{player} holds the goods to score more by improving cities."),
    ),
    Theme(
        _TRADES,
        "set . within reach",
        tr("{player} can still trade for a better improvement in this era."),
    ),
    Theme(_TRADES, _on_sale, tr("{player} has traders who can buy: {things}.")),
    Theme(_TRADES, "toolmakers with work", tr("{player} can still make more tools in this era.")),
    Theme(_GOODS, _goods, tr("{player} has more of these goods to spend later: {things}.")),
    Theme(
        "majority at .*",
        _majorities,
        tr("{player} has the most workers in {things}, which scores at the end."),
    ),
    Theme(
        "majority at .*",
        r"majority at \+0",
        tr("{player} is level on workers in more places that score at the end."),
    ),
    Theme("grain income", "grain income", tr("{player} stands to get more grain in the next era.")),
    Theme(
        "textile income",
        "textile income",
        tr("{player} stands to get more textiles in the next era."),
    ),
    Theme(
        _TRADERS,
        "next era: .* on sale",
        tr("{player} has traders for more kinds of goods in the next era."),
    ),
    Theme(_TRADERS, "next era: traders to 2", tr("{player} has more traders for the next era.")),
    Theme(
        "next era: scribes .",
        "next era: scribes .",
        tr("{player} has more scribes for the next era."),
    ),
    Theme(
        "next era: toolmakers .",
        "next era: toolmakers .",
        tr("{player} has more toolmakers for the next era."),
    ),
    Theme(
        "next era: .*claim",
        "next era: .*claim",
        tr("{player} has a better claim to an empire of the next era."),
    ),
    Theme(
        "next era: place .*|bid to come",
        "next era: place 1.*",
        tr("{player} stands to go first in the next era."),
    ),
    Theme(_WORKERS, "workers", tr("{player} has more workers left to place, or to pay fees with.")),
    Theme(
        "scribes ready", "scribes ready", tr("{player} has more scribes still to use in this era.")
    ),
    Theme(
        "regions|Nippur's regions",
        "regions",
        tr("{player} holds more regions, which score at the end of the era."),
    ),
    Theme(
        _DEFENCE,
        "regions facing better arms",
        tr("{player} has less to lose to a better-equipped army."),
        fewer=True,
    ),
    Theme(
        _DEFENCE,
        "lone armies on a front",
        tr("{player} has fewer lone armies that a rival can attack."),
        fewer=True,
    ),
    Theme(
        _DEFENCE,
        "equipment against .*",
        tr("{player} is better equipped against the empires still to rise."),
    ),
    Theme(_ARMIES, "armies", tr("{player} has more armies left to expand with.")),
    Theme(_ARMIES, "armies with room", tr("{player} has more empty regions to expand into.")),
    Theme(
        _ARMIES,
        "armies with worse-armed prey",
        tr("{player} can attack more regions with the better equipment."),
    ),
    Theme(
        "unborn.*",
        "unborn: armies claimed",
        tr("{player} has a better claim to an empire that can still rise in this era."),
    ),
    Theme(
        "unborn.*",
        "unborn: armies for hire",
        tr("{player} has more goods to hire armies for an empire."),
    ),
]
