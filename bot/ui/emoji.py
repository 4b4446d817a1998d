"""The games' icons as application emoji. Wherever one is not uploaded, the words stand alone."""

import re

from discord import PartialEmoji

from render.kit.emoji import SEAT_ICONS
from rules.contract import Seat
from rules.language import current
from rules.text import Text, Wording

# By name. It mirrors Discord's own list, and the client fills it in after each start.
UPLOADED: dict[str, PartialEmoji] = {}

_SEAT_SHAPES = "●■▲◆★"  # as on the boards
_BEFORE_A_WORD = re.compile(r"<:\w+:\d+> ")


def for_seat(seat: Seat) -> str:
    return str(UPLOADED.get(SEAT_ICONS[seat].name, _SEAT_SHAPES[seat]))


def illustrated(line: Wording) -> str:
    """A line of the log, with an icon before the first mention of each thing."""
    if not isinstance(line, Text):
        return line
    shown: set[str] = set()

    def decorate(icon: str, words: str) -> str:
        if icon in shown or icon not in UPLOADED:
            return words
        shown.add(icon)
        return f"{UPLOADED[icon]} {words}"

    return line.render(current(), decorate)


def removed(text: str) -> str:
    """For where emoji would not show, such as a notification, or where there is no room."""
    return _BEFORE_A_WORD.sub("", text)
