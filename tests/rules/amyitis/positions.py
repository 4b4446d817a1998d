"""A known position to start from, and short ways to change and play it."""

import pytest

from rules import IllegalMove
from rules.amyitis import GAME
from rules.amyitis.components import Card, Craft, Good, Plant, Temple, Tile
from rules.amyitis.pieces import Group
from rules.amyitis.terraces import SQUARES
from rules.contract import named

NAMES = ("White", "Black", "Blue", "Red")
WHITE, BLACK, BLUE, RED = range(4)

GROUPS = (
    "peasant priest engineer",
    "merchant peasant priest",
    "engineer merchant peasant",
    "priest engineer merchant",
)


def table(players=4, **options):
    """White is first. Tiles are plain, and worth 2, 4, 6 and 8 by floor."""
    state = GAME.setup(players, 1, options)
    state.active = state.round.first = WHITE
    state.round.groups = [Group(tuple(map(Craft, group.split()))) for group in GROUPS[:players]]
    for square in state.garden.tiles:
        floor = SQUARES[square].floor
        state.garden.tiles[square] = Tile(quality=min(floor, 3), points=2 * floor)
    state.caravan.plants["eshnunna"] = Plant(1), Plant(2, Good.DATES)
    return state


def give(state, seat, goods="", camels=None, talents=None, **cards):
    player = state.players[seat]
    player.goods = sorted(map(Good, goods.split()))
    player.camels = player.camels if camels is None else camels
    player.talents = player.talents if talents is None else talents
    player.cards.update({Card(card): level for card, level in cards.items()})
    return player


def irrigate(state, owner, *areas):
    state.garden.cubes.update({str(area): owner for area in areas})


def play(state, steps):
    """Make some moves, and return what the table is told."""
    return [event.words(NAMES) for move in steps.split(", ") for event in GAME.apply(state, move)]


def moves(state, verb=""):
    return [choice.move for choice in GAME.choices(state) if choice.move.startswith(verb)]


def facts(state, move):
    """What a choice says that it costs and gains."""
    (choice,) = (choice for choice in GAME.choices(state) if choice.move == move)
    return [named(fact, NAMES) for fact in choice.facts]


def labels(state):
    return {choice.move: named(choice.label, NAMES) for choice in GAME.choices(state)}


def refused(state, move, reason):
    before = GAME.dump(state)
    with pytest.raises(IllegalMove, match=reason):
        GAME.apply(state, move)
    assert GAME.dump(state) == before


def all_pass(state):
    while not all(player.passed for player in state.players):
        play(state, "pass")


def hold_procession(state, **temples):
    """End the actions so that Marduk gets the leader's cube, and the others stand as given.

    Give at most three cubes for a temple: the procession adds one on the left.
    """
    all_pass(state)
    state.temples.update({Temple(name): list(cubes) for name, cubes in temples.items()})
    return play(state, "procession marduk")


def finish_round(state):
    """Pass, and give the first answer to each question, until this round is over."""
    number, told = state.round.number, []
    all_pass(state)
    while state.active is not None and state.round.number == number:
        told += play(state, "procession marduk" if moves(state, "procession") else moves(state)[0])
    return told
