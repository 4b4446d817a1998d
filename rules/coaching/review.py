"""Looking back on a game: how it stood after each turn, and which turns cost most.

Every turn gets a glance, and only the worst get a close look. Each is a short call of its own.
"""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from rules.coaching import advice
from rules.coaching.advice import Verdict
from rules.game import Game, S, V
from rules.search.analysis import chances
from rules.search.forecast import Forecaster

TURNING_POINTS = 3
SUSPECTS = 6  # of each player's turns, which get a close look
SLIGHT = 1.0  # points; a smaller loss is within the error of the estimates


class Glance(Struct, frozen=True, array_like=True):
    """The first sight of some moves."""

    loss: float = 0
    prospects: tuple[float, ...] = ()  # after them, unless that is in the middle of a turn


def prospects(game: Game[S, V], state: S) -> tuple[float, ...]:
    """Each seat's chance of winning, in percent. With no rivals, only the table's likely total."""
    totals, _ = Forecaster(game, state).totals(state)
    if len(totals) == 1:
        return (round(totals[0], 1),)
    return tuple(round(100 * chance, 1) for chance in chances(game, state))


def glance(game: Game[S, V], before: S | None, moves: Sequence[str], after: S) -> Glance:
    """Give no `moves` for those that need no judging. The deal has no `before`."""
    lost = advice.loss(game, game.view(before, before.active), moves) if before and moves else 0
    if before and before.turn == after.turn:
        return Glance(round(lost, 2))
    return Glance(round(lost, 2), prospects(game, after))


def suspects(glances: Mapping[int, Glance]) -> list[int]:
    """Which of one player's moves deserve a close look."""
    return _worst({number: each.loss for number, each in glances.items()})[:SUSPECTS]


def close_look(game: Game[S, V], before: S, moves: Sequence[str]) -> Verdict:
    return advice.verdict(game, game.view(before, before.active), moves)


def turning_points(verdicts: Mapping[int, Verdict]) -> list[int]:
    """The costliest of one player's moves, worst first."""
    return _worst({number: each.loss for number, each in verdicts.items()})[:TURNING_POINTS]


def _worst(losses: Mapping[int, float]) -> list[int]:
    return sorted((n for n in losses if losses[n] >= SLIGHT), key=lambda n: -losses[n])
