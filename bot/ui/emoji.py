"""The games' icons as application emoji. Wherever one is not uploaded, the words stand alone."""

import re

from discord import PartialEmoji

from render import ARTISTS
from render.kit import emoji as icons
from rules.contract import Seat

# By name. It mirrors Discord's own list, and the client fills it in after each start.
UPLOADED: dict[str, PartialEmoji] = {}

_SEAT_SHAPES = "●■▲◆★"  # as on the boards
_BEFORE_A_WORD = re.compile(r"<:\w+:\d+> ")


def for_move(game: str, move: str) -> PartialEmoji | None:
    """For the button that makes the move."""
    return UPLOADED.get(icons.icon_for(ARTISTS[game].icons, move) or "")


def for_seat(seat: Seat) -> str:
    return str(UPLOADED.get(icons.SEAT_ICONS[seat].name, _SEAT_SHAPES[seat]))


def illustrated(game: str, line: str) -> str:
    """A line of the log, before its names are filled in, with an icon for each thing it names."""
    return icons.illustrated(ARTISTS[game].icons, line, UPLOADED)


def removed(text: str) -> str:
    """For where emoji would not show, such as a notification, or where there is no room."""
    return _BEFORE_A_WORD.sub("", text)
