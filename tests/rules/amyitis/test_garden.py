import pytest

from rules.amyitis import GAME
from rules.amyitis.components import Card, Good, Plant, Tile
from rules.amyitis.pieces import NEUTRAL
from tests.rules.amyitis.positions import (
    BLACK,
    BLUE,
    RED,
    WHITE,
    facts,
    give,
    irrigate,
    moves,
    play,
    refused,
    table,
)


def holding_plant(quality, areas, players=4, **cards):
    """White has just bought a plant at Eshnunna, and these areas hold neutral cubes."""
    state = table(players)
    irrigate(state, NEUTRAL, *areas)
    if quality == 2:
        state.caravan.plants["eshnunna"] = Plant(2, Good.DATES), Plant(1)
    give(state, WHITE, "salt dates", **cards)
    play(state, "caravan eshnunna, pay salt")
    if quality == 2:
        play(state, "pay dates")
    return state


def test_the_river_waters_no_square_by_itself():
    state = holding_plant(1, [1])
    assert moves(state) == ["plant 1a", "plant 1b"]
    refused(state, "plant 1d", "has no water")


def test_a_doubled_side_needs_both_its_areas():
    state = holding_plant(2, [1, 13, 18, 19, 20], gardener=1)
    refused(state, "plant 3a", "has no water")
    assert moves(state, "plant 3") == ["plant 3b"]


def test_a_poor_plant_cannot_go_high_but_a_good_one_can_go_low():
    refused(holding_plant(1, [1, 13, 19, 20]), "plant 3b", "needs quality 3.* you have 0 Gardeners")
    refused(holding_plant(1, [1, 13]), "plant 2a", "needs quality 2")
    state = holding_plant(2, [1])
    play(state, "plant 1a")
    assert state.garden.planters == {"1a": WHITE}


@pytest.mark.parametrize(
    ("quality", "square", "spent"),
    [(1, "1a", 0), (1, "2a", 1), (1, "3b", 2), (1, "4a", 2), (2, "2a", 0), (2, "4a", 1)],
)
def test_exactly_the_gardeners_needed_are_spent(quality, square, spent):
    state = holding_plant(quality, [1, 13, 19, 20, 25, 26, 29, 30], gardener=3)
    play(state, f"plant {square}")
    assert state.players[WHITE].cards[Card.GARDENER] == 3 - spent


def test_a_spent_gardener_can_be_won_again():
    state = holding_plant(1, [1, 13], players=2, gardener=2)
    state.fields["top"] = [BLACK] * 4
    play(state, "plant 2a, hire peasant 1, field top wine")
    assert state.players[BLACK].cards[Card.GARDENER] == 1


def test_a_tile_gives_its_points_camels_and_talents_and_the_plant_card_turns_over():
    state = holding_plant(1, [1])
    state.garden.tiles["1a"] = Tile(quality=1, points=6, camels=1, talents=2)
    assert play(state, "plant 1a") == [
        "White plants square 1a and gets 6 points, 1 camel and 2 talents."
    ]
    player = state.players[WHITE]
    assert (state.scores[WHITE], player.camels, player.talents) == (6, 1, 6)
    assert state.caravan.plants["eshnunna"] == (Plant(2, Good.DATES), Plant(1))


def test_a_planted_or_unused_square_cannot_be_planted():
    state = holding_plant(1, [1, 6], players=2)
    del state.garden.tiles["1a"]
    state.garden.planters["1a"] = BLACK
    refused(state, "plant 1a", "already planted")
    refused(state, "plant 1g", "not used in this match")


def test_a_tiles_card_is_the_next_level_with_its_usual_effect():
    state = holding_plant(1, [1], palace=1)
    state.garden.tiles["1a"] = Tile(quality=1, points=1, cards=(Card.PALACE,))
    play(state, "plant 1a")
    assert moves(state) == ["take palace"]
    play(state, "take palace")
    assert (state.scores[WHITE], state.active) == (1 + 3, BLACK)


def test_a_tiles_card_is_lost_if_it_is_gone():
    state = holding_plant(1, [1], players=2)
    give(state, BLACK, banker=1)
    state.garden.tiles["1a"] = Tile(quality=1, points=2, cards=(Card.BANKER,))
    assert "none is left for White" in play(state, "plant 1a")[-1]
    assert (state.players[WHITE].cards[Card.BANKER], state.active) == (0, BLACK)


def test_a_free_choice_of_card_includes_the_gardener_just_spent():
    state = holding_plant(1, [1, 13], players=2, gardener=2)
    state.garden.tiles["2a"] = Tile(quality=2, points=4, cards=tuple(Card))
    play(state, "plant 2a")
    assert moves(state) == ["take banker", "take caravaneer", "take palace", "take gardener"]
    play(state, "take gardener")
    assert state.players[WHITE].cards[Card.GARDENER] == 2


@pytest.mark.parametrize(
    ("quality", "cubes", "bonuses"),
    [
        (1, {1: RED}, (0, 0, 0, 1)),
        (2, {1: RED, 2: RED, 8: WHITE}, (0, 0, 0, 2)),
        (2, {1: NEUTRAL, 2: NEUTRAL, 8: WHITE}, (2, 0, 0, 0)),
        (2, {1: RED, 2: BLUE, 3: RED}, (0, 0, 0, 0)),
        (2, {1: NEUTRAL}, (0, 0, 0, 0)),
    ],
)
def test_the_sole_leader_round_a_square_scores_the_plants_quality(quality, cubes, bonuses):
    state = holding_plant(quality, [1])
    for area, owner in cubes.items():
        irrigate(state, owner, area)
    play(state, "plant 1b")
    assert tuple(points["irrigation"] for points in state.ledger) == bonuses


def test_gardeners_add_nothing_to_the_irrigation_bonus():
    state = holding_plant(1, [1, 13], gardener=2)
    irrigate(state, RED, 19, 20)
    play(state, "plant 3b")
    assert state.scores == (6, 0, 0, 1)


def test_neutral_cubes_fill_the_free_areas_between_planted_squares_only():
    state = holding_plant(2, [1, 13])
    irrigate(state, RED, 19)
    for square in ("3b", "1b", "1c"):
        del state.garden.tiles[square]
        state.garden.planters[square] = BLUE
    play(state, "plant 2b")
    assert state.garden.cubes == {"19": RED} | dict.fromkeys(["1", "8", "13", "20"], NEUTRAL)


def test_a_square_left_empty_with_two_players_is_no_planted_neighbour():
    state = holding_plant(1, [4], players=2)
    play(state, "plant 1e")
    assert list(state.garden.cubes) == ["4"]


def test_a_plant_that_is_better_than_its_square_earns_no_gardener():
    state = holding_plant(2, [1])
    play(state, "plant 1a")
    assert state.players[WHITE].cards[Card.GARDENER] == 0


def test_a_cube_on_a_half_filled_side_counts_towards_the_most_cubes():
    state = holding_plant(2, [7])
    irrigate(state, RED, 17)
    play(state, "plant 2a")
    assert state.scores[RED] == 2


def test_a_free_choice_of_card_offers_no_gardener_when_all_are_held():
    state = holding_plant(1, [1])
    state.garden.tiles["1a"] = Tile(quality=1, points=4, cards=(Card.BANKER, Card.GARDENER))
    give(state, RED, gardener=4)
    play(state, "plant 1a")
    assert moves(state) == ["take banker"]


def test_a_squares_label_gives_its_cost_then_its_tile_and_who_scores_for_the_water():
    state = table()
    irrigate(state, WHITE, 7)
    give(state, WHITE, "salt", gardener=1)
    play(state, "caravan eshnunna, pay salt")
    assert "quality 1, and you have 1 Gardener" in GAME.question(state)
    assert moves(state) == ["plant 2a", "plant 1a"]
    assert facts(state, "plant 2a") == ["pay 1 Gardener", "+4 points", "+1 point for your cubes"]
    irrigate(state, RED, 7)
    assert facts(state, "plant 1a") == ["+2 points", "+1 point for Red"]


@pytest.mark.parametrize(
    ("cards", "rivals_banker", "promise"),
    [
        ([Card.BANKER], 0, "get Banker"),
        ([Card.BANKER], 1, "no card left"),
        (list(Card), 0, "get 1 of 4 cards"),
        (list(Card), 1, "get 1 of 3 cards"),
    ],
)
def test_a_tile_promises_only_a_card_that_is_left(cards, rivals_banker, promise):
    state = holding_plant(1, [1], players=2)
    state.garden.tiles["1a"] = Tile(quality=1, points=2, cards=tuple(cards))
    give(state, BLACK, banker=rivals_banker)
    assert facts(state, "plant 1a") == ["+2 points", promise]
