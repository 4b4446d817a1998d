"""The drawn map says what the rules' map says: ours, and any club's. SETS=200 tries more."""

import os
from functools import cache
from itertools import combinations, pairwise
from math import dist

import pytest

from render.artist import Scene
from render.taj_mahal import ARTIST, pictures
from render.taj_mahal.atlas import atlas_of
from render.taj_mahal.land import PALACE
from rules.taj_mahal import GAME
from rules.taj_mahal.components import EDITION
from rules.taj_mahal.geography import cross
from tests.maps import EXAMPLE, random_map
from tests.render.test_every_artist import assert_legible
from tests.sets import options
from tests.tables import NAMES

TIDY = ["ours", "moved", "example"]
each_map = pytest.mark.parametrize("name", [*TIDY, *range(int(os.environ.get("SETS", "4")))])


@cache
def edition(name):
    match name:
        case "ours":
            return EDITION
        case "moved":
            return options("taj-mahal", "[150, 68]", "[160, 60]")["components"]
        case "example":
            return EXAMPLE["components"]
    return random_map(name)


def crossings(line, other):
    return sum(cross(a, b, c, d) for a, b in pairwise(line) for c, d in pairwise(other))


def provinces_at(atlas, point):
    """The innermost, if one lies within another."""
    ray = [point, (-1000.1, -333.3)]
    around = [
        (len(outline), name)
        for name, outlines in atlas.country.outlines.items()
        for outline in outlines
        if crossings(ray, [*outline, outline[0]]) % 2
    ]
    return [name for _, name in sorted(around)]


@pytest.mark.parametrize("name", TIDY)
def test_no_drawn_road_crosses_another_on_a_map_where_none_need(name):
    for one, other in combinations(atlas_of(edition(name)).courses.values(), 2):
        if dist(one[0], other[0]) < dist(one[0], one[-1]) + dist(other[0], other[-1]):
            # Without their ends, where roads rightly meet.
            assert not crossings(one[1:-1:2], other[1:-1:2]), (one[0], other[0])


@each_map
def test_a_road_joins_its_two_cities_and_brushes_no_other(name):
    atlas = atlas_of(edition(name))
    cities = atlas.places.cities
    assert list(atlas.courses) == list(atlas.land.roads)
    for (start, end), course in atlas.courses.items():
        assert dist(course[0], cities[start]) + dist(course[-1], cities[end]) < 1
        for city in cities.keys() - {start, end}:
            assert min(dist(point, cities[city]) for point in course) > PALACE * 0.6, (city, start)


@each_map
def test_every_city_and_name_lies_in_its_own_province(name):
    atlas = atlas_of(edition(name))
    for city, province in atlas.land.province_of.items():
        assert provinces_at(atlas, atlas.places.cities[city])[:1] == [province.name]
    for province, heart in atlas.places.hearts.items():
        assert provinces_at(atlas, heart)[:1] == [province]


@each_map
def test_palaces_touch_neither_each_other_nor_a_name_nor_the_title(name):
    cities, hearts, (left, top, right, bottom) = atlas_of(edition(name)).places
    assert min(dist(a, b) for a, b in combinations(cities.values(), 2)) > PALACE * 1.4
    for x, y in cities.values():
        assert all(abs(x - hx) > 96 or abs(y - hy) > 48 for hx, hy in hearts.values())
        assert not (left - 30 < x < right + 30 and top - 30 < y < bottom + 30)


@each_map
def test_each_close_up_shows_its_cities_whole_with_their_codes(name):
    state = GAME.setup(3, 1, {} if name == "ours" else {"components": edition(name)})
    for visit in range(len(state.route)):
        state.visit.number = visit + 1
        codes = list(state.codes.values())
        scene = Scene(GAME.view(state, 0), NAMES[:3], spots=codes)
        for picture in (pictures.PROVINCE, pictures.HAND_AND_PROVINCE):
            canvas = picture(scene)
            assert_legible(canvas)
            assert set(codes) <= {writing.text for writing in canvas.inscriptions}
            boxes = [region.box for region in canvas.regions if region.name in codes]
            assert len(boxes) == len(codes)
            assert all(abs(box[2] - box[0] - box[3] + box[1]) <= 1 for box in boxes)
    board = ARTIST.board(scene)
    assert_legible(board)
    assert set(scene.view.codes.values()) <= {region.name for region in board.regions}


def test_our_own_drawing_stays_when_only_names_and_fortresses_change():
    renamed = options(
        "taj-mahal",
        *('name = "Kashmir"', 'name = "Ladakh"', '"Srinagar"', '"Leh"'),
        *("[150, 68], fortress = true", "[150, 68]", "[286, 112]", "[286, 112], fortress = true"),
    )
    ours, theirs, moved = map(atlas_of, (EDITION, renamed["components"], edition("moved")))
    assert theirs.country.outlines["Ladakh"] == ours.country.outlines["Kashmir"]
    assert theirs.places.cities["Leh"] == ours.places.cities["Srinagar"]
    assert "Jalalabad" in theirs.fortresses
    assert moved.country.outlines["Kashmir"] != ours.country.outlines["Kashmir"]


def test_a_map_keeps_the_lie_of_its_cities():
    atlas = atlas_of(edition("example"))
    for one, other in combinations(atlas.land.cities, 2):
        for axis in (0, 1):
            if abs(given := one.at[axis] - other.at[axis]) >= 4:  # a tenth of the map
                drawn = atlas.places.cities[one.name][axis] - atlas.places.cities[other.name][axis]
                assert given * drawn > 0, (one.name, other.name)
