"""A row for each player: what they own, and their totals under the arches of the court."""

from PIL.Image import Image

from render.artist import Scene
from render.kit.cache import drawn_once
from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import INK, WHITE, darker, faint
from render.kit.lettering import Style
from render.kit.pen import Pen
from render.kit.tokens import change_mark, seat_token
from render.taj_mahal import about, court, pieces
from render.taj_mahal.court import ARCADE, BAY, LEFT
from render.taj_mahal.icons import icon
from render.taj_mahal.ornament import arch
from render.taj_mahal.palette import (
    DARK_SANDSTONE,
    FADED,
    GOLD,
    LAPIS,
    MARBLE,
    SANDSTONE,
    SEPIA,
    SUIT_COLOURS,
)
from rules.taj_mahal import regions
from rules.taj_mahal.components import SYMBOLS, Colour
from rules.taj_mahal.view import PlayerView, View
from rules.text import Text, tr

TOP = court.TOP + court.HEIGHT + 4
ROW = 98
SCORE = 484
PLAYED = 612  # the middle of the space for the cards on the table


def row(canvas: Canvas, scene: Scene[View], seat: int) -> None:
    view, before, top = scene.view, scene.before, TOP + ROW * seat
    player, middle = view.players[seat], top + ROW / 2 - 2
    lit = seat == scene.to_play or seat in view.winners
    canvas.paste(_panel(lit, player.withdrawn and view.active is not None), (0, top))
    canvas.stamp(seat_token(seat, 44), (54, top + 27))
    name = Style(34, WHITE if lit else INK, "bold")
    canvas.text(scene.names[seat], (84, top + 26), name, "left", room=340)
    canvas.text(str(view.scores[seat]), (SCORE, top + 27), Style(40, WHITE, "bold"))
    if before and before.scores[seat] != view.scores[seat]:
        canvas.stamp(change_mark(80, 38, 14), (SCORE, top + 27))
    standing = about.standing(scene, seat)
    canvas.region(regions.held(seat, "score"), (LEFT, top, SCORE + 42, top + 50), standing)
    _holdings(canvas, seat, player, before.players[seat] if before else player, top + 71)
    if seat in view.winners:
        canvas.text(tr("Winner"), (PLAYED, middle), Style(38, DARK_SANDSTONE, "display"), room=150)
    elif not player.withdrawn:
        _cards_played(canvas, player, middle)
        if player.cards_played:
            box = PLAYED - 68, middle - 38, PLAYED + 68, middle + 38
            canvas.region(regions.held(seat, "played"), box, about.played(view, seat))
        _totals(canvas, scene, seat, middle)
    elif view.active is not None:
        # Translators: a player's state, in about eight letters. "Out" would do.
        canvas.text(tr("Withdrew"), (PLAYED, middle), Style(LEGIBLE, SEPIA, "narrow"), room=150)
        if before and (before.visit != view.visit or not before.players[seat].withdrawn):
            canvas.stamp(change_mark(144, 44, 12), (PLAYED, middle))
    for symbol, winner in view.claimed.items():
        if winner == seat:
            canvas.stamp(icon(symbol, 56), (court.column(symbol), middle))


def _holdings(canvas: Canvas, seat: int, player: PlayerView, earlier: PlayerView, y: float) -> None:
    """The size of the hand, then goods, special cards and influence tiles."""
    canvas.stamp(pieces.card_backs(36), (46, y))
    canvas.text(str(player.hand_size), (66, y), _count_style(player.hand_size), "left")
    in_hand = about.entry(tr("Cards in hand"), str(player.hand_size))
    canvas.region(regions.held(seat, "cards"), (28, y - 20, 102, y + 20), in_hand)
    for place, (good, count) in enumerate(player.goods.items()):
        x = 124 + 69 * place
        canvas.stamp(icon(good, 36), (x, y))
        canvas.text(str(count), (x + 19, y), _count_style(count), "left")
        canvas.region(
            regions.held(seat, good), (x - 18, y - 20, x + 48, y + 20), about.good(good, count)
        )
        if count != earlier.goods[good]:
            canvas.stamp(change_mark(58, 32, 10), (x + 12, y))
    badges: list[tuple[str, Image, Text, bool]] = [
        (s, pieces.special_badge(s, 38), about.card(s), s in earlier.specials)
        for s in player.specials
    ]
    badges += [
        (f"{t}-tile", pieces.influence_tile(t, 38), about.tile(t), t in earlier.tiles)
        for t in player.tiles
    ]
    for place, (thing, badge, meaning, known) in enumerate(badges):
        at = 404 + place * min(39, 126 / max(1, len(badges) - 1)), y
        canvas.piece(badge, at, regions.held(seat, thing), meaning)
        if not known:
            canvas.stamp(change_mark(30, 30), at)


def _count_style(count: int) -> Style:
    return Style(LEGIBLE, INK if count else FADED, "narrow" if count > 9 else "bold")


def _cards_played(canvas: Canvas, player: PlayerView, y: float) -> None:
    """A fan with the suit on top, since the totals beside it say all that the faces would."""
    colours = [None] * len(player.specials_played) + [c.colour for c in player.cards_played]
    colours.sort(key=lambda colour: colour is not None and colour is player.suit)
    step = min(22, 84 / max(1, len(colours) - 1))
    places = [PLAYED + step * (place - (len(colours) - 1) / 2) for place in range(len(colours))]
    for colour, x in zip(colours, places, strict=True):
        canvas.stamp(_small_card(colour), (x, y))
    if player.suit:
        style = Style(LEGIBLE, pieces.ink_on(player.suit), "bold")
        canvas.text(player.suit[0].upper(), (places[-1], y + 4), style)


def _totals(canvas: Canvas, scene: Scene[View], seat: int, y: float) -> None:
    view, before = scene.view, scene.before
    player = view.players[seat]
    for symbol, count in player.influence.items():
        at, ink = (court.column(symbol), y), FADED if symbol in view.claimed else INK
        box = at[0] - BAY / 2, y - 44, at[0] + BAY / 2, y + 44
        canvas.region(regions.held(seat, symbol), box, about.total(view, seat, symbol))
        if not count:
            continue
        if symbol in player.leads:
            canvas.stamp(pieces.lead(symbol, 80), at)
            ink = WHITE
        canvas.text(str(count), (at[0], y + 4), Style(46, ink, "bold"))
        if before and (before.visit, before.players[seat].influence[symbol]) != (view.visit, count):
            canvas.stamp(change_mark(66, 76, 12), at)


@drawn_once
def _panel(lit: bool, withdrawn: bool) -> Image:
    pen, bottom = Pen(WIDTH, ROW, LAPIS), ROW - 5
    ground = "#ffeeb0" if lit else "#d9d0bd" if withdrawn else MARBLE
    pen.box((LEFT, 1, WIDTH - LEFT, bottom), ground, radius=10)
    for place in range(0, len(SYMBOLS), 2):
        left = ARCADE + BAY * place
        pen.box((left, 1, left + BAY, bottom), faint(SEPIA, 0.1))
    if lit:
        pen.box((LEFT, 2, SCORE, 50), SANDSTONE, radius=10)
        pen.box((LEFT, 2, WIDTH - LEFT, bottom - 1), stroke=GOLD, width=5, radius=10)
        pen.polygon([(8, 10), (29, 27), (8, 44)], GOLD, LAPIS, 2)
    pen.box((SCORE - 42, 5, SCORE + 42, 49), LAPIS, GOLD, 2, radius=12)
    return pen.finish()


@drawn_once
def _small_card(colour: Colour | None) -> Image:
    """A card of a colour, or with None a special card."""
    pen, ground = Pen(52, 76), SUIT_COLOURS[colour] if colour else LAPIS
    pen.box((1, 1, 51, 75), ground, darker(ground, 0.6), 2, radius=6)
    pen.polygon(arch((7, 7, 45, 69), 15), stroke=darker(ground, 0.3) if colour else GOLD)
    return pen.finish()
