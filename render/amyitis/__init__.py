"""The pictures and texts of Amyitis."""

from render.amyitis import board, charts, hand, key, pictures, text
from render.artist import Artist

ARTIST = Artist(
    accent=0x1B3F7D,
    board=board.board,
    text=text.text,
    headline=text.headline,
    hand=hand.hand,
    hand_text=text.hand_text,
    details={"Gardens": pictures.GARDENS, "Court": pictures.COURT},
    figures={"symbols": charts.symbols, "garden": charts.garden_plan},
    summary=text.players_text,
    post=(pictures.MAP, pictures.TOWN, pictures.PLAYERS),
    panel=pictures.panel,
    holdings=lambda scene: [pictures.HAND],
    legend=key.LEGEND,
    icons=key.ICONS,
    rules_page=pictures.rules_page,
    for_lessons=(pictures.TERRACES, pictures.ROAD, pictures.TEMPLES, pictures.COURT, pictures.HAND),
)
