"""The whole board, and the parts of it that posts and panels show."""

from render.amyitis import about, layout
from render.amyitis.backdrop import backdrop, desert, wall
from render.amyitis.cities import draw_cities
from render.amyitis.gardens import draw_gardens, label_places
from render.amyitis.holdings import draw_player
from render.amyitis.layout import FRIEZE, MAP_HEIGHT, PLAYER_PITCH, PLAYERS_TOP, board_height
from render.amyitis.palette import DEEP_LAPIS
from render.amyitis.town import draw_crafts, draw_fields, draw_temples
from render.artist import Scene
from render.kit.canvas import LEGIBLE, WIDTH, Canvas
from render.kit.colour import WHITE
from render.kit.lettering import Style, shortened
from rules.amyitis.terraces import AREAS
from rules.amyitis.view import View
from rules.text import Text, tr

TITLE = Style(60, DEEP_LAPIS, "display")
SUBTITLE = Style(LEGIBLE, DEEP_LAPIS, "narrow")
ROUND = Style(46, DEEP_LAPIS, "display")
CORNER_ROOM = 362


def board(scene: Scene[View]) -> Canvas:
    canvas = Canvas.on(backdrop(board_height(len(scene.view.players))))
    _draw_map(canvas, scene)
    _draw_town(canvas, scene)
    _draw_players(canvas, scene)
    return canvas


def whole_map(scene: Scene[View]) -> Canvas:
    canvas = Canvas.inline(desert(), layout.MAP)
    _draw_map(canvas, scene)
    return canvas


def terraces(scene: Scene[View]) -> Canvas:
    canvas = Canvas.inline(desert(), layout.TERRACES)
    draw_gardens(canvas, scene)
    label_places(canvas, scene.spots)
    return canvas


def numbered_areas(scene: Scene[View]) -> Canvas:
    canvas = terraces(scene)
    label_places(canvas, (area for area in AREAS if area not in scene.view.garden.cubes), WHITE)
    return canvas


def town(scene: Scene[View]) -> Canvas:
    canvas = wall(layout.TOWN, MAP_HEIGHT)
    _draw_town(canvas, scene)
    return canvas


def temples(scene: Scene[View]) -> Canvas:
    canvas = wall(layout.TEMPLES, MAP_HEIGHT)
    draw_temples(canvas, scene)
    return canvas


def fields(scene: Scene[View]) -> Canvas:
    canvas = wall(layout.FIELDS, MAP_HEIGHT)
    draw_fields(canvas, scene)
    return canvas


def players(scene: Scene[View]) -> Canvas:
    top = PLAYERS_TOP - FRIEZE - 10
    canvas = wall((0, top, WIDTH, board_height(len(scene.view.players))), top)
    _draw_players(canvas, scene)
    return canvas


def _draw_map(canvas: Canvas, scene: Scene[View]) -> None:
    view, before = scene.views
    canvas.text("Amyitis", (26, 50), TITLE, "left")
    canvas.text(about.round_name(view), (WIDTH - 26, 40), ROUND, "right", CORNER_ROOM)
    canvas.text(_subtitle(scene), (WIDTH - 26, 84), SUBTITLE, "right", CORNER_ROOM)
    canvas.region("round", (WIDTH - 26 - CORNER_ROOM, 12, WIDTH - 16, 108), about.headline(view))
    draw_gardens(canvas, scene)
    draw_cities(canvas, view, before)


def _draw_town(canvas: Canvas, scene: Scene[View]) -> None:
    for draw in (draw_crafts, draw_temples, draw_fields):
        draw(canvas, scene)


def _draw_players(canvas: Canvas, scene: Scene[View]) -> None:
    for seat in range(len(scene.view.players)):
        draw_player(canvas, scene, seat, PLAYERS_TOP + PLAYER_PITCH * seat)


def _subtitle(scene: Scene[View]) -> Text:
    match scene.view.winners:
        case ():
            return about.countdown(scene.view)
        case (winner,):
            return tr("{player} wins", player=shortened(scene.names[winner], SUBTITLE, 240))
    return tr("a shared win")
