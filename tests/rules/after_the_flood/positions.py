"""Short ways to set up a position and play on from it. Seats 0, 1 and 2 go in that order."""

import pytest

from rules import IllegalMove
from rules.after_the_flood import GAME
from rules.after_the_flood.components import Empire, Good, Place
from rules.after_the_flood.pieces import Action, City, Garrison, Stage
from rules.chance import Chance
from rules.notation import split_steps
from tests.rules.after_the_flood.audit import check_pieces

NAMES = ("Asha", "Bruno", "Chen")


def table(era=1, **options):
    state = GAME.setup(3, 1, options)
    state.order, state.active, state.era = [0, 1, 2], 0, era
    return state


def hold(state, seat, **goods):
    """Give a seat exactly these goods."""
    stock = state.players[seat].stock
    for good in Good:
        if good in state.bank:
            state.bank[good] += stock[good] - goods.get(good, 0)
        stock[good] = goods.get(good, 0)


def held(state, seat=0):
    return {good: number for good, number in state.players[seat].stock.items() if number}


def employ(state, seat, **crews):
    player = state.players[seat]
    for place, workers in crews.items():
        player.reserve -= workers - player.placed[Place(place)]
        player.placed[Place(place)] = workers
    shortfall = max(0, -player.reserve)
    player.reserve += shortfall
    player.workers -= shortfall


def leave_available(state, seat, workers):
    player = state.players[seat]
    player.reserve += player.workers - workers
    player.workers = workers


def placed(state, place):
    return [player.placed[Place(place)] for player in state.players]


def settle(state, seat, *cities, improved=False):
    state.cities.update({Place(city): City(seat, improved) for city in cities})


def reign(state, seat, available=0, home=None, **garrisons):
    """Give a seat an empire, with available armies and armies on the map."""
    player = state.players[seat]
    player.empire = Empire(home=home and Place(home), armies=max(2, available))
    player.armies = available
    state.founders.append(seat)
    state.garrisons.update({Place(p): Garrison(seat, armies) for p, armies in garrisons.items()})


def again(state, seat=0):
    """Give a seat another action at once."""
    state.active, state.action = seat, Action(Stage.ACTION)


def load_dice(state, *totals):
    """Find a seed whose next rolls of two dice come to these totals."""
    for seed in range(100_000):
        dice = Chance(str(seed))
        if all(dice.roll() + dice.roll() == total for total in totals):
            state.chance = Chance(str(seed))
            return
    raise AssertionError("no seed gives those rolls")


def play(state, line):
    """Make every step of a typed line, and return what the table is told."""
    events = [event for step in split_steps(GAME, line) for event in GAME.apply(state, step)]
    check_pieces(state)
    return [event.words(NAMES) for event in events]


def moves(state, verb=""):
    return [choice.move for choice in GAME.choices(state) if choice.move.startswith(verb)]


def refused(state, line, reason):
    """Play a line whose last step must be refused for this reason."""
    *first, last = split_steps(GAME, line)
    play(state, ", ".join(first))
    before = GAME.dump(state)
    with pytest.raises(IllegalMove, match=reason):
        GAME.apply(state, last)
    assert GAME.dump(state) == before


def all_pass(state):
    return play(state, "pass bid nothing " * sum(not player.passed for player in state.players))
