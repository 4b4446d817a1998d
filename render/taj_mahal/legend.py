"""What each icon means, and the icons for buttons and the log."""

from functools import partial

from render.kit.canvas import LEGIBLE
from render.kit.emoji import Icon
from render.kit.tokens import tag
from render.legend import Entry, legend
from render.taj_mahal import about, backdrop, pieces
from render.taj_mahal.icons import icon
from render.taj_mahal.palette import GOLD, LAPIS, MARBLE
from rules.taj_mahal import names
from rules.taj_mahal.components import Bonus, Colour, Good, Special, Symbol
from rules.text import capitalised, tr, trc

ON_THE_MAP = (
    Entry(partial(backdrop.site, backdrop.town), tr("City"), tr("holds one palace")),
    Entry(partial(backdrop.site, backdrop.fortress), tr("Fortress"), tr("has a bonus tile")),
    Entry(partial(pieces.bonus_tile, Bonus()), tr("Bonus tile"), tr("build here to get it")),
    Entry(partial(pieces.palace, 0), trc("building", "Palace"), tr("shows its owner")),
    Entry(partial(pieces.palace, 1, crowned=True), tr("Crown palace"), tr("can share a city")),
    Entry(
        partial(pieces.province_tile, 5, (), current=False),
        tr("Province 5"),
        tr("is visited fifth"),
    ),
)

LEGEND = legend(
    tr("Legend of {game}", game="Taj Mahal"),
    [
        *(Entry(partial(icon, s), names.SYMBOLS[s], about.PRIZES[s]) for s in Symbol),
        *ON_THE_MAP,
        Entry(partial(pieces.lead, Symbol.VIZIER), trc("noun", "Lead"), tr("the highest total")),
        Entry(partial(pieces.influence_tile, Symbol.MONK), tr("Tile"), tr("two buy a card")),
        *(
            Entry(partial(pieces.special_badge, s), capitalised(names.card(s)), about.POWERS[s])
            for s in Special
        ),
        *(Entry(partial(pieces.suit_badge, c), capitalised(names.COLOURS[c])) for c in Colour),
        Entry(lambda size: tag("2", LEGIBLE, MARBLE), tr("Copies of a card")),
        Entry(pieces.card_backs, tr("Cards in hand")),
        *(Entry(partial(icon, good), names.GOODS[good], tr("a good")) for good in Good),
    ],
    LAPIS,
    GOLD,
    MARBLE,
)

ICONS = (
    *(Icon(names.icon(colour), partial(pieces.suit_badge, colour)) for colour in Colour),
    *(Icon(names.icon(special), partial(pieces.special_badge, special)) for special in Special),
    Icon(names.CROWN_ICON, partial(pieces.palace, None, crowned=True)),
    Icon(names.PALACE_ICON, partial(pieces.palace, None)),
    *(Icon(names.icon(thing), partial(icon, thing)) for thing in (*Symbol, *Good)),
)
