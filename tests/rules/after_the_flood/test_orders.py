from rules.after_the_flood import GAME
from rules.after_the_flood.pieces import Stage
from rules.chance import Chance
from tests.rules.after_the_flood.positions import (
    all_pass,
    held,
    hold,
    moves,
    play,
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


def test_an_order_answers_only_the_questions_that_it_is_meant_for():
    answered = {standing.key: set() for standing in GAME.orders(GAME.view(table(), 0))}
    asked = set()
    for seed in range(20):
        state, dice = GAME.setup(3, seed), Chance(str(seed))
        orders = GAME.orders(GAME.view(state, 0))
        while legal := moves(state):
            asked.add(state.action.stage)
            for standing in orders:
                if set(standing.moves) & set(legal):
                    answered[standing.key].add(state.action.stage)
            GAME.apply(state, dice.draw(legal))
    assert asked == set(Stage)
    assert answered == {
        "pass": {Stage.FEE, Stage.ACTION, Stage.BID},
        "improve-always": {Stage.IMPROVE, Stage.LUXURIES},
        "improve-nothing": {Stage.IMPROVE},
    }
