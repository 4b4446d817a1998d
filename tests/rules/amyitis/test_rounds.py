import pytest

from rules.amyitis import GAME
from rules.amyitis.components import Card, Row, Temple
from rules.amyitis.pieces import NEUTRAL
from tests.rules.amyitis.positions import (
    BLACK,
    BLUE,
    RED,
    WHITE,
    all_pass,
    finish_round,
    give,
    hold_procession,
    moves,
    play,
    refused,
    table,
)


def talents(state):
    return [player.talents for player in state.players]


def test_a_pass_pays_nothing_at_once_and_puts_a_player_out_of_the_round():
    state = table()
    play(state, "hire merchant 2, hire merchant 3, hire merchant 4, pass")
    assert (state.players[RED].talents, state.active) == (4, WHITE)
    play(state, "pass, pass, hire priest 1, temple ishtar")
    assert state.active == BLUE


def test_players_who_have_passed_take_a_talent_each_time_their_turn_comes():
    state = table()
    state.active = BLUE
    told = play(state, "pass, pass, pass, hire merchant 2, hire merchant 3, pass")
    assert talents(state) == [6, 4, 6, 6]
    assert told.count("Blue, Red and White have passed and get 1 talent each.") == 2


def test_the_last_in_turn_order_leads_the_procession_whoever_passed_last():
    state = table()
    play(state, "hire merchant 2, pass, pass, pass, pass")
    assert state.active == RED
    assert moves(state) == ["procession ishtar", "procession marduk", "procession tammouz"]
    play(state, "procession marduk")
    assert state.temples == {"ishtar": [NEUTRAL], "marduk": [RED], "tammouz": [NEUTRAL]}


def test_neutral_cubes_push_as_priests_do_and_a_temple_full_of_them_pays_nobody():
    state = table()
    hold_procession(state, ishtar=[NEUTRAL, NEUTRAL, NEUTRAL, BLUE])
    assert state.temples[Temple.ISHTAR] == [NEUTRAL] * 4
    assert (state.round.number, talents(state)) == (2, [4] * 4)


@pytest.mark.parametrize(
    ("gift", "red", "blue"), [("camel", (2, 4), (1, 5)), ("talent", (1, 5), (2, 4))]
)
def test_ishtars_tie_goes_to_the_right_and_second_gets_the_other_gift(gift, red, blue):
    state = table()
    hold_procession(state, ishtar=[BLUE, RED])
    assert state.active == RED
    play(state, f"gift {gift}")
    stock = [(player.camels, player.talents) for player in state.players]
    assert stock == [(1, 4), (1, 4), blue, red]


def test_a_player_alone_in_a_temple_takes_only_the_first_prize():
    state = table()
    hold_procession(state, ishtar=[BLUE, BLUE])
    play(state, "gift camel")
    assert (talents(state), state.scores) == ([4] * 4, (0, 0, 0, 2))


def test_marduk_gives_two_for_most_cubes_and_one_for_second_and_the_cubes_stay():
    state = table()
    hold_procession(state, marduk=[BLACK, BLACK, WHITE])
    assert state.scores == (1, 2, 0, 0)
    assert state.temples[Temple.MARDUK] == [RED, BLACK, BLACK, WHITE]


def test_tammouz_gives_the_first_a_field_and_the_second_a_swap_but_not_for_wine():
    state = table()
    give(state, RED, "wine")
    hold_procession(state, tammouz=[WHITE, RED, BLACK])
    assert state.active == BLACK
    play(state, "reap bottom barley")
    assert (state.active, state.fields[Row.BOTTOM]) == (RED, [BLACK])
    refused(state, "swap salt", "need 1 salt")
    play(state, "swap wine")
    refused(state, "take wine", "cannot get wine")
    play(state, "take dates")
    assert [player.goods for player in state.players] == [[], ["barley"], [], ["dates"]]


@pytest.mark.parametrize(("goods", "offered"), [("", 1), ("salt salt", 2)])
def test_the_swap_may_be_declined_and_is_a_lone_choice_with_no_goods(goods, offered):
    state = table()
    give(state, RED, goods)
    hold_procession(state, tammouz=[RED, BLACK])
    play(state, "reap top salt")
    assert len(moves(state)) == offered
    play(state, "swap nothing")
    assert (state.players[RED].goods, state.round.number) == (goods.split(), 2)


def test_tammouzs_field_can_fill_a_row_and_win_a_gardener():
    state = table()
    state.fields[Row.TOP] = [BLUE] * 4
    hold_procession(state, tammouz=[BLACK])
    play(state, "reap top wine")
    assert (state.players[BLUE].cards[Card.GARDENER], state.fields[Row.TOP]) == (1, [])


def test_the_temples_pay_in_order_and_with_two_players_give_no_second_prize():
    state = table(2)
    give(state, BLACK, "salt")
    both = [BLACK, WHITE, WHITE]
    hold_procession(state, ishtar=both, marduk=both, tammouz=both)
    turn = state.turn
    assert play(state, "gift camel") == [
        "Ishtar gives White 1 camel.",
        "Marduk gives White 2 points.",
    ]
    assert state.turn == turn
    play(state, "reap top salt")
    assert (state.round.number, state.scores, talents(state)) == (2, (2, 0), [4, 4])


def test_players_over_their_limit_discard_in_turn_order():
    state = table()
    state.active = state.round.first = BLUE
    give(state, WHITE, "salt salt salt salt wine", caravaneer=2)
    give(state, BLACK, "salt wine", camels=9, talents=9)
    give(state, RED, "barley dates palm salt", caravaneer=1)
    hold_procession(state)
    assert state.active == RED
    refused(state, "discard wine", "need 1 wine")
    assert play(state, "discard palm, discard barley") == ["Red discards 1 palm and 1 barley."]
    assert state.active == WHITE
    play(state, "discard salt")
    assert [len(player.goods) for player in state.players] == [4, 2, 0, 2]
    assert (state.players[BLACK].camels, state.players[BLACK].talents) == (9, 9)
    assert state.round.number == 2


def test_a_new_round_has_a_new_first_player_and_fresh_crafts():
    state = table()
    play(state, "hire merchant 2")
    dealt = [group.cards for group in state.round.groups]
    finish_round(state)
    assert state.active == state.round.first == BLACK
    assert not any(player.passed for player in state.players)
    assert [group.price for group in state.round.groups] == [0] * 4
    assert [group.cards for group in state.round.groups] != dealt
    all_pass(state)
    assert state.active == WHITE


def test_bankers_pay_every_round_and_a_palace_does_not():
    state = table()
    for level in range(4):
        give(state, level, banker=level, palace=1)
    state.round.idle = 0
    finish_round(state)
    finish_round(state)
    assert talents(state) == [4, 6, 8, 8]
    assert [points["banker"] + points["palace"] for points in state.ledger] == [0, 0, 0, 4]


def test_only_the_next_deal_draws_on_chance():
    state = table()
    luck = state.chance.counter
    hold_procession(state, ishtar=[BLUE])
    assert state.chance.counter == luck
    play(state, "gift camel")
    assert state.chance.counter > luck
    assert GAME.view(state, WHITE).players == GAME.view(state, None).players
