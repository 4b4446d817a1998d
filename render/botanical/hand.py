"""A player's cards, and in smaller form those of their partners."""

from math import ceil

from render.artist import Scene
from render.botanical.cards import picture
from render.botanical.icons import plate, special_badge
from render.botanical.ornament import BORDER, blank, draw_vine, medallion
from render.botanical.palette import (
    FADED,
    GOLD,
    GRAVEL,
    HEDGE,
    LEAF_DARK,
    PAPER,
    SAND,
    WARNING,
    WEATHER,
)
from render.botanical.text import OBSTACLES, partners, season_of, supplies
from render.kit.canvas import WIDTH, Canvas
from render.kit.colour import INK, WHITE, lighter, mix
from render.kit.lettering import Style, wrapped
from render.kit.tokens import seat_token
from rules.botanical.components import FLAT_PATH, GRASS, MONTHS, SPANS, Card, components
from rules.botanical.view import HeldCard, View
from rules.contract import Seat
from rules.wording import counted

MARGIN = 15
TITLE_HEIGHT = 88
HEADER_HEIGHT = TITLE_HEIGHT + BORDER + 12
ABREAST = 5
CARD_WIDTH, CARD_HEIGHT = 226, 430
STEP = (WIDTH - 2 * MARGIN) // ABREAST
PARTNER_HEADING, CHIP_HEIGHT, CHIPS_ABREAST = 58, 92, 3


def hand(scene: Scene[View]) -> Canvas:
    view = scene.view
    assert view.seat is not None
    cards = view.gardeners[view.seat].cards or ()
    top = HEADER_HEIGHT + ceil(len(cards) / ABREAST) * (CARD_HEIGHT + 8)
    depths = {seat: _partner_height(view, seat) for seat in partners(view)}
    canvas = blank(top + sum(depths.values()) + MARGIN)

    _draw_header(canvas, view, view.seat)
    left = (WIDTH - min(len(cards), ABREAST) * STEP) // 2 + 4
    for number, held in enumerate(sorted(cards, key=lambda held: not held.in_season)):
        row, place = divmod(number, ABREAST)
        _draw_card(canvas, view, held, left + place * STEP, HEADER_HEIGHT + row * (CARD_HEIGHT + 8))
    for seat, depth in depths.items():
        _draw_partner(canvas, scene, seat, top)
        top += depth
    return canvas


def _draw_header(canvas: Canvas, view: View, seat: Seat) -> None:
    gardener, middle, style = view.gardeners[seat], TITLE_HEIGHT / 2, Style(32, PAPER, "bold")
    draw_vine(canvas, view.month, TITLE_HEIGHT)
    canvas.stamp(medallion(view.month, 66, lit=True, veiled=False), (52, middle))
    canvas.text(MONTHS[view.month], (98, middle), Style(60, PAPER, "display"), "left")
    canvas.stamp(picture(FLAT_PATH, 46), (500, middle))
    canvas.text(counted(gardener.paths, "path"), (562, middle), style, "left")
    canvas.stamp(picture(GRASS, 46), (766, middle))
    canvas.text(f"{gardener.grass} grass", (804, middle), style, "left")
    canvas.text(counted(gardener.redraws, "redraw"), (WIDTH - 28, middle), style, "right")


def _draw_card(canvas: Canvas, view: View, held: HeldCard, left: int, top: int) -> None:
    card, middle = components(view.edition).cards[held.name], left + CARD_WIDTH / 2
    canvas.paste(
        plate(CARD_WIDTH, CARD_HEIGHT, PAPER, GOLD if held.in_season else GRAVEL), (left, top)
    )
    _draw_portrait(canvas, card, view.month, middle, top + 10)
    canvas.stamp(plate(52, 52, HEDGE, PAPER, 24), (left + 30, top + 30))
    canvas.text(str(card.value), (left + 30, top + 30), Style(32, PAPER, "bold"))
    if card.special_rules:
        canvas.stamp(special_badge(48), (left + CARD_WIDTH - 30, top + 30))

    name = Style(27, INK, "narrow")
    lines = wrapped(card.name.capitalize(), name, CARD_WIDTH - 20)
    for number, line in enumerate(lines):
        canvas.text(line, (middle, top + 257 - 14 * len(lines) + 28 * number), name)
    _draw_season(canvas, card, held.in_season, middle, top + 296)
    for number, rule in enumerate(card.special_rules):
        canvas.text(rule, (middle, top + 335 + 26 * number), Style(23, INK, "narrow"))

    if held.obstacle:
        verdict, ink = OBSTACLES[held.obstacle], WARNING
    else:
        verdict, ink = f"Best spot {held.best:+}", LEAF_DARK
    canvas.stamp(plate(CARD_WIDTH - 14, 42, lighter(ink, 0.86), ink, 10), (middle, top + 402))
    canvas.text(verdict, (middle, top + 402), Style(23, ink, "narrow"))


def _draw_portrait(canvas: Canvas, card: Card, month: int, middle: float, top: int) -> None:
    """The card under the sky of its own season."""
    weather = WEATHER[card.season[len(card.season) // 2] if card.season else month]
    left, right = round(middle) - 103, round(middle) + 103
    for band in range(10):
        colour = mix(weather.sky, weather.horizon, 0.3 + 0.07 * band)
        canvas.image.paste(colour, (left, top + 19 * band, right, top + 19 * band + 19))
    canvas.image.paste(weather.bank, (left, top + 190, right, top + 204))
    sprite = picture(card, 93)
    canvas.stamp(sprite, (middle, top + 196 - sprite.height / 2))


def _draw_season(canvas: Canvas, card: Card, in_season: bool, x: float, y: float) -> None:
    if in_season:
        canvas.stamp(plate(CARD_WIDTH - 14, 40, GOLD, HEDGE, 18), (x, y))
        until = MONTHS[card.season[-1]][:3]
        canvas.text(f"In season to {until}", (x, y), Style(24, INK, "narrow"))
    else:
        canvas.text(season_of(card), (x, y), Style(26, FADED, "bold"))


def _partner_height(view: View, seat: Seat) -> int:
    return PARTNER_HEADING + ceil(len(view.gardeners[seat].backs) / CHIPS_ABREAST) * CHIP_HEIGHT


def _draw_partner(canvas: Canvas, scene: Scene[View], seat: Seat, top: int) -> None:
    view, y = scene.view, top + PARTNER_HEADING / 2 + 2
    canvas.stamp(seat_token(seat, 42), (42, y))
    canvas.text(scene.names[seat], (74, y), Style(30, WHITE, "bold"), "left", room=600)
    canvas.text(supplies(view.gardeners[seat]), (WIDTH - 28, y), Style(26, SAND), "right")
    width = (WIDTH - 2 * MARGIN) // CHIPS_ABREAST
    for number, held in enumerate(view.gardeners[seat].cards or ()):
        card = components(view.edition).cards[held.name]
        row, place = divmod(number, CHIPS_ABREAST)
        x, y = MARGIN + place * width, top + PARTNER_HEADING + (row + 0.5) * CHIP_HEIGHT
        fill = lighter(GOLD, 0.5) if held.in_season else PAPER
        canvas.stamp(plate(width - 8, CHIP_HEIGHT - 6, fill, GRAVEL), (x + width / 2, y))
        canvas.stamp(picture(card, 76 // max(SPANS[card.size])), (x + 50, y))
        canvas.text(card.name.capitalize(), (x + 96, y - 17), Style(26, INK, "narrow"), "left")
        facts = f"{card.value} · {'In season' if held.in_season else season_of(card)}"
        canvas.text(facts, (x + 96, y + 17), Style(24, FADED, "bold"), "left")
        if card.special_rules:
            canvas.stamp(special_badge(32), (x + width - 30, y + 17))
