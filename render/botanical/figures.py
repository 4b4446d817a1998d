"""Pictures for the rules pages."""

from PIL import Image

from render.botanical.icons import FULL_SIZE, colour_mark, picture, plate, roots, shade_mark
from render.botanical.palette import HEDGE, PAPER, SOIL, WARNING
from render.kit.canvas import WIDTH, Canvas
from render.kit.colour import INK, faint
from render.kit.lettering import Style, wrapped
from rules.botanical.components import (
    EDITION,
    FLAT_PATH,
    GRASS,
    Card,
    Hue,
    Size,
    Species,
    components,
)

TITLE = Style(54, HEDGE, "display")
CAPTION = Style(28, INK, "bold")


def roots_figure() -> Canvas:
    canvas = Canvas(Image.new("RGB", (WIDTH, 640), PAPER))
    canvas.text("Roots go under cards already there", (WIDTH / 2, 56), TITLE)
    rose, floor = components(EDITION).cards["red shrub rose"], 440

    def put(sprite: Image.Image, left: int, column: int, row: int) -> None:
        canvas.paste(sprite, (left + column * FULL_SIZE, floor - row * FULL_SIZE - sprite.height))

    put(picture(rose, FULL_SIZE), 60, 0, 2)
    put(roots(2), 60, 0, 1)
    for left, column in ((340, 0), (780, 1)):
        for x in range(4):
            put(picture(GRASS, FULL_SIZE), left, x, 0)
        put(picture(FLAT_PATH, FULL_SIZE), left, 0, 1)
        put(picture(rose, FULL_SIZE), left, column, 2)
    put(roots(1), 780, 2, 1)
    put(plate(FULL_SIZE, FULL_SIZE, faint(WARNING, 0.25), WARNING, 6), 780, 2, 1)

    for middle, room, colour, verdict, caption in (
        (152, 240, SOIL, "The card", "A picture, with roots beneath."),
        (524, 380, HEDGE, "Allowed", "The path buries both roots, and is beside the rose."),
        (964, 380, WARNING, "Not allowed", "One root is left bare in an empty cell."),
    ):
        canvas.text(verdict, (middle, floor + 50), Style(38, colour, "bold"))
        for number, line in enumerate(wrapped(caption, Style(28), room)):
            canvas.text(line, (middle, floor + 102 + 38 * number), Style(28))
    return canvas


def key_figure() -> Canvas:
    canvas = Canvas(Image.new("RGB", (WIDTH, 900), PAPER))
    canvas.text("Species", (WIDTH / 2, 52), TITLE)
    specimens = sorted(map(_specimen, Species), key=lambda card: card.size is not Size.SMALL)
    small = [card for card in specimens if card.size is Size.SMALL]
    bigger = specimens[len(small) :]
    for row, floor in ((small, 190), (bigger[:4], 436), (bigger[4:], 682)):
        for place, card in enumerate(row):
            x, sprite = WIDTH * (place + 0.5) / len(row), picture(card, FULL_SIZE)
            canvas.stamp(sprite, (x, floor - sprite.height / 2))
            canvas.text(str(card.species).title(), (x, floor + 26), CAPTION)
    marks = [(colour_mark(hue, 72), hue.title()) for hue in Hue] + [(shade_mark(72), "Casts shade")]
    for place, (mark, name) in enumerate(marks):
        x = 100 + 164 * place
        canvas.stamp(mark, (x, 794))
        canvas.text(name, (x, 856), CAPTION)
    return canvas


def _specimen(species: Species) -> Card:
    """The first card of a species, which is one of its smallest."""
    return next(card for card in components(EDITION).cards.values() if card.species is species)
