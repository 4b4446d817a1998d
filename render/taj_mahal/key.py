"""What each icon means, and the words that it goes with."""

from functools import partial

from render.kit.canvas import LEGIBLE
from render.kit.emoji import Icon
from render.kit.tokens import tag
from render.legend import Entry, legend
from render.taj_mahal import backdrop, pieces
from render.taj_mahal.icons import icon
from render.taj_mahal.palette import GOLD, LAPIS, MARBLE
from rules.taj_mahal.components import SPECIAL_FOR, Bonus, Colour, Good, Special, Symbol

_PRIZES = {Symbol.ELEPHANT: "wins the goods", Symbol.MOGUL: "the crown palace"}

LEGEND = legend(
    "Key to Taj Mahal",
    [
        *(
            Entry(partial(icon, s), s.title(), _PRIZES.get(s, "a palace and a tile"))
            for s in Symbol
        ),
        Entry(partial(pieces.palace, 0), "Palace", "with owner’s shape"),
        Entry(partial(pieces.palace, 1, crowned=True), "Crown palace", "may share a city"),
        Entry(partial(backdrop.site, backdrop.town), "City", "holds one palace"),
        Entry(partial(backdrop.site, backdrop.fortress), "Fortress", "a city with a bonus"),
        Entry(partial(pieces.bonus_tile, Bonus()), "Bonus tile", "won by a palace"),
        Entry(
            partial(pieces.province_tile, 5, (), current=False), "Province", "when it is visited"
        ),
        Entry(partial(pieces.influence_tile, Symbol.MONK), "Influence tile", "two win a special"),
        *(
            Entry(
                partial(pieces.special_badge, special),
                special.called.capitalize(),
                f"two {courtier.title()} tiles",
            )
            for courtier, special in SPECIAL_FOR.items()
        ),
        Entry(partial(pieces.suit_badge, Colour.VIOLET), "Colour", "by its first letter"),
        Entry(lambda size: tag("2", LEGIBLE, MARBLE), "Copies", "of a card in a pile"),
        Entry(pieces.card_backs, "Cards", "how many are held"),
        *(Entry(partial(icon, good), good.title(), "a good") for good in Good),
    ],
    LAPIS,
    GOLD,
    MARBLE,
)

ICONS = (
    *(Icon(f"taj_{c}", partial(pieces.suit_badge, c), (c,)) for c in Colour),
    *(
        Icon(f"taj_{s.replace(' ', '_')}", partial(pieces.special_badge, s), (s, s.called.lower()))
        for s in Special
    ),
    Icon("taj_crown", partial(pieces.palace, None, crowned=True), ("crown palace",), ("crown",)),
    Icon("taj_palace", partial(pieces.palace, None), ("palace",)),
    *(Icon(f"taj_{thing}", partial(icon, thing), (thing,)) for thing in (*Symbol, *Good)),
)
