from rules.after_the_flood import GAME
from rules.computer import computer_player
from tests.rules.after_the_flood.positions import (
    employ,
    hold,
    play,
    reign,
    settle,
    table,
)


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
