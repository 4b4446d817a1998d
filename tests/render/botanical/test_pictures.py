from dataclasses import replace
from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from render.artist import Scene
from render.botanical import ARTIST
from render.botanical.cards import picture
from render.botanical.foliage import FULL_SIZE
from render.botanical.hillside import LEVEL, terraces
from render.botanical.icons import colour_mark
from render.botanical.plot import Frame, landscape
from rules.botanical import GAME
from rules.botanical.components import EDITION, Hue, Pile, components
from rules.botanical.grid import Piece, column_name, spot_name
from rules.botanical.names import MONTHS
from rules.language import speaking
from tests.languages.pseudo import PSEUDO, bare_english
from tests.render.test_every_artist import LONG_NAMES, assert_fit_to_be_inline, assert_legible
from tests.rules.botanical.positions import CARDS, play, position
from tests.tables import NAMES, Table


def scene(state, names=NAMES, **more):
    return Scene(GAME.view(state, 0), names[: len(state.hands)], **more)


def written(canvas):
    return [writing.text for writing in canvas.writing]


def spots_picture(shown):
    return ARTIST.panel_pictures(shown)[0](shown)


def sprawling(width, height=2, **setting):
    state = position(**setting)
    state.pieces += tuple(Piece("flat path", (x, 1)) for x in range(-width // 2, width // 2, 2))
    state.pieces += tuple(Piece("upright path", (0, y)) for y in range(2, height, 2))
    return state


def unlike_in_grey(one, other):
    difference = ImageChops.difference(one.convert("L"), other.convert("L"))
    return ImageStat.Stat(difference).mean[0] > 5


def test_every_card_has_a_picture_and_no_two_species_look_alike_in_grey():
    for one, other in combinations(CARDS.values(), 2):
        if one.size is other.size and one.species is not other.species:
            assert unlike_in_grey(picture(one, FULL_SIZE), picture(other, FULL_SIZE))


def test_no_two_colours_have_the_same_shape_of_mark():
    shapes = [
        colour_mark(hue, 72).convert("L").point(lambda grey: 255 * (grey > 90)) for hue in Hue
    ]
    assert all(unlike_in_grey(*pair) for pair in combinations(shapes, 2))


def test_every_month_has_its_own_sky():
    skies = {
        ARTIST.board(scene(position(month=month))).image.getpixel((50, 144)) for month in MONTHS
    }
    assert len(skies) == 12


@pytest.mark.parametrize(("width", "height"), [(28, 2), (40, 8), (60, 20), (130, 2), (6, 70)])
def test_a_garden_of_any_shape_fits_the_board_legibly(width, height):
    canvas = ARTIST.board(scene(sprawling(width, height, players=4, mode="teams"), LONG_NAMES))
    assert 900 <= canvas.image.height <= 1600
    assert_legible(canvas)


def test_the_hill_rises_under_every_card_however_far_it_is_from_the_rest():
    footings = [(0, 0), (3, 6), (4, 2), (20, 3)]
    hill = dict(terraces(footings, range(-10, 30), range(10)))
    assert all(hill[x, below] == LEVEL for x, y in footings for below in range(y + 1))
    assert (3, 7) not in hill
    assert (13, 1) not in hill


def test_a_tree_shades_the_empty_cells_beside_it_but_not_at_its_corners():
    frame = Frame(range(8), range(5), 100, floor=500)
    tree, bush = (
        landscape(6, [(CARDS[name], (3, 1))], frame).image
        for name in ("red column maple", "red spire holly")
    )
    difference = ImageChops.difference(tree, bush)

    def is_shaded(cell):
        x, y = frame.corner(cell)
        return difference.crop((x, y - 100, x + 100, y)).getbbox() is not None

    assert all(map(is_shaded, [(2, 1), (2, 2), (4, 1), (4, 2), (3, 3)]))
    assert not any(map(is_shaded, [(2, 3), (4, 3), (5, 1), (3, 4)]))


def test_a_plaque_counts_the_cards_that_it_has_no_room_to_show():
    hand = components(EDITION).piles[Pile.LARGE][:17]
    canvas = ARTIST.board(scene(position(hand=hand), LONG_NAMES))
    assert "+13" in written(canvas)
    assert_legible(canvas)


def test_the_closer_views_between_them_name_every_column():
    view = scene(sprawling(60))
    named = {text for closer in ARTIST.details.values() for text in written(closer(view))}
    assert named >= {column_name(x) for x in range(-30, 30)}


def test_the_panel_shows_spots_that_lie_far_apart():
    state = sprawling(60, hand=["red patio rose"])
    play(state, "plant red patio rose")
    canvas = spots_picture(scene(state, spots=["C21", "C52", "C78"]))
    assert {"C21", "C52", "C78"} <= set(written(canvas))
    assert_legible(canvas)


def test_the_public_board_shows_nothing_of_a_seats_hand_or_picked_card():
    state = position("flat path b52", hand=["red patio rose"], mode="cooperative")
    play(state, "plant red patio rose")
    public = Scene(GAME.view(state, None), NAMES[:2])
    assert ARTIST.board(scene(state)).image == ARTIST.board(public).image
    assert ARTIST.text(scene(state)) == ARTIST.text(public)


def test_the_hand_says_what_is_in_season_and_why_a_card_has_no_spot():
    view = scene(position("flat path b52", hand=["red dwarf tulip", "pink wild foxglove"]))
    shown = set(written(ARTIST.hand(view)))
    assert {"In season to Aug", "Mar–May", "No room by a tree", "Best cell: +2"} <= shown
    assert "Shade only, Needs no path. In season. No room by a tree." in str(ARTIST.hand_text(view))


def test_a_partners_cards_are_shown_and_a_rivals_are_not():
    state = position(players=4, mode="teams")
    state.hands[1].cards, state.hands[2].cards = ["gazebo"], ["fountain"]
    for shown in (
        " ".join(written(ARTIST.hand(scene(state)))),
        str(ARTIST.hand_text(scene(state))),
    ):
        assert "fountain" in shown.lower()
        assert "gazebo" not in shown.lower()


def test_every_cards_words_fit_the_hand():
    assert_legible(ARTIST.hand(scene(position(hand=[n for n in CARDS if CARDS[n].has_roots]))))


def test_the_biggest_hand_and_the_fullest_garden_fit_their_messages():
    piles = components(EDITION).piles
    state = sprawling(104, hand=piles[Pile.LARGE][:17], players=4, mode="cooperative")
    deck = [name for pile in piles.values() for name in pile]
    state.pieces += tuple(Piece(name, (2 * x, 2)) for x, name in enumerate(deck, 1))
    assert len(str(ARTIST.hand_text(scene(state, LONG_NAMES)))) <= 900
    assert len(str(ARTIST.text(scene(state, LONG_NAMES)))) <= 3000


@pytest.mark.parametrize(("width", "height"), [(28, 2), (40, 8), (60, 20), (130, 2), (6, 70)])
def test_a_garden_of_any_shape_fits_a_post_and_a_panel(width, height):
    state = sprawling(width, height, hand=["red patio rose"], players=4, mode="teams")
    play(state, "plant red patio rose")
    far_apart = [spot_name(at) for at in ((-width // 2, 2), (0, height), (1, 2), (width // 2, 2))]
    view = scene(state, LONG_NAMES, spots=far_apart)
    for shown in (*ARTIST.post_pictures(), *ARTIST.panel_pictures(view)):
        assert_fit_to_be_inline(shown(view))
    assert set(far_apart) <= set(written(spots_picture(view)))


@pytest.mark.parametrize("cards", [4, 8, 10, 17])
@pytest.mark.parametrize("spots", [(), ("B51", "M70")])
def test_a_big_hand_fits_a_panel_with_the_garden_or_three_partners(cards, spots):
    state = position(players=4, mode="cooperative")
    longest = sorted((name for name in CARDS if CARDS[name].has_roots), key=len)[-cards:]
    for hand in state.hands:
        hand.cards = list(longest)
    view = scene(state, LONG_NAMES, spots=spots)
    canvases = [shown(view) for shown in ARTIST.panel_pictures(view)]
    assert sum(320 * c.image.height / c.image.width for c in canvases) <= 300
    assert all(len(str(shown.describe(view))) <= 1024 for shown in ARTIST.panel_pictures(view))
    for canvas in canvases:
        assert_fit_to_be_inline(canvas)


def test_the_panel_names_each_area_and_then_each_cell_of_one():
    view = scene(position(hand=["red patio rose"]))
    grid = ARTIST.narrow([spot_name((x, y)) for x in range(15) for y in range(15)])
    areas = [area for row in grid for area in row]
    for menu, names in (
        ({"areas": areas}, "123456789"),
        ({"spots": areas[0].spots}, areas[0].spots),
    ):
        shown, *_ = ARTIST.panel_pictures(narrowed := replace(view, **menu))
        assert_fit_to_be_inline(shown(narrowed))
        assert set(names) <= set(written(shown(narrowed)))


def test_beside_its_other_spots_the_last_card_is_shown_however_far_away():
    state = sprawling(80)
    state.pieces += (Piece("flat path", (38, 2)),)
    shown = scene(state, spots=[spot_name((-38, 2))])
    spots, _ = ARTIST.panel_pictures(shown)
    assert {column_name(-38), column_name(38)} <= set(written(spots(shown)))
    assert f"flat path at {spot_name((38, 2))}" in spots.alt(shown)


def test_a_card_that_was_just_drawn_is_marked_and_no_other():
    state = position(hand=["bench", "red patio rose"])
    before = GAME.view(position(hand=["bench"]), 0)
    (hand,) = ARTIST.panel_pictures(scene(state))
    plain, marked = hand(scene(state)), hand(scene(state, before=before))
    (rose,) = (region.box for region in marked.regions if region.name == "card red patio rose")
    assert ImageChops.difference(plain.image, marked.image).getbbox() == rose
    assert hand.key(scene(state)) != hand.key(scene(state, before=before))


def menu_choices(state):
    return [
        c for section in GAME.menus.sections(state, GAME.choices(state)) for c in section.choices
    ]


def regions(pictures, shown):
    return {region.name for picture in pictures for region in picture(shown).regions}


def test_over_a_whole_game_whatever_a_choice_names_is_in_the_pictures_shown():
    for state in Table("botanical", 2).positions()[:-1]:
        plain = Scene(GAME.view(state, state.active), NAMES[:2])
        on_the_page = regions((ARTIST.post[0], *ARTIST.panel_pictures(plain)), plain)
        assert {name for choice in GAME.choices(state) for name in choice.regions} <= on_the_page

        buttons = menu_choices(state)[:6] if state.picked else menu_choices(state)
        panel = replace(plain, spots=list(dict.fromkeys(c.spot for c in buttons if c.spot)))
        on_the_panel = regions(ARTIST.panel_pictures(panel), panel)
        assert {name for choice in buttons for name in choice.regions} <= on_the_panel


def test_every_piece_is_a_region_that_says_what_it_is():
    canvas = ARTIST.post[0](scene(position("flat path b52", "red column maple b51")))
    about = {region.name: str(region.about) for region in canvas.regions}
    assert sum(name.startswith("piece ") for name in about) == 8
    assert about["piece B51"] == "Red column maple: tall, 3 points, Aug–Nov, tree."


def test_in_a_longer_language_no_word_stays_english_or_is_cut_short():
    deck = [name for name in CARDS if CARDS[name].has_roots]
    hands = [deck, *(deck[start : start + 8] for start in range(0, len(deck), 8))]
    states = [
        position("flat path b52", hand=hand, month=9, players=4, mode="teams") for hand in hands
    ]
    play(
        picked := position("flat path b52", hand=["purple cottage lavender"]),
        "plant purple cottage lavender",
    )
    with speaking(PSEUDO):
        shown = scene(picked, spots=["B50"])
        canvases = [ARTIST.hand(scene(state)) for state in states]
        canvases += [ARTIST.board(scene(states[0])), spots_picture(shown), ARTIST.legend(shown)]
        canvases += [figure() for figure in ARTIST.figures.values()]
        words = [ARTIST.text(shown), ARTIST.hand_text(shown), ARTIST.post[0].alt(shown)]
        for canvas in canvases:
            assert_legible(canvas)
            assert not [line for line in written(canvas) if line.endswith("…")]
            words += [*written(canvas), *(region.about for region in canvas.regions)]
        assert bare_english(" ".join(map(str, words)), NAMES) == []
