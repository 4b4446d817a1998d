"""Why a move is refused: the rule that it breaks, and the way out."""

from collections.abc import Callable

from rules.amyitis.actions import legal, question
from rules.amyitis.caravan import fare, payment, place_of, price, steps_to
from rules.amyitis.components import Card, Craft, Good
from rules.amyitis.crafts import has_work, next_good
from rules.amyitis.garden import gardeners_needed, plant_quality
from rules.amyitis.pieces import Step
from rules.amyitis.state import State
from rules.amyitis.terraces import AREAS, SQUARES
from rules.wording import counted, listed, spelt_out

_EXAMPLES = 3

_WHEN = {
    "hire": "You can hire only at the start of a turn, before you have passed.",
    "caravan": "You can move the caravan only at the start of a turn, before you have passed.",
    "pass": "You can pass only in place of an action; one that is begun must be finished.",
    "field": "It takes a Peasant to work a field.",
    "temple": "It takes a Priest to enter a temple.",
    "irrigate": "It takes an Engineer, or a finished sale in Babylon, to irrigate.",
    "pay": "You pay only when you have led the caravan to a city that sells something.",
    "plant": "You can plant only what you have just bought with the caravan.",
    "take": "A card comes from a Court city or a tile, once it is paid for.",
    "sell": "You can sell only on leading the caravan to Babylon, and two goods at most.",
    "done": "`done` ends a sale in Babylon, once you have sold a good.",
    "procession": "The last player in turn order leads the procession, once all have passed.",
    "gift": "Ishtar's gift is chosen by whoever is first in her temple when a round ends.",
    "reap": "Whoever is first in Tammouz's temple reaps when a round ends.",
    "swap": "Whoever is second in Tammouz's temple may swap one good when a round ends.",
    "discard": "You discard only when a round ends with you over your limit of goods.",
}


def objection(state: State, words: list[str]) -> str:
    verb, *rest = words
    moves = [choice.move for choice in legal(state)]
    if alike := [move for move in moves if move.split()[0] == verb]:
        moves = alike
    way_out = f"Try {listed((f'`{move}`' for move in moves[:_EXAMPLES]), 'or')}."
    if not alike and not (state.step is Step.ACTION and verb in ("hire", "caravan")):
        return f"{_WHEN[verb]} {question(state)} {way_out}"
    rule = _RULES[state.step](state, [verb, *rest, "", ""])
    return f"{rule} {way_out}"


def _action(state: State, words: list[str]) -> str:
    if words[0] == "pass":
        return "A pass needs no other words."
    return _hire(state, words) if words[0] == "hire" else _caravan(state, words)


def _hire(state: State, words: list[str]) -> str:
    groups = {str(number): group for number, group in enumerate(state.round.groups, start=1)}
    if not (name := spelt_out(words[1], Craft)):
        return f"The crafts are {listed(Craft)}."
    craft, group = Craft(name), groups.get(words[2])
    if not has_work(state, craft):
        return "Every area is irrigated, so an Engineer cannot be hired."
    offering = [other for other in groups.values() if craft in other.face_up]
    if not offering:
        return f"No {craft.title()} is face up for the rest of this round."
    if group and craft not in group.face_up:
        return f"Group {words[2]} has no face-up {craft.title()}."
    cost = group.price if group else min(other.price for other in offering)
    if cost > state.player.talents:
        return (
            f"That {craft.title()} costs {counted(cost, 'talent')}, one for each face-down card in "
            f"its group, and you have {state.player.talents}."
        )
    return f"Name a craft and then its group, from 1 to {len(groups)}."


def _caravan(state: State, words: list[str]) -> str:
    player, cities = state.player, state.box.ring.cities
    if not (name := spelt_out(words[1], (city.name for city in cities))):
        return f"Name the caravan's stop: {listed((city.name.title() for city in cities), 'or')}."
    place = place_of(state, name)
    city, camels = cities[place], fare(state, state.mover, place)
    if place == state.caravan.at:
        return f"The caravan stands in {name.title()}, and may not end where it began."
    if camels > player.camels:
        return (
            f"{name.title()} is {counted(steps_to(state, place), 'step')} on, clockwise, which "
            f"costs you {counted(camels, 'camel')}, and you have {player.camels}."
        )
    if not player.goods:
        return "The caravan must trade where it stops, and you have no goods."
    if payment(player.goods, price(state, city)) is None:
        return (
            f"The caravan must trade where it stops. {name.title()} asks for "
            f"{listed(price(state, city))}, and you have {listed(player.goods)}."
        )
    if f"caravan {name}" in (choice.move for choice in legal(state)):
        return "Name only the city; the trade comes next."
    if city.cards:
        cards = listed((card.title() for card in city.cards), "or")
        return f"{name.title()} has no {cards} of the level that you need next."
    return f"A plant must be planted at once, and no irrigated square can take {name.title()}'s."


def _field(state: State, words: list[str]) -> str:
    offers = listed((f"{next_good(state, row)} in the {row} row" for row in state.fields), "or")
    return f"A row is worked from the left, so you can have {offers}."


def _temple(state: State, words: list[str]) -> str:
    return "The temples are Ishtar, Marduk and Tammouz."


def _area(state: State, words: list[str]) -> str:
    area = words[1]
    if area not in AREAS or area in state.garden.open_areas():
        return f"Name one area by its number, from 1 to {len(AREAS)}."
    if area in state.garden.cubes:
        return f"Area {area} is already irrigated."
    return f"No chain of irrigated areas links area {area} to the river."


def _square(state: State, words: list[str]) -> str:
    square, garden = words[1], state.garden
    if square in garden.planters:
        return f"Square {square} is already planted."
    if square in garden.tiles:
        tile, quality = garden.tiles[square], plant_quality(state)
        needed, held = gardeners_needed(tile, quality), state.player.cards[Card.GARDENER]
        if needed > held:
            return (
                f"Square {square} needs quality {tile.quality}. A plant of quality {quality} takes "
                f"{counted(needed, 'Gardener')} to get there, and you have {held}."
            )
        if not garden.watered(square):
            return f"Square {square} has no fully irrigated side."
    elif square in SQUARES:
        return f"Square {square} is not used with {len(state.players)} players."
    return "Name one square by its floor and letter."


def _payment(state: State, words: list[str]) -> str:
    wanted, *rest = state.trade.owed
    good = spelt_out(words[1], Good)
    if good not in (wanted, Good.WINE):
        return (
            f"{state.city.name.title()} asks for {wanted} now, and only wine can stand in for it."
        )
    if good == Good.WINE and good in state.player.goods and rest:
        return f"You need your wine in place of the {listed(rest)}."
    return _own_good(state, words)


def _card(state: State, words: list[str]) -> str:
    name = spelt_out(words[1], state.trade.cards)
    if not name or f"take {name}" in (choice.move for choice in legal(state)):
        return f"You may take one card: {listed(map(str.title, state.trade.cards), 'or')}."
    if name == Card.GARDENER:
        return "Every Gardener is in someone's hands."
    return f"No {name.title()} of level {state.player.cards[Card(name)] + 1} is left."


def _own_good(state: State, words: list[str]) -> str:
    good = spelt_out(words[1], Good)
    if good and good not in state.player.goods:
        return f"You have no {good}."
    return f"Name one good at a time. You have {listed(state.player.goods)}."


def _discard(state: State, words: list[str]) -> str:
    if spelt_out(words[1], Good) in state.player.goods and not words[2]:
        return "The game is ending, so your goods are worth the same and go in a fixed order."
    return _own_good(state, words)


# Each is given the move's words, padded with blanks.
_RULES: dict[Step, Callable[[State, list[str]], str]] = {
    Step.ACTION: _action,
    Step.PEASANT: _field,
    Step.PRIEST: _temple,
    Step.ENGINEER: _area,
    Step.SALE: _own_good,
    Step.FREE_IRRIGATION: _area,
    Step.PAYMENT: _payment,
    Step.PLANTING: _square,
    Step.COURT: _card,
    Step.PROCESSION: _temple,
    Step.ISHTAR: lambda state, words: "Ishtar gives one camel or one talent.",
    Step.TAMMOUZ: _field,
    Step.SWAP: _own_good,
    Step.SWAP_FOR: lambda state, words: "A swap brings you a different good, and never wine.",
    Step.DISCARD: _discard,
}
