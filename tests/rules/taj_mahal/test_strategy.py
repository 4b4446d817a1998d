"""The computer's judgement, and the baseline that it is measured against."""

from rules.computer import computer_player
from rules.taj_mahal import GAME
from rules.taj_mahal.components import Bonus, Good, Special, Symbol
from tests.rules.taj_mahal.positions import give_palaces, last_one_in, make, play, position


def turn(state):
    return computer_player(GAME, GAME.view(state, state.active))


def test_standing_counts_the_hand_and_the_best_withdrawal_until_it_has_been_scored():
    state = position(["red elephant monk", "white mogul"])
    state.bonuses = {"Chittor": Bonus(good=Good.RICE)}
    give_palaces(state, 0, "Ujjain")
    last_one_in(state, "red elephant monk")
    two_rice, linked_palace, white_card = 1 + 2, 1 + 1, 1
    for steps in ([], ["withdraw"], ["palace 1c"]):
        make(state, *steps)
        assert GAME.strategy.standing(state, 0) == two_rice + linked_palace + white_card


def test_the_computer_takes_an_uncontested_reward_and_the_best_city():
    state = position(["red elephant elephant", "red general monk"], visit=11)
    state.bonuses = {"Chittor": Bonus(points=2)}
    last_one_in(state, "red elephant elephant")
    steps = turn(state)
    assert steps[:3] == ["play red general monk", "add nothing", "withdraw"]
    assert "palace 11c" in steps


def test_the_computer_leaves_a_contest_that_it_cannot_win():
    state = position(["red elephant elephant", "white elephant"], ["red elephant monk"])
    state.visit.claimed = {Symbol.MONK: 2}
    play(state, "red elephant elephant", "white elephant")
    assert turn(state) == ["withdraw"]


def test_the_computer_does_not_forget_its_two_points():
    state = position(["red general monk"] * 4)
    state.players[0].specials = [Special.POINTS]
    assert turn(state) == ["play red general monk", "add special points"]
