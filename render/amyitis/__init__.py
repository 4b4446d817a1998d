"""The pictures and texts of Amyitis."""

from render.amyitis.board import board, numbered_areas, picker
from render.amyitis.charts import court, garden_plan, symbols
from render.amyitis.hand import hand
from render.amyitis.text import hand_text, headline, text
from render.artist import Artist

ARTIST = Artist(
    accent=0x1B3F7D,
    board=board,
    text=text,
    headline=headline,
    hand=hand,
    hand_text=hand_text,
    picker=picker,
    details={"Gardens": numbered_areas, "Court": court},
    figures={"symbols": symbols, "garden": garden_plan},
)
