"""The features in a player's words, for the coach to say why one turn is better."""

from rules.botanical.names import name_of
from rules.botanical.state import State
from rules.botanical.strategy import next_month
from rules.contract import Seat
from rules.expertise import BLANK, Theme
from rules.text import Wording, tr

_HAND = ".*: (in season|season soon|season later|no season|cards to 2)|amenities|.* plants|need .*"


def _saved_for_season(state: State, seat: Seat) -> list[Wording]:
    month = next_month(state, seat)
    waiting = (card for card in state.held(seat) if state.month not in card.season)
    return [name_of(card) for card in waiting if any(later >= month for later in card.season)]


def _kept(state: State, seat: Seat) -> list[Wording]:
    return [name_of(card) for card in state.held(seat)]


THEMES: list[Theme[State]] = [
    Theme(
        "in sight.*|cards in sight|gain from a path",
        "in sight.*",
        tr("{player} can expect to place cards for more points in this turn.", player=BLANK),
    ),
    Theme(
        _HAND,
        _saved_for_season,
        tr(
            "{player} keeps {things} for the right season.",
            player=BLANK,
            things=BLANK,
        ),
    ),
    Theme(
        _HAND,
        _kept,
        tr("{player} keeps {things} for a later turn.", player=BLANK, things=BLANK),
    ),
    Theme(
        _HAND,
        "amenities|.* plants",
        tr("{player} has more cards in hand for later turns.", player=BLANK),
    ),
    Theme(
        _HAND,
        "need no path",
        tr("{player} has a better chance to hold a card that needs no path.", player=BLANK),
    ),
    Theme(
        _HAND,
        ".*: (in season|season soon)",
        tr("{player} has a better chance to hold cards whose season is near.", player=BLANK),
    ),
    Theme(
        ".*: a path|more paths|cards, with a path",
        ".*: a path|more paths",
        tr("{player} keeps a path, to open new spots in a later turn.", player=BLANK),
    ),
    Theme(
        "grass", "grass", tr("{player} keeps a grass, to bury a card's roots later.", player=BLANK)
    ),
    Theme(
        "redraw .|turns a redraw.*|redraw, and.*",
        "redraw .",
        tr("{player} keeps a redraw for when the hand is nearly empty.", player=BLANK),
    ),
    Theme(
        ".* beds?", ".* beds", tr("{player} finds more free spots beside the paths.", player=BLANK)
    ),
    Theme(
        ".*points ready.*",
        ".*points ready.*",
        tr("{player} has a better chance to find a good spot for a card in hand.", player=BLANK),
    ),
]
