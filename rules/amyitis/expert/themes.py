"""The features in a player's words, for the coach to say why one turn is better."""

from collections.abc import Iterator

from rules.amyitis.components import Temple
from rules.amyitis.state import State
from rules.expertise import Theme
from rules.text import tr

_GOODS = "(out: )?(goods kept|goods over the limit|wine)|kinds of good"
_TRADES = ".*trade .*|.*new line in reach|.*goods for Babylon"
_HIRES = "hires to come.*|next|next: .* on offer|out|out: (turns to wait|rivals in)"


def _temple(temple: Temple) -> Iterator[Theme[State]]:
    features, name = f".*{temple}.*", temple.title()
    yield Theme(
        features,
        f"{temple} 1",
        tr("{player} stands to win the first prize at {temple}.", temple=name),
    )
    yield Theme(
        features, f"{temple} [12]", tr("{player} stands to win a prize at {temple}.", temple=name)
    )
    yield Theme(
        features,
        f"cubes staying in {temple}",
        tr("{player} has more cubes that stay at {temple} for later prizes.", temple=name),
    )


THEMES: list[Theme[State]] = [
    Theme(".*talents.*", "talents", tr("{player} has more talents to hire with.")),
    Theme(".*camel.*", "camels", tr("{player} has more camels to move the caravan.")),
    Theme(_GOODS, "(out: )?goods (kept|over the limit)", tr("{player} has more goods to trade.")),
    Theme(_GOODS, "(out: )?wine", tr("{player} has more wine, which stands in for any good.")),
    Theme(_GOODS, "kinds of good", tr("{player} has more kinds of goods to pay with.")),
    Theme(
        ".*gardener.*", "gardeners", tr("{player} has more Gardeners, to plant on a higher floor.")
    ),
    Theme(".*banker.*", r"banker \d", tr("{player} has a higher Banker, who pays in every round.")),
    Theme(".*banker.*", "banker open.*", tr("{player} can still take the next Banker card.")),
    Theme(
        ".*caravaneer.*",
        r"caravaneer \d",
        tr("{player} has a higher Caravaneer, for free steps on every journey."),
    ),
    Theme(
        ".*caravaneer.*",
        "caravaneer open.*",
        tr("{player} can still take the next Caravaneer card."),
    ),
    Theme(
        ".*palace.*",
        r"palace \d",
        tr("{player} has a higher Palace, and each level scores more than the last."),
    ),
    Theme(".*palace.*", "palace open.*", tr("{player} can still take the next Palace card.")),
    Theme(
        "tiles|.*tiles short.*",
        "tiles",
        tr("{player} has more tiles towards the favour at the end."),
    ),
    Theme(
        _TRADES, ".*trade in reach", tr("{player} has a better trade within the caravan's reach.")
    ),
    Theme(_TRADES, ".*trade paid for", tr("{player} holds the goods for a better trade.")),
    Theme(
        _TRADES, ".*goods for Babylon", tr("{player} can reach Babylon with more goods to sell.")
    ),
    Theme(_TRADES, "trade short of a good", tr("{player} is within one good of a better trade.")),
    Theme(
        "leads a square.*|cubes beside tiles",
        "leads a square.*",
        tr("{player} has the most cubes round more squares, and scores when they are planted."),
    ),
    *(theme for temple in Temple for theme in _temple(temple)),
    Theme(
        "field cubes|leads a row.*",
        "leads a row.*",
        tr("{player} leads in a fuller row of fields, and is nearer to a Gardener."),
    ),
    Theme("wine is next", "wine is next", tr("{player} can take the wine with the next Peasant.")),
    Theme(_HIRES, "hires to come.*", tr("{player} can expect to hire more crafts in this round.")),
    Theme(_HIRES, "hires to come at 0", tr("{player} can expect to hire a craft for nothing.")),
    Theme(
        _HIRES, "out: turns to wait", tr("{player} collects more talents while the others play on.")
    ),
    Theme(_HIRES, "next: .* on offer", tr("{player} has a better choice of crafts to hire.")),
]
