"""The suite that every game's pictures and texts pass."""

from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from render.artist import Scene
from render.kit.encoding import png
from rules.box import pages
from rules.chance import Chance
from rules.game import clone
from tests.tables import EVERY_ARTIST, NAMES, TABLES

LONG_NAMES = tuple(f"{name} {'W' * 26}" for name in NAMES)
MARGIN = 8

each_table = pytest.mark.parametrize(
    "table", [table for table in TABLES if table.key in EVERY_ARTIST], ids=str
)


def pictures(table, state, names):
    """Every picture of a position, as the active seat sees it."""
    artist = EVERY_ARTIST[table.key]
    view = table.game.view(state, state.active or 0)
    scene = Scene(view, names[: table.players])
    yield artist.board(scene)
    yield artist.hand(scene)
    yield from (detail(scene) for detail in artist.details.values())
    if spots := [choice.spot for choice in table.game.choices(state)[:15] if choice.spot]:
        yield (artist.picker or artist.board)(Scene(view, scene.names, spots=spots))


def assert_legible(canvas):
    width, height = canvas.image.size
    assert width <= 1600
    for writing in canvas.writing:
        left, top, right, bottom = writing.box
        assert writing.size >= width / 60, f"{writing.text!r} is too small for a phone"
        assert min(left, top, width - right, height - bottom) >= MARGIN, f"{writing} is clipped"
    for one, other in combinations(canvas.writing, 2):
        a, b = one.box, other.box
        apart = a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
        assert apart, f"{one.text!r} overlaps {other.text!r}"


@each_table
def test_no_text_is_tiny_clipped_or_overlapping_even_with_long_names(table):
    for state in table.positions(most=5):
        for canvas in pictures(table, state, LONG_NAMES):
            assert_legible(canvas)


@each_table
def test_a_late_board_suits_a_phone_and_keeps_its_colours_in_a_small_file(table):
    board = next(pictures(table, table.positions(most=1)[-1], NAMES)).image
    file = png(board)
    error = ImageChops.difference(board, Image.open(BytesIO(file)).convert("RGB"))
    assert 0.74 <= board.width / board.height <= 1.34
    assert len(file) <= 400_000
    assert max(ImageStat.Stat(error).mean) < 3


@each_table
def test_what_changed_is_marked_and_nothing_else(table):
    artist, names = EVERY_ARTIST[table.key], NAMES[: table.players]
    first, middle, *_ = (table.game.view(state, None) for state in table.positions(most=2))
    plain = artist.board(Scene(middle, names)).image
    assert artist.board(Scene(middle, names, before=middle)).image == plain
    assert artist.board(Scene(middle, names, before=first)).image != plain


@each_table
def test_each_spot_on_the_menu_is_marked_on_the_picture(table):
    artist, names = EVERY_ARTIST[table.key], NAMES[: table.players]
    draw = artist.picker or artist.board
    asking = [s for s in table.positions() if any(c.spot for c in table.game.choices(s)[:15])]
    for state in asking[:: 1 + len(asking) // 3]:
        view = table.game.view(state, state.active)
        spots = list(dict.fromkeys(c.spot for c in table.game.choices(state)[:15] if c.spot))
        marked = draw(Scene(view, names, spots=spots)).image
        assert marked != draw(Scene(view, names, spots=spots[:-1])).image


@each_table
def test_secrets_change_neither_the_public_picture_nor_its_words(table):
    artist, names = EVERY_ARTIST[table.key], NAMES[: table.players]
    state = table.positions(most=2)[1]
    other = clone(state)
    table.audit.change_secrets(other, None, Chance("secrets"))
    one, two = (Scene(table.game.view(s, None), names) for s in (state, other))
    assert artist.board(one).image == artist.board(two).image
    assert artist.text(one) == artist.text(two)


@each_table
def test_texts_fit_their_messages(table):
    artist, names = EVERY_ARTIST[table.key], LONG_NAMES[: table.players]
    for state in table.positions(most=20):
        scene = Scene(table.game.view(state, 0), names)
        assert all(name in artist.text(scene) for name in names)
        assert len(artist.text(scene)) <= 3000
        assert 0 < len(artist.hand_text(scene)) <= 900
        assert 0 < len(artist.headline(scene.view)) <= 80


@each_table
def test_the_rules_pages_figures_exist_and_are_legible(table):
    figures = EVERY_ARTIST[table.key].figures
    assert {page.figure for page in pages(table.game, {}) if page.figure} == set(figures)
    for figure in figures.values():
        assert_legible(figure())
