"""Reference pictures: the Court's cards, and the figures for the rules pages."""

from collections.abc import Sequence

from render.amyitis import about, icons
from render.amyitis.backdrop import backdrop, wall
from render.amyitis.gardens import POINTS, draw_tile, label_places, slab
from render.amyitis.layout import MARGIN, square_centre
from render.amyitis.palette import CAPTION, CREAM, LINEN, NAME, NOTE
from render.artist import Scene
from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import WHITE
from render.kit.geometry import Point
from render.kit.lettering import Style, wrapped
from render.kit.tokens import OFFERED, seat_token
from rules.amyitis import names, regions
from rules.amyitis.components import QUALITIES, Card, Court, Good, Tile
from rules.amyitis.court import banker_income
from rules.amyitis.pieces import NEUTRAL, Step
from rules.amyitis.terraces import AREAS, SQUARES
from rules.amyitis.view import View
from rules.text import Wording, sentences, tr

LINE_PITCH = 212
LEVEL_PITCH = 164
LABEL = NAME._replace(size=28)
ASIDE = Style(LEGIBLE, CREAM, "narrow")
CARD_NAME = ASIDE._replace(size=31, fine=True)
FAINT = CAPTION._replace(colour=NOTE.colour)


def court(scene: Scene[View]) -> Canvas:
    """Each line of cards: what every level does, how many are left and who stands on it."""
    view = scene.view
    canvas = wall((0, 0, WIDTH, 40 + LINE_PITCH * len(Card)))
    for line, card in enumerate(Card):
        y = 140 + LINE_PITCH * line
        canvas.stamp(icons.card(card, 112), (100, y - 20))
        canvas.text(names.CARDS[card], (102, y + 62), CARD_NAME, room=184)
        copies = view.copies_of(card)
        for level, left in enumerate(copies, start=1):
            _level(canvas, view, card, level, left, (116 + LEVEL_PITCH * level, y))
        if notes := _notes(view, card):
            x = 220 + LEVEL_PITCH * len(copies)
            for row, words in enumerate(lines := wrapped(notes, ASIDE, WIDTH - 2 * MARGIN - x)):
                canvas.text(words, (x, y + 42 * (row - (len(lines) - 1) / 2)), ASIDE, "left")
    return canvas


def on_offer(view: View) -> list[tuple[Card, int]]:
    """The cards among which the viewing seat is choosing, each with its next level."""
    if view.step is not Step.COURT or view.seat is None or view.seat != view.active:
        return []
    held = view.players[view.seat].cards
    return [(card, 1 if card is Card.GARDENER else held[card] + 1) for card in view.trade.cards]


def _level(canvas: Canvas, view: View, card: Card, level: int, left: int, at: Point) -> None:
    (x, y), room = at, LEVEL_PITCH - 14
    fill = LINEN if not left else OFFERED if (card, level) in on_offer(view) else CREAM
    plate = icons.plate(LEVEL_PITCH - 2, LINE_PITCH - 8, fill)
    canvas.piece(plate, at, regions.card(card, level), about.court_card(view, card, level, left))
    held = [player.cards[card] for player in view.players]
    if card is Card.GARDENER:
        holders = [seat for seat, number in enumerate(held) for _ in range(number)]
    else:
        holders = [seat for seat, reached in enumerate(held) if reached == level]
        canvas.text(about.level(level), (x, y - 76), FAINT, room=room)
    for row, words in enumerate(_effect(view.box.court, card, level)):
        canvas.text(words, (x, y - 39 + 34 * row), CAPTION, room=room)
    canvas.text(about.left(left), (x, y + 33), FAINT, room=room)
    for place, seat in enumerate(holders):
        canvas.stamp(seat_token(seat, 38), (x + 36 * (place - (len(holders) - 1) / 2), y + 73))


def _notes(view: View, card: Card) -> Wording:
    match card:
        case Card.BANKER:
            return tr("A Banker pays you at the start of each round.")
        case Card.CARAVANEER:
            meaning = tr("The spaces that you move for free, and the goods that you can keep.")
            return sentences(meaning, about.caravaneer_goods(view))
        case Card.GARDENER:
            return sentences(tr("A Gardener adds 1 to the quality of one plant."), about.FULL_ROW)
    return ""


def _effect(court: Court, card: Card, level: int) -> Sequence[Wording]:
    match card:
        case Card.BANKER:
            return banker_income(court, level)
        case Card.CARAVANEER:
            steps, goods = court.caravaneer_steps[level], court.caravaneer_goods[level]
            return [names.spaces(steps), names.any_goods(goods)]
        case Card.PALACE:
            return [names.points(court.palace_points[level])]
        case Card.GARDENER:
            return ["+1", tr("quality")]


def symbols() -> Canvas:
    size = 96
    rows = [
        [(icons.good(good, size), names.GOODS[good]) for good in Good],
        [
            *((icons.card(card, size), names.CARDS[card]) for card in Card),
            (icons.card(None, size), tr("Any card")),
        ],
        [
            (icons.talents(size), tr("Talent")),
            (icons.camel(size), tr("Camel")),
            (icons.plant(2, size), tr("Plant quality")),
            (icons.garden_tile(size), tr("Tiles")),
            (icons.cube(NEUTRAL, size), tr("Neutral cube")),
        ],
    ]
    canvas = wall((0, 0, WIDTH, 720))
    for line, row in enumerate(rows):
        for place, (sprite, label) in enumerate(row):
            x, y = WIDTH / 2 + 234 * (place - 2), 122 + 172 * line
            canvas.stamp(icons.plate(230, 168, CREAM), (x, y))
            canvas.stamp(sprite, (x, y - 22))
            canvas.text(label, (x, y + 54), LABEL, room=212)
    canvas.paste(icons.plate(WIDTH - 2 * MARGIN - 2, 152, CREAM), (MARGIN + 1, 554))
    draw_tile(canvas, Tile(quality=2, points=5, camels=1), "2c", (132, 630))
    for y, words in (
        (608, tr("This is the tile on square 2c. Its two leaves mean quality 2.")),
        (652, tr("The player who plants here gets 5 points and 1 camel.")),
    ):
        canvas.text(words, (250, y), Style(30), "left", WIDTH - 250 - 2 * MARGIN)
    return canvas


def garden_plan() -> Canvas:
    canvas = Canvas(backdrop())
    for name, square in SQUARES.items():
        canvas.stamp(slab(QUALITIES[square.floor]), square_centre(square))
        canvas.text(name, square_centre(square), POINTS)
    label_places(canvas, AREAS, WHITE)
    return canvas
