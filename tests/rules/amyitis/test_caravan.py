import pytest

from rules.amyitis import GAME
from rules.amyitis.components import Card, Good, Plant
from rules.amyitis.pieces import NEUTRAL
from rules.amyitis.terraces import AREAS
from rules.suite import read
from tests.rules.amyitis.positions import (
    BLACK,
    BLUE,
    RED,
    WHITE,
    facts,
    give,
    irrigate,
    labels,
    moves,
    play,
    refused,
    table,
)

RING = ["eshnunna", "susa", "ur", "uruk", "mari", "palmyra", "khorsabad", "nineveh", "babylon"]


def stops(state):
    return [move.split()[1] for move in moves(state, "caravan")]


@pytest.mark.parametrize(
    ("level", "camels", "reach"),
    [(0, 0, 0), (0, 1, 1), (0, 3, 3), (1, 1, 3), (1, 2, 4), (2, 0, 0), (2, 1, 5), (0, 20, 8)],
)
def test_the_caravan_goes_a_step_a_camel_and_the_caravaneers_steps_further(level, camels, reach):
    state = table()
    irrigate(state, RED, 1)
    give(state, WHITE, "wine wine", camels, caravaneer=level)
    assert stops(state) == RING[:reach]


@pytest.mark.parametrize(
    ("level", "city", "fare"),
    [(0, "susa", 2), (1, "susa", 1), (1, "uruk", 2), (2, "susa", 1), (0, "nineveh", 8)],
)
def test_a_journey_costs_only_the_camels_needed_but_at_least_one(level, city, fare):
    state = table()
    player = give(state, WHITE, "wine", 10, caravaneer=level)
    play(state, f"caravan {city}")
    assert (player.camels, state.city.key) == (10 - fare, city)


@pytest.mark.parametrize("place", range(9))
def test_the_caravan_may_not_end_where_it_began(place):
    state = table()
    irrigate(state, RED, 1)
    give(state, WHITE, "wine wine", 20)
    state.caravan.at = place
    assert stops(state) == (RING * 2)[place : place + 8]
    refused(state, f"caravan {RING[place - 1]}", "must go to another city")


def test_the_next_player_finds_the_caravan_where_it_was_left():
    state = table()
    give(state, WHITE, "barley", 2)
    give(state, BLACK, "dates", 2)
    play(state, "caravan susa, pay barley, take banker")
    assert facts(state, "caravan uruk") == ["pay 2 camels and 1 date", "get Palace or Banker"]


def test_only_stops_whose_trade_can_be_completed_are_offered():
    state = table()
    refused(state, "caravan eshnunna", "you have no goods")
    give(state, WHITE, "barley salt", 6, banker=3, caravaneer=1)
    give(state, RED, caravaneer=2)
    give(state, BLUE, caravaneer=2)
    assert stops(state) == ["palmyra"]
    refused(state, "caravan eshnunna", "No square with water")
    refused(state, "caravan susa", "no card left of the level")
    refused(state, "caravan ur", "Ur asks for 1 palm")
    give(state, WHITE, "barley salt", 5)
    refused(state, "caravan nineveh", "costs 6 camels, and you have 5")
    refused(state, "caravan rome", "can't read")


def in_babylon(goods, **options):
    state = table(**options)
    state.caravan.at = 8
    give(state, WHITE, goods)
    play(state, "caravan babylon")
    return state


@pytest.mark.parametrize(
    ("sale", "points", "kept"),
    [("sell salt, done", 3, 2), ("sell salt, sell salt", 6, 1), ("sell salt, sell wine", 6, 1)],
)
def test_babylon_pays_three_a_good_and_one_irrigation_that_scores_nothing(sale, points, kept):
    state = in_babylon("salt salt wine")
    refused(state, "done", "at least one good")
    play(state, sale)
    assert moves(state) == moves(state, "irrigate")
    play(state, "irrigate 2")
    assert (state.scores[WHITE], len(state.players[WHITE].goods)) == (points, kept)
    assert (state.garden.cubes, state.active) == ({"2": WHITE}, BLACK)


def test_babylons_cube_can_be_neutral_while_an_engineers_stays_the_players():
    state = in_babylon("salt", babylon_cube="neutral")
    play(state, "sell salt, done, irrigate 2, hire engineer 1, irrigate 3")
    assert state.garden.cubes == {"2": NEUTRAL, "3": BLACK}


def test_babylon_still_buys_when_no_area_is_free():
    state = in_babylon("salt")
    irrigate(state, NEUTRAL, *AREAS)
    play(state, "sell salt, done")
    assert (state.scores[WHITE], state.active) == (3, BLACK)


def test_wine_stands_in_for_a_good_when_the_player_chooses():
    state = table()
    player = give(state, WHITE, "barley salt wine", 2)
    play(state, "caravan susa")
    assert moves(state) == ["pay barley", "pay wine"]
    refused(state, "pay salt", "Only wine can replace")
    play(state, "pay wine")
    assert player.goods == ["barley", "salt"]


@pytest.mark.parametrize(("good", "asked"), [("wine", True), ("barley", False)])
def test_wine_is_never_spent_for_a_player_even_as_a_lone_choice(good, asked):
    state = table()
    give(state, WHITE, good, 2)
    assert facts(state, "caravan susa")[0] == f"pay 2 camels and 1 {good}"
    play(state, "caravan susa")
    assert moves(state) == [f"pay {good}"]
    assert (GAME.forced(state) is None) is asked
    assert (GAME.forced(in_babylon(good)) is None) is asked


def test_wine_is_neither_a_camel_nor_a_talent():
    state = table()
    give(state, WHITE, "wine wine", camels=0, talents=0)
    for group in state.round.groups:
        group.hired = [0]
    assert moves(state) == ["pass"]


def test_a_plant_of_quality_two_costs_the_cards_good_too_and_wine_is_kept_for_it():
    state = table()
    irrigate(state, RED, 1)
    state.caravan.plants["eshnunna"] = Plant(2, Good.DATES), Plant(1)
    give(state, WHITE, "salt")
    refused(state, "caravan eshnunna", "asks for 1 salt and 1 date")
    player = give(state, WHITE, "salt wine")
    play(state, "caravan eshnunna")
    refused(state, "pay wine", "need it to pay 1 date")
    play(state, "pay salt, pay wine")
    assert player.goods == []
    assert moves(state) == ["plant 1a", "plant 1b"]


def buy(state, card):
    """White buys a card at Uruk or at Susa, whichever has it."""
    city, good = ("uruk", "dates") if card == "palace" else ("susa", "barley")
    state.active, state.caravan.at = WHITE, 0
    give(state, WHITE, good, 4)
    play(state, f"caravan {city}, pay {good}, take {card}")
    return state.players[WHITE]


def test_each_level_of_the_palace_scores_once_as_it_is_taken():
    state, scores = table(), []
    for _ in range(6):
        buy(state, "palace")
        scores.append(state.scores[WHITE])
    assert scores == [2, 5, 9, 14, 21, 31]
    with pytest.raises(ValueError, match=r"Palace level 7.* none is left"):
        buy(state, "palace")


def test_only_the_second_caravaneer_comes_with_wine():
    state = table()
    assert buy(state, "caravaneer").goods == []
    assert buy(state, "caravaneer").goods == ["wine"]


def test_with_the_random_option_the_second_caravaneer_brings_the_good_drawn():
    state = table(caravaneer_good="random")
    drawn = state.caravaneer_goods[0]
    give(state, WHITE, caravaneer=1)
    assert buy(state, "caravaneer").goods == [drawn]


def choosing_a_second_caravaneer(*goods):
    state = table()
    state.caravaneer_goods = list(map(Good, goods))
    give(state, WHITE, "salt", 4, caravaneer=1)
    play(state, "caravan palmyra, pay salt")
    return state


@pytest.mark.parametrize(
    ("typed", "taken", "left"),
    [("take caravaneer", "dates", "palm"), ("take caravaneer palm", "palm", "dates")],
)
def test_of_two_second_caravaneers_the_buyer_chooses(typed, taken, left):
    state = choosing_a_second_caravaneer("dates", "palm")
    assert taken.removesuffix("s") in labels(state)[typed]
    play(state, typed)
    assert (state.players[WHITE].goods, state.caravaneer_goods) == ([taken], [left])


@pytest.mark.parametrize(("typed", "meant"), [("t c", "take caravaneer"), ("t p", "take palace")])
def test_that_choice_changes_the_meaning_of_no_abbreviation(typed, meant):
    assert read(GAME, choosing_a_second_caravaneer("dates", "palm"), typed).move == meant


def test_two_caravaneers_with_wine_are_one_choice():
    assert moves(choosing_a_second_caravaneer("wine", "wine")) == ["take palace", "take caravaneer"]


def test_a_banker_promises_no_income_in_the_last_round():
    state = table()
    state.round.number = 40
    give(state, WHITE, "barley", 2)
    play(state, "caravan susa, pay barley")
    assert facts(state, "take banker") == ["too late to get anything"]


def test_a_line_is_closed_once_the_next_level_is_gone_even_if_its_holder_moved_on():
    state = table(2)
    give(state, BLACK, banker=2)
    give(state, WHITE, "barley", 2)
    play(state, "caravan susa, pay barley")
    refused(state, "take banker", "Banker level 1.* none is left")
    refused(state, "take palace", "Banker or Caravaneer")
    play(state, "take caravaneer")
    assert state.players[WHITE].cards[Card.CARAVANEER] == 1


def test_a_plant_too_poor_for_every_watered_square_is_no_stop():
    state = table()
    irrigate(state, NEUTRAL, 13)
    give(state, WHITE, "salt")
    refused(state, "caravan eshnunna", "No square with water")
    give(state, WHITE, "salt", gardener=1)
    assert "caravan eshnunna" in moves(state)
