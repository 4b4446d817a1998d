"""The pictures and texts of Taj Mahal."""

from msgspec.structs import replace

from render.artist import Artist
from render.taj_mahal import about, board, figures, hand, legend, pictures, text
from rules.text import tr, trc

ARTIST = Artist(
    accent=0xA8432F,
    board=board.board,
    text=text.text,
    headline=about.headline,
    hand=hand.hand,
    hand_text=text.hand_text,
    details={
        tr("Province"): pictures.PROVINCE,
        trc("playing", "Cards"): pictures.FACE_UP,
        tr("Discards"): pictures.DISCARDS,
    },
    figures={
        "court": figures.rewards,
        "goods": figures.goods,
        "map": figures.map_key,
        "specials": figures.specials,
    },
    summary=text.summary,
    post=(pictures.MAP, pictures.COURT),
    panel=pictures.panel,
    holdings=lambda scene: [pictures.HAND],
    legend=legend.LEGEND,
    icons=legend.ICONS,
    rules_page=pictures.rules_page,
    for_lessons=(pictures.PROVINCE, pictures.SUPPLY, pictures.HAND),
    with_winners=lambda view, winners: replace(view, winners=winners),
)
