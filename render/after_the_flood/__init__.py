"""The pictures and texts of After the Flood."""

from msgspec.structs import replace

from render.after_the_flood import board, charts, hand, legend, pictures, text
from render.artist import Artist
from rules.after_the_flood.names import SUMER
from rules.text import tr

ARTIST = Artist(
    accent=0x3F8FA6,
    board=board.board,
    text=text.text,
    headline=text.headline,
    hand=hand.hand,
    hand_text=text.hand_text,
    details={
        charts.MARKET: pictures.MARKET,
        tr("Empires"): pictures.HISTORY,
        tr("Borders"): pictures.BORDERS,
        SUMER: pictures.SUMER,
    },
    figures={"legend": legend.figure},
    summary=text.players_text,
    post=(pictures.MAP, pictures.TABLES),
    panel=pictures.panel,
    holdings=lambda scene: [pictures.HAND],
    legend=legend.LEGEND,
    icons=legend.ICONS,
    rules_page=pictures.rules_page,
    for_lessons=(
        pictures.SUMER,
        pictures.WORKPLACES,
        pictures.MARKET,
        pictures.PLAYERS,
        pictures.HAND,
    ),
    with_winners=lambda view, winners: replace(
        view, winner=winners[0] if len(winners) == 1 else None
    ),
)
