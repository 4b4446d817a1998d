"""The six symbols and the four goods, each drawn in a square from 0 to 100."""

from collections.abc import Callable

from PIL.Image import Image

from render.kit.cache import drawn_once
from render.kit.colour import INK, WHITE
from render.kit.pen import Fade, Pen
from render.taj_mahal.palette import GOLD, MARBLE, OLD_GOLD
from rules.taj_mahal.components import Good, Symbol

SKIN = "#e0a877"
RUBY = "#c8322b"
EMERALD = "#23935a"
LINE = 3


def elephant(pen: Pen) -> None:
    pen.path("M13 44 C6 50 6 60 5 68", stroke=INK, width=3.5)
    pen.path("M30 62 H43 V85 H32 Z M60 58 H74 L76 85 H64 Z", "#69738a", INK, LINE)
    pen.path(
        "M11 50 C9 30 26 21 44 22 C52 22 56 24 60 23 C66 13 86 16 89 33 C91 44 88 53 89 63 "
        "C89 69 92 71 96 68 L98 75 C90 83 79 78 79 65 C79 60 78 56 75 54 C72 58 69 59 66 59 "
        "L65 88 H51 L51 68 C44 70 37 70 31 68 L29 88 H14 C15 74 12 62 11 50 Z",
        Fade("#aab3c5", "#7f899f"),
        INK,
        LINE,
    )
    pen.path("M23 26 C31 21 42 21 48 22 V53 C40 58 30 58 23 53 Z", RUBY, INK, 2)
    pen.path("M25 49 C32 53 39 53 46 49", stroke=GOLD, width=4)
    pen.oval((35.5, 36), 4.5, GOLD)
    pen.path("M66 28 C52 22 48 42 56 52 C63 57 70 47 69 39", "#c3cad8", INK, 2.5)
    pen.path("M76 50 C82 55 91 55 98 48 C96 60 82 63 74 56 Z", WHITE, INK, 2)
    pen.oval((79, 35), 2.6, INK)


def crown(pen: Pen) -> None:
    pen.path("M24 62 C18 30 38 28 50 24 C62 28 82 30 76 62 Z", RUBY, INK, LINE)
    pen.path(
        "M18 72 L7 32 C18 38 27 46 32 55 C35 40 43 32 50 17 C57 32 65 40 68 55 "
        "C73 46 82 38 93 32 L82 72 Z",
        Fade("#ffe07a", "#e0a51f"),
        INK,
        LINE,
    )
    pen.path("M16 70 C36 64 64 64 84 70 L82 87 C62 82 38 82 18 87 Z", "#d1931a", INK, LINE)
    for pearl in ((8, 29), (50, 13), (92, 29)):
        pen.oval(pearl, 5.5, WHITE, INK, 2.5)
    pen.path("M50 40 L57 51 L50 61 L43 51 Z", EMERALD, INK, 2)
    for x, y in ((31, 76), (50, 74.5), (69, 76)):
        pen.oval((x, y), 4, RUBY if x == 50 else WHITE)


def vizier(pen: Pen) -> None:
    pen.path("M29 48 H71 V68 H29 Z", SKIN, INK, LINE)
    pen.path(
        "M28 60 C34 72 42 66 50 67 C58 66 66 72 72 60 C76 80 62 90 50 98 C38 90 24 80 28 60 Z",
        "#f4f1ea",
        INK,
        LINE,
    )
    pen.path("M37 76 C43 76 47 73 50 71 C53 73 57 76 63 76", stroke=INK, width=2.5)
    pen.path(
        "M26 56 C4 50 6 20 32 17 C42 11 58 11 68 17 C94 20 96 50 74 56 C66 54 56 50 50 45 "
        "C44 50 34 54 26 56 Z",
        Fade("#43b877", "#177345"),
        INK,
        LINE,
    )
    folds = "M50 45 C58 32 70 25 82 24 M50 45 C42 32 30 25 18 24 M62 51 C70 43 80 39 89 39 "
    pen.path(folds + "M38 51 C30 43 20 39 11 39", stroke="#0d4a2b", width=2.2)
    pen.path("M49 32 C40 18 46 4 63 3 C57 11 59 22 53 32 Z", WHITE, INK, 2.2)
    pen.oval((50, 36), (7, 8), RUBY, GOLD, 3)
    for x in (41, 59):
        pen.oval((x, 59), 2.5, INK)


def general(pen: Pen) -> None:
    for mirror in (False, True):
        with pen.at((50, 0), mirror=mirror):
            pen.path("M-29 72 C0 50 26 32 41 4 C52 34 12 62 -23 80 Z", "#e9eef5", INK, LINE)
            pen.line([(-27, 77), (-39, 89)], INK, 11)
            pen.line([(-27, 77), (-39, 89)], GOLD, 6)
            pen.line([(-36, 68), (-18, 87)], INK, 9)
            pen.line([(-36, 68), (-18, 87)], GOLD, 4)
    pen.oval((50, 53), 26, Fade("#4a7fdc", "#1f4594"), INK, LINE)
    pen.oval((50, 53), 20.5, stroke=GOLD, width=2.5)
    for boss in ((42, 45), (58, 45), (42, 61), (58, 61)):
        pen.oval(boss, 4.2, GOLD)


def monk(pen: Pen) -> None:
    saffron = Fade("#fb9b30", "#e2680e")
    pen.path(
        "M38 37 C28 39 26 48 22 60 L12 72 L20 78 L34 64 H66 L80 78 L88 72 L78 60 "
        "C74 48 72 39 62 37 Z",
        SKIN,
        INK,
        LINE,
    )
    pen.path("M56 36 C72 37 74 46 77 58 L67 62 V76 H33 L35 55 Z", saffron, INK, LINE)
    pen.path(
        "M50 73 C34 66 8 70 7 84 C8 96 36 94 50 92 C64 94 92 96 93 84 C92 70 66 66 50 73 Z",
        saffron,
        INK,
        LINE,
    )
    pen.path("M30 80 C42 80 54 86 62 92 M64 46 C58 56 50 62 42 66", stroke="#8f3d05", width=2.2)
    pen.oval((50, 21), (14, 16), SKIN, INK, LINE)
    pen.path("M41 22 Q44 25 47 22 M53 22 Q56 25 59 22", stroke=INK, width=2)
    pen.oval((50, 15), 2, RUBY)


def princess(pen: Pen) -> None:
    pen.path(
        "M50 4 C24 4 20 30 20 46 C20 64 12 78 8 94 H92 C88 78 80 64 80 46 C80 30 76 4 50 4 Z",
        Fade("#f472ac", "#c92470"),
        INK,
        LINE,
    )
    pen.path(
        "M50 15 C30 15 28 36 29 52 C30 68 38 82 50 92 C62 82 70 68 71 52 C72 36 70 15 50 15 Z",
        "#2a1a1c",
        GOLD,
        4,
    )
    pen.path("M44 60 V70 L39 76 L50 89 L61 76 L56 70 V60 Z", SKIN)
    pen.path(
        "M50 27 C46 35 39 39 34 41 C34 56 42 66 50 66 C58 66 66 56 66 41 C61 39 54 35 50 27", SKIN
    )
    pen.path("M38 45 Q42 49 46 45 M54 45 Q58 49 62 45", stroke=INK, width=2.2)
    pen.path("M45 57 Q50 55 55 57 Q50 62 45 57", RUBY)
    pen.path("M42 73 Q50 82 58 73 M50 16 V30", stroke=GOLD, width=3)
    pen.oval((50, 35), 2.8, RUBY)


def rice(pen: Pen) -> None:
    pen.path("M14 52 C12 36 26 34 28 26 C38 12 62 12 72 26 C74 34 88 36 86 52 Z", WHITE, INK, 4)
    pen.path("M36 36 l6 -4 M52 28 l7 2 M60 42 l7 -2 M44 44 l6 1", stroke=OLD_GOLD, width=3)
    pen.path("M6 52 H94 C92 70 80 79 68 82 V90 H32 V82 C20 79 8 70 6 52 Z", "#b5682d", INK, 4)
    pen.path("M17 63 H83", stroke=MARBLE, width=4)


def tea(pen: Pen) -> None:
    pen.path("M44 78 C16 80 4 58 6 34 C30 36 48 52 44 78 Z", "#7cc254", INK, 4)
    pen.path("M44 76 C30 40 54 12 90 6 C98 44 80 74 44 76 Z", Fade("#4caf50", "#1f7a3a"), INK, 4)
    pen.path("M38 95 C44 70 58 46 76 24 M42 78 C36 66 28 57 20 50", stroke=INK, width=4)


def spice(pen: Pen) -> None:
    pen.path("M74 26 C74 14 80 8 90 6", stroke=INK, width=7)
    pen.path(
        "M56 28 C50 56 34 74 5 80 C30 102 88 88 90 36 C84 22 64 18 56 28 Z",
        Fade("#f2542d", "#c01c1c"),
        INK,
        4,
    )
    pen.path("M54 32 C56 14 88 16 92 40 L80 34 L72 39 L66 31 Z", "#3f9b45", INK, 3.5)
    pen.path("M62 48 C58 60 50 70 40 76", stroke="#ffb59a", width=4)


def gems(pen: Pen) -> None:
    stone = "M26 16 H74 L95 41 L50 92 L5 41 Z"
    pen.path(stone, "#2f8fe0")
    pen.path("M26 16 L33 41 H5 Z M74 16 L95 41 H67 Z M50 16 L67 41 H33 Z", "#b4e4ff")
    pen.path("M33 41 H67 L50 92 Z", "#62b9f5")
    pen.path("M67 41 H95 L50 92 Z", "#1b62b8")
    pen.path(stone, stroke=INK, width=4)


DRAWINGS: dict[Symbol | Good, Callable[[Pen], None]] = {
    Symbol.ELEPHANT: elephant,
    Symbol.MOGUL: crown,
    Symbol.VIZIER: vizier,
    Symbol.GENERAL: general,
    Symbol.MONK: monk,
    Symbol.PRINCESS: princess,
    Good.RICE: rice,
    Good.TEA: tea,
    Good.SPICE: spice,
    Good.GEMS: gems,
}


def draw_icon(pen: Pen, thing: Symbol | Good, centre: tuple[float, float], size: float) -> None:
    with pen.at((centre[0] - size / 2, centre[1] - size / 2), size / 100):
        DRAWINGS[thing](pen)


@drawn_once
def icon(thing: Symbol | Good, size: int) -> Image:
    pen = Pen.icon(size)
    draw_icon(pen, thing, (50, 50), 98)
    return pen.finish()
