"""Hints, their reasons, and reviews."""

from itertools import pairwise

import pytest

from rules import GAMES
from rules.chance import Chance
from rules.coaching import advice, review
from rules.coaching.reasons import reason_for
from rules.game import clone
from tests.tables import EVERY_GAME, Table
from tests.training import blunders

SMALLEST = [Table(key, max(2, game.player_counts[0])) for key, game in EVERY_GAME.items()]
each_small_table = pytest.mark.parametrize("table", SMALLEST, ids=str)


def after(key, players, *moves, seed="lesson"):
    game = EVERY_GAME[key]
    state = game.setup(players, seed)
    game.in_seat_order(state)
    for move in moves:
        game.apply(state, move)
    return game, game.view(state, state.active)


def test_a_reason_says_what_a_turn_wins_costs_and_denies():
    game, view = after("amyitis", 2, "hire priest 1", "temple marduk")
    reason = reason_for(game, view, ["hire peasant 1", "field top salt"])
    assert (reason.wins, reason.costs, reason.denies) == (("1 salt",), ("1 talent",), {})
    assert reason_for(game, view, ["hire engineer 2", "irrigate 1"]).points == 2

    game, view = after("taj-mahal", 3, "play yellow elephant vizier", "add nothing")
    reason = reason_for(game, view, ["play red elephant elephant", "add nothing"])
    assert (reason.wins, reason.costs) == (("the Elephant lead",), ("1 card",))
    assert reason.denies == {0: ("the Elephant lead",)}


def test_a_reason_never_tells_what_a_draw_brings():
    game, view = after("botanical", 2)
    reason = reason_for(game, view, ["draw large", "lay upright path"])
    assert (reason.moves, reason.events, reason.sure) == (("draw large",), (), False)
    assert reason.untold[0].startswith("Draw a large plant")


@each_small_table
def test_hints_are_different_legal_turns_best_first(table):
    game, state = table.game, table.setup(3)
    hints = advice.advise(game, game.view(state, state.active)).hints
    assert 2 <= len({hint.reason.moves for hint in hints}) == len(hints) <= 3
    assert all(a.value >= b.value - 1e-9 for a, b in pairwise(hints))
    for hint in hints:
        trial = clone(state)
        for move in hint.reason.moves:
            game.apply(trial, move)


@each_small_table
def test_no_secret_changes_a_hint(table):
    game, state = table.game, table.positions(most=4)[2]
    other = clone(state)
    table.audit.change_secrets(other, state.active, Chance("secrets"))
    other.chance = Chance("other dice")
    one, another = (advice.advise(game, game.view(s, s.active)) for s in (state, other))
    assert one == another


def test_a_turn_that_was_begun_is_finished_and_weighed_with_the_hints():
    game, view = after("amyitis", 2)
    given = advice.advise(game, view, ["hire priest 1"])
    assert given.own.reason.moves[0] == "hire priest 1"
    assert given.own.reason.moves[1].startswith("temple")
    assert given.own.value <= given.hints[0].value


def test_moves_that_the_rules_now_forbid_are_not_judged():
    assert advice.loss(*after("pearls", 2), ["sell 9"]) == 0


@each_small_table
def test_chances_add_up_and_end_with_the_winner(table):
    game, states = table.game, table.positions(most=6)
    for state in states:
        assert sum(review.prospects(game, state)) == pytest.approx(100, abs=0.3)
    last = review.prospects(game, states[-1])
    assert {seat for seat, chance in enumerate(last) if chance} == {*game.outcome(state).winners}


def test_a_table_with_no_rivals_has_a_likely_total_in_place_of_chances():
    table = Table("botanical", 2, (("mode", "cooperative"),))
    first, *_, last = table.positions(most=2)
    assert review.prospects(table.game, last) == (sum(last.scores),)
    assert advice.advise(table.game, table.game.view(first, first.active)).hints[0].chance is None


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_review_finds_a_planted_blunder(game):
    """In a game cut short, to be quick. `make blunders` reviews whole ones."""
    players = max(2, game.player_counts[0])
    played, planted = next(blunders.games_with_a_blunder(game, players, first_seed=2, more=4))
    assert planted in blunders.turning_points(game, played)
