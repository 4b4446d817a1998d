"""The pictures and texts of After the Flood."""

from render.after_the_flood import board, charts, hand, text
from render.artist import Artist

ARTIST = Artist(
    accent=0x3F8FA6,
    board=board.board,
    text=text.text,
    headline=text.headline,
    hand=hand.hand,
    hand_text=text.hand_text,
    details={"Market": charts.market, "Empires": charts.history},
    figures={"key": charts.key},
)
