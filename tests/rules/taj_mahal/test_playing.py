"""Playing cards: the colour rule, white cards and specials."""

import pytest

from rules.taj_mahal import GAME
from rules.taj_mahal.components import Special
from tests.rules.taj_mahal.positions import (
    cards,
    labels,
    last_one_in,
    leave,
    make,
    moves,
    play,
    position,
    refusal,
)

RED, OTHER_RED, GREEN = "red elephant monk", "red mogul vizier", "green elephant vizier"


def holding(special, *hand):
    state = position(hand)
    state.players[0].specials = [special]
    return state


def test_a_turn_is_a_coloured_card_and_then_an_extra_card_or_none():
    state = position([RED, OTHER_RED, "white monk", "white elephant"])
    assert moves(state) == ["withdraw", f"play {RED}", f"play {OTHER_RED}"]
    make(state, f"play {RED}")
    assert moves(state) == ["add nothing", "add white elephant", "add white monk"]
    assert make(state, "add white monk") == ["Asha plays red Elephant+Monk and white Monk."]
    assert state.active == 1
    assert state.players[0].hand == cards(OTHER_RED, "white elephant")


def test_symbols_add_up_over_a_visit():
    state = position([RED, "red elephant elephant", "white monk"])
    last_one_in(state, RED, "white monk")
    play(state, "red elephant elephant")
    shown = GAME.view(state, None).players[0].influence
    assert {symbol: count for symbol, count in shown.items() if count} == {"elephant": 3, "monk": 2}


def test_later_cards_must_follow_the_first_colour():
    state = position([RED, OTHER_RED, GREEN])
    last_one_in(state, RED)
    assert moves(state) == ["withdraw", f"play {OTHER_RED}"]
    assert refusal(state, f"play {GREEN}") == (
        "Your colour in this visit is red, and you can play no other colour. "
        f"Try `play {OTHER_RED}`."
    )


def test_the_colour_is_free_again_in_the_next_visit():
    state = position([RED, GREEN])
    last_one_in(state, RED)
    leave(state)
    leave(state)
    leave(state)
    assert f"play {GREEN}" in moves(state)


def test_two_players_may_choose_the_same_colour():
    state = position([RED], [OTHER_RED])
    play(state, RED)
    assert f"play {OTHER_RED}" in moves(state)


def test_white_and_special_cards_are_never_played_alone():
    state = holding(Special.POINTS, "white monk")
    assert moves(state) == ["withdraw"]
    assert "must withdraw" in GAME.question(state)


def test_turns_go_clockwise_past_those_who_have_withdrawn():
    state = position([RED, OTHER_RED], [], [GREEN])
    play(state, RED)
    leave(state)
    play(state, GREEN)
    assert state.active == 0
    play(state, OTHER_RED)
    assert state.active == 2


def test_the_last_player_in_may_play_on_within_one_turn():
    state = position([RED, OTHER_RED])
    last_one_in(state, RED)
    turn = state.turn
    play(state, OTHER_RED)
    assert (state.active, state.turn) == (0, turn)
    assert labels(state)["withdraw"] == "Withdraw: win 4 rewards, get 1 card"


@pytest.mark.parametrize(
    ("special", "added"),
    [
        (Special.MOGUL, ["mogul"]),
        (Special.ELEPHANT, ["elephant"]),
        (Special.POINTS, []),
        (Special.COLOUR_CHANGE, []),
    ],
)
def test_only_two_of_the_specials_bear_a_symbol(special, added):
    state = holding(special, "red general monk")
    play(state, "red general monk", special)
    shown = GAME.view(state, None).players[0].influence
    assert {s: n for s, n in shown.items() if n} == dict.fromkeys(["general", "monk", *added], 1)


def test_the_points_card_scores_two_as_it_is_played_and_only_once_a_visit():
    state = holding(Special.POINTS, RED, OTHER_RED)
    last_one_in(state, RED, "special points")
    assert state.ledger[0]["special card"] == state.scores[0] == 2
    make(state, f"play {OTHER_RED}")
    assert moves(state) == ["add nothing"]
    assert "until you withdraw" in refusal(state, "add special points")


def test_a_special_returns_on_withdrawal_and_other_cards_are_discarded():
    state = holding(Special.MOGUL, RED, OTHER_RED, "white monk")
    last_one_in(state, RED, "special mogul")
    play(state, OTHER_RED, "white monk")
    leave(state)
    assert state.discards == cards(RED, OTHER_RED, "white monk")
    assert state.specials_in_hand(0) == [Special.MOGUL]


def test_the_colour_change_frees_just_the_card_played_with_it():
    state = holding(Special.COLOUR_CHANGE, RED, GREEN, GREEN, OTHER_RED, "white monk")
    last_one_in(state, RED)
    assert moves(state) == ["withdraw", f"play {OTHER_RED}", f"play {GREEN}"]
    assert "Any other uses your colour change." in GAME.question(state)
    assert str(GAME.choices(state)[-1].detail).startswith("use the colour change")
    make(state, f"play {GREEN}")
    assert moves(state) == ["add colour change"]
    assert not GAME.betrays_secret(state)
    assert "needs the colour change" in refusal(state, "add white monk")
    make(state, "add colour change")
    assert moves(state) == ["withdraw", f"play {OTHER_RED}"]


def test_an_opening_with_the_colour_change_leaves_the_next_card_to_set_the_colour():
    state = holding(Special.COLOUR_CHANGE, RED, OTHER_RED, GREEN, GREEN)
    last_one_in(state, RED, "colour change")
    play(state, GREEN)
    assert moves(state) == ["withdraw", f"play {GREEN}"]


def test_the_colour_change_is_not_offered_where_it_would_do_nothing():
    state = holding(Special.COLOUR_CHANGE, RED, OTHER_RED)
    last_one_in(state, RED)
    make(state, f"play {OTHER_RED}")
    assert "nothing to change" in refusal(state, "add colour change")


def test_a_lone_withdrawal_is_taken_only_for_a_player_with_no_cards():
    assert GAME.betrays_secret(position(["white monk"]))
    assert not GAME.betrays_secret(position([]))


def test_a_player_with_no_white_card_is_still_asked_for_one():
    state = position([RED, GREEN])
    make(state, f"play {RED}")
    assert moves(state) == ["add nothing"]
    assert GAME.betrays_secret(state)


def test_a_lone_palace_or_pick_betrays_nothing():
    state = position([RED])
    make(state, "withdraw")
    assert not GAME.betrays_secret(state)


def test_a_view_shows_a_rival_s_hand_size_and_specials_but_only_its_own_cards():
    state = holding(Special.MOGUL, RED, GREEN)
    assert GAME.view(state, 0).hand == tuple(cards(RED, GREEN))
    for seat in (1, None):
        view = GAME.view(state, seat)
        assert view.hand == ()
        assert (view.players[0].hand_size, view.players[0].specials) == (2, (Special.MOGUL,))


@pytest.mark.parametrize("extra", ["white elephant", "special points"])
def test_an_opening_sets_the_colour_whatever_else_is_added_to_it(extra):
    state = holding(Special.POINTS, RED, OTHER_RED, GREEN, "white elephant")
    last_one_in(state, RED, extra)
    assert moves(state) == ["withdraw", f"play {OTHER_RED}"]
