"""What each icon means, and the words that it goes with."""

from functools import partial

from render.after_the_flood import icons
from render.after_the_flood.palette import GOLD, LAPIS, SHELL
from render.kit.emoji import Icon
from render.legend import Entry, legend
from rules.after_the_flood.components import EDITION, Good, components

LEGEND = legend(
    "Key to After the Flood",
    [
        *(
            Entry(
                partial(icons.good, good),
                good.title(),
                f"value {ware.value}, a luxury" if ware.luxury else f"value {ware.value}",
            )
            for good, ware in components(EDITION).market.goods.items()
        ),
        Entry(icons.tablet, "Scribes", "move workers"),
        Entry(icons.worker, "Workers", "yet to be placed"),
        Entry(partial(icons.crew, 0, 3), "Workers", "of a player, placed"),
        Entry(partial(icons.rosette, 4), "Final points", "for most workers"),
        Entry(partial(icons.city, 1), "City", "with owner’s shape"),
        Entry(partial(icons.city, 1, improved=True), "Improved city", "has been scored"),
        Entry(icons.site, "Site", "for a city"),
        Entry(partial(icons.army, 2), "Army", "holds its region"),
        Entry(partial(icons.standard, 10), "Empire to start", "and its free armies"),
        Entry(icons.helmet, "Equipment", "its total value"),
        Entry(partial(icons.era, 2, False, True), "Era", "with a decline"),
        Entry(lambda size: icons.arrow(size - 16, 0), "One way", "for armies"),
        Entry(icons.luxury, "Luxury", "improves a city"),
    ],
    LAPIS,
    GOLD,
    SHELL,
)

_MARCHES = ("expand", "into", "attack", "reinforce", "destroy", "station", "risk", "roll")

ICONS = (
    *(Icon(f"flood_{good}", partial(icons.good, good), (good,)) for good in Good),
    Icon("flood_scribe", icons.tablet, ("scribe",), ("move",)),
    Icon("flood_worker", icons.worker, ("worker",), ("place", "send")),
    Icon("flood_army", partial(icons.army, None), ("army", "armies"), _MARCHES),
    Icon("flood_city", partial(icons.city, None), ("city", "cities"), ("build", "improve", "from")),
    Icon("flood_empire", icons.helmet, ("empire",), ("start",)),
)
