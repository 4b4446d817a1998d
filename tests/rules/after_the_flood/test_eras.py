"""Passing, fees, turn order, income, decline and the end of the game."""

import pytest

from rules.after_the_flood import GAME
from tests.rules.after_the_flood.positions import (
    again,
    all_pass,
    employ,
    held,
    hold,
    leave_available,
    moves,
    placed,
    play,
    refused,
    reign,
    settle,
    table,
)


def test_actions_go_round_in_turn_order_skipping_those_who_have_passed():
    state = table()
    state.order = [0, 2, 1]
    turns = []
    for line in ("build at ur", "pass bid nothing", "pay grain build at umma", "pass bid nothing"):
        play(state, line)
        turns.append(state.active)
    play(state, "pay grain build at lagash")
    assert [*turns, state.active] == [2, 1, 0, 1, 1]


@pytest.mark.parametrize(
    ("item", "left"), [("grain", (4, 10, 2)), ("worker", (5, 9, 2)), ("army", (5, 10, 1))]
)
@pytest.mark.parametrize("passes", [1, 2])
def test_after_any_pass_an_action_costs_one_good_worker_or_army(item, left, passes):
    state = table()
    reign(state, 0, 2, ur=1)
    refused(state, f"pay {item}", "only after someone has passed")
    again(state, 3 - passes)
    play(state, "pass bid nothing " * passes)
    refused(state, "build", "now has a fee")
    refused(state, f"pay {item} pass", "have paid the fee")
    play(state, "build at ur")
    assert (held(state)["grain"], state.players[0].workers, state.players[0].armies) == left


def test_the_fee_is_paid_once_for_a_chain_of_expansions():
    state = table()
    reign(state, 1, 4, ur=1)
    play(state, "pass bid nothing, pay army expand into umma into elam done")
    assert (state.players[1].armies, len(state.garrisons)) == (0, 3)


def test_a_fee_that_would_leave_no_action_is_not_offered_and_a_bid_is_still_asked_for():
    state = table()
    settle(state, 0, "sippar", "babylon", "nippur", "shuruppak")
    settle(state, 2, "uruk", "ur", "eridu", "umma")
    reign(state, 1, ur=1)
    reign(state, 2, lagash=1)
    employ(state, 1, egypt=1)
    leave_available(state, 1, 0)
    hold(state, 1, textile=1, grain=1)
    play(state, "pass bid nothing")
    assert moves(state) == ["pay grain", "pass"]
    refused(state, "pay textile", "cannot take any action")
    play(state, "pass")
    assert moves(state) == ["bid nothing", "bid grain", "bid textile"]


@pytest.mark.parametrize(
    ("bids", "order"),
    [
        (("bid grain bid grain bid grain done", "bid gold done", "bid nothing"), [1, 0, 2]),
        (("bid nothing", "bid wood done", "bid grain bid grain done"), [1, 2, 0]),
        (("bid nothing",) * 3, [0, 1, 2]),
    ],
)
def test_bids_set_the_turn_order_by_value_and_ties_keep_their_order(bids, order):
    state = table()
    play(state, " ".join(f"pass {bid}" for bid in bids))
    assert (state.order, state.active) == (order, order[0])


def test_bids_and_equipment_return_to_the_bank_only_when_the_era_ends():
    state = table()
    play(state, "start sumer hire metal equip gold done at ur station 1, pass bid gold done")
    assert (state.bank["gold"], state.bank["metal"]) == (4, 10)
    all_pass(state)
    assert state.bank["gold"] == 6


def test_an_empire_scores_two_a_region_and_nippur_one_more_in_sumer():
    state = table()
    settle(state, 0, "nippur")
    reign(state, 0, akkad=1, babylon=2, sippar=1)
    reign(state, 1, nippur=1, umma=2)
    all_pass(state)
    assert (state.ledger[0]["empires"], state.ledger[0]["nippur"]) == (6, 2)
    assert state.scores == (8, 4, 0)


def test_armies_and_available_workers_go_when_the_era_ends_and_goods_stay():
    state = table(era=2)
    reign(state, 0, 4, ur=1)
    employ(state, 0, elam=1)
    hold(state, 0, grain=20, lapis=2)
    all_pass(state)
    player = state.players[0]
    assert (state.era, state.garrisons, player.armies, player.workers) == (3, {}, 0, 8)
    assert held(state) == {"grain": 25, "textile": 3, "lapis": 2}
    assert placed(state, "elam") == [1, 0, 0]
    assert moves(state, "start") == ["start sumer"]


@pytest.mark.parametrize(
    ("workers", "grain", "textiles"),
    [
        ((2, 2, 2), [5, 5, 5], [3, 3, 3]),
        ((3, 1, 3), [6, 4, 6], [3, 2, 3]),
        ((1, 5, 1), [4, 6, 4], [2, 3, 2]),
        ((1, 2, 3), [3, 4, 6], [1, 2, 3]),
        ((3, 1, 0), [6, 4, 0], [3, 2, 0]),
        ((1, 1, 0), [6, 6, 0], [3, 3, 0]),
        ((1, 0, 0), [6, 0, 0], [3, 0, 0]),
        ((0, 0, 0), [0, 0, 0], [0, 0, 0]),
    ],
)
def test_income_goes_by_rank_and_comes_before_the_decline(workers, grain, textiles):
    state = table()
    for seat, number in enumerate(workers):
        employ(state, seat, irrigation=number, weaving=number)
        hold(state, seat)
    all_pass(state)
    assert [player.stock["grain"] for player in state.players] == grain
    assert [player.stock["textile"] for player in state.players] == textiles


@pytest.mark.parametrize(("weavers", "textiles"), [(1, 4), (0, 0)])
def test_ur_adds_a_textile_if_its_owner_has_a_weaver(weavers, textiles):
    state = table()
    settle(state, 0, "ur")
    employ(state, 0, weaving=weavers)
    hold(state, 0)
    all_pass(state)
    assert state.players[0].stock["textile"] == textiles


def test_a_short_reserve_is_not_topped_up_by_the_decline():
    state = table()
    employ(state, 0, dilmun=20)
    all_pass(state)
    assert (state.players[0].workers, state.players[0].reserve) == (3, 20)


@pytest.mark.parametrize("era", [1, 2, 3, 4])
def test_eras_two_and_four_begin_with_a_decline(era):
    state = table(era)
    employ(state, 0, dilmun=3, egypt=2, akkad=1, scribes=2, toolmakers=3)
    state.players[0].used_scribes = 2
    all_pass(state)
    left = [placed(state, p)[0] for p in ("dilmun", "egypt", "akkad", "scribes", "toolmakers")]
    assert left == ([0, 1, 0, 1, 2] if era + 1 in (2, 4) else [3, 2, 1, 2, 3])
    assert state.players[0].used_scribes == 0


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((5, 4, 1), [2, 1, 0]),
        ((4, 4, 3), [2, 2, 1]),
        ((2, 1, 0), [2, 1, 0]),
        ((1, 1, 1), [1, 1, 1]),
    ],
)
@pytest.mark.parametrize(("box", "other"), [("irrigation", "weaving"), ("weaving", "irrigation")])
def test_in_a_decline_a_boxs_leader_drops_to_two_and_others_lose_as_many(box, other, before, after):
    state = table()
    for seat, number in enumerate(before):
        employ(state, seat, **{box: number})
    all_pass(state)
    assert (placed(state, box), placed(state, other)) == (after, [1, 1, 1])


def test_the_game_ends_after_era_five_with_majorities_and_a_tie_scores_for_nobody():
    state = table(era=5)
    employ(state, 0, irrigation=2, egypt=1, elam=2, scribes=1, toolmakers=1, akkad=1)
    employ(state, 1, weaving=2, elam=2)
    employ(state, 2, elam=1)
    reign(state, 2, egypt=1)
    all_pass(state)
    result = GAME.result(state)
    assert (result.scores, result.winners, result.remark) == ((7, 4, 2), (0,), "")


def test_the_last_bids_break_a_tie():
    state = table(era=5)
    employ(state, 0, egypt=1)
    employ(state, 1, kassites=1)
    play(state, "pass bid nothing, pass bid grain done, pass bid gold done")
    result = GAME.result(state)
    assert (result.scores, result.winners) == ((4, 4, 0), (1,))
    assert "turn order" in str(result.remark)
