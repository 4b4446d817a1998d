"""Trade, toolmakers and the bank."""

import pytest

from rules.after_the_flood import GAME
from rules.after_the_flood.components import Good
from tests.rules.after_the_flood.positions import (
    again,
    all_pass,
    employ,
    held,
    hold,
    moves,
    placed,
    play,
    refused,
    reign,
    settle,
    table,
)


def test_one_action_covers_every_region_and_spends_what_it_gains():
    state = table()
    employ(state, 0, hittites=1, toolmakers=1, kassites=1)
    hold(state, 0, grain=1)
    play(state, "trade buy hittites metal with grain, make tool")
    assert state.player.goods == [Good.TOOL]
    assert play(state, "buy kassites lapis with tool, done") == [
        "Asha trades 1 grain for 1 metal in Hittites.",
        "Asha makes 1 tool from 1 metal.",
        "Asha trades 1 tool for 1 lapis in Kassites.",
    ]
    assert held(state) == {"lapis": 1}


def test_a_good_is_bought_only_at_its_price():
    state = table()
    employ(state, 0, egypt=1)
    refused(state, "trade buy egypt gold with grain", "1 textile, 1 tool or 1 oil")


def test_each_worker_trades_once_an_action_and_can_trade_again_in_the_next():
    state = table()
    employ(state, 0, mittani=1)
    refused(state, "trade buy mittani wood with grain buy mittani metal", "trades once")
    play(state, "done")
    again(state)
    play(state, "trade buy mittani wood with grain done")
    assert held(state)["wood"] == 3


def test_a_region_sells_one_of_each_good_in_an_action():
    state = table()
    employ(state, 0, mittani=3)
    play(state, "trade buy mittani wood with grain")
    assert moves(state) == ["done", "buy mittani metal"]


def test_a_rival_army_stops_workers_trading_and_does_not_kill_them():
    state = table()
    employ(state, 0, elam=2, egypt=1)
    reign(state, 1, 2, umma=1)
    again(state, 1)
    play(state, "expand into elam done")
    again(state)
    refused(state, "trade buy elam metal", "rival's army")
    assert placed(state, "elam") == [2, 0, 0]


@pytest.mark.parametrize(("armies", "workers", "more"), [(1, 2, False), (2, 0, True)])
def test_where_you_have_armies_only_they_trade_once_each(armies, workers, more):
    state = table()
    employ(state, 0, mittani=workers)
    reign(state, 0, mittani=armies)
    play(state, "trade buy mittani wood with grain")
    assert ("buy mittani metal" in moves(state)) == more


def test_each_toolmaker_works_once_an_era():
    state = table(era=2)
    employ(state, 0, toolmakers=2)
    hold(state, 0, metal=3)
    refused(state, "trade make tool make tool make tool", "has not worked in this era")
    play(state, "done")
    assert held(state) == {"metal": 1, "tool": 2}
    again(state)
    refused(state, "trade", "None of your workers")
    all_pass(state)
    play(state, "trade make tool")


@pytest.mark.parametrize(
    ("hoard", "step"), [({"gold": 5}, "buy dilmun gold"), ({"tool": 10}, "make tool")]
)
def test_what_the_bank_lacks_cannot_be_bought_or_made(hoard, step):
    state = table()
    employ(state, 0, dilmun=1, toolmakers=1)
    hold(state, 1, **hoard)
    refused(state, f"trade {step}", "The bank has 0")


def test_a_good_paid_to_the_bank_can_be_bought_at_once():
    state = table()
    employ(state, 0, egypt=1, kassites=1)
    hold(state, 1, gold=5)
    play(state, "trade buy kassites lapis with gold buy egypt gold with textile done")
    assert state.bank["gold"] == 0


def test_with_sippar_two_workers_in_mittani_and_one_in_egypt_take_wood_metal_and_two_gold():
    state = table()
    settle(state, 0, "sippar")
    employ(state, 0, mittani=2, egypt=1)
    hold(state, 0, grain=3, textile=3)
    play(state, "trade buy mittani wood with grain, buy egypt gold with textile")
    play(state, "buy egypt gold with textile, buy mittani metal with grain")
    assert held(state) == {"grain": 1, "textile": 1, "wood": 1, "metal": 1, "gold": 2}
    assert moves(state) == ["done"]


def test_sippar_needs_a_working_trader_and_serves_only_its_owner():
    state = table()
    settle(state, 0, "sippar")
    employ(state, 0, elam=1, egypt=1)
    employ(state, 1, egypt=1)
    reign(state, 2, elam=1, sippar=1)
    play(state, "trade buy egypt gold with textile")
    assert moves(state) == ["done", "buy egypt gold"]
    play(state, "done, trade buy egypt gold with textile")
    assert moves(state) == ["done"]


def test_an_action_that_trades_nothing_cannot_be_closed():
    state = table()
    employ(state, 0, egypt=1)
    refused(state, "trade done", "must change something")


def test_sippars_extra_trade_leaves_a_trader_free():
    state = table()
    settle(state, 0, "sippar")
    employ(state, 0, mittani=2)
    hold(state, 0, grain=4)
    play(state, "trade" + " buy mittani wood with grain" * 2)
    assert moves(state, "buy") == ["buy mittani metal"]


def test_a_purchase_names_its_price_when_there_is_no_choice_of_one():
    state = table()
    employ(state, 0, mittani=1, kassites=1)
    hold(state, 0, grain=1, gold=1)
    play(state, "trade")
    labels = {choice.label for choice in GAME.choices(state)}
    assert {"Buy wood in Mittani: pay 1 grain", "Buy lapis in Kassites: pay 1 gold"} <= labels
