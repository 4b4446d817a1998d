"""Where things are on the board."""

from render.kit.canvas import WIDTH
from render.kit.geometry import Point
from rules.amyitis.terraces import FLOORS, Area, Square

Bounds = tuple[float, float, float, float]  # left, top, right, bottom

MAP_HEIGHT = 960
FRIEZE = 28
MARGIN = 16

CRAFTS_TOP = 992
TEMPLES_TOP = 1156
PLAYERS_TOP = 1312
CRAFTS_HEIGHT = 158
PANEL_HEIGHT = 148
PLAYER_PITCH = 74

TEMPLE_WIDTH = 226
FIELDS_LEFT = 718

# Windows on the board, for inline pictures.
MAP = (0, 0, WIDTH, MAP_HEIGHT)
TERRACES = (150, 152, 1050, 872)
TOWN = (0, MAP_HEIGHT, WIDTH, PLAYERS_TOP)
TEMPLES = (3, TEMPLES_TOP - 6, 723, PLAYERS_TOP)
FIELDS = (FIELDS_LEFT - 127, TEMPLES_TOP - 6, FIELDS_LEFT + 593, PLAYERS_TOP)

# Clockwise from Babylon.
CITIES: tuple[Point, ...] = (
    (600, 92),
    (884, 176),
    (1082, 362),
    (1082, 738),
    (836, 898),
    (364, 898),
    (118, 738),
    (118, 362),
    (316, 176),
)
# Where the caravan waits at each city.
CAMPS: tuple[Point, ...] = (
    (752, 66),
    (1036, 190),
    (1110, 252),
    (1084, 840),
    (988, 898),
    (212, 898),
    (116, 840),
    (90, 252),
    (164, 190),
)
CITY_SIZE = (208, 104)

RISE = 25  # from one floor to the next
CHANNEL = 0.1  # half of a channel's width, in squares
_SQUARE = (112, 76)  # how far one square carries across and down the picture
_BACK_CORNER = (WIDTH / 2, 262)


def sites(cities: int) -> list[int]:
    """Which of `CITIES` a ring stands on, if it is shorter."""
    return [round(place * len(CITIES) / cities) for place in range(cities)]


def slant(row: float, column: float, floor: float = 0) -> Point:
    """How far a step in the gardens carries on the picture."""
    return (column - row) * _SQUARE[0], (column + row) * _SQUARE[1] - floor * RISE


def garden_point(row: float, column: float, floor: float = 0) -> Point:
    across, down = slant(row, column, floor)
    return _BACK_CORNER[0] + across, _BACK_CORNER[1] + down


def square_centre(square: Square) -> Point:
    return garden_point(square.row + 0.5, square.column + 0.5, square.floor)


def area_floor(area: Area) -> int:
    """A channel between two floors runs along the foot of the wall."""
    return area.between[1].floor


def area_centre(area: Area) -> Point:
    start, end = area.ends
    return garden_point((start[0] + end[0]) / 2, (start[1] + end[1]) / 2, area_floor(area))


def area_box(area: Area) -> Bounds:
    """To tap. Those round the summit lie close above others, and so reach up its wall."""
    x, y = area_centre(area)
    return box_at((x, y - 12 if area.between[0].floor == FLOORS else y), 60, 60)


def rhombus(rows: float, columns: float) -> list[Point]:
    """A level rectangle about the origin, by half its length each way."""
    return [slant(rows * r, columns * c) for r, c in ((-1, -1), (-1, 1), (1, 1), (1, -1))]


def board_height(players: int) -> int:
    return PLAYERS_TOP + PLAYER_PITCH * players + MARGIN // 2


def box_at(centre: Point, width: float, height: float) -> Bounds:
    x, y = centre
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2
