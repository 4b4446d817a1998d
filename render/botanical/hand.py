"""A player's cards, and in smaller form those of their partners."""

from collections import Counter
from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from render.artist import Scene
from render.botanical.cards import picture
from render.botanical.icons import plate, special_badge
from render.botanical.ornament import BORDER, draw_outline, draw_vine, inline, medallion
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
from render.botanical.paragraphs import draw_paragraph
from render.botanical.text import (
    IN_SEASON,
    about_card,
    about_held,
    card_of,
    partners,
    season_of,
    supplies,
    verdict,
)
from render.kit.canvas import LEGIBLE, TALLEST_INLINE, WIDTH, Box, Canvas
from render.kit.colour import INK, WHITE, lighter, mix
from render.kit.lettering import Style
from render.kit.tokens import CHANGED, seat_token
from rules.botanical import names, regions
from rules.botanical.choices import REDRAW
from rules.botanical.components import FLAT_PATH, GRASS, SPANS, UPRIGHT_PATH, Card, Size, components
from rules.botanical.view import HeldCard, View
from rules.contract import Seat
from rules.text import Text, capitalised, layout, series, tr

MARGIN = 12
TITLE_HEIGHT = 84
HEADER_HEIGHT = TITLE_HEIGHT + BORDER + 8
CARD_WIDTH, CARD_HEIGHT = 290, 402
CARD_ROOM = CARD_WIDTH - 24  # for a line of words
PARTNER_HEADING, CHIP_HEIGHT = 58, 90
PARTNER_ROW, THUMBNAILS_LEFT = 100, 290
WORDS = Style(LEGIBLE, INK, "narrow")


class _Form(NamedTuple):
    """One way to draw the cards of a hand."""

    abreast: int
    height: int
    draw: Callable[[Canvas, View, HeldCard, Box], None]

    def depth(self, cards: int) -> int:
        return ceil(cards / self.abreast) * self.height

    def boxes(self, cards: int, top: int) -> list[Box]:
        width = (WIDTH - 2 * MARGIN) // self.abreast
        left = (WIDTH - min(cards, self.abreast) * width) // 2
        corners = (
            (left + place % self.abreast * width, top + place // self.abreast * self.height)
            for place in range(cards)
        )
        return [(x, y, x + width, y + self.height) for x, y in corners]


def hand(scene: Scene[View]) -> Canvas:
    view, form = scene.view, _form(scene.view, TALLEST_INLINE, smallest=CHIPS)
    top = HEADER_HEIGHT + form.depth(len(_held(view, view.seat)))
    depths = {s: PARTNER_HEADING + CHIPS.depth(len(_held(view, s))) for s in partners(view)}
    canvas = inline(top + sum(depths.values()) + MARGIN)
    _draw_own(canvas, scene, form)
    for seat, depth in depths.items():
        y, cards = top + PARTNER_HEADING / 2 + 2, _held(view, seat)
        _draw_name(canvas, scene, seat, y, room=500)
        stock = series(supplies(view.gardeners[seat]))
        canvas.text(stock, (WIDTH - 28, y), WORDS._replace(colour=SAND), "right", room=580)
        for held, box in zip(cards, CHIPS.boxes(len(cards), top + PARTNER_HEADING), strict=True):
            _draw_chip(canvas, view, held, box)
        top += depth
    return canvas


def own_cards(scene: Scene[View], tallest: int) -> Canvas:
    canvas = inline(own_height(scene.view, tallest))
    _draw_own(canvas, scene, _form(scene.view, tallest, smallest=THUMBNAILS))
    return canvas


def own_height(view: View, tallest: int) -> int:
    form = _form(view, tallest, smallest=THUMBNAILS)
    return HEADER_HEIGHT + form.depth(len(_held(view, view.seat))) + MARGIN


def partners_height(view: View) -> int:
    return PARTNER_ROW * len(partners(view)) + MARGIN


def partners_cards(scene: Scene[View]) -> Canvas:
    """A row of small pictures for each partner, with those in season first, and lit."""
    view = scene.view
    canvas = inline(partners_height(view))
    for row, seat in enumerate(partners(view)):
        top, cards = MARGIN // 2 + PARTNER_ROW * row, _held(view, seat)
        _draw_name(canvas, scene, seat, top + PARTNER_ROW / 2, room=THUMBNAILS_LEFT - 90)
        step = min(96, (WIDTH - THUMBNAILS_LEFT - 104) // max(1, len(cards) - 1))
        for place, held in enumerate(cards):
            left, bottom = THUMBNAILS_LEFT + step * place, top + PARTNER_ROW
            _draw_thumbnail(canvas, view, held, (left, top, left + 96, bottom))
            name = f"player {seat} {regions.in_hand(held.name)}"
            canvas.region(name, (left, top, left + step, bottom), about_held(view, held))
    return canvas


def drawn(scene: Scene[View]) -> list[str]:
    """The cards that are new in the viewer's hand."""
    now, before = (
        Counter(held.name for held in _held(view, scene.view.seat)) for view in scene.views
    )
    return sorted(now - before)


def _held(view: View, seat: Seat | None) -> list[HeldCard]:
    assert seat is not None
    return sorted(view.gardeners[seat].cards or (), key=lambda held: not held.in_season)


def _form(view: View, tallest: int, smallest: _Form) -> _Form:
    """The biggest that fits."""
    cards, room = len(_held(view, view.seat)), tallest - HEADER_HEIGHT - MARGIN
    return next((form for form in (CARDS, CHIPS) if form.depth(cards) <= room), smallest)


def _draw_own(canvas: Canvas, scene: Scene[View], form: _Form) -> None:
    view, new = scene.view, drawn(scene)
    assert view.seat is not None
    _draw_header(canvas, view, view.seat)
    cards = _held(view, view.seat)
    for held, box in zip(cards, form.boxes(len(cards), HEADER_HEIGHT), strict=True):
        form.draw(canvas, view, held, box)
        canvas.region(regions.in_hand(held.name), box, about_held(view, held))
        if held.name in new:
            new.remove(held.name)
            draw_outline(canvas, WHITE, box, 9)
            draw_outline(canvas, CHANGED, box, 7)


def _draw_header(canvas: Canvas, view: View, seat: Seat) -> None:
    middle, style = TITLE_HEIGHT / 2, Style(LEGIBLE, PAPER, "bold")
    draw_vine(canvas, view.month, TITLE_HEIGHT)
    canvas.stamp(medallion(view.month, 66, lit=True, veiled=False), (52, middle))
    month = capitalised(names.MONTHS[view.month])
    canvas.text(month, (98, middle), Style(54, PAPER, "display"), "left", room=270)
    paths, grass, redraws = supplies(view.gardeners[seat])
    for card, cell, x, (left, right) in (
        (FLAT_PATH, 36, 420, (370, 470)),
        (UPRIGHT_PATH, 36, 496, (470, 700)),
        (GRASS, 46, 734, (700, 940)),
    ):
        canvas.stamp(picture(card, cell), (x, middle))
        box = left, 0, right, TITLE_HEIGHT + BORDER
        canvas.region(regions.in_hand(card.name), box, about_card(view.edition, card.name))
    canvas.text(paths, (526, middle), style, "left", room=174)
    canvas.text(grass, (768, middle), style, "left", room=166)
    canvas.text(redraws, (WIDTH - 24, middle), style, "right", room=230)
    canvas.region(regions.REDRAWS, (940, 0, WIDTH, TITLE_HEIGHT + BORDER), REDRAW.detail)


def _draw_card(canvas: Canvas, view: View, held: HeldCard, box: Box) -> None:
    card, left, top = card_of(view, held.name), box[0] + 2, box[1] + 2
    middle, rules = left + CARD_WIDTH / 2, _special_rules(view, card)
    canvas.paste(
        plate(CARD_WIDTH, CARD_HEIGHT, PAPER, GOLD if held.in_season else GRAVEL), (left, top)
    )
    _draw_portrait(canvas, card, view.month, middle, top + 10)
    canvas.stamp(plate(52, 52, HEDGE, PAPER, 24), (left + 36, top + 36))
    canvas.text(str(card.value), (left + 36, top + 36), Style(LEGIBLE, PAPER, "bold"))
    if rules:
        canvas.stamp(special_badge(48), (left + CARD_WIDTH - 36, top + 36))

    name = capitalised(names.name_of(card))
    draw_paragraph(canvas, name, (middle, top + 200), WORDS, CARD_ROOM, most=2)
    _draw_season(canvas, card, held.in_season, middle, top + 258)
    for number, rule in enumerate(rules):
        y = top + 330 - 16 * len(rules) + 32 * number
        canvas.text(rule, (middle, y), WORDS._replace(colour=SOIL), room=CARD_ROOM + 10)
    ink = _ink(held)
    canvas.stamp(plate(CARD_WIDTH - 10, 46, lighter(ink, 0.86), ink, 10), (middle, top + 374))
    canvas.text(verdict(held), (middle, top + 373), WORDS._replace(colour=ink), room=CARD_ROOM + 4)


def _special_rules(view: View, card: Card) -> list[Text]:
    return names.special_rules(card, components(view.edition).cards)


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
        # Translators: on a card, in about 18 letters. The month is short, as in “Aug”.
        until = tr("In season to {month}", month=names.SHORT_MONTHS[card.season[-1]])
        canvas.text(until, (x, y - 1), WORDS, room=CARD_ROOM)
    else:
        season = capitalised(season_of(card))
        canvas.text(season, (x, y), WORDS._replace(colour=FADED), room=CARD_ROOM)


def _draw_name(canvas: Canvas, scene: Scene[View], seat: Seat, y: float, room: int) -> None:
    canvas.stamp(seat_token(seat, 42), (42, y))
    canvas.text(scene.names[seat], (74, y), Style(LEGIBLE, WHITE, "bold"), "left", room)


def _draw_chip(canvas: Canvas, view: View, held: HeldCard, box: Box) -> None:
    card, (left, top, right, _) = card_of(view, held.name), box
    y, fill = top + CHIP_HEIGHT / 2, lighter(GOLD, 0.5) if held.in_season else PAPER
    canvas.stamp(plate(right - left - 4, CHIP_HEIGHT - 2, fill, GRAVEL), ((left + right) / 2, y))
    canvas.stamp(picture(card, 76 // max(SPANS[card.size])), (left + 50, y))
    name = layout("{name} · {value}", name=capitalised(names.name_of(card)), value=card.value)
    canvas.text(name, (left + 96, y - 19), WORDS, "left", room=436)
    season = IN_SEASON if held.in_season else capitalised(season_of(card))
    used = canvas.text(season, (left + 96, y + 18), WORDS._replace(colour=FADED), "left", room=190)
    ink = WORDS._replace(colour=_ink(held))
    canvas.text(verdict(held), (right - 16, y + 18), ink, "right", room=464 - round(used))
    if _special_rules(view, card):
        canvas.stamp(special_badge(36), (right - 30, y - 20))


def _draw_thumbnail(canvas: Canvas, view: View, held: HeldCard, box: Box) -> None:
    card, at = card_of(view, held.name), ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)
    canvas.stamp(plate(92, 92, GOLD if held.in_season else PAPER, GRAVEL), at)
    canvas.stamp(picture(card, 76 // max(SPANS[card.size])), at)


CARDS = _Form(4, CARD_HEIGHT + 4, _draw_card)
CHIPS = _Form(2, CHIP_HEIGHT, _draw_chip)
THUMBNAILS = _Form(11, PARTNER_ROW, _draw_thumbnail)
