"""Where cards may go."""

import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.botanical import GAME
from rules.botanical.components import EDITION, Kind, Light
from rules.botanical.garden import Garden
from rules.botanical.grid import Piece
from tests.rules.botanical.positions import CARDS, cells, moves, play, position, refusal, spots

PATH = "flat path b52"
# The path's only way out is the shaft above b51.
SHAFT = ("upright path b52", "trellis b53", "lantern d52", "trellis b50", "lantern d50")


def test_the_garden_starts_as_a_row_of_six_grass():
    assert GAME.setup(2, 1).pieces == tuple(Piece("grass", (x, 0)) for x in range(6))


@pytest.mark.parametrize("narrow", ["red patio rose", "red climbing rose", "lantern"])
def test_a_narrow_card_stands_beside_a_path_or_on_it_but_not_at_its_corner(narrow):
    assert spots(position(PATH), narrow) == {(1, 1), (4, 1), (2, 2), (3, 2)}


@pytest.mark.parametrize("wide", ["red shrub rose", "pink winter cherry", "bench"])
def test_a_wide_card_needs_both_roots_buried(wide):
    assert spots(position(PATH), wide) == {(0, 1), (4, 1), (2, 2)}


def test_roots_may_lie_under_two_cards_of_any_kind():
    assert (1, 2) in spots(position(PATH, "red patio rose b51"), "red shrub rose")


def test_the_whole_picture_must_land_on_empty_cells():
    state = position(PATH, "grass c51")
    assert (1, 1) in spots(state, "red patio rose")
    assert (1, 1) not in spots(state, "red climbing rose")


def test_a_path_beside_only_the_roots_does_not_count():
    assert spots(position("flat path a56"), "red patio rose") == cells("b56 b57")


def test_a_placed_card_leaves_only_its_picture():
    state = position(PATH, hand=["red climbing rose"])
    play(state, "plant red climbing rose", "at b51")
    assert (1, 3) in spots(state, "white snow crocus")


def test_an_amenity_serves_plants_as_a_path_does():
    assert spots(position("lantern b52"), "red patio rose") == cells("b51 b53 c52")


def test_a_card_that_needs_no_path_still_needs_roots():
    assert spots(position(), "white snow crocus") == cells("b50 b51 b52 b53 b54 b55")
    assert spots(position(), "bench") == set()


def test_shade_only_plants_must_touch_a_tree():
    assert spots(position(PATH), "pink wild foxglove") == set()
    assert spots(position(PATH, "red column maple b51"), "pink wild foxglove") == cells(
        "b50 c52 d51"
    )


@pytest.mark.parametrize("name", ["red dwarf tulip", "sundial"])
def test_sun_only_cards_cannot_touch_a_tree(name):
    assert spots(position(PATH, "red column maple b51"), name) == cells("c53 b54")


def test_a_tree_may_come_later_beside_a_sun_only_plant_at_no_cost():
    state = position(PATH, "red dwarf tulip c52", hand=["yellow column maple"])
    play(state, "plant yellow column maple", "at b51")
    assert state.scores == (3, 0)


def test_there_are_17_openings_for_the_first_path():
    assert spots(position(), "flat path") == cells("b49 b50 b51 b52 b53 b54 b55 a48 a56")
    assert spots(position(), "upright path") == cells("b50 b51 b52 b53 b54 b55 a49 a56")


def test_later_grass_does_not_anchor_the_first_path():
    assert spots(position("grass e52"), "flat path") == spots(position(), "flat path")


def test_later_paths_must_touch_a_path_rather_than_the_grass_or_an_amenity():
    assert spots(position(PATH, "lantern b54"), "upright path") == cells("b51 c52 c53")


def test_grass_goes_anywhere_within_four_cells_and_does_not_stretch_its_own_reach():
    state = position("grass e59")
    taken = {piece.at for piece in state.pieces}
    assert spots(state, "grass") == set(product(range(-4, 10), range(5))) - taken


def test_the_reach_of_grass_grows_with_the_garden():
    state = position("upright path a56")
    assert max(spots(state, "grass")) == (10, 5)


@pytest.mark.parametrize("name", ["grass", "red patio rose", "birdbath"])
def test_no_card_may_plug_the_only_way_out(name):
    state = position(*SHAFT, "grass b51")
    assert (1, 2) not in spots(state, name)
    assert (1, 2) in spots(position(*SHAFT[:2], "grass b51"), name)


def test_a_pocket_is_not_room_for_another_path():
    assert (1, 3) not in spots(position(*SHAFT), "grass")


def test_a_path_may_fill_the_only_way_out_since_it_carries_on_from_there():
    assert (1, 1) in spots(position(*SHAFT), "upright path")


def test_the_first_path_may_not_be_laid_in_a_pocket():
    state = position("grass b50", "grass c51", "grass c52", "grass b53")
    assert (1, 1) not in spots(state, "flat path")


def test_the_starter_grass_must_keep_room_for_the_first_path():
    state = position("grass a49", "grass a56", *(f"grass b{x}" for x in range(50, 55)))
    assert (5, 1) not in spots(state, "grass")


@pytest.mark.parametrize(
    ("placed", "pick", "cell", "rule"),
    [
        ([PATH], "plant red patio rose", "b52", "only cover empty cells"),
        ([PATH], "plant red shrub rose", "c51", "for its roots"),
        ([PATH], "plant red patio rose", "a56", "for its roots"),
        ([PATH], "plant red patio rose", "b50", "beside a path or an amenity"),
        ([PATH, "red column maple b51"], "plant red dwarf tulip", "c52", "Sun only"),
        ([PATH, "red column maple b51"], "plant pink wild foxglove", "b54", "Shade only"),
        ([], "lay flat path", "d52", "the starting grass"),
        ([PATH], "lay flat path", "a56", "another path"),
        ([], "lay grass", "f52", "within 4 cells"),
        (SHAFT, "lay grass", "d51", "close in the paths"),
    ],
)
def test_a_refused_spot_names_its_rule_and_one_that_fits(placed, pick, cell, rule):
    state = position(*placed, hand=[pick[6:]] if "plant" in pick else [], paths=1, grass=1)
    play(state, pick)
    message = refusal(state, f"at {cell}")
    assert rule in message
    assert re.search(r"card fits (only )?(at \w+)", message)[2].lower() in moves(state)


SHAPES = {"small": (1, 1), "wide": (2, 1), "tall": (1, 2), "large": (2, 2)}


def picture(card, at):
    return {(at[0] + x, at[1] + y) for x, y in product(*map(range, SHAPES[card.size]))}


def beside(area):
    steps = (0, 1), (1, 0), (0, -1), (-1, 0)
    return {(x + dx, y + dy) for x, y in area for dx, dy in steps if y + dy >= 0} - area


def plainly_legal(board, card, at):
    """The placement rules, stated slowly. `board` gives the card on each covered cell."""
    area, starter = picture(card, at), {(x, 0) for x in range(6)}
    if area & board.keys():
        return False
    touched = [board[cell] for cell in beside(area) if cell in board]
    paths = {cell for cell in board if board[cell].kind is Kind.PATH}
    if card.kind is Kind.GRASS:
        xs, ys = zip(*starter, *(c for c in board if board[c].kind is not Kind.GRASS), strict=True)
        fits = min(xs) - 4 <= at[0] <= max(xs) + 4 and at[1] <= max(ys) + 4
    elif card.kind is Kind.PATH:
        fits = bool(beside(area) & (paths or starter))
        paths |= area
    else:
        shaded = any(other.casts_shade for other in touched)
        fits = (
            all((x, at[1] - 1) in board for x, _ in area)
            and (not card.needs_path or any(o.kind in (Kind.PATH, Kind.AMENITY) for o in touched))
            and {Light.ANY: True, Light.SUN: not shaded, Light.SHADE: shaded}[card.light]
        )
    if not fits:
        return False
    taken = area | board.keys()
    sky = 1 + max(y for _, y in taken)
    reached = edge = beside(paths or starter) - taken
    while edge and max(y for _, y in edge) < sky:
        edge = beside(edge) - taken - reached
        reached = reached | edge
    return bool(edge)


@settings(max_examples=12, deadline=None)
@given(st.randoms(use_true_random=True))
def test_the_quick_search_finds_exactly_what_the_plain_rules_allow(dice):
    pieces = list(position().pieces)
    board = {piece.at: CARDS["grass"] for piece in pieces}
    deck = [*CARDS.values(), *[CARDS[name] for name in ("flat path", "upright path", "grass")] * 5]
    for _ in range(25):
        card, garden = dice.choice(deck), Garden(EDITION, tuple(pieces))
        xs, ys = zip(*board, strict=True)
        window = product(range(min(xs) - 5, max(xs) + 6), range(max(ys) + 6))
        legal = [at for at in window if plainly_legal(board, card, at)]
        assert sorted(garden.spots(card)) == legal
        assert garden.spots(CARDS["flat path"]) or garden.spots(CARDS["upright path"])
        if legal:
            # Crowding the paths is what brings the rule against walling them in into play.
            paths = beside({cell for cell in board if board[cell].kind is Kind.PATH})
            at = dice.choice([at for at in legal if picture(card, at) & paths] or legal)
            pieces.append(Piece(card.name, at))
            board |= dict.fromkeys(picture(card, at), card)
