"""Cards at a size to be read: a player's hand, and everything that is face up."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from render.artist import Scene
from render.kit.canvas import WIDTH, Canvas
from render.kit.colour import WHITE
from render.kit.lettering import Style
from render.kit.tokens import seat_token, tag
from render.taj_mahal import pieces
from render.taj_mahal.board import bordered_table
from render.taj_mahal.palette import GOLD, IVORY, MARBLE
from rules.taj_mahal.components import Card, Special
from rules.taj_mahal.view import View
from rules.wording import counted

CARD = 108
ACROSS = 10
MARGIN = 24
HEADING = 64
STEP = (WIDTH - 2 * MARGIN - CARD) / (ACROSS - 1)
LINE = round(CARD * pieces.CARD_SHAPE) + 22

Faces = Sequence[Card | Special]


def hand(scene: Scene[View]) -> Canvas:
    view = scene.view
    assert view.seat is not None
    player = view.players[view.seat]
    faces: Faces = [*view.hand, *(s for s in player.specials if s not in player.specials_played)]
    canvas = bordered_table(_height(faces))
    canvas.text("Your hand", (MARGIN, 34), Style(38, GOLD, "display"), "left")
    colours = Counter(card.colour for card in view.hand)
    summary = "  ·  ".join(f"{count} {colour}" for colour, count in colours.items())
    canvas.text(summary or "No cards", (WIDTH - MARGIN, 34), Style(30, IVORY), "right")
    _lay_out(canvas, faces, HEADING)
    return canvas


def face_up(scene: Scene[View]) -> Canvas:
    """The supply, and each player's cards on the table."""
    view = scene.view
    displays: dict[int, Faces] = {
        seat: (*player.cards_played, *player.specials_played)
        for seat, player in enumerate(view.players)
        if player.cards_played
    }
    canvas = bordered_table(sum(map(_height, (view.supply, *displays.values()))))
    canvas.text("Supply", (MARGIN, 34), Style(38, GOLD, "display"), "left")
    left = f"{counted(view.deck, 'card')} in the deck"
    canvas.text(left, (WIDTH - MARGIN, 34), Style(30, IVORY), "right")
    _lay_out(canvas, view.supply, HEADING)
    top = _height(view.supply)
    for seat, faces in displays.items():
        canvas.stamp(seat_token(seat, 44), (MARGIN + 22, top + 32))
        name = Style(36, WHITE, "bold")
        canvas.text(scene.names[seat], (MARGIN + 56, top + 32), name, "left", room=900)
        _lay_out(canvas, faces, top + HEADING)
        top += _height(faces)
    return canvas


def _height(faces: Faces) -> int:
    return HEADING + LINE * ceil(len(set(faces)) / ACROSS)


def _lay_out(canvas: Canvas, faces: Faces, top: int) -> None:
    """Like cards make one pile, so that even forty fit in a few rows."""
    for place, (face, copies) in enumerate(Counter(faces).items()):
        line, across = divmod(place, ACROSS)
        x, y = MARGIN + STEP * across, top + LINE * line
        sprite = pieces.card(face, CARD)
        canvas.paste(sprite, (x, y))
        if copies > 1:
            canvas.stamp(tag(f"×{copies}", 28, MARBLE), (x + CARD - 26, y + 18))
