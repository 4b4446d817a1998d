"""Our own map, drawn by hand. Each table follows the order of the provinces."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist, sin

from render.kit.geometry import Point, between, smooth
from render.taj_mahal import ornament
from render.taj_mahal.atlas.sheet import Country, Line, Ornament, Places, cartouche_at
from render.taj_mahal.palette import PROVINCE_COLOURS
from rules.taj_mahal.geography import Map

# fmt: off
# Where each province's name and tile go, within its ring of roads.
_HEARTS: dict[str, Point] = {
    "Kabul": (180, 144), "Kashmir": (508, 126), "Punjab": (424, 316), "Multan": (164, 364),
    "Sindh": (170, 578), "Delhi": (708, 308), "Ajmer": (444, 550), "Gujarat": (428, 768),
    "Malwa": (748, 778), "Awadh": (1018, 424), "Allahabad": (1030, 666), "Agra": (736, 548),
}

# Each province's corners, clockwise. Neighbours name the same ones, and so share a border.
_CORNERS: dict[str, Sequence[Point]] = {
    "Kabul": [(26, 150), (76, 108), (104, 36), (220, 28), (326, 44), (346, 150), (286, 190),
              (278, 258), (190, 266), (120, 236), (32, 262)],
    "Kashmir": [(326, 44), (420, 30), (500, 44), (606, 26), (664, 84), (696, 184), (586, 214),
                (480, 238), (408, 206), (346, 150)],
    "Punjab": [(346, 150), (408, 206), (480, 238), (586, 214), (592, 290), (548, 352), (560, 430),
               (480, 454), (400, 420), (316, 432), (284, 378), (296, 320), (278, 258), (286, 190)],
    "Multan": [(32, 262), (120, 236), (190, 266), (278, 258), (296, 320), (284, 378), (316, 432),
               (312, 504), (220, 496), (150, 456), (80, 466), (28, 496), (24, 380), (54, 324)],
    "Sindh": [(28, 496), (80, 466), (150, 456), (220, 496), (312, 504), (318, 566), (282, 626),
              (300, 664), (246, 712), (140, 700), (36, 662), (24, 580)],
    "Delhi": [(586, 214), (696, 184), (770, 216), (842, 222), (884, 288), (848, 350), (852, 422),
              (762, 440), (690, 402), (602, 418), (560, 430), (548, 352), (592, 290)],
    "Ajmer": [(316, 432), (400, 420), (480, 454), (560, 430), (602, 418), (606, 502), (558, 576),
              (590, 652), (570, 700), (506, 680), (440, 654), (372, 672), (300, 664), (282, 626),
              (318, 566), (312, 504)],
    "Gujarat": [(300, 664), (372, 672), (440, 654), (506, 680), (570, 700), (612, 792), (596, 890),
                (544, 890), (516, 846), (470, 868), (392, 892), (322, 864), (272, 802), (342, 772),
                (270, 756), (246, 712)],
    "Malwa": [(570, 700), (590, 652), (660, 662), (736, 702), (800, 670), (872, 662), (886, 732),
              (928, 790), (902, 872), (800, 880), (700, 892), (596, 890), (612, 792)],
    "Awadh": [(884, 288), (970, 306), (1060, 312), (1152, 342), (1174, 440), (1168, 550),
              (1088, 560), (1002, 524), (912, 544), (882, 480), (852, 422), (848, 350)],
    "Allahabad": [(912, 544), (1002, 524), (1088, 560), (1168, 550), (1176, 660), (1148, 716),
                  (1122, 790), (1020, 772), (928, 790), (886, 732), (872, 662), (908, 620)],
    "Agra": [(602, 418), (690, 402), (762, 440), (852, 422), (882, 480), (912, 544), (908, 620),
             (872, 662), (800, 670), (736, 702), (660, 662), (590, 652), (558, 576), (606, 502)],
}
_SHORE: Sequence[Point] = [
    (-40, 640), (36, 662), (140, 700), (246, 712), (270, 756), (342, 772), (272, 802), (322, 864),
    (392, 892), (470, 868), (516, 846), (544, 890), (548, 956),
]

_RIVERS: Sequence[Sequence[Point]] = [
    # The Indus and the Sutlej
    [(480, 10), (400, 44), (340, 70), (312, 170), (250, 256), (170, 284), (60, 350), (100, 454),
     (56, 540), (104, 640), (98, 684)],
    [(690, 170), (600, 232), (562, 330), (470, 432), (380, 420), (290, 404), (196, 470),
     (100, 454)],
    # The Ganges and the Yamuna
    [(812, 176), (860, 270), (880, 390), (900, 496), (990, 538), (1090, 578), (1200, 566)],
    [(752, 176), (768, 236), (834, 330), (852, 450), (896, 540), (950, 548), (990, 538)],
    # The Narmada
    [(960, 806), (900, 862), (800, 866), (700, 880), (600, 846), (522, 852)],
]

# Each is a place and a size, from the back to the front.
_PEAKS: Sequence[tuple[Point, float]] = [
    ((716, 74), 0.9), ((786, 84), 1.0), ((748, 122), 1.2), ((706, 150), 0.8), ((806, 160), 1.0),
    ((762, 178), 0.75), ((858, 232), 0.8), ((934, 250), 1.0), ((1010, 256), 1.05),
    ((1090, 268), 1.2), ((1160, 280), 1.1), ((896, 268), 0.7), ((974, 282), 0.75),
    ((1050, 296), 0.8), ((1124, 318), 0.85), ((1176, 334), 0.7), ((62, 66), 0.75), ((36, 104), 0.7),
]
_PALMS: Sequence[tuple[Point, float]] = [
    ((972, 890), 1.0), ((934, 896), 0.7), ((1160, 812), 0.75), ((1156, 892), 1.0),
]
_WAVES = (44, 730), (128, 752), (214, 770), (226, 872), (122, 880), (282, 888)
# fmt: on


def places(land: Map) -> Places:
    names = [province.name for province in land.provinces]
    hearts = dict(zip(names, _HEARTS.values(), strict=True))
    cities = {city.name: city.at for city in land.cities}
    return Places(cities, hearts, cartouche_at(right=True, bottom=False))


def country(land: Map) -> Country:
    names = [province.name for province in land.provinces]
    outlines: list[list[Line]] = [[_wandering([*each, each[0]])] for each in _CORNERS.values()]
    return Country(
        outlines=dict(zip(names, outlines, strict=True)),
        colours=dict(zip(names, PROVINCE_COLOURS, strict=True)),
        seas=[[*_wandering(_SHORE), (-40, _SHORE[-1][1])]],
        islands=[],
        rivers=_RIVERS,
        ornaments=[
            *(Ornament(ornament.peak, *each) for each in _PEAKS),
            *(Ornament(ornament.palm, *each) for each in _PALMS),
            *(Ornament(ornament.wave, at) for at in _WAVES),
            Ornament(ornament.dhow, (190, 846), 0.9),
            Ornament(ornament.compass, (76, 812)),
            Ornament(ornament.procession, (1024, 820), 0.85),
        ],
    )


def _wandering(corners: Sequence[Point]) -> list[Point]:
    return [point for a, b in pairwise(corners) for point in _border(a, b)]


def _border(a: Point, b: Point) -> list[Point]:
    """A crooked line that is the same from either end."""
    if b < a:
        return _border(b, a)[::-1]
    length = dist(a, b)
    across, steps = ((a[1] - b[1]) / length, (b[0] - a[0]) / length), max(2, round(length / 17))
    bends = []
    for step in range(1, steps):
        x, y = between(a, b, step / steps)
        drift = 4.5 * sin(x * 0.047 + y * 0.061) + 3.5 * sin(x * 12.9 + y * 78.2)
        bends.append((x + across[0] * drift, y + across[1] * drift))
    return smooth([a, *bends, b])
