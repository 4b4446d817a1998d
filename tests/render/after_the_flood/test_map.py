"""What looks adjacent is adjacent, and every piece sits in its own region."""

from functools import cache
from itertools import combinations, product

import pytest
from PIL import Image, ImageChops, ImageDraw

from render.after_the_flood import layout
from render.after_the_flood.geography import ARROWS, MAP_HEIGHT, outline
from render.kit.canvas import WIDTH
from rules.after_the_flood.components import BOXES, EDITION, components

PLACES = components(EDITION).map.places
REGIONS = [place for place in PLACES if place not in BOXES]


@cache
def shape(region, grown=0):
    """A region's pixels, with its edge moved out or in."""
    mask = Image.new("1", (WIDTH, MAP_HEIGHT))
    draw = ImageDraw.Draw(mask)
    draw.polygon(outline(region), 1)
    for point in outline(region) if grown else ():
        draw.circle(point, abs(grown), int(grown > 0))
    return mask


def shared(one, other):
    return ImageChops.logical_and(one, other).getbbox()


def test_regions_share_a_long_border_if_the_rules_say_so_and_otherwise_stand_well_apart():
    for one, other in combinations(REGIONS, 2):
        if one in PLACES[other].exits and other in PLACES[one].exits:
            left, top, right, bottom = shared(shape(one, 2), shape(other, 2))
            assert max(right - left, bottom - top) >= 60, (one, other)
            assert not shared(shape(one, -6), shape(other, -6)), (one, other)
        else:
            assert not shared(shape(one, 6), shape(other, 6)), (one, other)


def test_each_one_way_link_is_an_arrow_from_its_region_into_the_next():
    one_way = {a: b for a in REGIONS for b in PLACES[a].exits if a not in PLACES[b].exits}
    assert set(ARROWS) == set(one_way)
    for region, (tail, head) in ARROWS.items():
        assert shape(region).getpixel(tail)
        assert shape(one_way[region]).getpixel(head)


@pytest.mark.parametrize("region", REGIONS)
def test_names_and_pieces_lie_well_within_their_region(region):
    slots = layout.slots(region, PLACES[region])
    crews = [] if PLACES[region].sumer else layout.row(slots.crews, 3, layout.CREW)
    for x, y in [slots.name, slots.wares, slots.army, *crews]:
        assert shape(region, -16).getpixel((round(x), round(y)))


def test_no_worker_in_a_region_covers_a_box():
    for region, box in product(REGIONS, BOXES):
        left, top, right, bottom = layout.extent(box)
        for x, y in layout.row(layout.slots(region, PLACES[region]).crews, 3, layout.CREW + 2):
            reach = layout.CREW / 2
            assert not (left - reach < x < right + reach and top - reach < y < bottom + reach)


@pytest.mark.parametrize("region", REGIONS)
def test_the_close_up_shows_a_regions_workers_whole_or_not_at_all(region):
    left, top, _, bottom = layout.SUMER
    x, y = layout.slots(region, PLACES[region]).crews
    reach = 0.4 * layout.CREW  # a token's sprite has a margin
    assert x < left or all(abs(y - edge) > reach for edge in (top, bottom))
