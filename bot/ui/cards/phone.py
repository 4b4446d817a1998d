"""About how tall the parts of a message are on a phone 360 pixels wide."""

import re
from collections.abc import Sequence
from math import ceil
from typing import Any

from discord import ui

from bot.matches.menu import in_lines

ROOM = 670  # for the parts, on a screen 740 high

_WIDTH, _GAP = 320, 8
_BUTTON, _SELECT = 32, 40
_LINE, _SMALL_LINE = (21, 43), (17, 53)  # its height, and the letters that it holds
_TAG = re.compile(r"<(:|t:)[^>]*>")  # an icon or a time


def text(lines: Sequence[str]) -> float:
    total = _GAP
    for line in lines:
        height, letters = _SMALL_LINE if "-# " in line[:5] else _LINE
        shown = _TAG.sub(lambda tag: "ii" if tag[1] == ":" else "in 10 hours", line)
        total += height * ceil(len(re.sub(r"-# |[*`]", "", shown)) / letters)
    return total


def picture(size: tuple[int, int]) -> float:
    width, height = size
    return _GAP + height * _WIDTH / max(width, _WIDTH)


def row(items: Sequence[ui.Item[Any]]) -> float:
    labels = [item.label or "" for item in items if isinstance(item, ui.Button)]
    return (_GAP + _BUTTON) * len(in_lines(labels)) if labels else _GAP + _SELECT
