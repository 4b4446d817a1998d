"""The suite that every game's pictures and texts pass."""

import re
from dataclasses import replace
from functools import cache, partial
from io import BytesIO
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops, ImageStat

from render import ARTISTS, every_icon
from render.artist import Scene
from render.kit.encoding import png
from rules.box import pages
from rules.chance import Chance
from rules.game import clone
from tests.tables import EVERY_ARTIST, EVERY_GAME, NAMES, TABLES, Table

LONG_NAMES = tuple(f"{name} ".ljust(32, "W") for name in NAMES)
MARGIN = 8

each_table = pytest.mark.parametrize(
    "table", [table for table in TABLES if table.key in EVERY_ARTIST], ids=str
)
# Each game's fullest table. Pearls has no pictures but those of release 1.0.0.
FULLEST = [Table(key, EVERY_GAME[key].player_counts[-1]) for key in ARTISTS]
each_artist = pytest.mark.parametrize("table", FULLEST, ids=str)


def pictures(table, state, names):
    """Every picture of a position, as the active seat sees it."""
    artist = EVERY_ARTIST[table.key]
    view = table.game.view(state, state.active or 0)
    scene = Scene(view, names[: table.players])
    yield artist.board(scene)
    yield artist.hand(scene)
    yield from (detail(scene) for detail in artist.details.values())
    if spots := [choice.spot for choice in table.game.choices(state)[:15] if choice.spot]:
        yield question_picture(artist, Scene(view, scene.names, spots=spots))


def question_picture(artist, scene):
    return artist.panel_pictures(scene)[0](scene)


def panel_scenes(table, state, names):
    """What the active seat may be shown: a long menu as its best few, its areas and one area."""
    narrow = EVERY_ARTIST[table.key].narrow
    scene = Scene(table.game.view(state, state.active), names[: table.players])
    spots = list(dict.fromkeys(c.spot for c in table.game.choices(state) if c.spot))
    if not (narrow and spots):
        yield replace(scene, spots=spots)
        return
    yield replace(scene, spots=spots[:5])
    while len(areas := [area for row in narrow(spots) for area in row if area]) < len(spots):
        yield replace(scene, areas=areas)
        spots = max((area.spots for area in areas), key=len)
    yield replace(scene, spots=spots)


@each_artist
def test_nobody_is_to_play_once_a_match_has_ended_early(table):
    artist, state = ARTISTS[table.key], table.positions()[0]
    playing = Scene(table.game.view(state, None), NAMES[: table.players])
    ended, board = replace(playing, ended=True), artist.whole_picture()
    marked = re.compile(r"\(to play|is playing now")
    assert marked.search(str(artist.text(playing)))
    assert not marked.search(str(artist.text(ended)))
    assert board.key(ended) != board.key(playing)
    assert png(board(ended).image) != png(board(playing).image)


@each_artist
def test_the_last_board_shows_whichever_winners_it_is_given(table):
    artist, last = ARTISTS[table.key], table.game.view(table.positions()[-1], None)
    views = [artist.with_winners(last, winners) for winners in ((), (0,), (1,))]
    scenes = [Scene(view, NAMES[: table.players], ended=True) for view in views]
    assert len({str(artist.text(scene)) for scene in scenes}) == len(scenes)
    assert not re.search(r"\b(wins|winner|Won by)\b", str(artist.text(scenes[0])))
    for picture in (artist.whole_picture(), *artist.post_pictures()):
        drawn = {picture.key(scene): png(picture(scene).image) for scene in scenes}
        assert all(png(picture(scene).image) == drawn[picture.key(scene)] for scene in scenes)
    assert len({artist.whole_picture().key(scene) for scene in scenes}) == len(scenes)


@cache
def messages(table):
    """The scene and the pictures of every post and panel of a game, in order."""
    artist, states, names = EVERY_ARTIST[table.key], table.positions(), LONG_NAMES[: table.players]
    sent = []
    for before, state in pairwise(states):
        sent += [(s, artist.panel_pictures(s)) for s in panel_scenes(table, before, names)]
        if state.turn != before.turn:
            now, then = (table.game.view(s, None) for s in (state, before))
            sent.append((Scene(now, names, then), artist.post_pictures()))
        if state.active != before.active:
            waiting = Scene(table.game.view(state, before.active), names)
            sent.append((waiting, artist.panel_pictures(waiting)))
    return sent


def some_of_each_kind(table, most=3):
    """The first, the last and a few more of each set of pictures."""
    kinds = {}
    for scene, shown in messages(table):
        kinds.setdefault(tuple(shown), []).append(scene)
    for shown, scenes in kinds.items():
        for scene in (*scenes[: -1 : 1 + len(scenes) // (most - 1)], scenes[-1]):
            yield scene, shown


def assert_fit_to_be_inline(canvas):
    """A phone shows it 320 pixels wide, and a desktop fits it into 600 by 350."""
    assert_legible(canvas)
    width, height = canvas.image.size
    assert width >= 1.25 * height
    shrinking = canvas.scale * min(320 / width, 600 / width, 350 / height)
    for writing in (*canvas.writing, *canvas.inscriptions):
        assert writing.fine or writing.size * shrinking >= 9, f"{writing} is under 9 pixels"


def assert_legible(canvas):
    left, top, right, bottom = canvas.window
    assert canvas.image.width <= 1600
    for writing in canvas.writing:
        box = writing.box
        assert writing.size >= (right - left) / 60, f"{writing.text!r} is too small for a phone"
        gaps = box[0] - left, box[1] - top, right - box[2], bottom - box[3]
        assert min(gaps) >= MARGIN, f"{writing} is clipped"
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
    draw = partial(question_picture, artist)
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
        board = str(artist.text(scene))
        assert all(name in board for name in names)
        assert len(board) <= 3000
        assert 0 < len(str(artist.hand_text(scene))) <= 900
        assert 0 < len(str(artist.headline(scene.view))) <= 80


@each_table
def test_the_rules_pages_figures_exist_and_are_legible(table):
    figures = EVERY_ARTIST[table.key].figures
    assert {page.figure for page in pages(table.game, {}) if page.figure} == set(figures)
    for figure in figures.values():
        assert_legible(figure())


@each_artist
def test_posts_and_panels_are_wide_and_legible_and_a_panel_leaves_room_for_its_buttons(table):
    for scene, shown in some_of_each_kind(table):
        canvases = [picture(scene) for picture in shown]
        for canvas in canvases:
            assert_fit_to_be_inline(canvas)
        if scene.view.seat is not None:
            assert sum(320 * c.image.height / c.image.width for c in canvases) <= 360


@each_artist
def test_a_panel_marks_each_spot_and_area_on_its_menu(table):
    for scene, shown in some_of_each_kind(table):
        if scene.spots:
            fewer = replace(scene, spots=scene.spots[:-1])
        elif scene.areas:
            fewer = replace(scene, areas=scene.areas[:-1])
        else:
            continue
        assert shown[0](scene).image != shown[0](fewer).image
        assert shown[0].key(scene) != shown[0].key(fewer)


@each_artist
def test_each_picture_of_a_post_marks_what_changed_and_nothing_else(table):
    first, middle, *_ = (table.game.view(state, None) for state in table.positions(most=2))
    plain = Scene(middle, NAMES[: table.players])
    for picture in ARTISTS[table.key].post_pictures():
        assert picture(replace(plain, before=middle)).image == picture(plain).image
        assert picture(replace(plain, before=first)).image != picture(plain).image


@each_artist
def test_equal_keys_give_equal_pictures_and_spare_many(table):
    first_with, repeats, shown_in_all = {}, {}, 0
    for scene, shown in messages(table):
        for picture in shown:
            shown_in_all += 1
            if (earlier := first_with.setdefault(picture.key(scene), scene)) is not scene:
                repeats.setdefault(picture, []).append((earlier, scene))
    assert sum(map(len, repeats.values())) > shown_in_all / 10
    for picture, pairs in repeats.items():
        for one, other in pairs[:: 1 + len(pairs) // 8]:
            assert picture(one).image == picture(other).image, picture.name


@pytest.mark.parametrize("table", [*FULLEST, Table("botanical", 4, (("mode", "teams"),))], ids=str)
def test_no_key_picture_or_description_depends_on_a_secret(table):
    artist = ARTISTS[table.key]
    closer = [*map(artist.detail_picture, artist.details), artist.whole_picture()]
    state = table.positions(most=2)[1]
    for seat in (None, state.active):
        other = clone(state)
        table.audit.change_secrets(other, seat, Chance("secrets"))
        one, two = (Scene(table.game.view(s, seat), NAMES[: table.players]) for s in (state, other))
        shown = artist.post_pictures() if seat is None else artist.panel_pictures(one)
        for picture in (*shown, *closer):
            assert (picture.key(one), picture.alt(one)) == (picture.key(two), picture.alt(two))
        for picture in shown:
            assert picture(one).image == picture(two).image


@each_artist
def test_every_description_is_written_to_fit(table):
    artist = ARTISTS[table.key]
    closer = [*map(artist.detail_picture, artist.details), artist.whole_picture(), artist.legend]
    for scene, shown in messages(table):
        for picture in (*shown, *(closer if scene.view.seat is None else ())):
            assert 0 < len(str(picture.describe(scene))) <= 1024, picture.name


@each_artist
def test_one_of_a_thing_is_never_in_the_plural(table):
    artist = ARTISTS[table.key]
    plural = r"\b1 (armie|camel|card|date|gem|path|point|talent|textile|tile|tool|worker)s\b"
    for state in table.positions(most=12):
        scene = Scene(table.game.view(state, 0), NAMES[: table.players])
        drawn = " ".join(writing.text for writing in artist.hand(scene).writing)
        for words in (drawn, artist.text(scene), artist.hand_text(scene)):
            assert not re.search(plural, str(words).lower())


@each_artist
def test_the_key_is_wide_and_legible_and_its_words_say_the_same(table):
    legend = ARTISTS[table.key].legend
    scene = Scene(table.game.view(table.setup(1), None), NAMES[: table.players])
    canvas = legend(scene)
    assert_fit_to_be_inline(canvas)
    assert all(writing.text in legend.alt(scene) for writing in canvas.writing)


@each_artist
def test_every_question_has_a_page_of_the_rules(table):
    views = [table.game.view(state, state.active) for state in table.positions()[:-1]]
    named = set(map(ARTISTS[table.key].rules_page, views))
    assert len(named) > 1
    assert named <= {page.title for page in pages(table.game, {})}


def test_every_icon_has_a_name_of_its_own_and_shows_small_on_dark_and_light():
    icons = every_icon()
    assert len({icon.name for icon in icons}) == len(icons)
    for icon in icons:
        assert re.fullmatch(r"[a-z0-9_]{2,32}", icon.name)
        image = Image.open(BytesIO(icon.png()))
        assert (image.format, image.size) == ("PNG", (128, 128))
        for theme in ("#313338", "#ffffff"):
            ground = Image.new("RGBA", image.size, theme)
            difference = ImageChops.difference(Image.alpha_composite(ground, image), ground)
            standing_out = sum(difference.convert("L").resize((22, 22)).histogram()[40:])
            assert standing_out >= 40, f"{icon.name} is lost on {theme}"


@each_artist
def test_many_of_a_games_buttons_have_an_icon(table):
    choices = [c for state in table.positions() for c in table.game.choices(state) if not c.spot]
    icons = ARTISTS[table.key].icons
    dressed = [c for c in choices if c.icon]
    assert {c.icon for c in choices} <= {"", *(icon.name for icon in icons)}
    assert len(dressed) > len(choices) / 2


def test_an_artist_written_for_the_first_release_still_fills_posts_and_panels():
    table = next(table for table in TABLES if table.key not in ARTISTS)
    artist = EVERY_ARTIST[table.key]
    scene = Scene(table.game.view(table.setup(1), 0), NAMES[: table.players])
    (post,), (board, hand) = artist.post_pictures(), artist.panel_pictures(scene)
    assert post(scene).image == board(scene).image == artist.board(scene).image
    assert hand.alt(scene) == str(artist.hand_text(scene))
    assert post(scene).encoded() == ("png", png(artist.board(scene).image))
    assert post.key(scene) != post.key(replace(scene, names=LONG_NAMES[: table.players]))
    wordy = replace(post, describe=lambda scene: "pearl " * 400).alt(scene)
    assert len(wordy) <= 1024
    assert wordy.endswith("pearl …")
