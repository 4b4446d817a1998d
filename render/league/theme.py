"""What a league's pictures share: the colours, the heading, and the honours."""

from PIL.Image import Image

from render.kit.cache import drawn_once
from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import INK, Colour, darker, faint, lighter, mix
from render.kit.geometry import polar
from render.kit.lettering import Style, drawable, measure
from render.kit.pen import Fade, Pen
from rules.text import tr

BAIZE = "#143d33"
GILT = "#e6bd5c"
PAPER = "#fbf5e6"
PALE = mix(PAPER, BAIZE, 0.25)  # for words on the baize
MUTED = mix(INK, PAPER, 0.38)  # for lesser words on paper
MEDALS = ("#f0c24b", "#cdd3da", "#dd9f6b")

MARGIN = 24
HEADING = 136


def headed(title: str, caption: str, height: int, page: int, pages: int) -> Canvas:
    """A sheet of baize with its heading."""
    canvas = Canvas.inline(BAIZE, (0, 0, WIDTH, height))
    canvas.paste(_band(), (0, 0))
    canvas.stamp(trophy(104), (MARGIN + 56, HEADING / 2 - 4))
    left, right = MARGIN + 128, WIDTH - MARGIN
    title = drawable(title, str(tr("League")))
    # The display face has few letters, and a league's name is whatever was typed.
    style = (
        Style(56, GILT, "display") if title.replace("·", "").isascii() else Style(50, GILT, "bold")
    )
    canvas.text(title, (left, 44), style, "left", right - left)
    small = Style(LEGIBLE, PALE)
    if pages > 1:
        right -= round(canvas.text(f"{page + 1} / {pages}", (right, 98), small, "right")) + 24
    canvas.text(caption, (left, 98), small, "left", right - left)
    return canvas


def name_style(name: str, room: float, colour: Colour = INK, bold: bool = False) -> Style:
    """The usual face, or the narrow one if that saves cutting a name short."""
    style = Style(LEGIBLE, colour, "bold" if bold else "plain")
    return style if measure(name, style) <= room else style._replace(face="narrow")


@drawn_once
def trophy(size: int) -> Image:
    pen, edge = Pen.icon(size), darker(GILT, 0.7)
    gold = Fade(lighter(GILT, 0.45), darker(GILT, 0.12))
    for mirror in (False, True):
        with pen.at((50, 0), mirror=mirror):
            pen.path("M22 20 H38 C40 38 30 48 16 51", stroke=edge, width=9)
            pen.path("M22 20 H38 C40 38 30 48 16 51", stroke=GILT, width=5)
    pen.path("M45 58 H55 C55 70 57 75 64 79 H36 C43 75 45 70 45 58 Z", gold, edge)
    pen.path("M25 11 H75 C75 42 68 62 50 62 C32 62 25 42 25 11 Z", gold, edge)
    pen.box((29, 79, 71, 91), gold, edge, radius=3)
    pen.path("M34 19 C34 34 36 44 41 51", stroke=faint("#ffffff", 0.7), width=3.5)
    return pen.finish()


@drawn_once
def medal(place: int, size: int) -> Image:
    """A disc for one of the first three places, without its number."""
    colour, pen = MEDALS[place - 1], Pen.icon(size)
    pen.oval((50, 50), 46, Fade(lighter(colour, 0.4), colour), darker(colour, 0.4), 5)
    return pen.finish()


@drawn_once
def _band() -> Image:
    pen = Pen(WIDTH, HEADING, BAIZE)
    pen.box((0, 0, WIDTH, HEADING - 6), Fade(darker(BAIZE, 0.45), darker(BAIZE, 0.1)))
    cup = MARGIN + 56, HEADING / 2 - 4
    with pen.inside([(0, 0), (WIDTH, 0), (WIDTH, HEADING - 6), (0, HEADING - 6)]):
        for bearing in range(0, 360, 12):
            ray = [cup, polar(cup, WIDTH, bearing - 2), polar(cup, WIDTH, bearing + 2)]
            pen.polygon(ray, faint(GILT, 0.05))
    pen.line([(0, HEADING - 6), (WIDTH, HEADING - 6)], GILT, 3)
    return pen.finish()
