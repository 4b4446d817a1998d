"""Cards at a size to be read: a hand, the supply, those on the table and the discards."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from render.artist import Scene
from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import WHITE
from render.kit.lettering import Style
from render.kit.tokens import change_mark, seat_token, tag
from render.taj_mahal import about, crops, land, pieces
from render.taj_mahal.board import bordered_table
from render.taj_mahal.palette import GOLD, IVORY, MARBLE
from rules.taj_mahal import names, regions
from rules.taj_mahal.components import Card, Special, card_order
from rules.taj_mahal.view import View
from rules.text import Wording, tr

MARGIN = 24
HEADING = 64
TITLE = Style(40, GOLD, "display")
COUNT = 100  # the width of a colour's badge and number

Faces = Sequence[Card | Special]


class Spread(NamedTuple):
    """A size at which to lay cards out. Like cards make one pile."""

    card: int  # its width
    across: int
    right: int = WIDTH  # the edge of the space for them

    @property
    def line(self) -> int:
        return round(self.card * pieces.CARD_SHAPE) + 8

    def height(self, faces: Faces) -> int:
        return HEADING + self.line * ceil(len(set(faces)) / self.across) + 6

    def lay_out(
        self, canvas: Canvas, pile: str, faces: Faces, top: int = 0, new: Faces = ()
    ) -> None:
        step = (self.right - 2 * MARGIN - self.card) / (self.across - 1)
        height, piles = self.line - 8, []
        for place, (face, copies) in enumerate(Counter(faces).items()):
            line, across = divmod(place, self.across)
            x, y = MARGIN + step * across, top + HEADING + self.line * line
            canvas.paste(pieces.card(face, self.card), (x, y))
            box = x, y, x + min(step, self.card), y + height
            canvas.region(regions.card(pile, face), box, about.card(face))
            piles.append((face, copies, x, y))
        for face, copies, x, y in piles:
            if face in new:
                mark = change_mark(self.card - 4, height - 4, 10)
                canvas.stamp(mark, (x + self.card / 2, y + height / 2))
            if copies > 1:
                canvas.stamp(tag(str(copies), LEGIBLE, MARBLE), (x + self.card - 14, y + 16))


LARGE, SMALL = Spread(108, 10), Spread(70, 14)


def held(view: View) -> Faces:
    assert view.seat is not None
    player = view.players[view.seat]
    return [*view.hand, *(s for s in player.specials if s not in player.specials_played)]


def just_taken(scene: Scene[View]) -> Faces:
    view, before = scene.views
    return list(Counter(view.hand) - Counter(before.hand)) if before.seat == view.seat else []


def hand(scene: Scene[View]) -> Canvas:
    spread = _spread(faces := held(scene.view), large_lines=2)
    canvas = bordered_table(spread.height(faces))
    _by_colour(canvas, scene.hand_title, scene.view.hand)
    spread.lay_out(canvas, "hand", faces, new=just_taken(scene))
    return canvas


def hand_and_province(scene: Scene[View]) -> Canvas:
    """For a player who would build by withdrawing."""
    faces, (width, height) = held(scene.view), crops.INSET
    piles, left = len(set(faces)), WIDTH - width
    spreads = Spread(108, 6, left), Spread(84, 8, left)
    smallest = Spread(SMALL.card, max(9, ceil(piles / 4)), left)
    spread = next((spread for spread in spreads if piles <= spread.across), smallest)
    canvas = bordered_table(max(height, spread.height(faces)))
    canvas.text(scene.hand_title, (MARGIN, 32), TITLE, "left", room=left - 2 * MARGIN)
    spread.lay_out(canvas, "hand", faces, new=just_taken(scene))
    canvas.embed(land.inset(scene), (left, 0))
    canvas.fill(GOLD, (left - 3, 0, left, height))
    return canvas


def supply(scene: Scene[View]) -> Canvas:
    spread = _spread(scene.view.supply, large_lines=1)
    canvas = bordered_table(spread.height(scene.view.supply))
    _supply(canvas, scene.view, spread)
    return canvas


def discards(scene: Scene[View]) -> Canvas:
    cards = sorted(scene.view.discards, key=card_order)
    spread = _spread(cards, large_lines=4)
    canvas = bordered_table(spread.height(cards))
    _by_colour(canvas, tr("Discards"), cards)
    spread.lay_out(canvas, "discards", cards)
    return canvas


def face_up(scene: Scene[View]) -> Canvas:
    """The supply, and each player's cards on the table."""
    view = scene.view
    displays: dict[int, Faces] = {
        seat: (*player.cards_played, *player.specials_played)
        for seat, player in enumerate(view.players)
        if player.cards_played
    }
    spread = LARGE if len(displays) < 3 else SMALL
    canvas = bordered_table(sum(map(spread.height, (view.supply, *displays.values()))))
    _supply(canvas, view, spread)
    top = spread.height(view.supply)
    for seat, faces in displays.items():
        canvas.stamp(seat_token(seat, 44), (MARGIN + 22, top + 32))
        name = Style(36, WHITE, "bold")
        canvas.text(scene.names[seat], (MARGIN + 56, top + 32), name, "left", room=900)
        spread.lay_out(canvas, regions.held(seat, "played"), faces, top)
        top += spread.height(faces)
    return canvas


def _spread(faces: Faces, large_lines: int) -> Spread:
    return LARGE if len(set(faces)) <= large_lines * LARGE.across else SMALL


def _supply(canvas: Canvas, view: View, spread: Spread) -> None:
    deck = tr("{cards} in the deck", cards=names.cards(view.deck))
    canvas.text(tr("Supply"), (MARGIN, 32), TITLE, "left", room=480)
    canvas.text(deck, (WIDTH - MARGIN, 32), Style(LEGIBLE, IVORY), "right", room=640)
    spread.lay_out(canvas, "supply", view.supply)


def _by_colour(canvas: Canvas, title: Wording, cards: Sequence[Card]) -> None:
    """A heading, with how many of the cards have each colour."""
    colours = Counter(card.colour for card in cards)
    left = WIDTH - MARGIN - COUNT * len(colours)
    canvas.text(title, (MARGIN, 32), TITLE, "left", room=left - 2 * MARGIN)
    for place, (colour, count) in enumerate(colours.items()):
        x = left + COUNT * place
        canvas.stamp(pieces.suit_badge(colour, 52), (x + 30, 32))
        canvas.text(str(count), (x + 58, 32), Style(LEGIBLE, IVORY, "bold"), "left")
