"""Looking back on a game: which turns cost most, and where luck mattered.

Every move gets a quick look, and only the worst get a close look. Each is a short call of its own.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from statistics import fmean

from msgspec import Struct

from rules.coaching import advice
from rules.coaching.advice import SLIGHT, Mistake
from rules.coaching.chart import Chart, Measure, Outlook, Scale, Step, chart_of, outlook_of
from rules.contract import IllegalMove, Seat
from rules.game import Game, S, V, clone

TURNING_POINTS = 3  # for each player
CLOSE_LOOKS, MOST_CLOSE_LOOKS = 8, 24  # for each player, and for a whole table
VISIBLE = 1.0  # the least fall, in percent or in points, that makes a turning point
OTHER_LUCK = 6  # outcomes that a draw or a roll is compared with
LUCKY_MOMENTS = 3
LUCKY_PERCENT, LUCKY_POINTS = 8.0, 2.0  # the least swing that is worth a mark


class QuickLook(Struct, frozen=True, array_like=True):
    """A first, cheap judgement of some moves."""

    outlook: Outlook  # after them
    mover: Seat = 0
    turn: int | None = None  # that they were part of
    loss: float = 0
    luck: tuple[float, ...] = ()

    def step(self, loss: float) -> Step:
        return Step(self.outlook, self.luck, self.mover, loss)


def quick_look(
    game: Game[S, V], before: S | None, moves: Sequence[str], after: S, judged: bool, luck: str = ""
) -> QuickLook:
    """The deal has no `before`. Other `luck` gives other guesses."""
    outlook = outlook_of(game, after)
    if before is None or before.active is None:
        return QuickLook(outlook)
    lost = advice.loss(game, game.view(before, before.mover), moves, luck) if judged else 0
    return QuickLook(outlook, before.mover, before.turn, round(lost, 2), _luck(game, before, moves))


def candidates(scale: Scale, quick_looks: Mapping[int, QuickLook], people: int = 1) -> list[int]:
    """Which of one person's moves get a close look. The more `people` are reviewed, the fewer."""

    def fall(each: QuickLook) -> float:
        played = each.step(0).before_luck
        best = scale.given_back(played, each.mover, each.loss)
        return scale.height(best, each.mover) - scale.height(played, each.mover)

    falls = {number: fall(each) for number, each in quick_looks.items() if each.loss >= SLIGHT / 2}
    worst = sorted((n for n in falls if falls[n] >= VISIBLE / 2), key=lambda n: -falls[n])
    return worst[: min(CLOSE_LOOKS, MOST_CLOSE_LOOKS // people)]


def close_look(game: Game[S, V], before: S, moves: Sequence[str], luck: str = "") -> Mistake | None:
    return advice.mistake(game, game.view(before, before.active), moves, luck)


def chart(
    scale: Scale, quick_looks: Mapping[int, QuickLook], close_looks: Mapping[int, Mistake | None]
) -> Chart:
    losses = {number: found.difference.points for number, found in close_looks.items() if found}
    return chart_of(scale, {n: each.step(losses.get(n, 0)) for n, each in quick_looks.items()})


def turning_points(
    drawn: Chart, quick_looks: Mapping[int, QuickLook], own: Mapping[int, Mistake | None]
) -> list[int]:
    """Those of one person's moves at which the chart falls most, worst first.

    A turn is counted once, and so is a better turn that was missed several times.
    """
    worst: list[int] = []
    told: set[object] = set()
    for number, swing in sorted(drawn.mistakes.items(), key=lambda pair: -pair[1].fall):
        if (mistake := own.get(number)) and swing.fall >= VISIBLE:
            lesson = {quick_looks[number].turn, (mistake.better.moves, mistake.difference.gains[0])}
            if told.isdisjoint(lesson):
                worst.append(number)
                told |= lesson
    return worst[:TURNING_POINTS]


def lucky_moments(scale: Scale, drawn: Chart) -> list[int]:
    """The draws and rolls that mattered most, in the order of play."""
    least = LUCKY_PERCENT if scale.measure is Measure.CHANCES else LUCKY_POINTS
    sizes = {n: abs(swing.fall) for n, swing in drawn.luck.items() if abs(swing.fall) >= least}
    return sorted(sorted(sizes, key=lambda number: -sizes[number])[:LUCKY_MOMENTS])


def _luck(game: Game[S, V], before: S, moves: Sequence[str]) -> tuple[float, ...]:
    """How much better than usual the draws and rolls among some moves came out, for each side."""
    state, surprises = before, []
    with suppress(IllegalMove):  # the rules have been corrected since
        for move in moves:
            start, state = state, _after(game, state, move, state.chance.stream)
            if state.chance.counter != start.chance.counter:
                others = (_after(game, start, move, -1 - n) for n in range(OTHER_LUCK))
                usual = zip(*(outlook_of(game, other).totals for other in others), strict=True)
                real = outlook_of(game, state).totals
                surprises.append([a - fmean(b) for a, b in zip(real, usual, strict=True)])
    luck = tuple(round(sum(side), 2) for side in zip(*surprises, strict=True))
    return luck if any(luck) else ()


def _after(game: Game[S, V], start: S, move: str, stream: int) -> S:
    state = clone(start)
    state.chance.stream = stream
    game.apply(state, move)
    return state
