"""Starting an empire, and coming back after losing every region."""

import pytest

from rules.after_the_flood import GAME
from rules.after_the_flood.pieces import Garrison
from tests.rules.after_the_flood.positions import (
    again,
    all_pass,
    employ,
    held,
    hold,
    load_dice,
    moves,
    placed,
    play,
    refused,
    reign,
    settle,
    table,
)


@pytest.mark.parametrize(
    ("workers", "allowed"),
    [((0, 0, 0), False), ((1, 2, 0), False), ((1, 0, 0), True), ((2, 2, 2), True)],
)
def test_a_founder_needs_a_worker_at_home_and_no_rival_with_more(workers, allowed):
    state = table()
    for seat, number in enumerate(workers):
        employ(state, seat, akkad=number)
    assert moves(state, "start") == ["start akkad"] * allowed + ["start sumer"]


def test_the_founders_workers_leave_home_and_rivals_stay():
    state = table()
    employ(state, 0, akkad=2)
    employ(state, 1, akkad=1)
    play(state, "start akkad done at akkad station 2")
    assert placed(state, "akkad") == [0, 1, 0]
    assert (state.players[0].armies, state.players[0].workers) == (8, 10)
    assert state.garrisons == {"akkad": Garrison(0, 2)}


def test_each_empire_starts_once_and_each_player_starts_one():
    state = table()
    employ(state, 0, guti=1)
    play(state, "start sumer done at ur station 1")
    refused(state, "start sumer", "already started Sumer")
    refused(state, "start elam", "Akkad, Guti and Sumer")
    again(state)
    refused(state, "start guti", "only one empire")


@pytest.mark.parametrize(("good", "armies"), [("grain", 9), ("metal", 10), ("tool", 11)])
def test_guti_hires_one_army_for_grain_two_for_metal_and_three_for_a_tool(good, armies):
    state = table()
    employ(state, 0, guti=1)
    refused(state, f"start guti hire {good} hire gold", "only with grain, metal or tools")
    assert state.players[0].armies == armies


def test_an_empire_has_at_most_twenty_armies_and_a_tool_may_buy_fewer_than_three():
    state = table(era=5)
    employ(state, 0, assyria=1)
    hold(state, 0, tool=4)
    refused(state, "start assyria hire tool hire tool hire tool hire tool", "at most 20")
    assert (state.players[0].armies, held(state)) == (20, {"tool": 1})


def test_babylon_adds_two_armies_even_under_a_rival_army():
    state = table()
    settle(state, 0, "babylon")
    reign(state, 1, babylon=1)
    play(state, "start sumer")
    assert state.players[0].armies == 5


@pytest.mark.parametrize(
    ("arms", "ranking"),
    [
        (("", "equip wood", "equip grain"), (1, 2, 0)),
        (("equip grain equip grain", "equip textile", "equip oil"), (2, 0, 1)),
        (("", "", ""), (0, 1, 2)),
    ],
)
def test_equipment_ranks_by_value_and_then_by_who_started_first(arms, ranking):
    state = table()
    employ(state, 0, akkad=1)
    employ(state, 1, guti=1)
    for name, home, gear in zip(
        ["akkad", "guti", "sumer"], ["akkad", "guti", "ur"], arms, strict=True
    ):
        play(state, f"start {name} {gear} done at {home} station 1")
    assert GAME.view(state, None).best_equipped == ranking


def test_a_sumerian_empire_enters_anywhere_in_sumer_even_at_a_rivals_city_or_army():
    state = table()
    settle(state, 1, "ur")
    reign(state, 1, umma=1)
    refused(state, "start sumer done at elam", "in Sumer")
    assert len(moves(state)) == 9
    refused(state, "at ur station 3", "1 or 2")


def test_starting_cannot_be_chained_into_expanding():
    state = table()
    play(state, "start sumer done at ur station 1")
    assert state.active == 1


def test_a_founder_fights_for_an_occupied_home_to_the_finish():
    state = table()
    employ(state, 0, guti=1)
    reign(state, 1, guti=2)
    load_dice(state, 6, 7, 6, 8)
    play(state, "start guti done at guti station 2")
    assert (state.garrisons["guti"], state.players[0].armies) == (Garrison(0, 2), 4)


def test_a_founder_who_loses_has_still_lost_their_workers_and_started_the_empire():
    state = table(era=2)
    employ(state, 0, amorites=2, isin=1)
    reign(state, 1, amorites=1)
    play(state, "start amorites done")
    state.players[0].armies = 2
    load_dice(state, 6, 5)
    play(state, "at amorites")
    assert (state.active, state.players[0].armies, placed(state, "amorites")) == (1, 0, [0, 0, 0])
    again(state)
    assert moves(state, "start") == moves(state, "expand") == []


def test_an_empire_swept_off_the_map_re_enters_at_home_by_expanding_and_may_go_on():
    state = table()
    reign(state, 1, guti=1)
    reign(state, 0, 6, home="guti")
    load_dice(state, 6, 7)
    refused(state, "expand hire grain", "only when you start")
    refused(state, "at ur", "in Guti")
    play(state, "at guti station 2 into umma done")
    assert state.garrisons == {"guti": Garrison(0, 2), "umma": Garrison(0, 1)}
    assert state.players[0].armies == 1


def test_a_sumerian_empire_re_enters_anywhere_in_sumer_with_what_it_has():
    state = table()
    reign(state, 0, 1)
    play(state, "expand")
    assert len(moves(state, "at")) == 9
    play(state, "at eridu")
    assert moves(state) == ["station 1"]


def test_founding_first_in_one_era_wins_no_tie_in_the_next():
    state = table()
    reign(state, 0, ur=1)
    all_pass(state)
    reign(state, 1, ur=1)
    reign(state, 0, uruk=1)
    assert GAME.view(state, None).best_equipped == (1, 0)
