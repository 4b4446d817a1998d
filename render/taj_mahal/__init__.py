"""The pictures and texts of Taj Mahal."""

from render.artist import Artist
from render.taj_mahal import board, figures, hand, land, text

ARTIST = Artist(
    accent=0xA8432F,
    board=board.board,
    text=text.text,
    headline=text.headline,
    hand=hand.hand,
    hand_text=text.hand_text,
    picker=land.province,
    details={"Province": land.province, "Cards": hand.face_up},
    figures={
        "court": figures.rewards,
        "goods": figures.goods,
        "map": figures.map_key,
        "specials": figures.specials,
    },
)
