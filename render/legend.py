"""The key to a game's icons, as a wide picture and in words."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any, NamedTuple

from PIL.Image import Image

from render.artist import Picture
from render.kit.cache import drawn_once
from render.kit.canvas import LEGIBLE, TALLEST_INLINE, WIDTH, Canvas
from render.kit.colour import INK, Colour, mix
from render.kit.lettering import Style
from render.kit.pen import Pen
from rules.text import Wording, layout, lines, trc

_ABREAST = 3
_MARGIN, _HEADING, _GAP = 12, 84, 6
_STEP = (WIDTH - 2 * _MARGIN) // _ABREAST
_WORDS = 98  # how far into its plate an entry's words begin
_ROOM = _STEP - _WORDS - _GAP - 2


class Entry(NamedTuple):
    draw: Callable[[int], Image]  # at about this many pixels
    name: Wording
    meaning: Wording = ""  # about eighteen letters fit


def legend(
    title: Wording, entries: Sequence[Entry], ground: Colour, gilt: Colour, paper: Colour
) -> Picture[Any]:
    rows = ceil(len(entries) / _ABREAST)
    pitch = min(108, (TALLEST_INLINE - _HEADING - _MARGIN) // rows)
    name, meaning = Style(LEGIBLE, INK, "bold"), Style(LEGIBLE, mix(INK, paper, 0.22), "narrow")

    def draw(_: object) -> Canvas:
        canvas = Canvas.inline(ground, (0, 0, WIDTH, _HEADING + rows * pitch + _MARGIN))
        canvas.text(title, (WIDTH / 2, _HEADING / 2), Style(50, gilt, "display"), room=WIDTH - 40)
        for place, entry in enumerate(entries):
            row, column = divmod(place, _ABREAST)
            left, y = _MARGIN + column * _STEP, _HEADING + (row + 0.5) * pitch
            canvas.stamp(_plate(pitch - _GAP, paper, gilt), (left + _STEP / 2, y))
            canvas.stamp(entry.draw(min(80, pitch - 14)), (left + 50, y))
            if entry.meaning:
                canvas.text(entry.name, (left + _WORDS, y - 19), name, "left", _ROOM)
                canvas.text(entry.meaning, (left + _WORDS, y + 18), meaning, "left", _ROOM)
            else:
                canvas.text(entry.name, (left + _WORDS, y), name, "left", _ROOM)
        return canvas

    words = lines(layout("{title}.", title=title), *map(_in_words, entries))
    return Picture("key", draw, lambda _: words, lambda _: ())


def _in_words(entry: Entry) -> Wording:
    if entry.meaning:
        return trc("legend", "{name}: {meaning}.", name=entry.name, meaning=entry.meaning)
    return layout("{name}.", name=entry.name)


@drawn_once
def _plate(height: int, paper: Colour, edge: Colour) -> Image:
    pen = Pen(_STEP - _GAP, height)
    pen.box((1, 1, _STEP - _GAP - 1, height - 1), paper, edge, radius=12)
    return pen.finish()
