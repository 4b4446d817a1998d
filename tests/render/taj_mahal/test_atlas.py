"""The drawn map says what the rules' map says."""

from itertools import combinations, pairwise
from math import dist

from render.taj_mahal.atlas import CITIES, HEARTS, outline, road
from render.taj_mahal.land import PALACE
from rules.taj_mahal.components import EDITION, components

LAND = components(EDITION).map


def side(a, b, point):
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def crossings(line, other):
    return sum(
        side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
        for a, b in pairwise(line)
        for c, d in pairwise(other)
    )


def provinces_at(point):
    ray = [point, (-1000.1, -333.3)]
    return [
        province.name for province in LAND.provinces if crossings(ray, outline(province.name)) % 2
    ]


def test_no_drawn_road_crosses_another():
    assert crossings(road("Bikaner", "Chittor"), road("Amber", "Jodhpur")) == 1
    for one, other in combinations(LAND.roads, 2):
        if dist(CITIES[one[0]], CITIES[other[0]]) < 2 * 250:
            # Without their ends, where roads rightly meet.
            assert not crossings(road(*one)[1:-1], road(*other)[1:-1]), (one, other)


def test_a_road_joins_its_two_cities_and_brushes_no_other():
    for start, end in LAND.roads:
        course = road(start, end)
        assert dist(course[0], CITIES[start]) + dist(course[-1], CITIES[end]) < 1
        assert dist(course[0], course[-1]) < 250
        for city in CITIES.keys() - {start, end}:
            assert min(dist(point, CITIES[city]) for point in course) > PALACE * 0.75


def test_every_city_and_name_lies_in_its_own_province_and_no_other():
    assert CITIES.keys() == LAND.province_of.keys()
    for city, province in LAND.province_of.items():
        assert provinces_at(CITIES[city]) == [province.name]
    for name, heart in HEARTS.items():
        assert provinces_at(heart) == [name]


def test_palaces_in_neighbouring_cities_do_not_touch():
    assert min(dist(a, b) for a, b in combinations(CITIES.values(), 2)) > PALACE * 1.4
