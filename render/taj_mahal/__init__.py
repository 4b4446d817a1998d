"""The pictures and texts of Taj Mahal."""

from render.artist import Artist
from render.taj_mahal import board, figures, hand, key, pictures, text

ARTIST = Artist(
    accent=0xA8432F,
    board=board.board,
    text=text.text,
    headline=text.headline,
    hand=hand.hand,
    hand_text=text.hand_text,
    details={
        "Province": pictures.PROVINCE,
        "Cards": pictures.FACE_UP,
        "Discards": pictures.DISCARDS,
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
    legend=key.LEGEND,
    icons=key.ICONS,
    rules_page=pictures.rules_page,
    for_lessons=(pictures.PROVINCE, pictures.SUPPLY, pictures.HAND),
)
