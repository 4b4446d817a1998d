"""The pictures and texts of After the Flood."""

from render.after_the_flood import board, charts, hand, key, pictures, text
from render.artist import Artist

ARTIST = Artist(
    accent=0x3F8FA6,
    board=board.board,
    text=text.text,
    headline=text.headline,
    hand=hand.hand,
    hand_text=text.hand_text,
    details={"Market": pictures.MARKET, "Empires": pictures.HISTORY},
    figures={"key": charts.key},
    summary=text.players_text,
    post=(pictures.MAP, pictures.TABLES),
    panel=pictures.panel,
    holdings=lambda scene: [pictures.HAND],
    legend=key.LEGEND,
    icons=key.ICONS,
    rules_page=pictures.rules_page,
    for_lessons=(
        pictures.SUMER,
        pictures.WORKPLACES,
        pictures.MARKET,
        pictures.PLAYERS,
        pictures.HAND,
    ),
)
