"""The public picture: the map, the court and the players."""

from PIL import Image

from render.artist import Scene
from render.kit.canvas import WIDTH, Canvas
from render.kit.colour import WHITE
from render.kit.lettering import Style
from render.kit.tokens import change_mark
from render.taj_mahal import court, land, players
from render.taj_mahal.backdrop import CAPTION, border, framed_map
from render.taj_mahal.ornament import FRIEZE
from render.taj_mahal.palette import IVORY, LAPIS
from rules.taj_mahal.view import View


def board(scene: Scene[View]) -> Canvas:
    view = scene.view
    canvas = table(players.TOP + players.ROW * len(view.players) + 8)
    canvas.paste(framed_map(view.edition), (0, 0))
    _caption(canvas, scene)
    land.whole_map(canvas, scene)
    (court.victory if view.winners else court.supply)(canvas, scene)
    court.rewards(canvas, scene)
    for seat in range(len(view.players)):
        players.row(canvas, scene, seat)
    return canvas


def table(height: int) -> Canvas:
    """The bare cloth on which everything is laid."""
    return Canvas(Image.new("RGB", (WIDTH, height), LAPIS))


def bordered_table(height: int) -> Canvas:
    """The cloth, with its hem below `height`."""
    canvas = table(height + FRIEZE)
    canvas.paste(border(WIDTH), (0, height))
    return canvas


def _caption(canvas: Canvas, scene: Scene[View]) -> None:
    view, (x, y) = scene.view, CAPTION
    over = view.active is None
    first = "Game" if over else f"Visit {view.visit}"
    canvas.text(first, (x, y + 4), Style(38, WHITE, "bold"))
    canvas.text("over" if over else f"of {len(view.route)}", (x, y + 46), Style(30, IVORY))
    if scene.before and scene.before.visit != view.visit:
        canvas.stamp(change_mark(152, 84, 12), (x, y + 22))
