"""The whole board, and the map alone for picking a place in the gardens."""

from render.amyitis.backdrop import backdrop
from render.amyitis.cities import draw_cities
from render.amyitis.gardens import draw_gardens, label_places
from render.amyitis.holdings import draw_player
from render.amyitis.layout import FRIEZE, MAP_HEIGHT, PLAYER_PITCH, PLAYERS_TOP, board_height
from render.amyitis.palette import DEEP_LAPIS
from render.amyitis.text import countdown
from render.amyitis.town import draw_crafts, draw_fields, draw_temples
from render.artist import Scene
from render.kit.canvas import WIDTH, Canvas
from render.kit.colour import WHITE
from render.kit.lettering import Style, shortened
from rules.amyitis.terraces import AREAS
from rules.amyitis.view import View

TITLE = Style(60, DEEP_LAPIS, "display")
SUBTITLE = Style(27, DEEP_LAPIS, "bold")
ROUND = Style(46, DEEP_LAPIS, "display")


def board(scene: Scene[View]) -> Canvas:
    view, before = scene.view, scene.before or scene.view
    canvas = _map(scene, board_height(len(view.players)))
    draw_crafts(canvas, view, before)
    draw_temples(canvas, view, before)
    draw_fields(canvas, view, before)
    for seat in range(len(view.players)):
        draw_player(canvas, scene, seat, PLAYERS_TOP + PLAYER_PITCH * seat)
    return canvas


def picker(scene: Scene[View]) -> Canvas:
    return _map(scene, MAP_HEIGHT + FRIEZE)


def numbered_areas(scene: Scene[View]) -> Canvas:
    canvas = picker(scene)
    label_places(canvas, (area for area in AREAS if area not in scene.view.garden.cubes), WHITE)
    return canvas


def _map(scene: Scene[View], height: int) -> Canvas:
    view, before = scene.view, scene.before or scene.view
    canvas = Canvas(backdrop(height))
    canvas.text("Amyitis", (26, 50), TITLE, "left")
    canvas.text(f"Round {view.round.number}", (WIDTH - 26, 44), ROUND, "right")
    canvas.text(_subtitle(scene), (WIDTH - 26, 86), SUBTITLE, "right")
    draw_gardens(canvas, view.garden, before.garden)
    draw_cities(canvas, view, before)
    label_places(canvas, scene.spots)
    return canvas


def _subtitle(scene: Scene[View]) -> str:
    match scene.view.winners:
        case ():
            return countdown(scene.view)
        case (winner,):
            return f"{shortened(scene.names[winner], SUBTITLE, 260)} wins"
    return "a shared win"
