"""Positions made to order."""

import pytest

from rules import IllegalMove
from rules.suite import read
from rules.taj_mahal import GAME
from rules.taj_mahal.components import Card, Palace
from tests.tables import NAMES

SUPPLY = (
    "green elephant elephant",
    "green elephant mogul",
    "green elephant vizier",
    "green elephant general",
    "green elephant monk",
    "green elephant princess",
    "violet elephant elephant",
    "violet elephant mogul",
    "violet elephant vizier",
)


def cards(*names):
    return [Card.named(name.split()) for name in names]


def position(*hands, visit=1, province="Ajmer", players=3):
    """The start of a visit, with seat 0 to move, a known supply and no bonus tiles."""
    state = GAME.setup(players, 1)
    place = [p.name for p in state.box.map.provinces].index(province)
    state.route.remove(place)
    state.route.insert(visit - 1, place)
    state.visit.number = visit
    state.visit.supply = cards(*SUPPLY[: 2 * players - 1])
    state.bonuses = {}
    for seat, player in enumerate(state.players):
        player.hand = cards(*hands[seat]) if seat < len(hands) else []
    return state


def give_palaces(state, seat, *cities, crowned=False):
    state.palaces += [Palace(city, seat, crowned) for city in cities]


def make(state, *steps):
    """Make some steps, and return what a spectator is told."""
    return [event.words(NAMES) for step in steps for event in GAME.apply(state, step)]


def play(state, card, extra="nothing"):
    return make(state, f"play {card}", f"add {extra}")


def leave(state, *sites):
    """Withdraw, build at `sites`, and take the first choice for the rest of the turn."""
    turn = state.turn
    told = make(state, "withdraw", *sites)
    while state.turn == turn:
        told += make(state, moves(state)[0])
    return told


def finish_visit(state):
    visit, told = state.visit.number, []
    while state.active is not None and state.visit.number == visit:
        told += leave(state)
    return told


def last_one_in(state, card, extra="nothing"):
    """Seat 0 plays, and everyone else withdraws."""
    play(state, card, extra)
    while state.active != 0:
        leave(state)


def moves(state):
    return [choice.move for choice in GAME.choices(state)]


def labels(state):
    return {choice.move: choice.label for choice in GAME.choices(state)}


def refusal(state, move):
    with pytest.raises(IllegalMove) as refused:
        read(GAME, state, move)
    return str(refused.value)
