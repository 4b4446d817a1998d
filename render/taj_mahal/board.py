"""The public picture: the map, the court and the players."""

from PIL import Image

from render.artist import Scene
from render.kit.canvas import WIDTH, Canvas
from render.taj_mahal import court, land, players
from render.taj_mahal.atlas import atlas_of
from render.taj_mahal.atlas.sheet import MAP_HEIGHT
from render.taj_mahal.backdrop import border, framed_map
from render.taj_mahal.ornament import FRIEZE
from render.taj_mahal.palette import LAPIS
from rules.taj_mahal.view import View


def board(scene: Scene[View]) -> Canvas:
    canvas = Canvas.on(Image.new("RGB", (WIDTH, _foot(scene.view)), LAPIS))
    canvas.paste(framed_map(atlas_of(scene.view.edition)), (0, 0))
    land.draw_map(canvas, scene)
    _draw_court(canvas, scene)
    return canvas


def court_and_players(scene: Scene[View]) -> Canvas:
    canvas = Canvas.inline(LAPIS, (0, MAP_HEIGHT - 8, WIDTH, _foot(scene.view)))
    _draw_court(canvas, scene)
    return canvas


def court_facts(view: View) -> object:
    """All that the court and the players' rows show of a view."""
    piles = view.supply, view.deck, len(view.discards)
    return view.visit, view.active, view.winners, view.scores, view.players, view.claimed, piles


def _foot(view: View) -> int:
    return players.TOP + players.ROW * len(view.players) + 8


def _draw_court(canvas: Canvas, scene: Scene[View]) -> None:
    (court.victory if scene.view.winners else court.supply)(canvas, scene)
    court.rewards(canvas, scene)
    for seat in range(len(scene.view.players)):
        players.row(canvas, scene, seat)


def bordered_table(height: int) -> Canvas:
    """The cloth on which cards are laid, with its hem below `height`."""
    canvas = Canvas.inline(LAPIS, (0, 0, WIDTH, height + FRIEZE))
    canvas.paste(border(WIDTH), (0, height))
    return canvas
