"""The map. Each border is one line that both its regions share, so the drawing cannot disagree."""

from functools import cache
from itertools import pairwise
from math import dist, sin

from render.kit.geometry import Point, smooth
from rules.after_the_flood.components import Place

MAP_HEIGHT = 1150

# Where three lands meet, or two and the wilds. Named for what is nearby.
CORNERS: dict[str, Point] = {
    "taurus": (335, 42),
    "carchemish": (322, 192),
    "ugarit": (128, 205),
    "van": (604, 62),
    "khabur": (492, 196),
    "mari": (478, 272),
    "zab": (800, 212),
    "gaza": (112, 392),
    "aqaba": (222, 478),
    "hit": (425, 412),
    "karbala": (392, 484),
    "samarra": (632, 385),
    "diyala": (722, 378),
    "kish": (738, 452),
    "der": (862, 424),
    "marad": (684, 536),
    "borsippa": (522, 560),
    "kut": (916, 474),
    "adab": (912, 572),
    "drehem": (752, 602),
    "ilam": (978, 604),
    "susa": (998, 664),
    "amara": (972, 738),
    "girsu": (866, 768),
    "tibira": (778, 758),
    "kisurra": (742, 694),
    "samawa": (562, 706),
    "ubaid": (686, 856),
    "hammar": (884, 904),
    "batha": (730, 958),
    "karun": (1066, 868),
    "delta": (978, 924),
    "failaka": (940, 1050),
    "bushehr": (1176, 880),
    "tarsus": (40, 168),
    "nile": (18, 420),
}

# The bends between two corners. A border that is not here runs straight, but for its wobble.
BENDS: dict[tuple[str, str], list[Point]] = {
    ("tarsus", "taurus"): [(26, 100), (62, 44), (150, 24), (250, 24)],
    ("taurus", "carchemish"): [(312, 110)],
    ("carchemish", "ugarit"): [(230, 212)],
    ("ugarit", "tarsus"): [(98, 176)],
    ("taurus", "van"): [(430, 22), (535, 28)],
    ("van", "khabur"): [(580, 140)],
    ("khabur", "carchemish"): [(410, 212)],
    ("van", "zab"): [(690, 58), (765, 100), (796, 155)],
    ("zab", "diyala"): [(748, 280)],
    ("mari", "samarra"): [(560, 258), (628, 300)],
    ("samarra", "hit"): [(535, 416)],
    ("hit", "mari"): [(420, 330)],
    ("karbala", "aqaba"): [(310, 462)],
    ("aqaba", "gaza"): [(180, 420)],
    ("gaza", "ugarit"): [(140, 330), (142, 262)],
    ("aqaba", "nile"): [(222, 550), (170, 606), (80, 612), (22, 570), (16, 490)],
    ("nile", "gaza"): [(60, 404)],
    ("borsippa", "karbala"): [(446, 546)],
    ("marad", "borsippa"): [(600, 558)],
    ("zab", "der"): [(890, 214), (972, 258), (984, 335), (935, 392)],
    ("kut", "ilam"): [(978, 430), (1070, 402), (1160, 430), (1178, 520), (1100, 586)],
    ("adab", "drehem"): [(830, 600)],
    ("samawa", "borsippa"): [(522, 640)],
    ("ubaid", "samawa"): [(610, 842), (562, 782)],
    ("batha", "ubaid"): [(692, 912)],
    ("girsu", "hammar"): [(886, 830)],
    ("hammar", "batha"): [(810, 924)],
    ("failaka", "batha"): [(870, 1082), (785, 1066), (740, 1016)],
    ("delta", "failaka"): [(950, 984)],
    ("amara", "karun"): [(1026, 794)],
    ("karun", "delta"): [(1026, 906)],
    ("susa", "bushehr"): [(1070, 634), (1164, 636), (1190, 700), (1190, 810)],
    ("bushehr", "karun"): [(1120, 862)],
}

# Each region's corners, clockwise.
MAINLAND: dict[Place, str] = {
    Place.HITTITES: "tarsus taurus carchemish ugarit",
    Place.MITTANI: "taurus van khabur carchemish",
    Place.ASSYRIA: "van zab diyala samarra mari khabur",
    Place.AMORITES: "ugarit carchemish khabur mari hit karbala aqaba gaza",
    Place.EGYPT: "gaza aqaba nile",
    Place.KASSITES: "zab der kish diyala",
    Place.GUTI: "kut ilam adab",
    Place.ELAM: "susa bushehr karun amara",
    Place.SIPPAR: "mari samarra hit",
    Place.BABYLON: "hit samarra diyala kish marad borsippa karbala",
    Place.NIPPUR: "kish der kut adab drehem marad",
    Place.SHURUPPAK: "borsippa marad drehem kisurra samawa",
    Place.UMMA: "drehem adab ilam susa amara girsu tibira kisurra",
    Place.URUK: "samawa kisurra tibira ubaid",
    Place.UR: "tibira girsu hammar batha ubaid",
    Place.LAGASH: "girsu amara karun delta hammar",
    Place.ERIDU: "hammar delta failaka batha",
}

AROUND_SUMER = (
    "mari samarra diyala kish der kut adab ilam susa amara karun delta failaka batha ubaid samawa "
    "borsippa karbala hit mari"
)

# Regions that touch no other.
OUTLYING: dict[Place, list[Point]] = {
    Place.AKKAD: [
        (256, 536), (326, 514), (404, 540), (440, 600), (416, 650), (340, 652), (262, 636),
        (240, 586),
    ],
    Place.ISIN: [
        (322, 694), (400, 682), (476, 694), (496, 760), (452, 812), (350, 812), (304, 764),
    ],
    Place.LARSA: [
        (372, 846), (456, 834), (530, 850), (550, 914), (500, 958), (396, 962), (352, 912),
    ],
    Place.CHALDEA: [
        (456, 998), (550, 978), (648, 984), (694, 1046), (672, 1122), (560, 1138), (456, 1128),
        (432, 1060),
    ],
    Place.DILMUN: [
        (1012, 972), (1086, 944), (1164, 958), (1186, 1030), (1168, 1108), (1084, 1126),
        (1004, 1106), (986, 1036),
    ],
}  # fmt: skip

# From tail to head.
ARROWS: dict[Place, tuple[Point, Point]] = {
    Place.AKKAD: ((422, 606), (470, 522)),
    Place.ISIN: ((476, 712), (548, 660)),
    Place.LARSA: ((526, 862), (584, 800)),
    Place.CHALDEA: ((674, 1020), (722, 916)),
}

# The middle of what is written and placed in each region or box.
CENTRES: dict[Place, Point] = {
    Place.IRRIGATION: (150, 706),
    Place.WEAVING: (150, 828),
    Place.TOOLMAKERS: (150, 950),
    Place.SCRIBES: (150, 1072),
    Place.HITTITES: (180, 112),
    Place.MITTANI: (452, 112),
    Place.ASSYRIA: (684, 160),
    Place.AMORITES: (280, 326),
    Place.EGYPT: (114, 512),
    Place.KASSITES: (858, 312),
    Place.GUTI: (1052, 498),
    Place.ELAM: (1104, 722),
    Place.AKKAD: (336, 592),
    Place.ISIN: (398, 752),
    Place.LARSA: (450, 901),
    Place.CHALDEA: (560, 1056),
    Place.DILMUN: (1086, 1038),
    Place.SIPPAR: (530, 338),
    Place.BABYLON: (594, 480),
    Place.NIPPUR: (812, 516),
    Place.SHURUPPAK: (636, 628),
    Place.UMMA: (866, 676),
    Place.URUK: (662, 770),
    Place.UR: (800, 842),
    Place.LAGASH: (956, 840),
    Place.ERIDU: (846, 1000),
}

EUPHRATES: list[Point] = [
    (372, -10), (352, 50), (338, 120), (346, 184), (392, 240), (400, 300), (440, 372), (452, 440),
    (486, 500), (536, 560), (546, 630), (578, 700), (586, 780), (640, 836), (706, 858), (736, 920),
    (800, 934), (880, 920), (940, 932), (990, 944),
]  # fmt: skip
TIGRIS: list[Point] = [
    (566, -10), (584, 50), (580, 110), (562, 180), (596, 244), (660, 300), (684, 366), (716, 420),
    (780, 432), (850, 440), (896, 490), (900, 560), (950, 616), (968, 690), (984, 750), (1030, 806),
    (1042, 860), (1046, 910),
]  # fmt: skip
NILE: list[Point] = [(44, 396), (40, 440), (30, 490), (38, 540), (24, 590), (-10, 632)]


def border(start: str, end: str) -> list[Point]:
    """The line between two corners, which is the same from either side."""
    if (end, start) in BENDS or ((start, end) not in BENDS and start > end):
        return border(end, start)[::-1]
    return weathered(smooth([CORNERS[start], *BENDS.get((start, end), []), CORNERS[end]]))


def weathered(line: list[Point]) -> list[Point]:
    """A line with a wobble, which dies away at its ends so that they still meet others."""
    worn = []
    for x, y in line:
        depth = min(1, dist((x, y), line[0]) / 24, dist((x, y), line[-1]) / 24)
        across = 2.6 * sin(y / 13 + x / 41) + 1.2 * sin(y / 5.3 + x / 17)
        down = 2.6 * sin(x / 15 + y / 37) + 1.2 * sin(x / 5.9 + y / 19)
        worn.append((x + depth * across, y + depth * down))
    return worn


def along(corners: str) -> list[Point]:
    return [point for ends in pairwise(corners.split()) for point in border(*ends)]


@cache
def outline(region: Place) -> list[Point]:
    if region in OUTLYING:
        return weathered(smooth(OUTLYING[region], closed=True))
    return along(f"{MAINLAND[region]} {MAINLAND[region].split()[0]}")


def seas() -> list[list[Point]]:
    """The Mediterranean and the Gulf."""
    gulf_shore = weathered(smooth([CORNERS["failaka"], (934, 1100), (956, MAP_HEIGHT + 20)]))
    return [
        [(-20, 176), *along("tarsus ugarit gaza nile"), (-20, 412)],
        [(1220, 900), *along("bushehr karun delta failaka"), *gulf_shore, (1220, MAP_HEIGHT + 20)],
    ]
