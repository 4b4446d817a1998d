"""Where everything lies on the map."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import dist, sin

from render.kit.geometry import Point, between, smooth
from rules.taj_mahal.components import City

MAP_HEIGHT = 916

# fmt: off
CITIES: dict[City, Point] = {
    "Kabul": (122, 76), "Jalalabad": (272, 96), "Peshawar": (246, 212), "Ghazni": (76, 196),
    "Baramulla": (378, 104), "Srinagar": (528, 62), "Kishtwar": (618, 142), "Rajauri": (442, 186),
    "Sialkot": (346, 252), "Amritsar": (518, 256), "Jalandhar": (510, 376), "Lahore": (360, 384),
    "Leiah": (92, 306), "Multan": (252, 320), "Derawar": (246, 442), "Uch": (72, 420),
    "Larkana": (84, 520), "Sukkur": (228, 536), "Umarkot": (246, 646), "Thatta": (84, 630),
    "Sirhind": (632, 250), "Haridwar": (792, 252), "Delhi": (790, 366), "Hisar": (612, 366),
    "Bikaner": (364, 478), "Amber": (536, 486), "Chittor": (518, 614), "Jodhpur": (350, 596),
    "Bhuj": (326, 712), "Patan": (470, 700), "Baroda": (548, 796), "Junagadh": (376, 836),
    "Ujjain": (622, 722), "Chanderi": (806, 716), "Raisen": (842, 826), "Mandu": (662, 850),
    "Bareilly": (912, 332), "Bahraich": (1076, 364), "Ayodhya": (1122, 484), "Lucknow": (930, 466),
    "Kara": (958, 590), "Jaunpur": (1124, 594), "Chunar": (1104, 720), "Kalinjar": (944, 728),
    "Mathura": (646, 470), "Agra": (786, 468), "Etawah": (856, 560), "Gwalior": (776, 630),
    "Bayana": (634, 604),
}

# Where each province's name and tile go, within its ring of roads.
HEARTS: dict[str, Point] = {
    "Kabul": (180, 146), "Kashmir": (492, 128), "Punjab": (436, 314), "Multan": (162, 372),
    "Sindh": (162, 584), "Delhi": (702, 306), "Ajmer": (440, 540), "Gujarat": (428, 764),
    "Malwa": (734, 778), "Awadh": (1006, 412), "Allahabad": (1034, 652), "Agra": (728, 548),
}

# Each province's corners, clockwise. Neighbours name the same ones, and so share a border.
_CORNERS: dict[str, Sequence[Point]] = {
    "Kabul": [(30, 150), (62, 48), (200, 30), (326, 52), (318, 186), (288, 262), (160, 252),
              (34, 262)],
    "Kashmir": [(326, 52), (450, 34), (596, 28), (664, 84), (680, 178), (572, 204), (440, 224),
                (318, 186)],
    "Punjab": [(318, 186), (440, 224), (572, 204), (574, 300), (556, 420), (430, 440), (310, 424),
               (288, 262)],
    "Multan": [(34, 262), (160, 252), (288, 262), (310, 424), (292, 494), (160, 484), (28, 466)],
    "Sindh": [(28, 466), (160, 484), (292, 494), (304, 652), (246, 712), (140, 700), (36, 662)],
    "Delhi": [(572, 204), (680, 178), (790, 204), (868, 278), (856, 412), (720, 414), (594, 432),
              (556, 420), (574, 300)],
    "Ajmer": [(310, 424), (430, 440), (556, 420), (594, 432), (580, 540), (592, 652), (556, 684),
              (430, 648), (304, 652), (292, 494)],
    "Gujarat": [(304, 652), (430, 648), (556, 684), (596, 780), (590, 896), (544, 890), (516, 846),
                (470, 868), (392, 892), (322, 864), (272, 802), (342, 772), (270, 756), (246, 712)],
    "Malwa": [(556, 684), (592, 652), (740, 682), (872, 660), (898, 786), (872, 878), (740, 894),
              (590, 896), (596, 780)],
    "Awadh": [(868, 278), (1010, 296), (1150, 342), (1174, 440), (1168, 542), (1030, 528),
              (902, 526), (856, 412)],
    "Allahabad": [(902, 526), (1030, 528), (1168, 542), (1170, 690), (1124, 776), (1000, 782),
                  (898, 786), (872, 660)],
    "Agra": [(594, 432), (720, 414), (856, 412), (902, 526), (872, 660), (740, 682), (592, 652),
             (580, 540)],
}
_SHORE: Sequence[Point] = [
    (0, 650), (36, 662), (140, 700), (246, 712), (270, 756), (342, 772), (272, 802), (322, 864),
    (392, 892), (470, 868), (516, 846), (544, 890), (548, 920),
]

RIVERS: Sequence[Sequence[Point]] = [
    # The Indus, with the Chenab and the Sutlej
    [(470, 20), (392, 54), (326, 128), (286, 216), (190, 280), (52, 350), (40, 450), (120, 480),
     (48, 570), (46, 668)],
    [(690, 196), (590, 236), (548, 330), (440, 412), (300, 396), (200, 468), (120, 480)],
    # The Ganges and the Yamuna
    [(800, 190), (842, 290), (872, 400), (900, 500), (990, 548), (1080, 556), (1200, 640)],
    [(742, 176), (824, 330), (826, 430), (880, 516), (930, 552), (990, 548)],
    # The Narmada
    [(1010, 830), (900, 856), (790, 880), (690, 884), (600, 846), (520, 852)],
]

# Each is a place and a size, from the back to the front.
PEAKS: Sequence[tuple[Point, float]] = [
    ((716, 74), 0.9), ((786, 84), 1.0), ((748, 122), 1.2), ((706, 150), 0.8), ((806, 160), 1.0),
    ((762, 178), 0.75), ((858, 232), 0.8), ((934, 250), 1.0), ((1010, 256), 1.05),
    ((1090, 268), 1.2), ((1160, 280), 1.1), ((896, 268), 0.7), ((974, 282), 0.75),
    ((1050, 296), 0.8), ((1124, 318), 0.85), ((1176, 334), 0.7), ((36, 70), 0.7), ((26, 112), 0.6),
]
PALMS: Sequence[tuple[Point, float]] = [
    ((930, 836), 0.8), ((962, 892), 1.0), ((918, 896), 0.75), ((1160, 824), 0.8),
    ((1166, 892), 0.95),
]
# fmt: on


@cache
def outline(province: str) -> list[Point]:
    corners = _CORNERS[province]
    return _wandering([*corners, corners[0]])


def coast() -> list[Point]:
    return _wandering(_SHORE)


@cache
def road(start: City, end: City) -> list[Point]:
    """A gentle curve, which bows away from the nearest province's name."""
    a, b = CITIES[start], CITIES[end]
    middle = between(a, b)
    heart = min(HEARTS.values(), key=lambda heart: dist(heart, middle))
    bow = 0.06 * dist(a, b) / dist(heart, middle)
    return smooth([a, between(middle, heart, -bow), b])


def _wandering(corners: Sequence[Point]) -> list[Point]:
    return [point for a, b in pairwise(corners) for point in _border(a, b)]


def _border(a: Point, b: Point) -> list[Point]:
    """A crooked line that is the same from either end."""
    if b < a:
        return _border(b, a)[::-1]
    length = dist(a, b)
    across, steps = ((a[1] - b[1]) / length, (b[0] - a[0]) / length), max(2, round(length / 21))
    bends = []
    for step in range(1, steps):
        x, y = between(a, b, step / steps)
        drift = 4.5 * sin(x * 0.047 + y * 0.061) + 3.5 * sin(x * 12.9 + y * 78.2)
        bends.append((x + across[0] * drift, y + across[1] * drift))
    return smooth([a, *bends, b])
