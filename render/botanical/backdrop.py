"""The sky and the far country behind the garden.

They change with the month and with the height of the picture, so nothing here is kept at full
size. The hills are drawn once, in shades of grey that each month replaces with its own colours.
"""

from functools import cache
from itertools import pairwise
from math import pi, sin

from PIL import Image

from render.botanical import blooms
from render.botanical.palette import GOLD, LOAM, PETALS, SOIL, WEATHER, Petals, ramp
from render.kit.cache import drawn_once
from render.kit.canvas import WIDTH, Canvas, shrunk
from render.kit.colour import WHITE, Colour, faint, mix
from render.kit.geometry import polar, smooth, star
from render.kit.pen import Pen
from rules.botanical.components import DECEMBER, Hue

HILLS_HEIGHT = 300

_HORIZON, _FAR, _NEAR, _WOODS = "#000000", "#555555", "#aaaaaa", "#ffffff"
_SKY_BANDS = 24


def backdrop(month: int, height: int, sunny: bool, inline: bool) -> Canvas:
    weather = WEATHER[month]
    if inline:
        canvas = Canvas.inline(weather.near_hills, (0, 0, WIDTH, height))
    else:
        canvas = Canvas.on(Image.new("RGB", (WIDTH, height), weather.near_hills))
    skyline = max(height * 3 // 10, height - 2 * HILLS_HEIGHT)
    bands = pairwise((skyline + 70) * band // _SKY_BANDS for band in range(_SKY_BANDS + 1))
    for band, (top, bottom) in enumerate(bands, 1):
        colour = mix(weather.sky, weather.horizon, (band / _SKY_BANDS) ** 1.4)
        canvas.fill(colour, (0, top, WIDTH, bottom))
    if sunny:
        _draw_sun(canvas, month, skyline)
    for cloud, share in enumerate((0.75, 0.3, 0.55)):
        x = (month * 95 + cloud * 310 + (230 if sunny else 700)) % WIDTH
        canvas.stamp(_cloud(), (x, skyline * share))
    hills = shrunk(_hills(), canvas.scale).copy()
    hills.putpalette(_hill_colours(month))
    canvas.image.paste(hills, canvas.pixel((0, skyline)), shrunk(_land(), canvas.scale))
    for number in range(12):
        at = 70 + number * 96 + 34 * sin(number * month), 24 + number * 0.618 % 1 * (skyline + 40)
        canvas.stamp(_drift(month % DECEMBER // 3), at)
    return canvas


def _draw_sun(canvas: Canvas, month: int, skyline: int) -> None:
    """The sun crosses the sky once in the year, and stands highest at midsummer."""
    along = (month - 0.5) / DECEMBER
    height = skyline + (min(skyline, 70) - skyline) * sin(pi * along)
    canvas.stamp(_sun(), (80 + (WIDTH - 160) * along, height))


@drawn_once
def _hills() -> Image.Image:
    pen = Pen(WIDTH, HILLS_HEIGHT, _HORIZON)
    corners = [(WIDTH, HILLS_HEIGHT), (0, HILLS_HEIGHT)]
    far = [(0, 52), (170, 14), (400, 58), (620, 30), (830, 56), (1040, 10), (WIDTH, 40)]
    near = [(0, 74), (140, 88), (370, 66), (600, 92), (850, 70), (1060, 86), (WIDTH, 68)]
    pen.polygon(smooth(far) + corners, _FAR)
    pen.polygon(smooth(near) + corners, _NEAR)
    for x, y, scale in ((58, 98, 1.1), (104, 100, 0.8), (446, 88, 0.9), (812, 88, 0.75),
                        (1096, 102, 1.2), (1146, 96, 0.8)):  # fmt: skip
        with pen.at((x, y), scale):
            pen.line([(0, 0), (0, -24)], _WOODS, 5)
            for bough in ((-13, -28), (13, -29), (0, -42)):
                pen.oval(bough, 15, _WOODS)
    for x, y, scale in (
        (300, 86, 1),
        (324, 84, 0.8),
        (346, 82, 1.1),
        (902, 86, 1.1),
        (926, 88, 0.8),
    ):
        with pen.at((x, y), scale):
            pen.path("M-2 0 V-6 C-14 -14 -8 -42 0 -58 C8 -42 14 -14 2 -6 V0 Z", _WOODS)
    with pen.at((680, 102)):  # a glasshouse
        pen.path("M-62 0 V-20 L-52 -32 H-26 A26 28 0 0 1 26 -32 H52 L62 -20 V0 Z", _HORIZON, _WOODS)
        bars = "M-62 -20 H62 M-26 -32 H26 M0 -68 V0 M0 -60 Q-14 -52 -13 0 M0 -60 Q14 -52 13 0"
        pen.path(
            bars + "".join(f" M{x} -32 V0" for x in (-50, -38, -26, 26, 38, 50)), None, _WOODS, 1.4
        )
    for y, swell in ((140, 1.0), (228, 1.5)):  # hedgerows
        for x in range(0, WIDTH + 12, 12):
            at = x, y + 20 * swell * sin(x / 170 + y)
            radius = 16 if x % 228 == 96 else 7  # a tree now and then
            pen.oval(at, swell * (radius + 2 * sin(x * 0.9)), "#cccccc")
    return pen.finish().convert("L")


@drawn_once
def _land() -> Image.Image:
    """A mask that leaves out the sky behind the hills, but not the glass in front of them."""
    mask = _hills().point(lambda grey: min(255, 3 * grey))
    mask.paste(255, (0, 60, WIDTH, HILLS_HEIGHT))
    return mask


@cache
def _hill_colours(month: int) -> bytes:
    """A palette that runs through the month's colours, so that soft edges stay soft."""
    weather = WEATHER[month]
    return ramp(weather.horizon, weather.far_hills, weather.near_hills, weather.woods)


@drawn_once
def _sun() -> Image.Image:
    pen = Pen.icon(132)
    pen.polygon(star((50, 50), 48, 31, 16), faint("#fff3b8", 0.9))
    pen.oval((50, 50), 28, GOLD, "#fff3b8", 3)
    return pen.finish()


@drawn_once
def _cloud() -> Image.Image:
    pen = Pen(170, 60)
    puffs = "M18 56 A15 15 0 0 1 26 27 A22 22 0 0 1 58 20 A27 27 0 0 1 108 24 A19 19 0 0 1 138 34"
    pen.path(f"{puffs} A12 12 0 1 1 152 56 Z", faint(WHITE, 0.85))
    return pen.finish()


@drawn_once
def _drift(season: int) -> Image.Image:
    """What is in the air: snow, blossom, butterflies or falling leaves."""
    pen = Pen.icon(26)
    with pen.at((50, 50), 4, 20):
        match season:
            case 0:
                _snowflake(pen, WHITE)
            case 1:
                blooms.blossom(pen, PETALS[Hue.PINK])
            case 2:
                wings = "M0 0 C-4 -12 -14 -9 -8 0 C-12 7 -3 10 0 0 C3 10 12 7 8 0 C14 -9 4 -12 0 0"
                pen.path(wings, "#ffb52e", SOIL, 0.6)
                pen.line([(0, -4), (0, 4)], LOAM, 1.5)
            case 3:
                blooms.maple_leaf(pen, Petals("#f0a04a", "#d9702a", "#a8481c"))
    return pen.finish()


def _snowflake(pen: Pen, colour: Colour) -> None:
    for width, ink in ((3, "#b4c4dc"), (1.6, colour)):
        for arm in range(0, 360, 60):
            pen.line([(0, 0), polar((0, 0), 10, arm)], ink, width)
            barbs = [polar((0, 0), r, arm + turn) for r, turn in ((8.5, -20), (5, 0), (8.5, 20))]
            pen.line(barbs, ink, width * 0.8)
