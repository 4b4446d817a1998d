"""Cards at a size to be read: a hand, the supply, those on the table and the discards."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from render.artist import Scene
from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import WHITE
from render.kit.lettering import Style
from render.kit.tokens import seat_token, tag
from render.taj_mahal import pieces
from render.taj_mahal.board import bordered_table
from render.taj_mahal.palette import GOLD, IVORY, MARBLE
from rules.taj_mahal.components import Card, Special, card_order
from rules.taj_mahal.view import View
from rules.wording import counted

MARGIN = 24
HEADING = 64

Faces = Sequence[Card | Special]


class Spread(NamedTuple):
    """A size at which to lay cards out. Like cards make one pile."""

    card: int  # its width
    across: int

    @property
    def line(self) -> int:
        return round(self.card * pieces.CARD_SHAPE) + 8

    def height(self, faces: Faces) -> int:
        return HEADING + self.line * ceil(len(set(faces)) / self.across) + 6

    def lay_out(self, canvas: Canvas, faces: Faces, top: int) -> None:
        step = (WIDTH - 2 * MARGIN - self.card) / (self.across - 1)
        piles = []
        for place, (face, copies) in enumerate(Counter(faces).items()):
            line, across = divmod(place, self.across)
            x, y = MARGIN + step * across, top + HEADING + self.line * line
            canvas.paste(pieces.card(face, self.card), (x, y))
            piles.append((copies, (x + self.card - 14, y + 16)))
        for copies, corner in piles:
            if copies > 1:
                canvas.stamp(tag(str(copies), LEGIBLE, MARBLE), corner)


LARGE, SMALL = Spread(108, 10), Spread(70, 14)


def held(view: View) -> Faces:
    assert view.seat is not None
    player = view.players[view.seat]
    return [*view.hand, *(s for s in player.specials if s not in player.specials_played)]


def hand(scene: Scene[View]) -> Canvas:
    return _cards(str(scene.hand_title), _colours(scene.view.hand), held(scene.view), large_lines=2)


def supply(scene: Scene[View]) -> Canvas:
    return _cards("Supply", _deck(scene.view), scene.view.supply, large_lines=1)


def discards(scene: Scene[View]) -> Canvas:
    cards = sorted(scene.view.discards, key=card_order)
    return _cards("Discards", _colours(cards), cards, large_lines=4)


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
    _heading(canvas, "Supply", _deck(view))
    spread.lay_out(canvas, view.supply, 0)
    top = spread.height(view.supply)
    for seat, faces in displays.items():
        canvas.stamp(seat_token(seat, 44), (MARGIN + 22, top + 32))
        name = Style(36, WHITE, "bold")
        canvas.text(scene.names[seat], (MARGIN + 56, top + 32), name, "left", room=900)
        spread.lay_out(canvas, faces, top)
        top += spread.height(faces)
    return canvas


def _cards(title: str, remark: str, faces: Faces, large_lines: int) -> Canvas:
    spread = LARGE if len(set(faces)) <= large_lines * LARGE.across else SMALL
    canvas = bordered_table(spread.height(faces))
    _heading(canvas, title, remark)
    spread.lay_out(canvas, faces, 0)
    return canvas


def _heading(canvas: Canvas, title: str, remark: str) -> None:
    canvas.text(title, (MARGIN, 32), Style(40, GOLD, "display"), "left")
    canvas.text(remark, (WIDTH - MARGIN, 32), Style(LEGIBLE, IVORY), "right")


def _colours(cards: Sequence[Card]) -> str:
    colours = Counter(card.colour for card in cards)
    return "  ·  ".join(f"{count} {colour}" for colour, count in colours.items()) or "No cards"


def _deck(view: View) -> str:
    return f"{counted(view.deck, 'card')} in the deck"
