"""Where everyone came in a match."""

from bot.matches import seats
from bot.model.match import Match, Status
from bot.model.seats import Former
from rules import GAMES
from rules.contract import BaseState, Result, Seat


def result_of(match: Match, state: BaseState | None) -> Result | None:
    """`state` is the last position, which release 1.0.0 left to say it."""
    if match.result or state is None or match.status is not Status.FINISHED:
        return match.result
    return GAMES[match.game].outcome(state)


def place_of(result: Result, seat: Seat) -> int:
    """From 1. Sides that tie share the better place."""

    def merit(side: tuple[Seat, ...]) -> tuple[bool, int]:
        return side[0] in result.winners, sum(result.scores[each] for each in side)

    own = next(side for side in result.sides if seat in side)
    return 1 + sum(merit(other) > merit(own) for other in result.sides)


def leavers(match: Match) -> dict[int, Former]:
    """Those who gave up their seat, or lost it by silence, and did not come back."""
    return {
        user_id: left
        for user_id in match.everyone
        if (left := seats.last_seat_left(match, user_id))
        and left.resigned
        and user_id not in match.people
    }


def by_resignation(match: Match, state: BaseState) -> Result | None:
    """The result, if one side still has a person and every rival has resigned."""
    standing = GAMES[match.game].outcome(state)
    last_to_leave = {former.seat: former for former in match.formers}

    def resigned(seat: Seat) -> bool:
        left = last_to_leave.get(seat)
        gave_up = left is not None and left.resigned and not left.fell_silent
        return gave_up and match.players[seat].is_computer

    remaining = [side for side in standing.sides if not all(map(resigned, side))]
    if len(standing.sides) == 1 or len(remaining) != 1:
        return None
    return Result(
        scores=standing.scores,
        winners=remaining[0],
        sides=standing.sides,
        remark="Every rival has resigned.",
    )
