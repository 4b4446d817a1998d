"""The drawings that icons and scenery are made of. Each fills a square from 0 to 100."""

from collections.abc import Callable

from render.amyitis.palette import (
    BARK,
    BRICK,
    CAMEL,
    CREAM,
    DARK_LEAF,
    FOAM,
    GOLD,
    LAPIS,
    LEAF,
    SILVER,
    TURQUOISE,
    YOUNG_LEAF,
)
from render.kit.colour import INK, WHITE, Colour, darker
from render.kit.geometry import Point, arc, polar, star
from render.kit.pen import Fade, Pen

Motif = Callable[[Pen], None]


def leaf(pen: Pen, root: Point, length: float, turn: float, fill: Colour, edge: Colour) -> None:
    with pen.at(root, length / 100, turn):
        pen.path("M0 0 C-32 -30 -24 -72 0 -100 C24 -72 32 -30 0 0 Z", fill, edge, 7)


def rosette(pen: Pen, centre: Point, radius: float) -> None:
    for petal in range(8):
        with pen.at(centre, radius, 45 * petal):
            pen.oval((0, -0.62), (0.22, 0.38), CREAM)
    pen.oval(centre, radius * 0.3, GOLD)


def barley(pen: Pen) -> None:
    with pen.at((50, 50), turn=28):
        pen.line([(0, 46), (0, -20)], "#7c5210", 4.5)
        for y in (-8, 9, 26):
            for side in (-1, 1):
                pen.line([(12 * side, y - 16), (22 * side, y - 38)], "#7c5210", 2)
                leaf(pen, (0, y), 29, 38 * side, "#e2a018", "#6b440a")
        leaf(pen, (0, -14), 30, 0, "#e2a018", "#6b440a")


def dates(pen: Pen) -> None:
    for x, y, turn in (27, 55, 26), (73, 55, -26), (50, 66, 0):
        pen.line([(50, 14), (x + turn / 3, y - 18)], DARK_LEAF, 4)
        with pen.at((x, y), turn=turn):
            pen.oval((0, 0), (13, 23), Fade("#8a3d1a", "#4d1e0c"), "#35140a", 2.5)
            pen.line([(-5, -12), (-6, 2)], "#d79462", 3.5)
    pen.line([(36, 12), (50, 14), (62, 8)], DARK_LEAF, 5)


def frond(pen: Pen) -> None:
    """One feathered palm leaf, bending to the right."""
    for step in range(7):
        bearing = 282 + 7.5 * step
        root = polar((118, 102), 92, bearing)
        for side in (-1, 1):
            with pen.at(root, (38 - 2 * step) / 100, bearing + 90 + side * (58 - 5 * step)):
                pen.path("M0 0 C-16 -40 -12 -70 0 -100 C12 -70 16 -40 0 0 Z", LEAF, "#164a28", 5)
    pen.line(arc((118, 102), 92, 274, 338), "#164a28", 4)


def salt(pen: Pen) -> None:
    pen.path("M14 62 C28 50 38 18 50 16 C62 18 72 50 86 62 Z", WHITE, "#27455e", 3)
    pen.path("M52 20 C62 26 70 50 81 60 L58 60 C60 46 57 32 52 20 Z", "#d5e3ee")
    pen.path("M8 60 L92 60 C88 78 70 86 50 86 C30 86 12 78 8 60 Z", "#233c52", "#16283a", 3)
    for x in (32, 50, 68):
        pen.polygon(star((x, 72), 5, 3.5, 2), WHITE)


def amphora(pen: Pen) -> None:
    pen.path("M40 20 C18 14 18 40 32 42 M60 20 C82 14 82 40 68 42", stroke=GOLD, width=5)
    pen.path(
        "M37 8 L63 8 L58 16 L58 28 C82 38 74 68 55 84 L61 93 L39 93 L45 84 "
        "C26 68 18 38 42 28 L42 16 Z",
        Fade("#ffe6a3", GOLD),
    )
    pen.path("M31 48 L38 57 L44 48 L50 57 L56 48 L62 57 L69 48", stroke="#6e2153", width=4)


def camel(pen: Pen) -> None:
    edge = darker(CAMEL, 0.62)
    pen.path("M25 56 L28 74 L27 92 M54 58 L51 75 L54 92", stroke=edge, width=6)
    pen.path("M12 44 C6 50 6 58 7 65", stroke=edge, width=3.5)
    pen.path(
        "M11 48 C11 38 18 35 23 32 C28 16 46 14 53 30 C57 37 62 42 68 42 C73 41 73 30 73 22 "
        "C73 15 75 13 76 8 L80 12 C86 11 90 14 96 17 C98 22 95 25 91 25 L85 26 "
        "C86 44 82 56 66 60 L65 75 L66 90 L70 94 L60 94 L59 76 L55 62 C46 65 35 64 27 60 "
        "L19 76 L20 90 L24 94 L14 94 L12 75 L15 62 C12 58 11 53 11 48 Z",
        Fade("#e0a85e", CAMEL),
        edge,
        3,
    )
    pen.path("M26 28 C32 16 45 16 51 28 L51 49 L26 49 Z", "#b3302a", edge, 2.5)
    pen.line([(28, 43), (49, 43)], GOLD, 4)
    pen.oval((84, 17), 1.8, INK)


def coin(pen: Pen) -> None:
    pen.oval((50, 50), 44, Fade(WHITE, "#aab3bf"), "#454e5c", 5)
    pen.oval((50, 50), 33, SILVER, "#8791a0", 3)


def talent(pen: Pen) -> None:
    coin(pen)
    pen.polygon(star((50, 50), 27, 12, 8), "#6b7686")


def sickle(pen: Pen) -> None:
    with pen.at((30, 16), 0.66):
        barley(pen)
    pen.path("M34 66 C-4 44 14 0 62 6 C28 12 18 42 42 58 Z", SILVER, INK, 3)
    pen.line([(39, 64), (56, 90)], INK, 13)
    pen.line([(39, 64), (56, 90)], BRICK, 8)


def altar(pen: Pen) -> None:
    pen.path(
        "M50 3 C54 18 70 22 68 38 C67 54 33 54 32 38 C31 28 38 26 39 17 C46 22 50 14 50 3 Z",
        Fade("#f0572a", "#f79b2e"),
        "#7c2410",
        2.5,
    )
    pen.path("M50 27 C60 38 60 48 50 48 C40 48 42 36 50 27 Z", "#fff0a8")
    pen.path("M42 62 L58 62 L60 84 L74 94 L26 94 L40 84 Z", CREAM, INK, 3)
    pen.path("M16 47 L84 47 C80 72 20 72 16 47 Z", GOLD, INK, 3)


def spade(pen: Pen) -> None:
    with pen.at((50, 42), turn=24):
        pen.path("M0 -36 L0 6 M-11 -36 L11 -36", stroke=INK, width=11)
        pen.path("M0 -36 L0 6 M-11 -36 L11 -36", stroke=BRICK, width=6)
        pen.path("M-17 0 L17 0 L17 20 C15 32 6 38 0 40 C-6 38 -15 32 -17 20 Z", WHITE, INK, 3)
    for y in (76, 91):
        wave = f"M8 {y} q10 -11 21 0 t21 0 t21 0 t21 0"
        pen.path(wave, stroke=LAPIS, width=7)


def scales(pen: Pen) -> None:
    pen.path("M50 12 L50 84 M32 87 L68 87 M20 26 L80 26", stroke=CREAM, width=7)
    for x in (21, 79):
        pen.line([(x - 15, 58), (x, 27), (x + 15, 58)], CREAM, 3)
        pen.path(f"M{x - 19} 57 l38 0 c-4 19 -34 19 -38 0 Z", GOLD)


def tent(pen: Pen) -> None:
    pen.path("M50 28 L50 4 L72 11 L50 18", GOLD, GOLD, 4)
    pen.path("M50 22 C40 40 24 48 10 54 L3 88 L97 88 L90 54 C76 48 60 40 50 22 Z", CREAM)
    pen.path("M50 46 C48 66 42 78 31 88 L69 88 C58 78 52 66 50 46 Z", "#5a2210")


def gate(pen: Pen) -> None:
    pen.box((28, 32, 72, 90), GOLD)
    for x in (6, 66):
        pen.path(f"M{x} 90 V12 h7 v9 h4 v-9 h6 v9 h4 v-9 h7 V90 Z", CREAM)
        pen.box((x + 10, 36, x + 18, 52), LAPIS)
    pen.path("M39 90 V64 C39 46 61 46 61 64 V90 Z", "#122a57")


def watering_pot(pen: Pen) -> None:
    pen.path("M60 42 C98 22 102 74 72 76", stroke=CREAM, width=7)
    pen.path("M38 72 L14 38", stroke=CREAM, width=9)
    pen.path("M4 40 L22 26", stroke=GOLD, width=9)
    pen.path("M38 34 L72 34 L78 88 L32 88 Z", CREAM)
    pen.line([(38, 62), (72, 62)], GOLD, 7)
    for x, y in (7, 58), (16, 72), (6, 82):
        pen.oval((x, y), (3.5, 5), FOAM)


def crown(pen: Pen) -> None:
    pen.path("M16 74 L6 28 L32 50 L50 18 L68 50 L94 28 L84 74 Z", GOLD)
    pen.box((16, 78, 84, 88), CREAM)
    pen.oval((50, 58), 7, TURQUOISE)


def palm_tree(pen: Pen) -> None:
    pen.path("M44 100 C50 76 50 54 47 32 L53 32 C58 54 58 78 55 100 Z", BARK, darker(BARK), 1)
    for turn, green in (38, DARK_LEAF), (4, LEAF), (-30, DARK_LEAF), (-62, YOUNG_LEAF):
        for mirror in (False, True):
            with pen.at((50, 32), 1 - abs(turn) / 260, turn * (-1 if mirror else 1), mirror):
                pen.path(
                    "M0 0 C10 -18 34 -16 44 6 L35 0 L33 4 L26 -3 L23 2 L16 -4 L12 1 Z",
                    green,
                    "#164a28",
                    1.2,
                )
    for x, y in (46, 37), (53, 38), (50, 34):
        pen.oval((x, y), 3, "#d8792a")


def cypress(pen: Pen) -> None:
    pen.path("M50 4 C66 34 72 76 54 98 L46 98 C28 76 34 34 50 4 Z", DARK_LEAF, "#164a28", 1.5)
    pen.path("M49 12 C38 40 35 72 46 92 C50 66 51 40 49 12 Z", LEAF)


def shrub(pen: Pen, blossom: Colour) -> None:
    for x, y, radius in (26, 74, 22), (74, 74, 22), (50, 60, 28):
        pen.oval((x, y), radius, Fade(YOUNG_LEAF, DARK_LEAF), "#164a28", 2.5)
    for x, y in (22, 70), (42, 48), (62, 56), (48, 74), (79, 74):
        pen.polygon(star((x, y), 10, 6.5, 5), blossom, WHITE, 2)


def sprout(pen: Pen, leaves: int) -> None:
    """A potted plant with a leaf for each point of its quality."""
    for place in range(leaves):
        leaf(pen, (50, 54), 52, 62 * (place - (leaves - 1) / 2), LEAF, "#164a28")
    pen.path("M20 48 L80 48 L71 97 L29 97 Z", Fade("#c4622f", "#98431c"), "#52220c", 3)


def ripple(pen: Pen, at: Point, width: float) -> None:
    with pen.at(at, width / 40):
        pen.path("M-20 0 q5 -6 10 0 t10 0 t10 0 t10 0", stroke=FOAM, width=2.6)
