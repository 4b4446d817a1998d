"""Withdrawing: the rewards, building, and taking cards."""

import pytest

from rules.taj_mahal import GAME
from rules.taj_mahal.components import Bonus, Good, Palace
from tests.rules.taj_mahal.positions import (
    SUPPLY,
    cards,
    give_palaces,
    labels,
    last_one_in,
    leave,
    make,
    moves,
    play,
    position,
    refusal,
)
from tests.tables import NAMES


def after_one_card_each(*faces):
    state = position(*([face] for face in faces))
    for face in faces:
        play(state, face)
    return state


def building(face, **bonuses):
    """Seat 0 has withdrawn in Ajmer, whose cities are Bikaner, Amber, Chittor and Jodhpur."""
    state = position([face])
    state.bonuses = bonuses
    last_one_in(state, face)
    make(state, "withdraw")
    return state


def test_a_tie_wins_nothing():
    state = after_one_card_each("red elephant monk", "green elephant vizier", "red general monk")
    assert labels(state)["withdraw"] == "Withdraw: win nothing, get 2 cards"
    assert leave(state)[0] == "Asha withdraws and wins nothing."
    assert state.visit.claimed == {}


def test_a_lead_is_over_each_rival_and_not_over_their_sum():
    state = after_one_card_each("red elephant elephant", "red elephant monk", "red elephant vizier")
    leave(state)
    assert state.visit.claimed == {"elephant": 0}
    assert state.players[0].goods == ["rice"]
    assert (state.palaces, state.players[0].tiles) == ([], [])


def test_the_cards_of_a_player_who_has_withdrawn_no_longer_count():
    state = after_one_card_each("red elephant monk", "green elephant vizier", "red general monk")
    leave(state)
    assert leave(state)[0] == "Bruno withdraws and wins Elephant and Vizier."


def test_a_reward_is_won_only_once_in_a_visit():
    state = position(["red general monk"], ["red mogul vizier", "red general monk"])
    play(state, "red general monk")
    play(state, "red mogul vizier")
    leave(state)
    leave(state)
    play(state, "red general monk")
    assert leave(state)[0] == "Bruno withdraws and wins Mogul and Vizier."


@pytest.mark.parametrize("courtier", ["vizier", "general", "monk", "princess"])
def test_each_courtier_gives_a_tile_and_a_palace_that_must_be_built(courtier):
    state = building(f"red elephant {courtier}")
    assert moves(state) == ["palace 1a", "palace 1b", "palace 1c", "palace 1d"]
    make(state, "palace 1b")
    assert state.palaces == [Palace("Amber", 0)]
    assert state.players[0].tiles == [courtier]
    assert moves(state)[0].startswith("take")


def test_a_city_holds_one_ordinary_palace():
    state = building("red general monk")
    make(state, "palace 1b")
    assert moves(state) == ["palace 1a", "palace 1c", "palace 1d"]
    assert "Amber has a palace already" in refusal(state, "palace 1b")


@pytest.mark.parametrize("sites", [("palace 1a", "crown 1a"), ("crown 1a", "palace 1a")])
def test_the_crown_palace_may_share_a_city_with_its_owner_s_in_either_order(sites):
    state = building("red mogul vizier")
    make(state, *sites)
    assert set(state.palaces) == {Palace("Bikaner", 0), Palace("Bikaner", 0, crowned=True)}
    assert state.players[0].tiles == ["vizier"]


def test_the_crown_palace_may_go_in_a_rival_s_city():
    state = building("red elephant mogul")
    give_palaces(state, 1, "Bikaner")
    assert moves(state) == ["crown 1a", "crown 1b", "crown 1c", "crown 1d"]


def test_the_crown_palace_leaves_the_bonus_tile_for_an_ordinary_palace():
    state = building("red mogul vizier", Chittor=Bonus(points=2))
    make(state, "crown 1c")
    assert state.scores[0] == 0
    assert make(state, "palace 1c")[0] == (
        "Asha builds a palace at 1c Chittor. Its bonus tile gives 2 points."
    )
    assert state.ledger[0]["bonus tiles"] == 2
    assert state.bonuses == {}


def test_a_card_bonus_is_drawn_once_everything_is_built():
    state = building("red general monk", Chittor=Bonus())
    make(state, "palace 1c")
    assert state.players[0].hand == []
    assert make(state, "palace 1a")[-1] == "Asha takes 1 card from the deck."
    assert len(state.players[0].hand) == 1


def test_the_bonus_scores_first_then_the_province_tile_then_the_palaces():
    state = building("red elephant monk", Chittor=Bonus(good=Good.RICE))
    assert make(state, "palace 1c") == [
        "Asha builds a palace at 1c Chittor. Its bonus tile gives 1 rice and 1 point.",
        "Asha gets 1 rice from the province, and scores 2 points.",
        "Asha scores 1 point for building.",
    ]


def test_cities_are_offered_best_first_with_what_they_win():
    state = building("red mogul vizier", Chittor=Bonus(good=Good.TEA))
    state.players[0].goods = [Good.TEA]
    give_palaces(state, 0, "Ujjain", "Patan", "Mathura")
    assert list(labels(state).values())[:5] == [
        "Build at 1c: +5 points, get 1 tea",
        "Build at 1d: +3 points, 2 links",
        "Build at 1b: +2 points, 1 link",
        "Build at 1a: +1 point",
        "Build crown at 1c: +3 points, 2 links",
    ]
    make(state, "palace 1c")
    assert labels(state)["crown 1d"] == "Build crown at 1d"


@pytest.mark.parametrize("players", [3, 4, 5])
def test_each_player_takes_two_cards_and_the_last_one(players):
    state = position(*[["red elephant elephant"]] * players, players=players)
    for _ in range(players):
        play(state, "red elephant elephant")
    for _ in range(players):
        leave(state)
    assert [len(player.hand) for player in state.players] == [2] * (players - 1) + [1]


def test_picks_are_free_compulsory_and_public():
    state = position()
    make(state, "withdraw")
    assert moves(state) == [f"take {card}" for card in SUPPLY[:5]]
    assert make(state, f"take {SUPPLY[4]}", f"take {SUPPLY[1]}") == [
        "Asha takes green Elephant+Monk and green Elephant+Mogul."
    ]
    assert state.visit.supply == cards(SUPPLY[0], SUPPLY[2], SUPPLY[3])


def test_withdrawing_without_playing_adds_a_card_from_the_deck():
    state = position()
    for _ in range(3):
        leave(state)
    assert [len(player.hand) for player in state.players] == [3, 3, 2]


def test_the_blind_card_comes_before_the_picks_and_only_its_owner_reads_it():
    state = position()
    state.deck = cards("white monk")
    drawn = GAME.apply(state, "withdraw")[-1]
    assert state.players[0].hand == cards("white monk")
    assert drawn.words(NAMES, 0) == "Asha takes white Monk from the deck."
    assert drawn.words(NAMES, 1) == drawn.words(NAMES) == "Asha takes 1 card from the deck."


def test_a_withdrawal_that_draws_nothing_can_be_undone():
    state = after_one_card_each("red elephant monk", "green elephant vizier", "red general monk")
    counter = state.chance.counter
    leave(state)
    assert state.chance.counter == counter


def test_the_discards_become_the_deck_when_a_card_is_needed_and_not_before():
    state = position()
    state.deck, state.discards = cards("white monk"), cards("white mogul")
    leave(state)
    assert (state.deck, state.discards) == ([], cards("white mogul"))
    assert "The discards are shuffled to make a new deck." in make(state, "withdraw")
    assert state.players[1].hand == cards("white mogul")


def test_a_player_cannot_draw_the_cards_that_they_have_just_played():
    state = building("red elephant monk", Chittor=Bonus())
    state.deck, state.discards = [], []
    make(state, "palace 1c")
    assert (state.players[0].hand, state.discards) == ([], cards("red elephant monk"))


def test_with_too_few_cards_each_takes_up_to_two_and_the_other_draws_lapse():
    state = position()
    state.deck, state.visit.supply = [], cards(*SUPPLY[:3])
    assert labels(state)["withdraw"] == "Withdraw: get 2 cards"
    for _ in range(3):
        leave(state)
    assert [len(player.hand) for player in state.players] == [2, 1, 0]
    assert (state.visit.number, state.visit.supply) == (2, [])


@pytest.mark.parametrize(("visit", "goods"), [(1, ["rice"]), (7, ["spice", "gems"])])
def test_the_elephant_gives_this_visit_s_goods_to_its_winner_alone(visit, goods):
    state = position(["red elephant elephant"], ["green elephant monk"], visit=visit)
    play(state, "red elephant elephant")
    play(state, "green elephant monk")
    for _ in range(3):
        leave(state)
    assert [player.goods for player in state.players] == [goods, [], []]


def test_a_fortress_promises_no_card_when_none_is_left_to_draw():
    state = position(["red mogul vizier"])
    last_one_in(state, "red mogul vizier")
    make(state, "withdraw")
    state.bonuses = {state.province.cities[0]: Bonus()}
    assert labels(state)["palace 1a"].endswith(", get 1 card")
    state.deck, state.discards = [], []
    assert labels(state)["palace 1a"].endswith(", no card left")
