"""Standing orders and the computer's judgement."""

from rules.after_the_flood import GAME
from rules.computer import computer_player
from tests.rules.after_the_flood.scenes import (
    all_pass,
    employ,
    held,
    hold,
    moves,
    play,
    reign,
    settle,
    table,
)


def order(state, key, seat=0):
    return next((o for o in GAME.orders(GAME.view(state, seat)) if o.key == key), None)


def follow(state, standing):
    turn = state.turn
    while state.turn == turn:
        play(state, next(move for move in standing.moves if move in moves(state)))


def test_the_order_to_pass_bids_nothing_and_holds_for_one_era():
    state = table()
    standing = order(state, "pass")
    follow(state, standing)
    assert (state.players[0].passed, state.players[0].bid) == (True, [])
    assert order(state, "pass") is None
    follow(state, order(state, "pass", seat=1))
    all_pass(state)
    assert order(state, "pass").condition != standing.condition


def test_the_routine_order_improves_every_city_with_every_luxury():
    state = table()
    settle(state, 0, "umma", "lagash")
    hold(state, 0, wood=4, tool=2, oil=1, gold=1)
    standing = order(state, "improve-always")
    assert standing.routine
    assert not set(standing.moves) & set(moves(state))
    all_pass(state)
    follow(state, standing)
    assert state.scores[0] == 13 + 6


def test_an_order_can_decline_to_improve():
    state = table()
    settle(state, 0, "umma")
    hold(state, 0, wood=2)
    all_pass(state)
    follow(state, order(state, "improve-nothing"))
    assert (state.era, held(state)["wood"]) == (2, 2)


def test_standing_counts_the_empire_affordable_improvements_and_majorities():
    state = table()
    settle(state, 0, "umma")
    hold(state, 0, wood=2, gold=1)
    employ(state, 0, egypt=1)
    reign(state, 0, ur=1)
    assert round(GAME.strategy.standing(state, 0)) == 2 + 6 + 4


def test_the_coming_income_does_not_tempt_the_last_player_to_pass():
    state = table()
    reign(state, 2, 5, ur=1)
    play(state, "pass bid nothing, pass bid nothing")
    assert computer_player(GAME, GAME.view(state, 2))[0] != "pass"


def test_the_computer_buys_the_wood_that_completes_an_improvement():
    state = table(era=5)
    settle(state, 0, "umma")
    employ(state, 0, mittani=1)
    hold(state, 0, grain=1, wood=1, tool=1, oil=1, gold=1, lapis=1)
    assert computer_player(GAME, GAME.view(state, 0)) == [
        "trade",
        "buy mittani wood",
        "with grain",
        "done",
    ]
