"""What each icon means, and the icons for buttons and the log."""

from functools import partial
from typing import Any

from render.after_the_flood import icons
from render.after_the_flood.palette import GOLD, LAPIS, SHELL
from render.artist import Scene
from render.kit.canvas import Canvas
from render.kit.emoji import Icon
from render.legend import Entry, legend
from rules.after_the_flood import names
from rules.after_the_flood.components import Good, Place
from rules.text import capitalised, tr, trc

WORKERS, ARMIES, EQUIPMENT = tr("Workers"), tr("Armies"), tr("Equipment")

LEGEND = legend(
    tr("Legend of {game}", game="After the Flood"),
    [
        *(Entry(partial(icons.good, good), capitalised(names.GOODS[good])) for good in Good),
        Entry(icons.luxury, tr("Luxury"), tr("improves a city")),
        Entry(icons.worker, WORKERS, tr("available")),
        Entry(partial(icons.crew, 0, 3), WORKERS, tr("in this place")),
        Entry(partial(icons.rosette, 4), tr("Final points"), tr("for most workers")),
        Entry(icons.site, tr("Room for a city")),
        Entry(partial(icons.city, 1), tr("City"), tr("shows its owner")),
        Entry(partial(icons.city, 1, improved=True), tr("Improved city"), tr("has scored")),
        Entry(partial(icons.standard, 10), tr("Empire to start"), tr("and its free armies")),
        Entry(partial(icons.army, 2), tr("Army"), tr("holds its region")),
        Entry(icons.helmet, EQUIPMENT, tr("its total value")),
        Entry(lambda size: icons.arrow(size - 16, 0), tr("One way"), tr("for armies")),
        Entry(icons.tablet, names.PLACES[Place.SCRIBES], tr("move workers")),
        Entry(icons.tick, tr("Used workers"), tr("until the next era")),
        Entry(
            partial(icons.era, 2, False, True),
            trc("of a civilisation", "Decline"),
            tr("workers are lost"),
        ),
    ],
    LAPIS,
    GOLD,
    SHELL,
)


def figure() -> Canvas:
    """For the rules pages, which have no position to show. The legend needs none."""
    return LEGEND.draw(Scene[Any](None, ()))


ICONS = (
    *(Icon(name, partial(icons.good, good)) for good, name in names.GOOD_ICONS.items()),
    Icon(names.SCRIBE_ICON, icons.tablet),
    Icon(names.WORKER_ICON, icons.worker),
    Icon(names.ARMY_ICON, partial(icons.army, None)),
    Icon(names.CITY_ICON, partial(icons.city, None)),
    Icon(names.EMPIRE_ICON, icons.helmet),
)
