"""What each icon means, and the icons for buttons and the log."""

from functools import partial

from render.amyitis import icons
from render.amyitis.palette import CREAM, GOLD, LAPIS
from render.kit.emoji import Icon
from render.legend import Entry, legend
from rules.amyitis import names
from rules.amyitis.components import Card, Craft, Good, Temple
from rules.amyitis.pieces import NEUTRAL
from rules.text import tr, trc

_WORKERS = {
    Craft.PEASANT: tr("gets you a good"),
    Craft.PRIEST: tr("enters a temple"),
    Craft.ENGINEER: tr("irrigates an area"),
    Craft.MERCHANT: tr("gets you a camel"),
}
_CARDS = {
    Card.BANKER: tr("pays every round"),
    Card.CARAVANEER: tr("moves further"),
    Card.PALACE: tr("scores at once"),
    Card.GARDENER: tr("adds 1 quality"),
}
_GOODS = dict.fromkeys(Good, tr("a good")) | {Good.WINE: tr("can be any good")}

LEGEND = legend(
    tr("Legend of {game}", game="Amyitis"),
    [
        *(Entry(partial(icons.good, g), names.GOODS[g], does) for g, does in _GOODS.items()),
        Entry(partial(icons.good, None), tr("Any good")),
        *(Entry(partial(icons.craft, c), names.WORKERS[c], does) for c, does in _WORKERS.items()),
        Entry(icons.talents, tr("Talent"), tr("pays for workers")),
        Entry(icons.camel, tr("Camel"), tr("moves the caravan")),
        *(Entry(partial(icons.card, c), names.CARDS[c], does) for c, does in _CARDS.items()),
        Entry(partial(icons.card, None), tr("Any card"), tr("you choose one")),
        Entry(partial(icons.cube, NEUTRAL), tr("Neutral cube"), tr("belongs to nobody")),
        Entry(partial(icons.plant, 2), trc("noun", "Plant"), tr("with its quality")),
        Entry(partial(icons.leaves, 3), trc("plant", "Leaves"), tr("quality needed")),
        Entry(icons.garden_tile, tr("Tiles"), tr("squares planted")),
        Entry(icons.water, trc("noun", "Water"), tr("irrigate an area")),
        Entry(partial(icons.medal, 1), tr("Prizes"), tr("first or second")),
        Entry(icons.swap, trc("noun", "Swap"), tr("change one good")),
    ],
    LAPIS,
    GOLD,
    CREAM,
)

ICONS = (
    *(Icon(names.icon(good), partial(icons.good, good)) for good in Good),
    *(Icon(names.icon(craft), partial(icons.craft, craft)) for craft in Craft),
    *(Icon(names.icon(card), partial(icons.card, card)) for card in Card),
    *(Icon(names.icon(temple), partial(icons.temple, temple)) for temple in Temple),
    Icon(names.TALENT_ICON, icons.talents),
    Icon(names.CAMEL_ICON, icons.camel),
    Icon(names.WATER_ICON, icons.water),
    Icon(names.TILE_ICON, icons.garden_tile),
)
