"""The pictures and texts of Amyitis."""

from msgspec.structs import replace

from render.amyitis import about, board, charts, hand, legend, pictures, text
from render.artist import Artist
from rules.text import tr, trc

ARTIST = Artist(
    accent=0x1B3F7D,
    board=board.board,
    text=text.text,
    headline=about.headline,
    hand=hand.hand,
    hand_text=text.hand_text,
    details={tr("Gardens"): pictures.GARDENS, trc("royal", "Court"): pictures.COURT},
    figures={"symbols": charts.symbols, "garden": charts.garden_plan},
    summary=text.players_text,
    post=(pictures.MAP, pictures.TOWN, pictures.PLAYERS),
    panel=pictures.panel,
    holdings=lambda scene: [pictures.HAND],
    legend=legend.LEGEND,
    icons=legend.ICONS,
    rules_page=pictures.rules_page,
    for_lessons=(pictures.TERRACES, pictures.ROAD, pictures.TEMPLES, pictures.COURT, pictures.HAND),
    with_winners=lambda view, winners: replace(view, winners=winners),
)
