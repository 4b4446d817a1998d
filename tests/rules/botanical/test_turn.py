"""The draw, the order of a turn, and the calendar."""

import pytest

from rules.botanical import GAME
from rules.botanical.components import PLANT_PILES, Pile
from rules.botanical.garden import Obstacle
from rules.botanical.grid import cell_named, covered, spot_name
from rules.botanical.state import Phase
from rules.simulation import play_out
from tests.rules.botanical.positions import CARDS, moves, play, position, refusal

PATH = "flat path b52"
SUMMER, ALSO_SUMMER, SPRING = "red patio rose", "white dwarf lavender", "red dwarf tulip"


def before_the_draw(**setting):
    state = position(PATH, **setting)
    state.phase = Phase.DRAW
    return state


def test_everyone_starts_with_one_card_from_each_of_the_seven_piles():
    for hand in GAME.setup(4, 3).hands:
        assert [CARDS[name].pile for name in hand.cards] == list(Pile)
        assert (hand.paths, hand.grass, hand.redraws) == (1, 1, 2)


def test_the_month_moves_on_when_everyone_has_played_and_the_game_ends_after_december():
    state = GAME.setup(3, 1)
    turns = [(1, 0)]
    turns += [(state.month, state.active) for _ in play_out(GAME, state, ["random"] * 3)]
    expected = [(month, seat) for month in range(1, 13) for seat in range(3)]
    assert list(dict.fromkeys(turns)) == [*expected, (12, None)]


def test_a_turn_begins_with_one_draw():
    state = before_the_draw(paths=1)
    assert moves(state) == [*(f"draw {pile}" for pile in Pile), "draw path", "redraw"]
    assert "draw first" in refusal(state, "lay flat path")
    play(state, "draw path")
    assert "already drawn" in refusal(state, "draw small")


@pytest.mark.parametrize("pile", Pile)
def test_a_draw_takes_one_card_from_the_chosen_pile(pile):
    state = before_the_draw()
    size = len(state.piles[pile])
    play(state, f"draw {pile}")
    assert [card.pile for card in state.held(0)] == [pile]
    assert len(state.piles[pile]) == size - 1


def test_a_path_comes_with_a_grass_and_can_be_taken_back():
    state = before_the_draw()
    counter = state.chance.counter
    play(state, "draw path")
    assert (state.hand.paths, state.hand.grass, state.chance.counter) == (1, 1, counter)


def test_an_empty_pile_cannot_be_picked():
    state = before_the_draw()
    state.piles[Pile.TALL].clear()
    assert "pile is empty" in refusal(state, "draw tall")


def test_a_redraw_gives_up_everything_for_a_plant_of_each_size():
    state = before_the_draw(hand=["bench"], paths=2, grass=1)
    benches = state.piles[Pile.AMENITY].count("bench")
    play(state, "redraw")
    assert tuple(CARDS[name].pile for name in state.hand.cards) == PLANT_PILES
    assert (state.hand.paths, state.hand.grass) == (0, 0)
    assert state.piles[Pile.AMENITY].count("bench") == benches + 1


def test_a_redraw_skips_an_empty_pile_and_returns_the_discards_only_afterwards():
    state = before_the_draw(hand=[SUMMER])
    state.piles[Pile.SMALL].clear()
    play(state, "redraw")
    assert len(state.hand.cards) == 3
    assert state.piles[Pile.SMALL] == [SUMMER]


def test_each_player_may_redraw_twice_even_with_an_empty_hand():
    state = before_the_draw()
    for _ in range(2):
        play(state, "redraw")
        state.phase = Phase.DRAW
    assert "no redraws left" in refusal(state, "redraw")
    assert state.hands[1].redraws == 2


def test_nobody_may_redraw_until_february():
    assert "in January" in refusal(GAME.setup(2, 1), "redraw")
    assert "redraw" in moves(before_the_draw(month=2))


def test_any_number_of_paths_and_grass_may_be_laid_for_no_points():
    state = position(paths=2, grass=2)
    told = play(state, "lay grass", "at d50", "lay flat path", "at b52")
    play(state, "lay upright path", "at c52", "lay grass", "at a56")
    assert told == ["{0} lays grass at D50.", "{0} lays a path at B52 and B53."]
    assert (moves(state), state.scores) == (["done"], (0, 0))
    assert "have no path" in refusal(state, "lay flat path")


def test_paths_and_grass_cannot_follow_a_plant():
    state = position(PATH, hand=[SUMMER], paths=1, grass=1)
    play(state, f"plant {SUMMER}", "at b51")
    assert moves(state) == ["done"]
    assert "come before plants" in refusal(state, "lay grass")


@pytest.mark.parametrize("last", [f"plant {SPRING}", "build lantern"])
def test_any_number_of_plants_in_season_are_followed_by_one_last_card(last):
    state = position(PATH, hand=[SUMMER, ALSO_SUMMER, SPRING, "lantern"])
    play(state, f"plant {SUMMER}", "at b51", f"plant {ALSO_SUMMER}", "at b54", last)
    assert state.active == 0
    play(state, "at c52")
    assert (state.active, state.phase, len(state.hands[0].cards)) == (1, Phase.DRAW, 1)


@pytest.mark.parametrize("card", [SPRING, SUMMER, "bench"])
def test_a_last_card_is_required_if_one_fits(card):
    state = position(PATH, hand=[card])
    assert f"if one fits: {card}" in refusal(state, "done")


def test_a_plant_in_season_can_be_the_last_card():
    state = position(PATH, hand=[SUMMER, SPRING])
    play(state, f"plant {SUMMER}", "at b51", "done")
    assert state.hands[0].cards == [SPRING]


def test_a_turn_may_end_with_no_card_if_none_fits():
    state = position(PATH, hand=["pink wild foxglove"])
    assert moves(state) == ["done"]
    assert "no plant or amenity that fits" in GAME.question(state)


def test_the_last_card_can_be_made_optional():
    assert "done" in moves(position(PATH, hand=[SPRING], last_card="optional"))


@pytest.mark.parametrize("last_card", ["required", "optional"])
def test_the_first_turn_cannot_end_without_a_path_or_an_amenity(last_card):
    state = position(paths=1, grass=1, month=1, last_card=last_card)
    play(state, "lay grass", "at b50")
    assert "first turn must include" in refusal(state, "done")
    play(state, "lay flat path", "at b52", "done")
    play(state, "draw path")
    assert "first turn must include" in refusal(state, "done")


def test_an_amenity_meets_the_first_turns_need():
    state = position(hand=["beehive"], paths=1, month=1)
    play(state, "build beehive", "at b50")
    assert state.active == 1


def test_a_first_turn_may_skip_the_path_only_while_an_amenity_would_still_fit():
    state = position(hand=["white snow crocus", "bench"], paths=1, month=1)
    assert "first turn must include" in refusal(state, "plant white snow crocus")

    state = position(hand=["white snow crocus", "white autumn crocus", "beehive"], paths=1, month=1)
    assert "first turn must include" in refusal(state, "plant white autumn crocus")
    play(state, "plant white snow crocus", "at b50")
    assert moves(state) == ["build beehive"]


def test_a_first_plant_may_not_take_the_amenitys_only_spot():
    state = position("upright path b50", hand=["blue netted iris", "bench"], paths=1, month=1)
    play(state, "plant blue netted iris")
    assert moves(state) == ["at d50"]
    assert "first turn must include" in refusal(state, "at b51")


def test_a_first_plant_may_take_the_amenitys_spot_if_a_second_will_make_another():
    hand = ["blue netted iris", "white snow crocus", "bench"]
    state = position("upright path b50", hand=hand, paths=1, month=1)
    play(state, "plant blue netted iris", "at b51")
    assert moves(state) == ["plant white snow crocus"]
    assert "needs an amenity" in GAME.question(state)
    play(state, "plant white snow crocus")
    assert moves(state) == ["at b52", "at c51"]  # each levels two cells for the bench
    play(state, "at b52", "build bench", "at c51")
    assert state.active == 1


@pytest.mark.parametrize(
    ("placed", "name", "obstacle", "rule"),
    [
        ([], SUMMER, Obstacle.NO_PATH, "beside a path"),
        ([PATH], "pink wild foxglove", Obstacle.NO_SHADE, "Shade only"),
        (
            ["upright path b50", "red column maple b51", "red column maple d51"],
            SPRING,
            Obstacle.SHADED,
            "Sun only",
        ),
        (["grass b51", "grass b53", "grass b55"], "red hedge holly", Obstacle.BARE_ROOTS, "roots"),
    ],
)
def test_a_card_with_no_spot_says_why_in_the_hand_and_when_refused(placed, name, obstacle, rule):
    state = position(*placed, hand=[name])
    (held,) = GAME.view(state, 0).gardeners[0].cards
    assert (held.best, held.obstacle) == (None, obstacle)
    assert rule in refusal(state, f"plant {name}")


def test_a_refusal_follows_a_shortened_name_and_lists_the_hand_for_another_card():
    state = position(hand=[SUMMER, SPRING])
    assert f"no room for “{SUMMER}”" in refusal(state, "plant ros")
    assert f"{SPRING} and {SUMMER}" in refusal(state, "plant foxglove")
    assert "have no amenity" in refusal(state, "build bench")


def test_a_picked_card_must_be_placed_before_anything_else():
    state = position(PATH, hand=[SUMMER], grass=1)
    assert "Choose a card first" in refusal(state, "at b51")
    play(state, f"plant {SUMMER}")
    assert f"choose a cell for “{SUMMER}”" in refusal(state, "lay grass")


def test_spots_are_listed_best_first_with_their_points():
    state = position(PATH, "white patio rose b55", hand=[SUMMER])
    assert GAME.choices(state)[0].label == "Plant red patio rose: +3"
    play(state, f"plant {SUMMER}")
    labels = [choice.label for choice in GAME.choices(state)]
    assert labels[0] == "B54: +3"
    assert sorted(labels[1:]) == ["B51: +2", "C52: +2", "C53: +2"]


def test_grass_that_makes_a_planting_spot_is_listed_first():
    state = position("upright path b52", grass=1)
    play(state, "lay grass")
    labels = {choice.label for choice in GAME.choices(state)[:2]}
    assert labels == {"B51: opens 1 cell", "B53: opens 1 cell"}


def test_a_standing_order_can_answer_the_draw_from_any_pile_that_has_cards():
    state = before_the_draw()
    state.piles[Pile.TALL].clear()
    orders = GAME.orders(GAME.view(state, 1))
    assert [move for order in orders for move in order.moves] == moves(state)[:-1]
    assert all(order.routine for order in orders)


def card_buttons(*hand, month):
    state = position(PATH, "red column maple b51", hand=hand, month=month)
    return GAME.menus.sections(state, GAME.choices(state))[0].choices


@pytest.mark.parametrize("name", [name for name, card in CARDS.items() if card.has_roots])
def test_a_cards_button_has_room_for_its_cell_its_points_and_the_end_of_the_turn(name):
    for button in card_buttons(name, month=2):
        assert button.label.endswith(f" at {button.spot}: {button.facts[0]}")
        assert button.label.startswith("End with") == (2 not in CARDS[name].season)


def test_a_button_names_a_plant_as_briefly_as_tells_it_from_the_others():
    hand = "purple snow crocus", "purple meadow crocus", "yellow meadow crocus"
    named = {str(button.name.values["card"]) for button in card_buttons(*hand, month=2)}
    assert named == {"snow crocus", "purple meadow crocus", "yellow crocus"}


@pytest.mark.parametrize("move", ["lay flat path", "lay upright path", "plant pink rambling rose"])
def test_each_cell_that_a_card_could_cover_picks_one_spot_that_covers_it(move):
    state = position(PATH, hand=["pink rambling rose"], paths=1)
    play(state, move)
    size, choices = CARDS[state.picked].size, GAME.choices(state)
    covers = {c: set(map(spot_name, covered(size, cell_named(c.spot)))) for c in choices}
    tapped = [region for choice in choices for region in choice.regions]
    assert sorted(tapped) == sorted(set().union(*covers.values()))
    assert all(choice.spot in choice.regions for choice in choices)
    assert all(set(choice.regions) <= covers[choice] for choice in choices)
