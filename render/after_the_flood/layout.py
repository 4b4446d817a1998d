"""Where things go within a region, and in the tables below the map."""

from typing import NamedTuple

from render.after_the_flood.geography import CENTRES, EXTENTS, MAP_HEIGHT
from render.kit.canvas import WIDTH, Box
from render.kit.geometry import Point
from rules.after_the_flood.components import BOXES, Good, Place, Site

HEIGHT = 1600

# Windows on the board, for inline pictures.
MAP = (0, 0, WIDTH, MAP_HEIGHT)
SUMER = (286, 204, WIDTH, 935)
TABLES = (0, MAP_HEIGHT - 1, WIDTH, HEIGHT)
PLAYERS = (0, MAP_HEIGHT + 222, WIDTH, HEIGHT)

GOOD, CREW, ARMY, CITY, ROSETTE, STANDARD = 42, 54, 58, 64, 42, 54
ARMY_ROOM = 60

CALENDAR = (834, 8, 1190, 168)
ERA_TRACK = (1012, 92)
STATUS = (1012, 139)

EMPIRE_ROWS = (MAP_HEIGHT + 60, MAP_HEIGHT + 124)
EMPIRE_COLUMNS = (130, 484, 838)
EMPIRE_WIDTH = 346
IMPROVEMENT_ROW = MAP_HEIGHT + 188
IMPROVEMENT_COLUMNS = [555 + 140 * step for step in range(5)]

TABLE_HEAD = MAP_HEIGHT + 260
PLAYER_ROWS = [MAP_HEIGHT + 342 + 96 * row for row in range(3)]
BANK_ROW = HEIGHT - 31
SCORE_COLUMN = 432
GOOD_COLUMNS = {good: 526 + 60 * column for column, good in enumerate(Good)}
WORKER_COLUMN, ARMY_COLUMN, EQUIPMENT_COLUMN = 1026, 1088, 1150


class Slots(NamedTuple):
    name: Point
    wares: Point  # the middle of the goods on sale, or a city's site
    army: Point
    crews: Point  # the middle of the row of workers


def slots(place: Place, site: Site) -> Slots:
    x, y = CENTRES[place]
    if place in BOXES:
        lift = 0 if site.points else 9  # leaves a line for how many are used
        name, crews = (x + 32, y - 29 - lift / 2), (x + 32, y + 15 - lift)
        return Slots(name, (x - 99, y + 21 if site.points else y), (x, y), crews)
    shift = ROSETTE / 2 if site.points else 0  # a name and its rosette are centred together
    if site.sumer:
        return Slots((x, y - 40), (x - 32, y + 27), (x + 36, y + 31), (x, y))
    if not site.points:
        return Slots((x - 26, y - 25), (x, y), (x + 50, y - 18), (x - 4, y + 24))
    if not site.exits:
        return Slots((x - shift, y - 46), (x, y - 6), (x, y), (x, y + 40))
    army = x + GOOD * len(site.sells) / 2, y - 3
    return Slots((x - shift, y - 46), (x - ARMY_ROOM / 2, y - 6), army, (x, y + 42))


def extent(place: Place) -> Box:
    x, y = map(round, CENTRES[place])
    return (x - 134, y - 52, x + 134, y + 52) if place in BOXES else EXTENTS[place]


def name_room(place: Place, site: Site) -> float:
    if place in BOXES:
        return 194
    left, _, right, _ = EXTENTS[place]
    return 104 if not (site.sumer or site.points) else min(right - left - 8, 180)


def row(middle: Point, count: int, step: float) -> list[Point]:
    return [(middle[0] + step * (index - (count - 1) / 2), middle[1]) for index in range(count)]
