"""The garden with the spots, or the areas, of a player's menu marked."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from render.artist import Scene
from render.botanical.areas import cells_named
from render.botanical.cards import picture
from render.botanical.icons import plate
from render.botanical.labels import Label, draw_labels
from render.botanical.ornament import BORDER, GILT, draw_frame, draw_outline, inline
from render.botanical.palette import HEDGE, NIGHT, PAPER
from render.botanical.plot import (
    INLINE_CELLS,
    ROOM,
    Frame,
    depth,
    draw_plot,
    draw_ring,
    draw_rulers,
    extent,
    span_of,
    stacked,
    widened,
)
from render.kit.canvas import LEGIBLE, TALLEST_INLINE, WIDTH, Canvas
from render.kit.colour import WHITE, faint
from render.kit.lettering import Style
from render.kit.tokens import OFFERED
from rules.botanical.components import SPANS, components
from rules.botanical.grid import Cell, spot_name
from rules.botanical.names import name_of
from rules.botanical.view import View
from rules.text import Wording, capitalised, tr

HEADER_HEIGHT = 92
TOP = HEADER_HEIGHT + BORDER
CLOSEST = 90  # any closer, and a spot's surroundings are lost
ROOMY = 70  # enough for a label on every cell
LEAST_HEIGHT = 240  # of a frame, so that its labels have room


class _Room(NamedTuple):
    top: int  # of the first frame
    tallest: int  # that the picture may be
    span: tuple[int, int]  # of the card that is to go on each spot


def spots_picture(scene: Scene[View], tallest: int) -> Canvas:
    """Close up. Spots that lie far apart are shown in two strips, one under the other.

    With no card picked they are for several cards, and the last piece placed is shown too.
    """
    view, spots = scene.view, cells_named(scene.spots)
    started = len(view.pieces) > components(view.edition).starter_grass
    placed = view.pieces[-1:] if started and not view.picked else ()
    span = span_of(view, view.picked) if view.picked else (1, 1)
    room = _Room(TOP if view.picked else BORDER, tallest, span if view.picked else (2, 2))
    groups = _grouped(sorted({*spots, *(piece.at for piece in placed)}), room)
    frames = _frames(groups, room)
    request = tr("Choose a cell") if span == (1, 1) else tr("Choose the bottom left cell")
    canvas = _garden(scene, frames, request)

    points = dict(view.prospects)
    for frame, cells in zip(frames, groups, strict=True):
        group = [cell for cell in cells if cell in spots]
        for piece in placed:
            if piece.at in cells:
                draw_ring(canvas, view, piece, frame)
        size = span[0] * frame.cell, span[1] * frame.cell
        ghost = plate(*size, faint(WHITE, 0.5), faint(HEDGE, 0.7), min(10, frame.cell // 4))
        for spot in group:
            canvas.stamp(ghost, frame.centre(spot, span))
        labels = [
            Label(
                frame.centre(spot), spot_name(spot), f"{points[spot]:+}" if spot in points else ""
            )
            for spot in group
        ]
        draw_labels(canvas, frame, labels)
    return canvas


def areas_picture(scene: Scene[View]) -> Canvas:
    """Every area in its outline, with a dot on each of its spots."""
    areas = {area.name: cells_named(area.spots) for area in scene.areas}
    room = _Room(TOP if scene.view.picked else BORDER, TALLEST_INLINE, (1, 1))
    (frame,) = _frames([[cell for cells in areas.values() for cell in cells]], room)
    canvas = _garden(scene, [frame], tr("Choose an area"))
    dot, labels = max(6, frame.cell // 3), []
    for name, cells in areas.items():
        columns, rows = extent(x for x, _ in cells), extent(y for _, y in cells)
        left, bottom = frame.corner((columns.start, rows.start))
        right, top = frame.corner((columns.stop, rows.stop))
        for cell in cells:
            canvas.stamp(
                plate(dot + 4, dot + 4, WHITE, faint(NIGHT, 0.5), dot // 2), frame.centre(cell)
            )
        draw_outline(canvas, NIGHT, (left - 3, top - 3, right + 3, bottom + 3), 10)
        draw_outline(canvas, OFFERED, (left + 1, top + 1, right - 1, bottom - 1), 4)
        labels.append(Label(((left + right) / 2, (top + bottom) / 2), name, size=52))
    draw_labels(canvas, frame, labels)
    return canvas


def _grouped(spots: list[Cell], room: _Room) -> list[list[Cell]]:
    """All together, or parted at their widest gap if they need it and gain by it."""
    together = _frames([spots], room)[0].cell
    if together >= ROOMY or len(extent(x for x, _ in spots)) == 1:
        return [spots]
    _, edge = max((b[0] - a[0], b[0]) for a, b in pairwise(spots))
    parted = [[s for s in spots if s[0] < edge], [s for s in spots if s[0] >= edge]]
    return parted if _frames(parted, room)[0].cell > together else [spots]


def _frames(groups: Sequence[Sequence[Cell]], room: _Room) -> list[Frame]:
    """The closest view of each group of spots, with the card's cells and those around them."""
    groups, span = [group or [(0, 0)] for group in groups], room.span
    columns = [extent(x + more for x, _ in group for more in (-1, span[0])) for group in groups]
    rows = [
        extent(max(0, y + more) for _, y in group for more in (-1, span[1])) for group in groups
    ]
    for cell in (cell for cell in INLINE_CELLS if cell <= CLOSEST):
        frames = [
            Frame(widened(across, cell), up, cell).under(max(0, LEAST_HEIGHT - len(up) * cell))
            for across, up in zip(columns, rows, strict=True)
        ]
        wide_enough = all(len(across) <= ROOM // cell for across in columns)
        if wide_enough and room.top + depth(frames) + BORDER <= room.tallest:
            break
    return stacked(frames, room.top)


def _garden(scene: Scene[View], frames: Sequence[Frame], request: Wording) -> Canvas:
    view, top, y = scene.view, frames[0].floor - frames[0].height, HEADER_HEIGHT / 2
    canvas = inline(top + depth(frames) + BORDER)
    if view.picked:
        card = components(view.edition).cards[view.picked]
        canvas.stamp(plate(84, 84, PAPER, GILT), (56, y))
        canvas.stamp(picture(card, 72 // max(SPANS[card.size])), (56, y))
        title = Style(50, PAPER, "display")
        canvas.text(capitalised(name_of(card)), (114, y), title, "left", room=620)
        canvas.text(request, (WIDTH - 24, y), Style(LEGIBLE, PAPER, "narrow"), "right", room=430)
    for frame in frames:
        draw_plot(canvas, scene, frame)
    draw_frame(canvas, view.month, top, top + depth(frames))
    for frame in frames:
        draw_rulers(canvas, frame)
    return canvas
