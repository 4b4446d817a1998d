"""What each icon means, and the words that it goes with."""

from functools import partial

from PIL.Image import Image

from render.botanical import icons
from render.botanical.cards import picture
from render.botanical.figures import specimen
from render.botanical.palette import GOLD, HEDGE, PAPER
from render.kit.emoji import Icon
from render.legend import Entry, legend
from rules.botanical.components import (
    EDITION,
    FLAT_PATH,
    GRASS,
    SPANS,
    UPRIGHT_PATH,
    Card,
    Hue,
    Kind,
    Pile,
    Species,
    components,
)

_AMENITIES = [card for card in components(EDITION).cards.values() if card.kind is Kind.AMENITY]


def _thumbnail(card: Card, size: int) -> Image:
    return picture(card, size // max(SPANS[card.size]))


LEGEND = legend(
    "Key to Botanical",
    [
        *(Entry(partial(_thumbnail, specimen(species)), species.title()) for species in Species),
        *(Entry(partial(icons.colour_mark, hue), hue.title(), "a plant’s colour") for hue in Hue),
        Entry(icons.shade_mark, "Shade", "cast by a tree"),
        Entry(icons.special_badge, "Special rule", "printed on the card"),
        Entry(icons.redraw_mark, "Redraws", "how many are left"),
        Entry(partial(_thumbnail, UPRIGHT_PATH), "Path"),
        Entry(partial(_thumbnail, GRASS), "Grass"),
        Entry(icons.trowel, "Trowel", "whose turn it is"),
        Entry(partial(icons.card_back, Pile.WIDE), "Plant in hand", "a leaf for each cell"),
        Entry(partial(icons.card_back, Pile.AMENITY), "Amenity in hand"),
        Entry(icons.rosette, "Rosette", "the winner"),
    ],
    HEDGE,
    GOLD,
    PAPER,
)

ICONS = (
    *(Icon(f"garden_{s}", partial(_thumbnail, specimen(s)), (s,)) for s in Species),
    *(Icon(f"garden_{card.name}", partial(_thumbnail, card), (card.name,)) for card in _AMENITIES),
    Icon("garden_steps", partial(_thumbnail, UPRIGHT_PATH), (UPRIGHT_PATH.name,)),
    Icon("garden_path", partial(_thumbnail, FLAT_PATH), ("path",)),
    Icon("garden_grass", partial(_thumbnail, GRASS), ("grass",)),
    *(Icon(f"garden_{pile}", partial(icons.card_back, pile), (pile,)) for pile in Pile),
    *(Icon(f"garden_{hue}", partial(icons.colour_mark, hue), (hue,)) for hue in Hue),
    Icon("garden_redraw", icons.redraw_mark, verbs=("redraw",)),
)
