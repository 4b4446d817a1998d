"""Expanding, fighting and destroying cities."""

import pytest

from rules.after_the_flood import GAME
from rules.after_the_flood.pieces import City, Garrison
from tests.rules.after_the_flood.positions import (
    again,
    load_dice,
    moves,
    play,
    refused,
    reign,
    settle,
    table,
)


def war(available, defenders=1, first=False):
    """Asha in Ur faces Bruno in Umma. Neither is equipped, so the first founder has the edge."""
    state = table()
    reign(state, 1, umma=defenders)
    reign(state, 0, available, ur=1)
    if first:
        state.founders.reverse()
    return state


def test_expanding_puts_a_new_army_in_a_neighbouring_region():
    state = war(3)
    refused(state, "expand into nippur", "No border")
    refused(state, "into umma", "must attack")
    play(state, "into uruk done")
    assert state.garrisons["ur"] == state.garrisons["uruk"] == Garrison(0, 1)
    assert state.players[0].armies == 2


@pytest.mark.parametrize(
    ("home", "gate"),
    [("akkad", "babylon"), ("isin", "shuruppak"), ("larsa", "uruk"), ("chaldea", "ur")],
)
def test_an_arrow_leads_one_way(home, gate):
    state = table()
    reign(state, 0, 3, **{home: 1})
    reign(state, 1, 3, eridu=1)
    play(state, "expand")
    assert moves(state, "into") == [f"into {gate}"]
    state.garrisons.clear()
    reign(state, 2, 3, **{gate: 1})
    again(state, 2)
    refused(state, f"expand into {home}", "No border or arrow")


def test_expanding_needs_an_empire_and_an_available_army():
    refused(table(), "expand", "not started an empire")
    refused(war(0), "expand", "no available army")
    refused(war(1), "expand done", "must change something")


def test_a_region_is_reinforced_to_two_armies_at_most():
    state = war(5)
    refused(state, "expand reinforce uruk", "no army in Uruk")
    refused(state, "reinforce ur reinforce ur", "at most 2")
    assert state.garrisons["ur"] == Garrison(0, 2)


def test_each_further_expansion_costs_an_available_army():
    state = war(6)
    assert play(state, "expand into uruk into shuruppak reinforce ur") == [
        "Asha expands into Uruk.",
        "Asha pays 1 army and expands into Shuruppak.",
        "Asha pays 1 army and reinforces Ur.",
    ]
    refused(state, "attack umma", "fee of 1 army.*needs 2 armies.*have 1 army")
    assert moves(state) == ["done"]


@pytest.mark.parametrize(
    ("first", "roll", "wins"),
    [(True, 5, True), (True, 4, False), (False, 7, True), (False, 6, False)],
)
def test_the_better_equipped_hit_on_five_and_others_on_seven(first, roll, wins):
    state = war(1, first=first)
    load_dice(state, roll)
    play(state, "expand attack umma risk 1")
    assert state.garrisons["umma"] == Garrison(0 if wins else 1, 1)
    assert state.players[0].armies == 0


def test_each_miss_costs_an_available_army_and_two_defenders_need_two_hits():
    state = war(5, defenders=2)
    load_dice(state, 8, 6, 7)
    assert play(state, "expand attack umma risk 3") == [
        "Asha attacks Bruno in Umma. A hit needs 7 or more, and the rolls are 8, 6 and 7. "
        "Asha loses 1 army. Bruno loses 2 armies. Asha takes the region."
    ]
    assert state.garrisons == {"ur": Garrison(0, 1), "umma": Garrison(0, 1)}
    assert (state.players[0].armies, state.players[1].armies) == (3, 0)


def test_an_attack_pauses_at_its_loss_limit_and_goes_on_for_no_fee():
    state = war(3)
    load_dice(state, 6, 5, 7)
    refused(state, "expand attack umma risk 4", "at most 3")
    play(state, "risk 2")
    assert moves(state) == ["done", "attack umma"]
    play(state, "attack umma risk 1")
    assert state.garrisons["umma"] == Garrison(0, 1)


def test_a_kill_stands_when_an_attack_is_called_off_and_another_target_costs_the_fee():
    state = war(6, defenders=2)
    load_dice(state, 7)
    play(state, "expand attack umma roll into uruk")
    assert (state.garrisons["umma"], state.players[0].armies) == (Garrison(1, 1), 4)
    assert play(state, "attack umma") == ["Asha pays 1 army to attack Umma."]
    assert moves(state) == ["risk 1", "risk 2", "risk 3"]


@pytest.mark.parametrize(
    ("first", "defenders", "odds"),
    [(True, 1, ["83%", "97%"]), (False, 1, ["58%", "83%"]), (False, 2, ["34%", "62%"])],
)
def test_an_attack_shows_its_odds_before_any_roll(first, defenders, odds):
    state = war(2, defenders, first)
    counter = state.chance.counter
    play(state, "expand attack umma")
    assert [str(choice.facts[0].values["chance"]) for choice in GAME.choices(state)[:2]] == odds
    assert state.chance.counter == counter


@pytest.mark.parametrize(
    ("cities", "target", "cost"),
    [
        (["ur", "umma"], "ur", 2),
        (["shuruppak"], "shuruppak", 2),
        (["shuruppak", "ur"], "ur", 3),
        (["shuruppak", "ur"], "shuruppak", 3),
    ],
)
def test_a_city_costs_two_armies_to_destroy_or_three_behind_shuruppaks_walls(cities, target, cost):
    state = table()
    settle(state, 1, *cities)
    reign(state, 0, cost - 1, ur=2, shuruppak=2)
    refused(state, f"expand destroy {target}", f"needs {cost} armies")
    state.players[0].armies = cost
    play(state, f"destroy {target}")
    assert target not in state.cities
    assert (state.players[0].armies, state.garrisons[target]) == (0, Garrison(0, 2))


def test_only_a_rivals_city_under_your_army_can_be_destroyed():
    state = war(5)
    settle(state, 0, "ur")
    settle(state, 1, "uruk")
    refused(state, "expand destroy ur", "No rival has a city")
    refused(state, "destroy uruk", "no army in Uruk")
    play(state, "into uruk destroy uruk")
    assert state.players[0].armies == 1


def test_a_destroyed_city_goes_back_to_its_owner_to_be_built_and_improved_again():
    state = war(2)
    settle(state, 1, "ur", "sippar", "nippur", "babylon", improved=True)
    play(state, "expand destroy ur done, build at lagash")
    assert (state.cities["lagash"], state.active) == (City(1, improved=False), 2)


@pytest.mark.parametrize(("available", "offered"), [(3, []), (4, ["destroy ur"])])
def test_destroying_a_city_later_in_a_chain_needs_the_fee_as_well(available, offered):
    state = table()
    settle(state, 1, "ur")
    reign(state, 0, available, uruk=1)
    play(state, "expand into ur")
    assert moves(state, "destroy") == offered
