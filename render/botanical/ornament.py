"""The frame: a flowering vine on deep green, and the flowers of the year."""

from math import pi, sin

from PIL import Image

from render.botanical import blooms
from render.botanical.blooms import leaf
from render.botanical.palette import GOLD, HEDGE, LEAF, LEAF_LIGHT, NIGHT, PAPER, PETALS
from render.kit.cache import drawn_once
from render.kit.canvas import WIDTH, Box, Canvas
from render.kit.colour import faint, mix
from render.kit.geometry import polar
from render.kit.pen import Pen
from rules.botanical.components import Hue

BORDER = 42
GILT = mix(GOLD, HEDGE, 0.15)

_REPEAT = 186  # six times between the corners
_FLOWERS_OF_THE_MONTH = (
    (blooms.hellebore, Hue.WHITE),
    (blooms.iris, Hue.BLUE),
    (blooms.hellebore, Hue.PINK),
    (blooms.tulip, Hue.RED),
    (blooms.blossom, Hue.PINK),
    (blooms.rose, Hue.RED),
    (blooms.clematis, Hue.PURPLE),
    (blooms.sunflower, Hue.YELLOW),
    (blooms.hydrangea, Hue.BLUE),
    (blooms.aster, Hue.PURPLE),
    (blooms.maple_leaf, Hue.YELLOW),
    (blooms.holly_sprig, Hue.RED),
)


def blank(height: int) -> Canvas:
    return Canvas.on(Image.new("RGB", (WIDTH, height), HEDGE))


def inline(height: int) -> Canvas:
    return Canvas.inline(HEDGE, (0, 0, WIDTH, height))


def draw_frame(canvas: Canvas, month: int, top: int, bottom: int) -> None:
    """Run the month's vine right round the picture, outside these two heights."""
    for y in range(top, bottom, _REPEAT):
        down = _upright_vine()
        if bottom - y < _REPEAT:
            down = down.crop((0, 0, BORDER, bottom - y))
        for x in (0, WIDTH - BORDER):
            canvas.paste(down, (x, y))
    for y in (top - BORDER, bottom):
        draw_vine(canvas, month, y)


def draw_vine(canvas: Canvas, month: int, top: int) -> None:
    for x in range(BORDER, WIDTH - BORDER, _REPEAT):
        canvas.paste(_flowering_vine(month), (x, top))
    for x in (0, WIDTH - BORDER):
        canvas.paste(_corner(), (x, top))


def draw_outline(canvas: Canvas, colour: str, box: Box, width: int) -> None:
    left, top, right, bottom = box
    for x in (left, right - width):
        canvas.fill(colour, (x, top, x + width, bottom))
    for y in (top, bottom - width):
        canvas.fill(colour, (left, y, right, y + width))


@drawn_once
def _vine() -> Image.Image:
    pen, middle = Pen(_REPEAT, BORDER, NIGHT), BORDER / 2

    def stem(x: float) -> tuple[float, float]:
        return x, middle + 6 * sin(4 * pi * x / _REPEAT)

    pen.line([stem(x) for x in range(-3, _REPEAT + 6, 3)], GILT, 1.8)
    for number in range(-1, 13):
        turn, green = (128, LEAF) if number % 2 else (52, LEAF_LIGHT)
        leaf(pen, stem(number * _REPEAT / 12), 18, turn, green)
    for y in (1, BORDER - 3):
        pen.box((0, y, _REPEAT, y + 2), GILT)
    return pen.finish()


@drawn_once
def _upright_vine() -> Image.Image:
    return _vine().rotate(90, expand=True)


@drawn_once
def _flowering_vine(month: int) -> Image.Image:
    bloom, hue = _FLOWERS_OF_THE_MONTH[month - 1]
    pen = Pen(_REPEAT, BORDER, NIGHT)
    pen.stamp(_vine(), (_REPEAT / 2, BORDER / 2))
    with pen.at((_REPEAT / 2, BORDER / 2), 1.5):
        bloom(pen, PETALS[hue])
    for share in (1 / 6, 5 / 6):
        with pen.at((_REPEAT * share, BORDER / 2), 0.9):
            blooms.blossom(pen, PETALS[Hue.WHITE])
    return pen.finish()


@drawn_once
def _corner() -> Image.Image:
    pen = Pen(BORDER, BORDER, NIGHT)
    pen.box((2, 2, BORDER - 2, BORDER - 2), stroke=GILT)
    with pen.at((BORDER / 2, BORDER / 2), 1.5):
        blooms.rose(pen, PETALS[Hue.YELLOW])
    return pen.finish()


@drawn_once
def medallion(month: int, size: int, lit: bool, veiled: bool) -> Image.Image:
    """The month's flower in a gilt ring."""
    bloom, hue = _FLOWERS_OF_THE_MONTH[month - 1]
    pen = Pen.icon(size)
    pen.oval((50, 50), 45, NIGHT, GOLD if lit else GILT, 9 if lit else 3)
    with pen.at((50, 51), 2.9):
        bloom(pen, PETALS[hue])
    if veiled:
        pen.oval((50, 50), 48, faint(HEDGE, 0.62))
    return pen.finish()


@drawn_once
def wreath(size: int) -> Image.Image:
    """Laurel, to go round a score."""
    pen = Pen.icon(size)
    pen.oval((50, 50), 41, NIGHT)
    for mirror in (False, True):
        with pen.at((50, 50), mirror=mirror):
            for bearing in range(32, 190, 19):
                for lean, green in ((-62, LEAF_LIGHT), (-104, LEAF)):
                    leaf(pen, polar((0, 0), 41, bearing), 16, bearing + lean, green)
    pen.oval((50, 91), 4.5, GOLD, PAPER, 1)
    return pen.finish()
