"""The garden with the spots on a player's menu marked.

Labels need big cells, so spots that lie far apart are shown in separate strips, one under another.
"""

from collections.abc import Iterator, Sequence

from render.artist import Scene
from render.botanical.cards import picture
from render.botanical.icons import plate
from render.botanical.ornament import BORDER, GILT, blank, draw_frame
from render.botanical.palette import HEDGE, PAPER
from render.botanical.plot import (
    ROOM,
    Frame,
    depth,
    draw_plot,
    draw_rulers,
    extent,
    span_of,
    stacked,
    widened,
)
from render.kit.canvas import Canvas
from render.kit.colour import WHITE, faint
from render.kit.lettering import Style
from render.kit.tokens import OFFERED, tag
from rules.botanical.components import SPANS, components
from rules.botanical.grid import Cell, cell_named, spot_name
from rules.botanical.view import View

HEADER_HEIGHT = 132
CLOSE, WIDE = ROOM // 11, ROOM // 16


def picker(scene: Scene[View]) -> Canvas:
    view, top = scene.view, HEADER_HEIGHT + BORDER
    spots = sorted(filter(None, map(cell_named, scene.spots)))
    frames = stacked(_frames(spots), top)
    canvas = blank(top + depth(frames) + BORDER)
    _draw_header(canvas, view)
    for frame in frames:
        draw_plot(canvas, view, frame)
    draw_frame(canvas, view.month, top, top + depth(frames))
    for frame in frames:
        draw_rulers(canvas, frame)
        _draw_spots(canvas, view, frame, list(filter(frame.shows, spots)))
    return canvas


def _frames(spots: Sequence[Cell]) -> Iterator[Frame]:
    """Frames that between them show every spot with its neighbours, from left to right."""
    total = len(spots)
    while spots:
        near = [spot for spot in spots if spot[0] < spots[0][0] + ROOM // WIDE - 2]
        columns, rows = extent((x for x, _ in near), 1), extent((y for _, y in near), 1)
        is_huddled = len(near) == total and len(columns) < ROOM // CLOSE and len(rows) < 9
        cell = CLOSE if is_huddled else WIDE
        yield Frame(widened(columns, cell), range(max(0, rows.start - 1), rows.stop + 1), cell)
        spots = spots[len(near) :]


def _draw_header(canvas: Canvas, view: View) -> None:
    if view.picked:
        canvas.stamp(plate(116, 116, PAPER, GILT), (80, HEADER_HEIGHT / 2))
        card = components(view.edition).cards[view.picked]
        canvas.stamp(picture(card, 100 // max(SPANS[card.size])), (80, HEADER_HEIGHT / 2))
        canvas.text(card.name.capitalize(), (160, 46), Style(54, PAPER, "display"), "left")
        where = "It" if span_of(view, card.name) == (1, 1) else "Its bottom left cell"
        canvas.text(
            f"{where} goes on the label that you pick.", (160, 98), Style(28, PAPER), "left"
        )


def _draw_spots(canvas: Canvas, view: View, frame: Frame, spots: Sequence[Cell]) -> None:
    points = dict(view.prospects)
    if view.picked:
        across, up = span = span_of(view, view.picked)
        ghost = plate(
            across * frame.cell, up * frame.cell, faint(WHITE, 0.5), faint(HEDGE, 0.7), 10
        )
        for spot in spots:
            canvas.stamp(ghost, frame.centre(spot, span))
    size = 28 if frame.cell == CLOSE else 23
    for spot in spots:
        x, y = frame.centre(spot)
        if spot in points:
            canvas.stamp(tag(f"{points[spot]:+}", size, HEDGE, OFFERED), (x, y + 0.65 * size))
            y -= 0.65 * size
        canvas.stamp(tag(spot_name(spot), size), (x, y))
