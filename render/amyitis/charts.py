"""Reference pictures: the Court's cards, and the figures for the rules pages."""

from render.amyitis import icons
from render.amyitis.backdrop import backdrop, wall
from render.amyitis.gardens import POINTS, draw_tile, label_places, slab
from render.amyitis.layout import MARGIN, square_centre
from render.amyitis.palette import CAPTION, CREAM, LINEN, NAME, NOTE
from render.artist import Scene
from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import WHITE
from render.kit.geometry import Point
from render.kit.lettering import Style, wrapped
from render.kit.tokens import seat_token
from rules.amyitis.components import EDITION, Card, Court, Good, Tile, components
from rules.amyitis.pieces import NEUTRAL
from rules.amyitis.terraces import AREAS, SQUARES
from rules.amyitis.view import View
from rules.wording import counted, listed

LINE_PITCH = 212
LEVEL_PITCH = 164
LABEL = NAME._replace(size=28)
ASIDE = Style(LEGIBLE, CREAM, "narrow")


def court(scene: Scene[View]) -> Canvas:
    """Each line of cards: what every level does, how many are left and who stands on it."""
    view = scene.view
    canvas = wall((0, 0, WIDTH, 40 + LINE_PITCH * len(Card)))
    for line, card in enumerate(Card):
        y = 140 + LINE_PITCH * line
        canvas.stamp(icons.card(card, 112), (100, y - 20))
        canvas.text(card.title(), (100, y + 62), ASIDE)
        copies = view.cards_left.get(card, (view.gardeners_left,))
        for level, left in enumerate(copies, start=1):
            _level(canvas, view, card, level, left, (116 + LEVEL_PITCH * level, y))
        if notes := _notes(view, card):
            x = 220 + LEVEL_PITCH * len(copies)
            for row, words in enumerate(lines := wrapped(notes, ASIDE, WIDTH - 2 * MARGIN - x)):
                canvas.text(words, (x, y + 42 * (row - (len(lines) - 1) / 2)), ASIDE, "left")
    return canvas


def _level(canvas: Canvas, view: View, card: Card, level: int, left: int, at: Point) -> None:
    x, y = at
    fill = CREAM if left else LINEN
    canvas.stamp(icons.plate(LEVEL_PITCH - 2, LINE_PITCH - 8, fill), at)
    held = [player.cards[card] for player in view.players]
    if card is Card.GARDENER:
        holders = [seat for seat, number in enumerate(held) for _ in range(number)]
    else:
        holders = [seat for seat, reached in enumerate(held) if reached == level]
        canvas.text(f"Level {level}", (x, y - 76), CAPTION._replace(colour=NOTE.colour))
    for row, words in enumerate(_effect(view.box.court, card, level)):
        canvas.text(words, (x, y - 39 + 34 * row), CAPTION)
    canvas.text(
        f"{left} left" if left else "gone", (x, y + 33), CAPTION._replace(colour=NOTE.colour)
    )
    for place, seat in enumerate(holders):
        canvas.stamp(seat_token(seat, 38), (x + 36 * (place - (len(holders) - 1) / 2), y + 73))


def _notes(view: View, card: Card) -> str:
    match card:
        case Card.BANKER:
            return "Paid at the start of every round."
        case Card.CARAVANEER:
            goods = listed(dict.fromkeys(view.caravaneer_goods), "or")
            bonus = f" Level 2 comes with {goods}." if view.caravaneer_goods else ""
            return f"Free steps for the caravan, and goods kept between rounds.{bonus}"
        case Card.GARDENER:
            return "Spent on one planting. Won by most cubes in a full row of fields, or on a tile."
    return ""


def _effect(court: Court, card: Card, level: int) -> list[str]:
    match card:
        case Card.BANKER:
            points = court.banker_points[level]
            talents = counted(court.banker_talents[level], "talent")
            return [talents, f"and +{points}"] if points else [talents]
        case Card.CARAVANEER:
            steps, goods = court.caravaneer_steps[level], court.caravaneer_goods[level]
            return [f"{steps} steps", f"{goods} goods"]
        case Card.PALACE:
            return [f"+{court.palace_points[level]}"]
        case Card.GARDENER:
            return ["1 more", "quality"]


def symbols() -> Canvas:
    size = 96
    rows = [
        [(icons.good(good, size), good.title()) for good in Good],
        [
            *((icons.card(card, size), card.title()) for card in Card),
            (icons.card(None, size), "Any card"),
        ],
        [
            (icons.talents(size), "Talent"),
            (icons.camel(size), "Camel"),
            (icons.plant(2, size), "Plant, quality 2"),
            (icons.garden_tile(size), "Tiles held"),
            (icons.cube(NEUTRAL, size), "Neutral cube"),
        ],
    ]
    canvas = wall((0, 0, WIDTH, 720))
    for line, row in enumerate(rows):
        for place, (sprite, label) in enumerate(row):
            x, y = WIDTH / 2 + 234 * (place - 2), 122 + 172 * line
            canvas.stamp(icons.plate(230, 168, CREAM), (x, y))
            canvas.stamp(sprite, (x, y - 22))
            canvas.text(label, (x, y + 54), LABEL)
    canvas.paste(icons.plate(WIDTH - 2 * MARGIN - 2, 152, CREAM), (MARGIN + 1, 554))
    draw_tile(canvas, Tile(quality=2, points=5, camels=1), "2c", (132, 630))
    plain = Style(30)
    canvas.text(
        "The tile on square 2c. Its two leaves ask for quality 2.", (250, 608), plain, "left"
    )
    canvas.text("Whoever plants there scores 5 and takes a camel.", (250, 652), plain, "left")
    return canvas


def garden_plan() -> Canvas:
    canvas = Canvas(backdrop())
    qualities = components(EDITION).garden.qualities
    for name, square in SQUARES.items():
        canvas.stamp(slab(qualities[square.floor]), square_centre(square))
        canvas.text(name, square_centre(square), POINTS)
    label_places(canvas, AREAS, WHITE)
    return canvas
