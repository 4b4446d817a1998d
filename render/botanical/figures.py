"""Pictures for the rules pages."""

from collections.abc import Sequence

from PIL.Image import Image

from render.botanical.cards import picture, roots
from render.botanical.icons import card_back, colour_mark, plate, redraw_mark, shade_mark
from render.botanical.ornament import BORDER, blank, draw_frame
from render.botanical.palette import HEDGE, PAPER, SOIL, WARNING
from render.botanical.paragraphs import draw_paragraph
from render.botanical.plot import ROOM, Frame, landscape
from render.kit.canvas import WIDTH, Canvas
from render.kit.colour import INK, faint
from render.kit.lettering import Style
from rules.botanical import names
from rules.botanical.components import (
    EDITION,
    FLAT_PATH,
    GRASS,
    UPRIGHT_PATH,
    Card,
    Hue,
    Kind,
    Pile,
    Size,
    Species,
    components,
)
from rules.text import Wording, capitalised, tr

TITLE = Style(54, HEDGE, "display")
CAPTION = Style(28, INK, "bold")
CELL = 93
JUNE = 6


def _page(title: Wording, height: int) -> Canvas:
    canvas = blank(height)
    canvas.image.paste(PAPER, (0, 0, WIDTH, height))
    canvas.text(title, (WIDTH / 2, BORDER + 46), TITLE, room=ROOM - 20)
    return canvas


def roots_figure() -> Canvas:
    canvas = _page(tr("Roots go under other cards"), 760)
    rose, floor = components(EDITION).cards["red shrub rose"], 510
    frame = Frame(range(12), range(4), CELL, floor)
    planting = [(GRASS, (x, 0)) for x in (4, 5, 6, 8, 9, 10, 11)]
    planting += [(FLAT_PATH, (4, 1)), (rose, (4, 2)), (FLAT_PATH, (8, 1)), (rose, (9, 2))]
    canvas.paste(landscape(JUNE, planting, frame).image, (0, floor - frame.height))
    canvas.stamp(plate(230, 230, PAPER, HEDGE), frame.centre((0, 1), (3, 2)))
    canvas.stamp(picture(rose, CELL), frame.centre((0, 2), (3, 1)))
    canvas.stamp(roots(2, CELL), frame.centre((0, 1), (3, 1)))
    canvas.stamp(roots(1, CELL), frame.centre((10, 1)))
    canvas.stamp(plate(CELL, CELL, faint(WARNING, 0.25), WARNING, 6), frame.centre((10, 1)))
    draw_frame(canvas, JUNE, BORDER, canvas.image.height - BORDER)

    for middle, room, colour, verdict, caption in (
        (182, 250, SOIL, tr("The card"), tr("It has a picture, and roots below.")),
        (554, 380, HEDGE, tr("Allowed"), tr("The path covers both roots, and is beside the rose.")),
        (960, 360, WARNING, tr("Not allowed"), tr("One root is in an empty cell.")),
    ):
        canvas.text(verdict, (middle, floor + 50), Style(38, colour, "bold"), room=room)
        draw_paragraph(canvas, caption, (middle, floor + 140), Style(28), room, most=3)
    return canvas


def key_figure() -> Canvas:
    canvas = _page(tr("Species"), 1324)
    draw_frame(canvas, JUNE, BORDER, canvas.image.height - BORDER)
    small = [species for species in Species if specimen(species).size is Size.SMALL]
    bigger = [species for species in Species if species not in small]
    for row, floor in ((small, 266), (bigger[:4], 568), (bigger[4:], 870)):
        for place, species in enumerate(row):
            x, sprite = BORDER + ROOM * (place + 0.5) / len(row), picture(specimen(species), 124)
            canvas.stamp(sprite, (x, floor - sprite.height / 2))
            name = capitalised(names.SPECIES[species])
            canvas.text(name, (x, floor + 26), CAPTION, room=ROOM / len(row) - 8)
    colours = [(colour_mark(hue, 72), names.HUES[hue]) for hue in Hue]
    backs = [(card_back(Pile(size)), names.SIZES[size]) for size in Size]
    supplies = [
        (card_back(Pile.AMENITY), names.KINDS[Kind.AMENITY]),
        (picture(UPRIGHT_PATH, 20), names.KINDS[Kind.PATH]),
        (picture(GRASS, 38), names.KINDS[Kind.GRASS]),
        (redraw_mark(38), tr("Redraws")),
    ]
    _draw_marks(canvas, [*colours, (shade_mark(72), names.TREE_NAME)], 1046)
    canvas.text(tr("In a player's hand"), (WIDTH / 2, 1122), TITLE, room=ROOM - 20)
    _draw_marks(canvas, backs + supplies, 1240)
    return canvas


def _draw_marks(canvas: Canvas, marks: Sequence[tuple[Image, Wording]], y: int) -> None:
    for place, (mark, name) in enumerate(marks):
        x = BORDER + 10 + (ROOM - 20) * (place + 0.5) / len(marks)
        canvas.stamp(mark, (x, y - 26 - mark.height / 2))
        canvas.text(capitalised(name), (x, y), CAPTION, room=(ROOM - 20) / len(marks) - 6)


def specimen(species: Species) -> Card:
    """The first card of a species, which is one of its smallest."""
    return next(card for card in components(EDITION).cards.values() if card.species is species)
