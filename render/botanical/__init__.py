"""Botanical's pictures: a terraced garden, seen from the side, under the month's sky."""

from functools import partial

from msgspec.structs import replace

from render.artist import Artist
from render.botanical import areas, board, figures, hand, key, pictures, text
from rules.text import trc

ARTIST = Artist(
    accent=0x4C9C4F,
    board=board.board,
    text=text.text,
    headline=text.headline,
    hand=hand.hand,
    hand_text=text.hand_text,
    details={
        trc("garden", "Left"): partial(board.closer_view, third=0),
        trc("garden", "Middle"): partial(board.closer_view, third=1),
        trc("garden", "Right"): partial(board.closer_view, third=2),
    },
    figures={"roots": figures.roots_figure, "key": figures.key_figure},
    summary=text.summary,
    post=(pictures.GARDEN, pictures.GARDENERS),
    panel=pictures.panel,
    holdings=pictures.holdings,
    narrow=areas.narrow,
    legend=key.LEGEND,
    icons=key.ICONS,
    rules_page=pictures.rules_page,
    for_lessons=(pictures.HAND,),
    with_winners=lambda view, winners: replace(view, winners=winners),
)
