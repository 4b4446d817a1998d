"""The rules of Pearls. A real game spreads these parts over a file each."""

from rules.chance import Chance
from rules.contract import BaseState, BaseView, Choice, Order, Seat, who
from rules.game import Game, Options, Strategy
from rules.hands import Hands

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


def question(state: State) -> str:
    return "Sell another like it?" if state.string else "Dive for a pearl, or sell one?"


def legal(state: State) -> list[Choice]:
    sales = [
        Choice(f"sell {size}", f"Sell a {size}: +{size * (len(state.string) + 1)}")
        for size in sorted(set(state.hands[state.active]), reverse=True)
        if not state.string or size in state.string
    ]
    return [*sales, Choice("done", "Stop selling") if state.string else Choice("dive", "Dive")]


def perform(state: State, words: list[str]) -> None:
    seat = state.active
    match words:
        case ["dive"]:
            pearl = state.chance.draw(state.sea)
            state.hands[seat].append(pearl)
            state.tell(f"{who(seat)} dives.", f"{who(seat)} dives and finds a {pearl}.", (seat,))
            state.hand_over((seat + 1) % len(state.seats) if state.sea else None)
        case ["sell", size]:
            state.hands[seat].remove(int(size))
            state.string.append(int(size))
            points = int(size) * len(state.string)
            state.award(seat, points, "Pearls")
            state.tell(f"{who(seat)} sells a {size}: +{points}.")
        case ["done"]:
            state.sold += state.string
            state.string = []
            state.hand_over((seat + 1) % len(state.seats))


def objection(state: State, words: list[str]) -> str:
    if state.string:
        return f"Only another {state.string[0]} can join this sale. Sell one, or say `done`."
    return "You can sell only a pearl that you hold. Sell one of those, or `dive`."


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
    credit="An example game",
    player_counts=(2, 3),
    verbs={"dive": "dive", "sell": "sell 3", "done": "done"},
    state_type=State,
    deal=deal,
    question=question,
    legal=legal,
    perform=perform,
    objection=objection,
    # Having nothing more to sell says something about a hand, unless the hand is plainly empty.
    betrays_secret=lambda state: bool(state.hands[state.active]),
    hands=HANDS,
    view=view,
    orders=lambda view: [Order(key="dive", label="Dive at my next turn", moves=("dive",))],
    strategy=Strategy(imagine=imagine, judge=judge),
)
