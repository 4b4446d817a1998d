"""`expert`'s opinion of a turn, before it is played or after. It sees only the mover's view."""

from collections.abc import Sequence

from msgspec import Struct

from rules.coaching.reasons import Reason, reason_for
from rules.contract import IllegalMove
from rules.game import Game, S, V
from rules.search.analysis import Line, analyse
from rules.search.forecast import WIN

HINTING, CLOSE_LOOK = 2, 4  # times as many guesses as `expert` plays by
FAR_BEHIND = 5.0  # points; a third hint must be nearer to the best than this


class Opinion(Struct, frozen=True):
    """A turn, with estimates of where it leaves the mover's side."""

    reason: Reason
    lead: float  # in points at the end; with no rivals, the side's total
    chance: float | None  # of winning, if there are rivals

    @property
    def value(self) -> float:
        return self.lead + WIN * (self.chance or 0)


class Verdict(Struct, frozen=True):
    played: Opinion
    best: Opinion

    @property
    def loss(self) -> float:
        return self.best.value - self.played.value


class Advice(Struct, frozen=True):
    hints: tuple[Opinion, ...]  # best first
    own: Opinion | None  # the turn that was begun, finished in the best way; it may be a hint too


def advise(game: Game[S, V], view: V, begun: Sequence[str] = ()) -> Advice:
    """The best two or three turns for the active seat, whose view this is."""
    lines = analyse(game, view, also=[begun] if begun else [], care=HINTING)
    near = [line for line in lines[2:3] if lines[0].value - line.value < FAR_BEHIND]
    return Advice(
        tuple(_opinion(game, view, line) for line in (*lines[:2], *near)),
        _opinion(game, view, _following(begun, lines)) if begun else None,
    )


def loss(game: Game[S, V], view: V, moves: Sequence[str]) -> float:
    """What some moves gave away, at a glance. Those that today's rules forbid are not judged."""
    try:
        lines = analyse(game, view, also=[moves])
    except IllegalMove:
        return 0
    return lines[0].value - _following(moves, lines).value


def verdict(game: Game[S, V], view: V, moves: Sequence[str]) -> Verdict:
    """A close look, on other guesses than the glance's, so that its luck is not counted twice."""
    lines = analyse(game, view, "again", also=[moves], care=CLOSE_LOOK)
    return Verdict(_opinion(game, view, _following(moves, lines)), _opinion(game, view, lines[0]))


def _following(moves: Sequence[str], lines: Sequence[Line]) -> Line:
    """The analysis cuts moves at a draw, and finishes those that stop short."""
    return next(line for line in lines if line.moves[: len(moves)] == (*moves[: len(line.moves)],))


def _opinion(game: Game[S, V], view: V, line: Line) -> Opinion:
    assert view.active is not None
    reason, chance = reason_for(game, view, line.moves), line.chances[view.active]
    if min(line.chances) == 1:
        return Opinion(reason, line.value, None)
    return Opinion(reason, line.value - WIN * chance, chance)
