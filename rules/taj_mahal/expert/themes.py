"""The features in a player's words, for the coach to say why one turn is better."""

from rules.contract import Seat
from rules.expertise import BLANK, Theme
from rules.taj_mahal import names
from rules.taj_mahal.components import SPECIAL_FOR, Special
from rules.taj_mahal.court import rewards_led
from rules.taj_mahal.state import State
from rules.text import Wording, tr

_LEADS = ".*(goods|palace) led.*|palaces led beyond the first"
_IN_THE_VISIT = "(in|yet to play)(, .*|: rivals)"


def _leads(state: State, seat: Seat) -> list[Wording]:
    return [names.SYMBOLS[reward] for reward in rewards_led(state.visit, seat)]


THEMES: list[Theme[State]] = [
    Theme(
        "cards.*|.*s in hand|symbols that match a tile|second suit",
        "cards|cards to take",
        tr("{player} keeps more cards for later visits.", player=BLANK),
    ),
    Theme(
        "longest suit.*|.*cards to follow with",
        "longest suit",
        tr(
            "{player} keeps more cards of one colour, and so can play longer in a visit.",
            player=BLANK,
        ),
    ),
    Theme(
        "white cards.*",
        "white cards",
        tr("{player} keeps more white cards to add to a play.", player=BLANK),
    ),
    Theme(
        "points for the last hand",
        "points for the last hand",
        tr("{player} keeps a hand that scores more at the end.", player=BLANK),
    ),
    Theme(_LEADS, _leads, tr("{player} leads in {things}.", player=BLANK, things=BLANK)),
    Theme(
        _LEADS,
        ".* led by 2",
        tr("{player} leads by more, and is harder to overtake.", player=BLANK),
    ),
    Theme(
        _LEADS,
        ".* led, with more in hand",
        tr("{player} holds more cards to defend a lead.", player=BLANK),
    ),
    Theme(
        ".* to spare|.* if rivals leave",
        ".* to spare",
        tr("{player} can still take more leads with the cards in hand.", player=BLANK),
    ),
    Theme(
        _IN_THE_VISIT,
        "(in|yet to play), .*",
        tr("{player} stays in this visit, and can still win more in it.", player=BLANK),
    ),
    Theme(
        ".* unplayed",
        ".* unplayed",
        tr("{player} still has a special card to play in this visit.", player=BLANK),
    ),
    *(
        Theme[State](
            f"{special}(, coveted)?",
            special,
            tr(
                "{player} has the card “{card}” for the next visit.",
                player=BLANK,
                card=names.card(special),
            ),
        )
        for special in Special
    ),
    *(
        Theme[State](
            f"{courtier} tile.*",
            f"{courtier} tile",
            tr(
                "{player} has the tile “{tile}”, and a second one buys the card “{card}”.",
                player=BLANK,
                tile=names.SYMBOLS[courtier],
                card=names.card(special),
            ),
        )
        for courtier, special in SPECIAL_FOR.items()
    ),
    Theme(
        ".*link.*",
        "links ahead",
        tr("{player} has palaces that can make longer links in the provinces ahead.", player=BLANK),
    ),
    Theme(
        "goods(,| like).*",
        "goods(,| like).*",
        tr("{player} has goods that match more of those still to be won.", player=BLANK),
    ),
]
