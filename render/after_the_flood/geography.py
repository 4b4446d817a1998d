"""The map. Each border is one line that both its regions share, so the drawing cannot disagree."""

from functools import cache
from itertools import pairwise
from math import dist, sin

from render.kit.canvas import Box
from render.kit.geometry import Point, smooth
from rules.after_the_flood.components import Place

MAP_HEIGHT = 960

# Where three lands meet, or two and the wilds. Named for what is nearby.
CORNERS: dict[str, Point] = {
    "taurus": (335, 35),
    "carchemish": (322, 160),
    "ugarit": (128, 171),
    "van": (604, 52),
    "khabur": (500, 172),
    "mari": (478, 227),
    "zab": (800, 177),
    "gaza": (112, 327),
    "aqaba": (222, 399),
    "hit": (425, 336),
    "karbala": (392, 404),
    "samarra": (632, 318),
    "diyala": (722, 316),
    "kish": (738, 377),
    "der": (862, 354),
    "marad": (684, 447),
    "borsippa": (522, 467),
    "kut": (916, 396),
    "adab": (912, 477),
    "drehem": (752, 503),
    "ilam": (978, 504),
    "susa": (998, 554),
    "amara": (972, 616),
    "girsu": (866, 641),
    "tibira": (782, 646),
    "kisurra": (740, 586),
    "samawa": (562, 598),
    "ubaid": (686, 722),
    "hammar": (884, 755),
    "batha": (730, 800),
    "karun": (1066, 725),
    "delta": (978, 771),
    "failaka": (940, 877),
    "bushehr": (1176, 735),
    "tarsus": (40, 140),
    "nile": (18, 351),
}

# The bends between two corners. A border that is not here runs straight, but for its wobble.
BENDS: dict[tuple[str, str], list[Point]] = {
    ("tarsus", "taurus"): [(26, 83), (62, 37), (150, 20), (250, 20)],
    ("taurus", "carchemish"): [(312, 92)],
    ("carchemish", "ugarit"): [(230, 177)],
    ("ugarit", "tarsus"): [(98, 147)],
    ("taurus", "van"): [(430, 18), (535, 23)],
    ("van", "khabur"): [(586, 124)],
    ("khabur", "carchemish"): [(410, 182)],
    ("van", "zab"): [(690, 48), (765, 83), (796, 129)],
    ("zab", "diyala"): [(748, 234)],
    ("mari", "samarra"): [(560, 215), (628, 250)],
    ("samarra", "hit"): [(535, 336)],
    ("hit", "mari"): [(420, 275)],
    ("karbala", "aqaba"): [(310, 386)],
    ("aqaba", "gaza"): [(180, 351)],
    ("gaza", "ugarit"): [(140, 275), (142, 219)],
    ("aqaba", "nile"): [(222, 459), (170, 506), (80, 511), (22, 476), (16, 409)],
    ("nile", "gaza"): [(60, 337)],
    ("borsippa", "karbala"): [(446, 456)],
    ("marad", "borsippa"): [(600, 466)],
    ("zab", "der"): [(890, 179), (972, 215), (984, 280), (935, 327)],
    ("kut", "ilam"): [(978, 359), (1070, 336), (1160, 359), (1178, 434), (1100, 489)],
    ("adab", "drehem"): [(830, 501)],
    ("samawa", "borsippa"): [(522, 534)],
    ("ubaid", "samawa"): [(604, 714), (560, 664)],
    ("batha", "ubaid"): [(692, 761)],
    ("girsu", "hammar"): [(886, 693)],
    ("hammar", "batha"): [(810, 771)],
    ("failaka", "batha"): [(870, 912), (785, 900), (740, 848)],
    ("delta", "failaka"): [(950, 821)],
    ("amara", "karun"): [(1026, 663)],
    ("karun", "delta"): [(1026, 756)],
    ("susa", "bushehr"): [(1070, 529), (1164, 531), (1190, 584), (1190, 676)],
    ("bushehr", "karun"): [(1120, 720)],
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
        (256, 424), (320, 408), (382, 422), (420, 466), (438, 508), (398, 536), (320, 520),
        (254, 512), (240, 468),
    ],
    Place.ISIN: [
        (322, 579), (400, 569), (476, 579), (496, 634), (452, 678), (350, 678), (304, 638),
    ],
    Place.LARSA: [
        (372, 706), (456, 696), (530, 710), (552, 760), (500, 789), (390, 803), (352, 761),
    ],
    Place.CHALDEA: [
        (456, 826), (556, 801), (648, 805), (694, 868), (672, 932), (560, 945), (456, 937),
        (432, 885),
    ],
    Place.DILMUN: [
        (1012, 811), (1086, 788), (1164, 800), (1186, 860), (1168, 925), (1084, 940),
        (1004, 923), (986, 865),
    ],
}  # fmt: skip

# From tail to head.
ARROWS: dict[Place, tuple[Point, Point]] = {
    Place.AKKAD: ((424, 506), (470, 436)),
    Place.ISIN: ((476, 594), (548, 551)),
    Place.LARSA: ((526, 720), (584, 668)),
    Place.CHALDEA: ((674, 851), (722, 765)),
}

# The middle of what is written and placed in each region or box.
CENTRES: dict[Place, Point] = {
    Place.IRRIGATION: (150, 574),
    Place.WEAVING: (150, 682),
    Place.TOOLMAKERS: (150, 790),
    Place.SCRIBES: (150, 898),
    Place.HITTITES: (180, 93),
    Place.MITTANI: (452, 93),
    Place.ASSYRIA: (680, 140),
    Place.AMORITES: (280, 272),
    Place.EGYPT: (114, 427),
    Place.KASSITES: (860, 271),
    Place.GUTI: (1052, 416),
    Place.ELAM: (1104, 603),
    Place.AKKAD: (329, 468),
    Place.ISIN: (398, 628),
    Place.LARSA: (448, 743),
    Place.CHALDEA: (566, 870),
    Place.DILMUN: (1086, 867),
    Place.SIPPAR: (532, 276),
    Place.BABYLON: (594, 400),
    Place.NIPPUR: (812, 430),
    Place.SHURUPPAK: (636, 531),
    Place.UMMA: (866, 564),
    Place.URUK: (664, 654),
    Place.UR: (806, 708),
    Place.LAGASH: (956, 701),
    Place.ERIDU: (846, 838),
}

# What a tap on each region covers. No two overlap.
EXTENTS: dict[Place, Box] = {
    Place.HITTITES: (30, 22, 324, 172),
    Place.MITTANI: (326, 20, 582, 178),
    Place.ASSYRIA: (584, 50, 796, 196),
    Place.AMORITES: (136, 180, 420, 350),
    Place.EGYPT: (18, 352, 224, 508),
    Place.KASSITES: (744, 198, 982, 352),
    Place.GUTI: (936, 354, 1180, 494),
    Place.ELAM: (1024, 530, 1190, 724),
    Place.AKKAD: (242, 412, 430, 520),
    Place.ISIN: (306, 570, 496, 680),
    Place.LARSA: (354, 696, 548, 798),
    Place.CHALDEA: (438, 802, 690, 944),
    Place.DILMUN: (988, 790, 1186, 938),
    Place.SIPPAR: (424, 214, 632, 334),
    Place.BABYLON: (432, 336, 722, 462),
    Place.NIPPUR: (724, 362, 914, 498),
    Place.SHURUPPAK: (524, 466, 723, 592),
    Place.UMMA: (752, 502, 986, 636),
    Place.URUK: (564, 594, 740, 718),
    Place.UR: (742, 642, 880, 772),
    Place.LAGASH: (884, 638, 1022, 766),
    Place.ERIDU: (744, 776, 950, 906),
}

# The name of Sumer is on a sign in the mountains, which points to its border.
SUMER_SIGN: Box = (994, 250, 1192, 322)
SUMER_POINTER: list[Point] = [(998, 292), (1034, 318), (890, 376)]

EUPHRATES: list[Point] = [
    (372, -8), (352, 42), (338, 100), (346, 154), (392, 200), (400, 250), (440, 311), (452, 367),
    (486, 417), (536, 467), (546, 526), (578, 584), (586, 651), (640, 698), (706, 716), (736, 768),
    (800, 780), (880, 768), (940, 778), (990, 788),
]  # fmt: skip
TIGRIS: list[Point] = [
    (566, -8), (584, 42), (580, 92), (562, 150), (596, 204), (660, 250), (684, 306), (716, 351),
    (780, 361), (850, 367), (896, 409), (900, 467), (950, 514), (968, 576), (984, 626), (1030, 673),
    (1042, 718), (1046, 760),
]  # fmt: skip
NILE: list[Point] = [(44, 331), (40, 367), (30, 409), (38, 451), (24, 493), (-10, 528)]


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
    gulf_shore = weathered(smooth([CORNERS["failaka"], (934, 918), (956, MAP_HEIGHT + 20)]))
    return [
        [(-20, 147), *along("tarsus ugarit gaza nile"), (-20, 344)],
        [(1220, 751), *along("bushehr karun delta failaka"), *gulf_shore, (1220, MAP_HEIGHT + 20)],
    ]
