"""Where things go within a region, and in the tables below the map."""

from typing import NamedTuple

from render.after_the_flood.geography import CENTRES, MAP_HEIGHT
from render.kit.geometry import Point
from rules.after_the_flood.components import BOXES, Good, Place, Site

HEIGHT = 1600

GOOD, CREW, ARMY, CITY, ROSETTE = 44, 52, 62, 70, 38
ARMY_ROOM = 64

ERA_TRACK = [(884 + 64 * step, 112) for step in range(5)]
STATUS = (1012, 168)

EMPIRE_ROWS = (MAP_HEIGHT + 52, MAP_HEIGHT + 102)
EMPIRE_COLUMNS = (112, 340, 568)
EMPIRE_WIDTH = 220
IMPROVEMENT_COLUMNS = [858 + 72 * step for step in range(5)]

TABLE_HEAD = MAP_HEIGHT + 166
PLAYER_ROWS = [MAP_HEIGHT + 232 + 66 * row for row in range(3)]
BANK_ROW = HEIGHT - 27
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
    shift = ROSETTE / 2 * bool(site.points)  # a name and its rosette are centred together
    if place in BOXES:
        return Slots((x + 36 - shift, y - 34), (x - 96, y), (x, y), (x + 36, y + 10))
    if site.sumer:
        return Slots((x, y - 45), (x - 34, y + 27), (x + 38, y + 29), (x, y))
    if not site.points:
        return Slots((x - 28, y - 28), (x, y), (x + 50, y - 22), (x, y + 28))
    if not site.exits:
        return Slots((x - shift, y - 52), (x, y - 6), (x, y), (x, y + 46))
    army = x + GOOD * len(site.sells) / 2, y - 4
    return Slots((x - shift, y - 52), (x - ARMY_ROOM / 2, y - 6), army, (x, y + 48))


def row(middle: Point, count: int, step: float) -> list[Point]:
    return [(middle[0] + step * (index - (count - 1) / 2), middle[1]) for index in range(count)]
