"""Everything on the board that never changes."""

from PIL.Image import Image

from render.after_the_flood import geography, icons, layout, scenery
from render.after_the_flood import palette as p
from render.after_the_flood.geography import MAP_HEIGHT, outline
from render.after_the_flood.text import PRODUCTS
from render.kit.cache import drawn_once
from render.kit.canvas import WIDTH
from render.kit.colour import INK, Colour, darker, faint
from render.kit.encoding import paletted
from render.kit.geometry import smooth
from render.kit.lettering import Style
from render.kit.pen import Fade, Pen
from rules.after_the_flood.components import BOXES, Place, Site, components
from rules.contract import Edition

_SUMER = darker(p.PALM, 0.45)

# Which of its land's three shades a region has, if not the first, so that neighbours differ.
_SHADES = {
    Place.BABYLON: 1,
    Place.UMMA: 1,
    Place.ERIDU: 1,
    Place.NIPPUR: 2,
    Place.URUK: 2,
    Place.LAGASH: 2,
    Place.HITTITES: 1,
    Place.ASSYRIA: 1,
    Place.EGYPT: 1,
    Place.MITTANI: 2,
    Place.ELAM: 2,
}


@drawn_once
def backdrop(edition: Edition) -> Image:
    box, pen = components(edition), Pen(WIDTH, layout.HEIGHT, p.DESERT)
    regions = {place: site for place, site in box.map.places.items() if place not in BOXES}
    scenery.wilds(pen)
    _lands(pen, regions)
    _seas(pen)
    _land(pen, Place.DILMUN, p.STEPPES[0])
    _borders(pen, regions)
    scenery.landmarks(pen)
    for place in BOXES:
        _box(pen, place, box.map.places[place])
    for place, site in box.map.places.items():
        _wares(pen, place, site)
    pen.box(layout.CALENDAR, Fade(p.LAPIS_LIGHT, p.LAPIS), INK, 2, radius=14)
    pen.box((841, 15, 1183, 161), stroke=p.GOLD, radius=9)
    pen.text("After the Flood", (1012, 42), Style(42, p.GOLD, "display"))
    _tables(pen)
    return paletted(pen.finish())


def _seas(pen: Pen) -> None:
    for sea in geography.seas():
        pen.polygon(sea, p.SEA)
        with pen.inside(sea):
            for shore in (sea, outline(Place.DILMUN)):
                pen.polygon(shore, stroke=faint(p.SHALLOWS, 0.35), width=30)
                pen.polygon(shore, stroke=p.SHALLOWS, width=12)
        pen.polygon(sea, stroke=p.BORDER)
    scenery.seafaring(pen)


def _lands(pen: Pen, regions: dict[Place, Site]) -> None:
    with pen.soft(5):
        for place in regions:
            pen.polygon([(x + 2, y + 4) for x, y in outline(place)], faint(INK, 0.35))
    for place, site in regions.items():
        _land(pen, place, (p.FIELDS if site.sumer else p.STEPPES)[_SHADES.get(place, 0)])
    for course in (geography.EUPHRATES, geography.TIGRIS, geography.NILE):
        river = geography.weathered(smooth(course))
        pen.line(river, faint(p.SHELL, 0.6), 11)
        pen.line(river, p.RIVER, 7)


def _land(pen: Pen, region: Place, colour: Colour) -> None:
    pen.polygon(outline(region), colour)
    with pen.inside(outline(region)):
        pen.polygon(outline(region), stroke=darker(colour, 0.07), width=18)


def _borders(pen: Pen, regions: dict[Place, Site]) -> None:
    for place in regions:
        pen.polygon(outline(place), stroke=p.BORDER, width=3)
    pen.line(geography.along(geography.AROUND_SUMER), _SUMER, 5.5)
    pen.polygon(geography.SUMER_POINTER, _SUMER)
    pen.box(geography.SUMER_SIGN, p.FIELDS[0], _SUMER, 5.5, radius=16)


def _box(pen: Pen, place: Place, site: Site) -> None:
    x, y = geography.CENTRES[place]
    with pen.soft(4):
        pen.box((x - 132, y - 48, x + 136, y + 56), faint(INK, 0.4), radius=14)
    pen.box((x - 134, y - 52, x + 134, y + 52), p.SHELL, p.BORDER, 3, radius=14)
    pen.box((x - 128, y - 46, x - 70, y + 46), p.STEPPES[1], radius=9)
    size = 48 if site.points else 54
    emblem = icons.good(PRODUCTS[place], size) if place in PRODUCTS else icons.tablet(size)
    if site.points:
        pen.stamp(icons.rosette(site.points, layout.ROSETTE), (x - 99, y - 24))
    pen.stamp(emblem, layout.slots(place, site).wares)


def _wares(pen: Pen, place: Place, site: Site) -> None:
    slots = layout.slots(place, site)
    if site.sumer:
        pen.stamp(icons.site(layout.CITY - 8), slots.wares)
    stalls = layout.row(slots.wares, len(site.sells), layout.GOOD)
    for good, at in zip(site.sells, stalls, strict=True):
        pen.stamp(icons.good(good, layout.GOOD), at)


def _tables(pen: Pen) -> None:
    pen.box((0, MAP_HEIGHT, WIDTH, layout.HEIGHT), p.LAPIS)
    scenery.inlay(pen, MAP_HEIGHT, WIDTH)
    y = layout.IMPROVEMENT_ROW
    for luxuries, x in enumerate(layout.IMPROVEMENT_COLUMNS):
        pen.box((x - 66, y - 26, x + 66, y + 26), p.LAPIS_LIGHT, radius=8)
        for gem, _ in layout.row((x - 26, y), luxuries, 16):
            pen.polygon([(gem - 8, y), (gem, y - 13), (gem + 8, y), (gem, y + 13)], p.GOLD)

    head = layout.TABLE_HEAD
    pen.box((492, head - 30, 980, head + 29), p.SHELL, radius=10)
    pen.box((992, head - 30, 1186, head + 29), p.SHELL, radius=10)
    for good, x in layout.GOOD_COLUMNS.items():
        pen.stamp(icons.good(good, 50), (x, head))
    pen.stamp(icons.worker(50), (layout.WORKER_COLUMN, head))
    pen.stamp(icons.army(None, 50), (layout.ARMY_COLUMN, head))
    pen.stamp(icons.helmet(48), (layout.EQUIPMENT_COLUMN, head))
