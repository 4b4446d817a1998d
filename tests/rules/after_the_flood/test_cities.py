"""Building, moving and improving cities."""

import pytest

from rules.after_the_flood import GAME
from rules.after_the_flood.pieces import City
from tests.rules.after_the_flood.positions import (
    again,
    all_pass,
    employ,
    held,
    hold,
    placed,
    play,
    refused,
    reign,
    settle,
    table,
)


def test_a_city_is_free_and_takes_the_action():
    state = table()
    goods = held(state)
    assert play(state, "build at umma") == ["Asha builds a city in Umma."]
    assert state.cities == {"umma": City(0)}
    assert (held(state), state.active) == (goods, 1)


@pytest.mark.parametrize(
    ("site", "reason"),
    [("egypt", "only in Sumer"), ("ur", "already a city"), ("umma", "rival's army")],
)
def test_a_city_needs_a_region_of_sumer_with_no_city_and_no_rival_army(site, reason):
    state = table()
    settle(state, 1, "ur")
    reign(state, 1, umma=1)
    refused(state, f"build at {site}", reason)


def test_your_own_army_does_not_stop_you_building():
    state = table()
    reign(state, 0, umma=1)
    play(state, "build at umma")
    assert "umma" in state.cities


def test_building_is_not_offered_with_nowhere_to_build():
    state = table()
    settle(state, 1, "sippar", "babylon", "nippur", "shuruppak")
    settle(state, 2, "uruk", "ur", "eridu", "umma")
    reign(state, 1, lagash=1)
    refused(state, "build", "Every region of Sumer")


def test_only_a_fifth_city_moves_an_old_one_which_loses_its_improvement():
    state = table()
    settle(state, 0, "ur", "sippar", "nippur", improved=True)
    settle(state, 1, "babylon")
    play(state, "build at lagash")
    again(state)
    refused(state, "build at ur", "already a city")
    refused(state, "at umma from babylon", "only a city of your own")
    assert play(state, "from ur") == ["Asha moves a city from Ur to Umma."]
    assert "ur" not in state.cities
    assert state.cities["umma"] == City(0, improved=False)


@pytest.mark.parametrize(("city", "box"), [("uruk", "scribes"), ("eridu", "toolmakers")])
def test_uruk_and_eridu_bring_a_worker_from_the_reserve_each_time_they_are_built(city, box):
    state = table()
    play(state, f"build at {city}")
    again(state)
    play(state, "build at umma")
    assert placed(state, box) == [1, 0, 0]
    del state.cities[city]
    again(state)
    play(state, f"build at {city}")
    assert placed(state, box) == [2, 0, 0]
    assert (state.players[0].reserve, state.players[0].workers) == (11, 10)


@pytest.mark.parametrize(
    ("city", "crews"), [("uruk", {"scribes": 2}), ("uruk", {"guti": 13}), ("eridu", {"guti": 13})]
)
def test_the_free_worker_is_lost_with_two_scribes_or_an_empty_reserve(city, crews):
    state = table()
    employ(state, 0, **crews)
    before = dict(state.players[0].placed)
    play(state, f"build at {city}")
    assert state.players[0].placed == before


@pytest.mark.parametrize(
    ("option", "points"), [("3-18", [3, 6, 9, 13, 18]), ("4-20", [4, 7, 10, 14, 20])]
)
@pytest.mark.parametrize("luxuries", range(5))
def test_an_improvement_scores_by_its_different_luxuries(option, points, luxuries):
    state = table(improvement_points=option)
    settle(state, 0, "umma")
    hold(state, 0, wood=2, tool=1, oil=1, gold=1, lapis=1)
    all_pass(state)
    adds = ["add tool", "add oil", "add gold", "add lapis"][:luxuries]
    play(state, f"improve umma {' '.join(adds)} score")
    assert state.ledger[0]["cities"] == points[luxuries]
    assert set(held(state)) == {"grain", "textile", *["tool", "oil", "gold", "lapis"][luxuries:]}


def test_wood_tool_oil_and_gold_score_14_as_printed_and_a_second_tool_adds_nothing():
    state = table(improvement_points="4-20")
    settle(state, 0, "umma")
    hold(state, 0, wood=2, tool=2, oil=1, gold=1, metal=1)
    all_pass(state)
    refused(state, "improve umma add tool add oil add gold add tool", "at most one of each")
    refused(state, "add metal", "only luxuries")
    told = play(state, "score")
    assert told[0] == "Asha improves Umma with 2 wood, 1 tool, 1 oil and 1 gold: +14 points."


def test_several_cities_can_be_improved_even_under_a_rival_army_but_each_only_once():
    state = table()
    settle(state, 0, "umma", "lagash")
    hold(state, 0, wood=6)
    reign(state, 1, umma=1)
    all_pass(state)
    refused(state, "improve umma score improve umma", "only once")
    play(state, "improve lagash score")
    assert (state.scores[0], state.era) == (6, 2)
    all_pass(state)
    assert state.era == 3


def test_cities_are_improved_in_the_new_order_skipping_those_who_cannot():
    state = table()
    for seat, city in enumerate(["umma", "ur", "lagash"]):
        settle(state, seat, city)
        hold(state, seat, wood=1 if seat == 1 else 2, grain=1)
    play(state, "pass bid nothing, pass bid nothing, pass bid grain done")
    assert state.active == 2
    play(state, "improve nothing")
    assert (state.active, state.era) == (0, 1)
    refused(state, "build", "no more actions")
    play(state, "improve nothing")
    assert (state.era, state.scores) == (2, (0, 0, 0))


def powers(state):
    play(state, "build")
    return {choice.spot: str(choice.facts[0]) for choice in GAME.choices(state)}


def test_a_site_promises_no_worker_that_it_cannot_give():
    state = table()
    employ(state, 0, scribes=2)
    assert powers(state)["uruk"] == "no free scribe"
    state = table()
    employ(state, 0, egypt=state.players[0].reserve)
    assert powers(state)["eridu"] == "no free worker"


def test_a_site_promises_no_power_that_comes_too_late():
    assert powers(table(era=5))["babylon"] == "+2 armies"
    state = table(era=5)
    reign(state, 0)
    late = [site for site, power in powers(state).items() if power == "too late for its power"]
    assert late == ["babylon", "ur"]
