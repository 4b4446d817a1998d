"""A player's cards, and in smaller form those of their partners."""

from math import ceil

from PIL import Image

from render.artist import Scene
from render.botanical.icons import CELL_SIZES, FULL_SIZE, picture, plate, special_badge
from render.botanical.palette import (
    FADED,
    GOLD,
    GRAVEL,
    HEDGE,
    LEAF_DARK,
    LOAM,
    PAPER,
    SAND,
    WARNING,
)
from render.botanical.text import OBSTACLES, partners, season_of, supplies
from render.kit.canvas import WIDTH, Canvas
from render.kit.colour import INK, WHITE, lighter
from render.kit.lettering import Style, wrapped
from render.kit.tokens import seat_token
from rules.botanical.components import FLAT_PATH, GRASS, MONTHS, Card, components
from rules.botanical.view import HeldCard, View
from rules.contract import Seat
from rules.wording import counted

MARGIN = 15
HEADER_HEIGHT = 92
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
    canvas = Canvas(Image.new("RGB", (WIDTH, top + sum(depths.values()) + MARGIN), LOAM))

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
    gardener, middle, style = view.gardeners[seat], HEADER_HEIGHT / 2, Style(32, PAPER, "bold")
    canvas.text(MONTHS[view.month], (28, middle), Style(56, GOLD, "display"), "left")
    canvas.stamp(picture(FLAT_PATH, CELL_SIZES[2]), (500, middle))
    canvas.text(counted(gardener.paths, "path"), (562, middle), style, "left")
    canvas.stamp(picture(GRASS, CELL_SIZES[2]), (766, middle))
    canvas.text(f"{gardener.grass} grass", (804, middle), style, "left")
    canvas.text(counted(gardener.redraws, "redraw"), (WIDTH - 28, middle), style, "right")


def _draw_card(canvas: Canvas, view: View, held: HeldCard, left: int, top: int) -> None:
    card, middle = components(view.edition).cards[held.name], left + CARD_WIDTH / 2
    canvas.paste(
        plate(CARD_WIDTH, CARD_HEIGHT, PAPER, GOLD if held.in_season else GRAVEL), (left, top)
    )
    sprite = picture(card, FULL_SIZE)
    canvas.stamp(sprite, (middle, top + 108))
    canvas.stamp(plate(52, 52, HEDGE, PAPER, 24), (left + 30, top + 30))
    canvas.text(str(card.value), (left + 30, top + 30), Style(32, PAPER, "bold"))
    if card.special_rules:
        canvas.stamp(special_badge(48), (left + CARD_WIDTH - 30, top + 30))

    name = Style(27, INK, "narrow")
    lines = wrapped(card.name.capitalize(), name, CARD_WIDTH - 20)
    for number, line in enumerate(lines):
        canvas.text(line, (middle, top + 250 - 14 * len(lines) + 28 * number), name)
    _draw_season(canvas, card, held.in_season, middle, top + 291)
    for number, rule in enumerate(card.special_rules):
        canvas.text(rule, (middle, top + 332 + 26 * number), Style(23, INK, "narrow"))

    if held.obstacle:
        verdict, ink = OBSTACLES[held.obstacle], WARNING
    else:
        verdict, ink = f"Best spot {held.best:+}", LEAF_DARK
    canvas.stamp(plate(CARD_WIDTH - 14, 42, lighter(ink, 0.86), ink, 10), (middle, top + 402))
    canvas.text(verdict, (middle, top + 402), Style(23, ink, "narrow"))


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
        canvas.stamp(picture(card, CELL_SIZES[-1]), (x + 50, y))
        canvas.text(card.name.capitalize(), (x + 96, y - 17), Style(26, INK, "narrow"), "left")
        facts = f"{card.value} · {'In season' if held.in_season else season_of(card)}"
        canvas.text(facts, (x + 96, y + 17), Style(24, FADED, "bold"), "left")
        if card.special_rules:
            canvas.stamp(special_badge(32), (x + width - 30, y + 17))
