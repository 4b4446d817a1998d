"""What a turn wins, costs and denies. Every word of it comes from the rules."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import median_low

from msgspec import Struct

from rules.computer import whim_of
from rules.contract import Event, Seat, Stake
from rules.game import Game, S, V, clone
from rules.search.turns import Planner

TRIES = 5  # of a turn that draws or rolls


class Reason(Struct, frozen=True, kw_only=True):
    moves: tuple[str, ...]  # as far as the first that draws, rolls or ends the game
    events: tuple[Event, ...]  # those that are sure to happen
    untold: tuple[str, ...]  # the labels of the last steps, which no sure event tells of
    sure: bool  # if not, what follows is the middle outcome of a few tries, to the turn's end
    points: int
    wins: tuple[str, ...]
    costs: tuple[str, ...]
    denies: dict[Seat, tuple[str, ...]]


def reason_for(game: Game[S, V], view: V, moves: Sequence[str]) -> Reason:
    """For the active seat, whose view this is. Raises `IllegalMove` if the moves are no turn."""
    start = state = game.strategy.imagine(view, whim_of(view))
    seat, sure = start.mover, True
    taken, events, untold = list[str](), list[Event](), list[str]()
    for move in moves:
        told = game.apply(after := clone(state), move)
        taken.append(move)
        untold += [choice.label for choice in game.choices(state) if choice.move == move]
        if after.chance != state.chance or after.active is None:
            sure = False
            break
        state, events = after, events + told
        if told or state.turn != start.turn:
            untold.clear()
        if state.turn != start.turn:
            break

    ends = [state] if sure else [_tried(game, view, taken, number) for number in range(TRIES)]
    later = [game.view(end, seat) for end in ends]
    before = [Counter(game.stakes(view, owner)) for owner in start.seats]
    after_all = [_middle([game.stakes(each, owner) for each in later]) for owner in start.seats]
    lost = {owner: _named(before[owner] - after_all[owner]) for owner in start.seats}
    return Reason(
        moves=tuple(taken),
        events=tuple(events),
        untold=tuple(untold),
        sure=sure,
        points=median_low(end.scores[seat] for end in ends) - start.scores[seat],
        wins=_named(after_all[seat] - before[seat]),
        costs=lost.pop(seat),
        denies={rival: stakes for rival, stakes in lost.items() if stakes},
    )


def _tried(game: Game[S, V], view: V, moves: Sequence[str], number: int) -> S:
    """The end of the turn under one guess at the luck, with the rest of it played well."""
    state = game.strategy.imagine(view, whim_of(view, f"try {number}"))
    planner, turn = Planner(game, state), state.turn
    planner.play(state, tuple(moves))
    while state.turn == turn:
        planner.play(state, planner.turns(state, narrow=True)[0].moves)
    return state


def _middle(outcomes: Sequence[Mapping[Stake, int]]) -> Counter[Stake]:
    stakes = dict.fromkeys(stake for outcome in outcomes for stake in outcome)
    return Counter({stake: median_low(each.get(stake, 0) for each in outcomes) for stake in stakes})


def _named(stakes: Counter[Stake]) -> tuple[str, ...]:
    return tuple(str(stake.times(number)) for stake, number in stakes.items())
