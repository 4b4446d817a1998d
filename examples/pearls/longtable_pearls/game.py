"""The rules of Pearls. A real game spreads these parts over a file each."""

from rules.chance import Chance
from rules.contract import BaseState, BaseView, Choice, Order, Seat, who
from rules.game import Game, Options, Strategy
from rules.hands import Hands
from rules.labels import offer
from rules.text import Text, tr

PEARLS = [1, 2, 3] * 4


class State(BaseState):
    sea: list[int]
    hands: list[list[int]]
    sold: list[int]
    string: list[int] = []  # the pearls sold so far in this turn


class View(BaseView):
    hand: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    sold: tuple[int, ...]
    string: tuple[int, ...]
    sea: int


def deal(players: int, chance: Chance, options: Options) -> State:
    sea = list(PEARLS)
    hands = [[chance.draw(sea)] for _ in range(players)]
    ledger: list[dict[str, int]] = [{"Pearls": 0} for _ in hands]
    return State(chance=chance, edition=1, ledger=ledger, sea=sea, hands=hands, sold=[])


def question(state: State) -> Text:
    return tr("Sell another like it?") if state.string else tr("Dive for a pearl, or sell one?")


def legal(state: State) -> list[Choice]:
    sales = [
        offer(f"sell {size}", tr("Sell a {size}", size=size), f"+{size * (len(state.string) + 1)}")
        for size in sorted(set(state.hands[state.active]), reverse=True)
        if not state.string or size in state.string
    ]
    last = Choice("done", tr("Stop selling")) if state.string else Choice("dive", tr("Dive"))
    return [*sales, last]


def perform(state: State, words: list[str]) -> None:
    seat, player = state.mover, who(state.mover)
    match words:
        case ["dive"]:
            pearl = state.chance.draw(state.sea)
            state.hands[seat].append(pearl)
            secret = tr("{player} dives and finds a {size}.", player=player, size=pearl)
            state.tell(tr("{player} dives.", player=player), secret, (seat,))
            state.hand_over((seat + 1) % len(state.seats) if state.sea else None)
        case ["sell", size]:
            state.hands[seat].remove(int(size))
            state.string.append(int(size))
            points = int(size) * len(state.string)
            state.award(seat, points, "Pearls")
            told = tr(
                "{player} sells a {size}: +{points}.", player=player, size=size, points=points
            )
            state.tell(told)
        case ["done"]:
            state.sold += state.string
            state.string = []
            state.hand_over((seat + 1) % len(state.seats))


def objection(state: State, words: list[str]) -> Text:
    if state.string:
        return tr(
            "Only another {size} can join this sale. Sell one, or say `done`.", size=state.string[0]
        )
    return tr("You can sell only a pearl that you hold. Sell one of those, or `dive`.")


def view(state: State, seat: Seat | None) -> View:
    return View(
        seat=seat,
        edition=state.edition,
        active=state.active,
        scores=state.scores,
        hand=() if seat is None else tuple(sorted(state.hands[seat])),
        hand_sizes=tuple(map(len, state.hands)),
        sold=tuple(state.sold),
        string=tuple(state.string),
        sea=len(state.sea),
    )


def imagine(view: View, chance: Chance) -> State:
    unseen = list(PEARLS)
    for pearl in (*view.hand, *view.sold, *view.string):
        unseen.remove(pearl)
    hands = [
        list(view.hand) if seat == view.seat else [chance.draw(unseen) for _ in range(size)]
        for seat, size in enumerate(view.hand_sizes)
    ]
    return State(
        chance=chance,
        edition=view.edition,
        ledger=[{"Pearls": score} for score in view.scores],
        active=view.active,
        sea=unseen,
        hands=hands,
        sold=list(view.sold),
        string=list(view.string),
    )


def judge(state: State, seat: Seat) -> float:
    """Pearls in hand are worth keeping while there is time to sell them."""
    time_left = len(state.sea) > len(state.seats)
    return state.scores[seat] + 1.5 * time_left * sum(state.hands[seat])


HANDS = Hands[State](
    hand=lambda state, seat: state.hands[seat],
    hidden=lambda state, seat: [state.sea, *state.hands[:seat], *state.hands[seat + 1 :]],
    deck=lambda state: PEARLS,
    named=lambda move: int(move.split()[1]) if move.startswith("sell") else None,
)

GAME = Game(
    key="pearls",
    title="Pearls",
    credit=tr("An example game"),
    player_counts=(2, 3),
    verbs={"dive": "dive", "sell": "sell 3", "done": "done"},
    state_type=State,
    deal=deal,
    question=question,
    legal=legal,
    perform=perform,
    view=view,
    strategy=Strategy(imagine=imagine, judge=judge),
    # The rest is optional.
    sources={"Pearls": tr("Pearls")},
    objection=objection,
    # Having nothing more to sell says something about a hand, unless the hand is plainly empty.
    betrays_secret=lambda state: bool(state.hands[state.active]),
    hands=HANDS,
    orders=lambda view: [Order(key="dive", label=tr("Dive at my next turn"), moves=("dive",))],
)
