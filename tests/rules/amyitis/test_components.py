from collections import Counter

import pytest

from rules.amyitis import GAME
from rules.amyitis.components import EDITION, Card, components
from rules.amyitis.terraces import AREAS, RIVERSIDE, SIDES, SQUARES
from rules.box import pages

BOX = components(EDITION)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_starts_with_four_talents_a_camel_and_nothing_else(players):
    state = GAME.setup(players, 1)
    assert state.scores == (0,) * players
    for player in state.players:
        assert (player.talents, player.camels, player.goods) == (4, 1, [])
        assert set(player.cards.values()) == {0}
    assert [len(group.cards) for group in state.round.groups] == [3] * players
    assert state.city.key == "babylon"


def test_the_first_player_is_drawn_by_lot():
    assert {GAME.setup(3, seed).active for seed in range(20)} == {0, 1, 2}


def test_the_box_holds_eighteen_crafts_thirty_one_court_cards_and_twenty_tiles():
    assert BOX.crafts.decks[4] == {"peasant": 5, "priest": 5, "engineer": 4, "merchant": 4}
    assert [sum(BOX.crafts.decks[players].values()) for players in (2, 3)] == [10, 14]
    starting_caravaneers = 4
    lines = sum(map(sum, BOX.supply.lines[4].values()))
    assert starting_caravaneers + lines + BOX.supply.gardeners[4] == 31
    assert [BOX.supply.lines[players][Card.CARAVANEER][1] for players in (2, 3, 4)] == [1, 1, 2]
    assert 1 + len(BOX.tiles.others) == 20


def test_the_floors_hold_seven_five_three_and_one_tiles_with_the_ten_on_top():
    tiles = GAME.setup(4, 1).garden.tiles
    laid = Counter((SQUARES[square].floor, tile.quality) for square, tile in tiles.items())
    assert laid == {(1, 1): 7, (2, 2): 5, (3, 3): 3, (4, 3): 1}
    assert tiles["4a"].points == 10
    assert tiles != GAME.setup(4, 2).garden.tiles


def test_two_players_leave_three_squares_at_one_end_empty():
    empty = set(SQUARES) - set(GAME.setup(2, 1).garden.tiles)
    assert {(SQUARES[name].row, SQUARES[name].column) for name in empty} == {(0, 2), (0, 3), (1, 3)}


def test_sides_that_touch_the_top_two_floors_have_two_areas():
    assert len(AREAS) == 32
    for name, sides in SIDES.items():
        for neighbour, side in sides.items():
            assert len(side) == (2 if {name[0], neighbour[0]} & {"3", "4"} else 1)


def test_the_river_touches_the_six_areas_on_the_first_floor():
    assert sorted(RIVERSIDE) == list("123456")
    assert {square.floor for area in RIVERSIDE for square in AREAS[area].between} == {1}


def test_three_plant_cards_are_dealt_quality_one_up_and_khorsabads_is_two_on_both_faces():
    layouts = [GAME.setup(3, seed).caravan.plants for seed in range(12)]
    for plants in layouts:
        qualities = {city: [face.quality for face in card] for city, card in plants.items()}
        assert qualities == {"eshnunna": [1, 2], "ur": [1, 2], "mari": [1, 2], "khorsabad": [2, 2]}
    assert {plants["ur"][1].extra for plants in layouts} == {"barley", "dates", "palm"}
    assert {plants["khorsabad"][0].extra for plants in layouts} == {"salt", "barley"}


def test_the_random_option_puts_unlike_plain_goods_on_the_best_caravaneers_for_all_to_see():
    for seed in range(8):
        state = GAME.setup(4, seed, {"caravaneer_good": "random"})
        assert len(set(GAME.view(state, None).caravaneer_goods) - {"wine"}) == 2


def test_the_rules_pages_follow_the_options():
    def book(**options):
        return "".join(page.text for page in pages(GAME, options))

    assert "comes with 1 wine" in book()
    assert "comes with 1 random good" in book(caravaneer_good="random")
    assert "Use a neutral cube" in book(babylon_cube="neutral")
