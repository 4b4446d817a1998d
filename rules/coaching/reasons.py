"""What a turn wins, costs and denies. Every word of it comes from the rules."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from statistics import median_low

from msgspec import Struct

from rules.computer import rng_for
from rules.contract import Event, IllegalMove, Seat, Stake
from rules.game import Game, S, V, clone
from rules.search.turns import Planner
from rules.text import Wording

TRIES = 5  # of a turn that draws or rolls


class Effects(Struct, frozen=True, kw_only=True):
    points: int
    wins: tuple[Wording, ...] = ()
    costs: tuple[Wording, ...] = ()
    denies: dict[Seat, tuple[Wording, ...]] = {}


class Reason(Struct, frozen=True, kw_only=True):
    moves: tuple[str, ...]  # as far as the first that draws, rolls or ends the game
    events: tuple[Event, ...]  # those that are sure to happen
    last_steps: tuple[Wording, ...]  # the labels of the last steps, which no sure event tells of
    sure: bool  # if not, the effects are the middle outcome of a few tries, to the turn's end
    effects: Effects


def reason_for(game: Game[S, V], view: V, moves: Sequence[str]) -> Reason:
    """For the active seat, whose view this is. Raises `IllegalMove` if the moves are no turn."""
    start = state = game.strategy.imagine(view, rng_for(view))
    taken, events, last_steps, sure = list[str](), list[Event](), list[Wording](), True
    for move in moves:
        told = game.apply(after := clone(state), move)
        taken.append(move)
        last_steps += [choice.worded() for choice in game.choices(state) if choice.move == move]
        if after.chance != state.chance or after.active is None:
            sure = False
            break
        state, events = after, events + told
        if told or state.turn != start.turn:
            last_steps.clear()
        if state.turn != start.turn:
            break

    ends = [state] if sure else [_tried(game, view, taken, number) for number in range(TRIES)]
    return Reason(
        moves=tuple(taken),
        events=tuple(events),
        last_steps=tuple(last_steps),
        sure=sure,
        effects=effects(game, view, [game.view(end, start.mover) for end in ends]),
    )


def effects(game: Game[S, V], view: V, later: Sequence[V]) -> Effects:
    """What changes for the active seat, from this view to the middle of some later ones."""
    seat = view.active
    assert seat is not None
    seats = range(len(view.scores))
    before = [Counter(game.stakes(view, owner)) for owner in seats]
    after = [_middle([game.stakes(each, owner) for each in later]) for owner in seats]
    lost = {owner: _named(_lost(before[owner], after[owner])) for owner in seats}
    return Effects(
        points=median_low(each.scores[seat] for each in later) - view.scores[seat],
        wins=_named(after[seat] - before[seat]),
        costs=lost.pop(seat),
        denies={rival: stakes for rival, stakes in lost.items() if stakes},
    )


def before_luck(game: Game[S, V], start: S, reason: Reason) -> S:
    """Where a turn leads, short of any step that draws, rolls or ends the game."""
    state = clone(start)
    with suppress(IllegalMove):  # the rules have been corrected since
        for move in reason.moves if reason.sure else reason.moves[:-1]:
            game.apply(state, move)
    return state


def _tried(game: Game[S, V], view: V, moves: Sequence[str], number: int) -> S:
    """The end of the turn under one guess at the luck, with the rest of it played well."""
    state = game.strategy.imagine(view, rng_for(view, f"try {number}"))
    planner, turn = Planner(game, state), state.turn
    planner.play(state, tuple(moves))
    planner.finish(state, turn)
    return state


def _middle(outcomes: Sequence[Mapping[Stake, int]]) -> Counter[Stake]:
    stakes = dict.fromkeys(stake for outcome in outcomes for stake in outcome)
    return Counter({stake: median_low(each.get(stake, 0) for each in outcomes) for stake in stakes})


def _lost(before: Counter[Stake], after: Counter[Stake]) -> Counter[Stake]:
    """Not those that only ended with their round."""
    return Counter({s: n for s, n in (before - after).items() if s.period is None or s in after})


def _named(stakes: Counter[Stake]) -> tuple[Wording, ...]:
    return tuple(stake.times(number) for stake, number in stakes.items())
