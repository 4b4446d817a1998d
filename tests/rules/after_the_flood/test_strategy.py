from rules.after_the_flood import GAME
from rules.computer import computer_player
from rules.search.analysis import expert_player
from tests.rules.after_the_flood.positions import (
    employ,
    hold,
    leave_available,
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


def test_the_computer_bids_a_spare_good_to_go_first_unless_it_will_anyway():
    state = table(era=2)
    hold(state, 0, grain=2)
    hold(state, 1, grain=2)
    play(state, "pass")
    assert computer_player(GAME, GAME.view(state, 0)) == ["bid nothing"]
    play(state, "bid nothing, pass")
    assert computer_player(GAME, GAME.view(state, 1))[0] == "bid grain"


def test_the_expert_buys_nothing_in_the_last_era_that_it_cannot_use():
    state = table(era=5)
    settle(state, 0, "umma")
    employ(state, 0, egypt=1)
    leave_available(state, 0, 0)
    reign(state, 0)
    hold(state, 0, textile=3)  # gold is on sale, but with no wood it improves nothing
    tried = GAME.expertise.shortlist(state, GAME.choices(state))
    assert "trade" in [choice.move for choice in GAME.choices(state)]
    assert "trade" not in [choice.move for choice in tried]


def test_the_expert_does_not_pass_up_a_majority_at_the_end():
    state = table(era=5)
    reign(state, 0)
    leave_available(state, 0, 2)
    hold(state, 0, grain=1)
    assert expert_player(GAME, GAME.view(state, 0))[0] != "pass"


def test_the_expert_does_not_trade_a_tool_for_metal_to_make_a_tool():
    state = table(era=2)
    employ(state, 0, dilmun=1, toolmakers=1)
    hold(state, 0, tool=1)
    play(state, "trade")
    tried = GAME.expertise.shortlist(state, GAME.choices(state))
    assert "buy dilmun metal" in [choice.move for choice in GAME.choices(state)]
    assert "buy dilmun metal" not in [choice.move for choice in tried]
