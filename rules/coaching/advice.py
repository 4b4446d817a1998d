"""`expert`'s opinion of a turn, before it is played or after. It sees only the mover's view."""

from collections.abc import Sequence

from msgspec import Struct

from rules.coaching.differences import Difference, difference
from rules.coaching.reasons import Reason, reason_for
from rules.contract import IllegalMove
from rules.game import Game, S, V
from rules.search.analysis import Line, analyse

HINTING, CLOSE_LOOK = 2, 4  # times as many guesses as `expert` plays by
FAR_BEHIND = 5.0  # points; a third hint must be nearer to the best than this
SLIGHT = 1.0  # points; a smaller loss is no mistake


class Opinion(Struct, frozen=True):
    reason: Reason
    behind: Difference | None = None  # the best turn, unless this is that one


class Advice(Struct, frozen=True):
    hints: tuple[Opinion, ...]  # best first
    own: Opinion | None  # the turn that was begun, finished in the best way; it may be a hint too


class Mistake(Struct, frozen=True):
    better: Reason
    difference: Difference


def advise(game: Game[S, V], view: V, begun: Sequence[str] = ()) -> Advice:
    """The best two or three turns for the active seat, whose view this is."""
    best, *others = lines = analyse(game, view, also=[begun] if begun else [], care=HINTING)

    def opinion(line: Line) -> Opinion:
        behind = None if line is best else difference(game, view, best, line)
        return Opinion(reason_for(game, view, line.moves), behind)

    near = [line for line in others[1:2] if best.value - line.value < FAR_BEHIND]
    hints = {line.moves: opinion(line) for line in (*lines[:2], *near)}
    if not begun:
        return Advice(tuple(hints.values()), None)
    own = _following(begun, lines)
    return Advice(tuple(hints.values()), hints.get(own.moves) or opinion(own))


def loss(game: Game[S, V], view: V, moves: Sequence[str], luck: str = "") -> float:
    """Roughly how many points some moves lost. Moves that are now illegal are not judged."""
    try:
        lines = analyse(game, view, luck, also=[moves], most=1)
    except IllegalMove:
        return 0
    return lines[0].value - _following(moves, lines).value


def mistake(game: Game[S, V], view: V, moves: Sequence[str], luck: str = "") -> Mistake | None:
    """A close look. It finds a fault only if that is beyond its own noise, and it can say why.

    The better turn is chosen on some guesses and measured on others, so no luck counts twice.
    """
    lines = analyse(game, view, f"{luck} choosing", also=[moves], care=HINTING)
    best, played = lines[0].moves, _following(moves, lines).moves
    if best == played:
        return None
    lines = analyse(game, view, f"{luck} measuring", also=[best, played], care=CLOSE_LOOK, most=0)
    gap = difference(game, view, _following(best, lines), _following(played, lines), luck, HINTING)
    if not (gap.points >= SLIGHT and gap.is_clear and gap.gains):
        return None
    return Mistake(reason_for(game, view, best), gap)


def _following(moves: Sequence[str], lines: Sequence[Line]) -> Line:
    """The analysis cuts moves at a draw, and finishes those that stop short."""
    return next(line for line in lines if line.moves[: len(moves)] == (*moves[: len(line.moves)],))
