"""The pictures and texts of Amyitis."""

from render.amyitis import board, charts, hand, text
from render.artist import Artist

ARTIST = Artist(
    accent=0x1B3F7D,
    board=board.board,
    text=text.text,
    headline=text.headline,
    hand=hand.hand,
    hand_text=text.hand_text,
    picker=board.picker,
    details={"Gardens": board.numbered_areas, "Court": charts.court},
    figures={"symbols": charts.symbols, "garden": charts.garden_plan},
)
