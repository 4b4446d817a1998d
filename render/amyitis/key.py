"""What each icon means, and the words that it goes with."""

from functools import partial

from render.amyitis import icons
from render.amyitis.palette import CREAM, GOLD, LAPIS
from render.kit.emoji import Icon
from render.legend import Entry, legend
from rules.amyitis.components import Card, Craft, Good, Temple
from rules.amyitis.pieces import NEUTRAL

_CRAFTS = {
    Craft.PEASANT: "reaps a good",
    Craft.PRIEST: "enters a temple",
    Craft.ENGINEER: "irrigates an area",
    Craft.MERCHANT: "brings a camel",
}
_CARDS = {
    Card.BANKER: "pays every round",
    Card.CARAVANEER: "steps and storage",
    Card.PALACE: "scores at once",
    Card.GARDENER: "1 more quality",
}

LEGEND = legend(
    "Key to Amyitis",
    [
        *(
            Entry(
                partial(icons.good, good),
                good.title(),
                "stands for any good" if good is Good.WINE else "a good",
            )
            for good in Good
        ),
        Entry(partial(icons.good, None), "Any good", "as Babylon buys"),
        *(Entry(partial(icons.craft, c), c.title(), does) for c, does in _CRAFTS.items()),
        Entry(icons.talents, "Talent", "pays for a craft"),
        Entry(icons.camel, "Camel", "moves the caravan"),
        *(Entry(partial(icons.card, c), c.title(), does) for c, does in _CARDS.items()),
        Entry(partial(icons.card, None), "Any card", "of your choice"),
        Entry(partial(icons.cube, NEUTRAL), "Neutral cube", "belongs to nobody"),
        Entry(partial(icons.plant, 2), "Plant", "and its quality"),
        Entry(partial(icons.leaves, 3), "Leaves", "quality a tile needs"),
        Entry(icons.garden_tile, "Tiles", "how many are held"),
    ],
    LAPIS,
    GOLD,
    CREAM,
)

ICONS = (
    *(Icon(f"amyitis_{good}", partial(icons.good, good), (good,)) for good in Good),
    *(Icon(f"amyitis_{craft}", partial(icons.craft, craft), (craft,)) for craft in Craft),
    *(Icon(f"amyitis_{card}", partial(icons.card, card), (card,)) for card in Card),
    *(Icon(f"amyitis_{temple}", partial(icons.temple, temple), (temple,)) for temple in Temple),
    Icon("amyitis_talent", icons.talents, ("talent",)),
    Icon("amyitis_camel", icons.camel, ("camel",), ("caravan",)),
    Icon("amyitis_water", icons.water, ("irrigate",)),
    Icon("amyitis_tile", icons.garden_tile, ("plant",)),
)
