"""The legend, and the icons for buttons and the log."""

from functools import partial

from PIL.Image import Image

from render.botanical import icons
from render.botanical.cards import picture
from render.botanical.figures import specimen
from render.botanical.palette import GOLD, HEDGE, PAPER
from render.kit.emoji import Icon
from render.legend import Entry, legend
from rules.botanical import names
from rules.botanical.components import (
    EDITION,
    GRASS,
    SPANS,
    UPRIGHT_PATH,
    Card,
    Hue,
    Kind,
    Pile,
    components,
)
from rules.text import capitalised, tr

_NOT_PLANTS = [card for card in components(EDITION).cards.values() if card.kind is not Kind.PLANT]


def _thumbnail(card: Card, size: int) -> Image:
    return picture(card, size // max(SPANS[card.size]))


LEGEND = legend(
    tr("Legend of Botanical"),
    [
        *(
            Entry(partial(_thumbnail, specimen(species)), capitalised(name))
            for species, name in names.SPECIES.items()
        ),
        *(
            Entry(partial(icons.colour_mark, hue), capitalised(name), tr("a plant's colour"))
            for hue, name in names.HUES.items()
        ),
        Entry(icons.shade_mark, tr("Shade"), tr("from a tree")),
        Entry(icons.special_badge, tr("Special rule"), tr("read the card")),
        Entry(icons.redraw_mark, tr("Redraws"), tr("hand swaps left")),
        Entry(partial(_thumbnail, UPRIGHT_PATH), capitalised(names.KINDS[Kind.PATH])),
        Entry(partial(_thumbnail, GRASS), capitalised(names.KINDS[Kind.GRASS])),
        Entry(icons.trowel, tr("Player to move")),
        Entry(partial(icons.card_back, Pile.WIDE), tr("Plant in hand"), tr("one leaf per cell")),
        Entry(partial(icons.card_back, Pile.AMENITY), tr("Amenity in hand")),
        Entry(icons.rosette, tr("Winner")),
    ],
    HEDGE,
    GOLD,
    PAPER,
)

ICONS = (
    *(Icon(names.icon(card), partial(_thumbnail, card)) for card in _NOT_PLANTS),
    *(Icon(names.icon(pile), partial(icons.card_back, pile)) for pile in Pile),
    *(Icon(names.icon(hue), partial(icons.colour_mark, hue)) for hue in Hue),
    Icon(names.REDRAW_ICON, icons.redraw_mark),
)
