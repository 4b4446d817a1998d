"""The features in a player's words, for the coach to say why one turn is better."""

from collections.abc import Iterator

from rules.amyitis.components import Temple
from rules.amyitis.names import TEMPLES
from rules.amyitis.state import State
from rules.expertise import BLANK, Theme
from rules.text import tr

_GOODS = "(out: )?(goods kept|goods over the limit|wine)|kinds of good"
_TRADES = ".*trade .*|.*new line in reach|.*goods for Babylon"
_HIRES = "hires to come.*|next|next: .* on offer|out|out: (turns to wait|rivals in)"


def _temple(temple: Temple) -> Iterator[Theme[State]]:
    features, name = f".*{temple}.*", TEMPLES[temple]
    yield Theme(
        features,
        f"{temple} 1",
        tr("{player} will probably win the first prize at {temple}.", player=BLANK, temple=name),
    )
    yield Theme(
        features,
        f"{temple} [12]",
        tr("{player} will probably win a prize at {temple}.", player=BLANK, temple=name),
    )
    yield Theme(
        features,
        f"cubes staying in {temple}",
        tr(
            "{player} has more cubes that stay at {temple} for later prizes.",
            player=BLANK,
            temple=name,
        ),
    )


THEMES: list[Theme[State]] = [
    Theme(".*talents.*", "talents", tr("{player} has more talents to hire with.", player=BLANK)),
    Theme(".*camel.*", "camels", tr("{player} has more camels to move the caravan.", player=BLANK)),
    Theme(
        _GOODS,
        "(out: )?goods (kept|over the limit)",
        tr("{player} has more goods to trade.", player=BLANK),
    ),
    Theme(
        _GOODS,
        "(out: )?wine",
        tr("{player} has more wine, which can replace any good.", player=BLANK),
    ),
    Theme(
        _GOODS, "kinds of good", tr("{player} has more kinds of goods to pay with.", player=BLANK)
    ),
    Theme(
        ".*gardener.*",
        "gardeners",
        tr("{player} has more Gardeners, to plant on a higher floor.", player=BLANK),
    ),
    Theme(
        ".*banker.*",
        r"banker \d",
        tr("{player} has a higher Banker, who pays in every round.", player=BLANK),
    ),
    Theme(
        ".*banker.*",
        "banker open.*",
        tr("{player} can still take the next Banker card.", player=BLANK),
    ),
    Theme(
        ".*caravaneer.*",
        r"caravaneer \d",
        tr(
            "{player} has a higher Caravaneer, who moves the caravan further for free.",
            player=BLANK,
        ),
    ),
    Theme(
        ".*caravaneer.*",
        "caravaneer open.*",
        tr("{player} can still take the next Caravaneer card.", player=BLANK),
    ),
    Theme(
        ".*palace.*",
        r"palace \d",
        tr("{player} has a higher Palace, and each level scores more than the last.", player=BLANK),
    ),
    Theme(
        ".*palace.*",
        "palace open.*",
        tr("{player} can still take the next Palace card.", player=BLANK),
    ),
    Theme(
        "tiles|.*tiles short.*",
        "tiles",
        tr("{player} has more tiles towards the favour at the end.", player=BLANK),
    ),
    Theme(
        _TRADES,
        ".*trade in reach",
        tr("{player} can reach a better trade with the caravan.", player=BLANK),
    ),
    Theme(
        _TRADES,
        ".*trade paid for",
        tr("{player} holds the goods for a better trade.", player=BLANK),
    ),
    Theme(
        _TRADES,
        ".*goods for Babylon",
        tr("{player} can reach the market with more goods to sell.", player=BLANK),
    ),
    Theme(
        _TRADES,
        "trade short of a good",
        tr("{player} needs at most one more good for a better trade.", player=BLANK),
    ),
    Theme(
        "leads a square.*|cubes beside tiles",
        "leads a square.*",
        tr(
            "{player} has the most cubes around more squares, and scores when they are planted.",
            player=BLANK,
        ),
    ),
    *(theme for temple in Temple for theme in _temple(temple)),
    Theme(
        "field cubes|leads a row.*",
        "leads a row.*",
        tr("{player} leads in a fuller row of fields, and is nearer to a Gardener.", player=BLANK),
    ),
    Theme(
        "wine is next",
        "wine is next",
        tr("{player} can take the wine with the next Peasant.", player=BLANK),
    ),
    Theme(
        _HIRES,
        "hires to come.*",
        tr("{player} can expect to hire more workers in this round.", player=BLANK),
    ),
    Theme(
        _HIRES,
        "hires to come at 0",
        tr("{player} can expect to hire a worker for free.", player=BLANK),
    ),
    Theme(
        _HIRES,
        "out: turns to wait",
        tr("{player} collects more talents while the others play on.", player=BLANK),
    ),
    Theme(
        _HIRES,
        "next: .* on offer",
        tr("{player} has a better choice of workers to hire.", player=BLANK),
    ),
]
