"""Botanical's pictures: a terraced garden, seen from the side, under the month's sky."""

from functools import partial

from render.artist import Artist
from render.botanical.board import board, closer_view
from render.botanical.figures import key_figure, roots_figure
from render.botanical.hand import hand
from render.botanical.picker import picker
from render.botanical.text import hand_text, headline, text

ARTIST = Artist(
    accent=0x4C9C4F,
    board=board,
    text=text,
    headline=headline,
    hand=hand,
    hand_text=hand_text,
    picker=picker,
    details={
        "Left": partial(closer_view, third=0),
        "Middle": partial(closer_view, third=1),
        "Right": partial(closer_view, third=2),
        "Key": lambda scene: key_figure(),
    },
    figures={"roots": roots_figure, "key": key_figure},
)
