"""A player's cards, and in smaller form those of their partners."""

from collections.abc import Sequence
from math import ceil

from render.artist import Scene
from render.botanical.cards import picture
from render.botanical.icons import plate, special_badge
from render.botanical.ornament import BORDER, draw_vine, inline, medallion
from render.botanical.palette import (
    FADED,
    GOLD,
    GRAVEL,
    HEDGE,
    LEAF_DARK,
    PAPER,
    SAND,
    SOIL,
    WARNING,
    WEATHER,
)
from render.botanical.text import OBSTACLES, partners, season_of, supplies
from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import INK, WHITE, lighter, mix
from render.kit.lettering import Style, wrapped
from render.kit.tokens import seat_token
from rules.botanical.components import FLAT_PATH, GRASS, MONTHS, SPANS, Card, Size, components
from rules.botanical.view import HeldCard, View
from rules.contract import Seat
from rules.wording import counted

MARGIN = 12
TITLE_HEIGHT = 84
HEADER_HEIGHT = TITLE_HEIGHT + BORDER + 8
ABREAST, MOST_CARDS = 4, 8  # a bigger hand is shown as chips
CARD_WIDTH, CARD_HEIGHT = 290, 402
STEP = (WIDTH - 2 * MARGIN) // ABREAST
PARTNER_HEADING, CHIP_HEIGHT, CHIPS_ABREAST = 58, 90, 2
PARTNER_ROW, THUMBNAILS_LEFT = 100, 290
WORDS = Style(LEGIBLE, INK, "narrow")


def hand(scene: Scene[View]) -> Canvas:
    view, top = scene.view, _own_height(scene.view)
    depths = {seat: PARTNER_HEADING + _chips_height(_held(view, seat)) for seat in partners(view)}
    canvas = inline(top + sum(depths.values()) + MARGIN)
    _draw_own(canvas, view)
    for seat, depth in depths.items():
        y = top + PARTNER_HEADING / 2 + 2
        _draw_name(canvas, scene, seat, y, room=600)
        stock = supplies(view.gardeners[seat])
        canvas.text(stock, (WIDTH - 28, y), WORDS._replace(colour=SAND), "right")
        _draw_chips(canvas, view, _held(view, seat), top + PARTNER_HEADING)
        top += depth
    return canvas


def own_cards(scene: Scene[View]) -> Canvas:
    canvas = inline(_own_height(scene.view) + MARGIN)
    _draw_own(canvas, scene.view)
    return canvas


def partners_cards(scene: Scene[View]) -> Canvas:
    """A row of small pictures for each partner, with those in season first, and lit."""
    view = scene.view
    canvas = inline(PARTNER_ROW * len(partners(view)) + MARGIN)
    for row, seat in enumerate(partners(view)):
        y, cards = MARGIN / 2 + PARTNER_ROW * (row + 0.5), _held(view, seat)
        _draw_name(canvas, scene, seat, y, room=THUMBNAILS_LEFT - 90)
        step = min(96, (WIDTH - THUMBNAILS_LEFT - 104) / max(1, len(cards) - 1))
        for place, held in enumerate(cards):
            card, at = _card(view, held), (THUMBNAILS_LEFT + 46 + step * place, y)
            canvas.stamp(plate(92, 92, GOLD if held.in_season else PAPER, GRAVEL), at)
            canvas.stamp(picture(card, 76 // max(SPANS[card.size])), at)
    return canvas


def _held(view: View, seat: Seat | None) -> list[HeldCard]:
    assert seat is not None
    return sorted(view.gardeners[seat].cards or (), key=lambda held: not held.in_season)


def _card(view: View, held: HeldCard) -> Card:
    return components(view.edition).cards[held.name]


def _own_height(view: View) -> int:
    cards = _held(view, view.seat)
    if len(cards) > MOST_CARDS:
        return HEADER_HEIGHT + _chips_height(cards)
    return HEADER_HEIGHT + ceil(len(cards) / ABREAST) * (CARD_HEIGHT + 4)


def _draw_own(canvas: Canvas, view: View) -> None:
    assert view.seat is not None
    cards = _held(view, view.seat)
    _draw_header(canvas, view, view.seat)
    if len(cards) > MOST_CARDS:
        _draw_chips(canvas, view, cards, HEADER_HEIGHT)
        return
    left = (WIDTH - min(len(cards), ABREAST) * STEP) // 2 + 2
    for number, held in enumerate(cards):
        row, place = divmod(number, ABREAST)
        _draw_card(canvas, view, held, left + place * STEP, HEADER_HEIGHT + row * (CARD_HEIGHT + 4))


def _draw_header(canvas: Canvas, view: View, seat: Seat) -> None:
    gardener, middle, style = view.gardeners[seat], TITLE_HEIGHT / 2, Style(LEGIBLE, PAPER, "bold")
    draw_vine(canvas, view.month, TITLE_HEIGHT)
    canvas.stamp(medallion(view.month, 66, lit=True, veiled=False), (52, middle))
    canvas.text(MONTHS[view.month], (98, middle), Style(60, PAPER, "display"), "left")
    canvas.stamp(picture(FLAT_PATH, 46), (500, middle))
    canvas.text(counted(gardener.paths, "path"), (562, middle), style, "left")
    canvas.stamp(picture(GRASS, 46), (766, middle))
    canvas.text(f"{gardener.grass} grass", (804, middle), style, "left")
    canvas.text(counted(gardener.redraws, "redraw"), (WIDTH - 28, middle), style, "right")


def _draw_card(canvas: Canvas, view: View, held: HeldCard, left: int, top: int) -> None:
    card, middle = _card(view, held), left + CARD_WIDTH / 2
    canvas.paste(
        plate(CARD_WIDTH, CARD_HEIGHT, PAPER, GOLD if held.in_season else GRAVEL), (left, top)
    )
    _draw_portrait(canvas, card, view.month, middle, top + 10)
    canvas.stamp(plate(52, 52, HEDGE, PAPER, 24), (left + 36, top + 36))
    canvas.text(str(card.value), (left + 36, top + 36), Style(LEGIBLE, PAPER, "bold"))
    if card.special_rules:
        canvas.stamp(special_badge(48), (left + CARD_WIDTH - 36, top + 36))

    lines = wrapped(card.name.capitalize(), WORDS, CARD_WIDTH - 20)
    for number, line in enumerate(lines):
        canvas.text(line, (middle, top + 217 - 17 * len(lines) + 34 * number), WORDS)
    _draw_season(canvas, card, held.in_season, middle, top + 258)
    for number, rule in enumerate(card.special_rules):
        y = top + 330 - 16 * len(card.special_rules) + 32 * number
        canvas.text(rule, (middle, y), WORDS._replace(colour=SOIL))
    ink = _ink(held)
    canvas.stamp(plate(CARD_WIDTH - 10, 46, lighter(ink, 0.86), ink, 10), (middle, top + 374))
    canvas.text(_verdict(held), (middle, top + 373), WORDS._replace(colour=ink))


def _verdict(held: HeldCard) -> str:
    return OBSTACLES[held.obstacle] if held.obstacle else f"Best spot {held.best:+}"


def _ink(held: HeldCard) -> str:
    return WARNING if held.obstacle else LEAF_DARK


def _draw_portrait(canvas: Canvas, card: Card, month: int, middle: float, top: int) -> None:
    """The card under the sky of its own season."""
    weather = WEATHER[card.season[len(card.season) // 2] if card.season else month]
    left, right = round(middle) - 135, round(middle) + 135
    for band in range(10):
        colour = mix(weather.sky, weather.horizon, 0.3 + 0.07 * band)
        canvas.fill(colour, (left, top + 14 * band, right, top + 14 * band + 14))
    canvas.fill(weather.bank, (left, top + 140, right, top + 152))
    sprite = picture(card, 120 if card.size in (Size.SMALL, Size.WIDE) else 72)
    canvas.stamp(sprite, (middle, top + 146 - sprite.height / 2))


def _draw_season(canvas: Canvas, card: Card, in_season: bool, x: float, y: float) -> None:
    if in_season:
        canvas.stamp(plate(CARD_WIDTH - 10, 44, GOLD, HEDGE, 18), (x, y))
        canvas.text(f"In season to {MONTHS[card.season[-1]][:3]}", (x, y - 1), WORDS)
    else:
        canvas.text(season_of(card), (x, y), WORDS._replace(colour=FADED))


def _draw_name(canvas: Canvas, scene: Scene[View], seat: Seat, y: float, room: int) -> None:
    canvas.stamp(seat_token(seat, 42), (42, y))
    canvas.text(scene.names[seat], (74, y), Style(LEGIBLE, WHITE, "bold"), "left", room)


def _chips_height(cards: Sequence[HeldCard]) -> int:
    return ceil(len(cards) / CHIPS_ABREAST) * CHIP_HEIGHT


def _draw_chips(canvas: Canvas, view: View, cards: Sequence[HeldCard], top: int) -> None:
    width = (WIDTH - 2 * MARGIN) // CHIPS_ABREAST
    for number, held in enumerate(cards):
        row, place = divmod(number, CHIPS_ABREAST)
        card, x, y = _card(view, held), MARGIN + place * width, top + (row + 0.5) * CHIP_HEIGHT
        fill = lighter(GOLD, 0.5) if held.in_season else PAPER
        canvas.stamp(plate(width - 4, CHIP_HEIGHT - 2, fill, GRAVEL), (x + width / 2, y))
        canvas.stamp(picture(card, 76 // max(SPANS[card.size])), (x + 50, y))
        canvas.text(f"{card.name.capitalize()} · {card.value}", (x + 96, y - 19), WORDS, "left")
        season = "In season" if held.in_season else season_of(card)
        canvas.text(season, (x + 96, y + 18), WORDS._replace(colour=FADED), "left")
        canvas.text(
            _verdict(held), (x + width - 16, y + 18), WORDS._replace(colour=_ink(held)), "right"
        )
        if card.special_rules:
            canvas.stamp(special_badge(36), (x + width - 30, y - 20))
