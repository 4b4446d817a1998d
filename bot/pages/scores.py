"""Who has how many points, and how a match ended."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.matches import standing
from bot.model.match import Match
from bot.model.names import name_of, plain_names, tidy
from rules import GAMES
from rules.contract import Result, Seat, named, who
from rules.text import Wording, ordinal, sentences, tr


class Row(NamedTuple):
    seat: Seat
    name: str
    points: int | None
    place: Wording = ""
    sources: Sequence[tuple[Wording, int]] = ()


def rows(match: Match, result: Result | None, ledger: Sequence[dict[str, int]] = ()) -> list[Row]:
    """The best first. With a result, it is the standing, where leavers come last."""
    names, source_name = plain_names(match), GAMES[match.game].source_name

    def row(seat: Seat, points: int | None, place: Wording = "") -> Row:
        earned = ledger[seat].items() if ledger else ()
        sources = [(source_name(key), worth) for key, worth in earned if worth]
        return Row(seat, names[seat], points, place, sources)

    if result is None:
        so_far = (row(seat, sum(points.values())) for seat, points in enumerate(ledger))
        return sorted(so_far, key=lambda each: -(each.points or 0))
    found = []
    for placing in match.standing:
        if placing.left:
            name = tidy(name_of(standing.holder_of(match, placing)))
            found.append(Row(placing.seat, name, None, tr("Left the match")))
        else:
            place = ordinal(placing.place) if placing.place else ""
            found.append(row(placing.seat, placing.score, place))
    return found


def verdict(match: Match, result: Result | None) -> str:
    if result is None:
        return str(standing.no_result(match))
    placings = match.standing
    remark = standing.remark(result, placings)
    remark = named(remark, plain_names(standing.as_played(match, placings)))
    winners = [who(placing.seat) for placing in placings if placing.won]
    if len(result.sides) == 1:
        return remark
    cheer = standing.who_wins(winners)
    return str(sentences(named(cheer, plain_names(standing.as_played(match, placings))), remark))
