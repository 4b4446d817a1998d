"""The garden's furniture. As for plants, the origin is the middle of the ground."""

from collections.abc import Callable

from render.botanical.blooms import blade, leaf
from render.botanical.palette import GOLD, LEAF, LEAF_DARK, LOAM, SLATE, STONE, TIMBER, WATER
from render.kit.colour import WHITE, darker, lighter
from render.kit.geometry import star
from render.kit.pen import Fade, Pen
from rules.botanical.components import Art, Size

COPPER = "#4f9c8c"


def _trellis(pen: Pen) -> None:
    with pen.inside(
        [(-32, -8), (-32, -150), (-20, -170), (0, -177), (20, -170), (32, -150), (32, -8)]
    ):
        for y in range(-220, 40, 27):
            pen.path(f"M-36 {y} l72 72 M36 {y} l-72 72", stroke=TIMBER, width=3.6)
    arch = "M-33 0 V-144 A33 33 0 0 1 33 -144 V0 M-33 -9 H33"
    pen.path(arch, stroke=darker(TIMBER), width=6)
    for number, y in enumerate(range(-6, -100, -17)):
        leaf(pen, (31, y), 19, -55 if number % 2 else 35, LEAF if number % 2 else LEAF_DARK)


def _bench(pen: Pen) -> None:
    for x in range(-56, 57, 16):
        pen.line([(x, -30), (x, -70 + abs(x) / 6)], TIMBER, 6)
    frame = "M-68 -2 V-58 Q-34 -60 -22 -70 Q0 -80 22 -70 Q34 -60 68 -58 V-2"
    pen.path(frame, stroke=darker(TIMBER), width=7)
    pen.path("M-79 -2 V-40 q0 -9 11 -7 M79 -2 V-40 q0 -9 -11 -7", stroke=darker(TIMBER), width=6)
    pen.box((-82, -31, 82, -20), lighter(TIMBER, 0.15), darker(TIMBER, 0.4), radius=4)


def _pedestal(pen: Pen) -> None:
    pen.path(
        "M-19 0 V-7 Q-6 -9 -8 -20 Q-13 -30 -6 -40 H6 Q13 -30 8 -20 Q6 -9 19 -7 V0 Z", STONE, SLATE
    )


def _birdbath(pen: Pen) -> None:
    _pedestal(pen)
    pen.path("M-35 -49 Q-28 -34 0 -34 Q28 -34 35 -49 Z", STONE, SLATE)
    pen.oval((0, -49), (35, 6), WATER, SLATE)
    pen.path("M30 -70 L17 -66 C10 -68 10 -78 2 -77 C-5 -76 -8 -54 8 -53 Q20 -54 30 -70", "#7a5230")
    pen.path("M-2 -70 Q-5 -55 7 -54 Q9 -66 -2 -70 M-2 -74 L-9 -71 L-2 -69", "#e8632f")
    pen.oval((2, -72), 1.3, LOAM)


def _sundial(pen: Pen) -> None:
    _pedestal(pen)
    pen.oval((0, -44), (33, 11), STONE, SLATE)
    pen.oval((0, -48), (33, 11), GOLD, SLATE)
    with pen.at((0, -48)):
        pen.polygon([(x, y / 3) for x, y in star((0, 0), 27, 12, 8)], darker(GOLD))
    pen.path("M-16 -47 L14 -77 Q6 -60 14 -47 Z", COPPER, darker(COPPER, 0.5))


def _lantern(pen: Pen) -> None:
    pen.oval((0, -48), 31, "#fff6c4")
    pen.path("M-15 0 Q-4 -5 -3.5 -30 H3.5 Q4 -5 15 0 Z", LOAM)
    pen.path("M-10 -30 L-16 -60 H16 L10 -30 Z", Fade("#fff09a", "#ffb52e"), LOAM, 3.5)
    pen.path("M-22 -59 Q-6 -66 0 -76 Q6 -66 22 -59 Z", LOAM)
    pen.line([(0, -31), (0, -60)], LOAM)
    pen.oval((0, -77), 3, LOAM)


def _beehive(pen: Pen) -> None:
    pen.path("M-30 -9 H30 M-22 -9 V-1 M22 -9 V-1", stroke=darker(TIMBER), width=5)
    for coil, width in reversed(list(enumerate((29, 29, 26, 20, 11)))):
        top = -23 - coil * 11
        pen.box((-width, top, width, top + 13), GOLD, TIMBER, radius=6)
    pen.path("M-7 -11 V-18 A7 7 0 0 1 7 -18 V-11 Z", LOAM)
    for x, y in ((-31, -64), (32, -56)):
        pen.oval((x, y - 5), (3, 4), WHITE, SLATE, 0.8)
        pen.oval((x, y), (5.5, 3.8), GOLD, LOAM, 1.2)
        pen.line([(x, y - 3), (x, y + 3)], LOAM, 2.2)


def _pond(pen: Pen) -> None:
    pen.oval((0, -27), (88, 27), STONE, SLATE)
    pen.oval((0, -28), (79, 21), Fade(darker(WATER, 0.15), lighter(WATER)))
    pen.path("M-8 -17 q7 -4 14 0 t14 0 M-2 -39 q6 -3 12 0", stroke=WHITE, width=1.8)
    for x, y in ((-46, -25), (-22, -33)):
        pen.oval((x, y), (15, 6), LEAF, LEAF_DARK, 1)
    pen.path(
        "M-46 -26 Q-62 -28 -61 -39 L-52 -35 L-46 -47 L-40 -35 L-31 -39 Q-30 -28 -46 -26",
        "#fb9cc0",
        "#cf5688",
        1,
    )
    for x, lean in ((50, -9), (58, 0), (66, 9)):
        blade(pen, (x, -26), lean * 1.8, 36, 4, LEAF_DARK)
        pen.line([(x, -26), (x + lean / 2, -64)], LEAF_DARK)
        pen.oval((x + lean / 2, -66), (3.2, 9), darker(TIMBER))


def _fountain(pen: Pen) -> None:
    for mirror in (False, True):
        with pen.at((0, 0), mirror=mirror):
            jets = "M0 -140 C2 -184 30 -180 34 -128 M26 -124 Q48 -122 48 -84 M50 -82 Q72 -76 72 -34"
            pen.path(jets, stroke=WATER, width=7)
            pen.path(jets, stroke=lighter(WATER, 0.7), width=2)
    pen.oval((0, -32), (86, 12), WATER, SLATE)
    pen.path("M-17 -30 Q-4 -48 -9 -70 L-5 -140 Q0 -152 5 -140 L9 -70 Q4 -48 17 -30 Z", STONE, SLATE)
    for y, width in ((-82, 54), (-124, 30)):
        pen.path(f"M{-width} {y} Q0 {y + width * 0.5 + 12} {width} {y} Z", STONE, SLATE)
        pen.line([(-width, y), (width, y)], SLATE, 3.5)
    pen.path("M-86 -32 Q0 -12 86 -32 L80 0 H-80 Z", STONE, SLATE)
    pen.path("M-52 -20 V-5 M-18 -17 V-5 M18 -17 V-5 M52 -20 V-5", stroke=f"{SLATE}88")


def _gazebo(pen: Pen) -> None:
    pen.box((-66, -112, 66, -8), LEAF_DARK)
    for x in range(-66, 67, 11):
        if abs(x) > 22:
            pen.line([(x, -10), (x, -42)], STONE, 3)
    pen.path("M-66 -43 H-24 M24 -43 H66", stroke=STONE, width=5)
    for x in (-68, -23, 22):
        pen.path(f"M{x} -114 h46 v30 q-23 -34 -46 0 Z", STONE)
    for x in (-68, -23, 23, 68):
        pen.box((x - 4, -112, x + 4, -8), STONE, SLATE, 1.4)
    pen.box((-80, -10, 80, 0), STONE, SLATE)
    roof = "M-86 -110 Q-30 -128 0 -168 Q30 -128 86 -110 Z"
    pen.path(roof, Fade(lighter(COPPER), COPPER), darker(COPPER, 0.5))
    pen.path("M0 -168 Q-10 -130 -28 -110 M0 -168 Q10 -130 28 -110", stroke=darker(COPPER, 0.3))
    pen.oval((0, -171), 5.5, GOLD, TIMBER, 1.4)


# Each with the size that it is drawn for.
FURNITURE: dict[Art, tuple[Callable[[Pen], None], Size]] = {
    Art.BEEHIVE: (_beehive, Size.SMALL),
    Art.BENCH: (_bench, Size.WIDE),
    Art.BIRDBATH: (_birdbath, Size.SMALL),
    Art.FOUNTAIN: (_fountain, Size.LARGE),
    Art.GAZEBO: (_gazebo, Size.LARGE),
    Art.LANTERN: (_lantern, Size.SMALL),
    Art.POND: (_pond, Size.WIDE),
    Art.SUNDIAL: (_sundial, Size.SMALL),
    Art.TRELLIS: (_trellis, Size.TALL),
}
