"""Who has how many points, and how a match ended."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.matches import standing
from bot.model.match import Match
from bot.model.names import name_of, plain_names, tidy
from bot.model.results import Placing
from rules import GAMES
from rules.contract import Result, Seat, named
from rules.text import Wording, ordinal, sentences, tr


class Row(NamedTuple):
    seat: Seat
    name: str
    points: int | None
    place: Wording = ""
    sources: Sequence[tuple[Wording, int]] = ()


def rows(match: Match, result: Result | None, ledger: Sequence[dict[str, int]] = ()) -> list[Row]:
    """The best first. With a result, it is the standing, where leavers come last."""
    source_name = GAMES[match.game].source_name

    def row(seat: Seat, name: str, points: int | None, place: Wording = "") -> Row:
        earned = ledger[seat].items() if ledger else ()
        sources = [(source_name(key), worth) for key, worth in earned if worth]
        return Row(seat, name, points, place, sources)

    if result is None:
        names = plain_names(match)
        so_far = (row(seat, names[seat], sum(each.values())) for seat, each in enumerate(ledger))
        return sorted(so_far, key=lambda each: -(each.points or 0))
    found = []
    for placing in match.standing:
        seat, name = placing.seat, _name(match, placing)
        if placing.left:
            found.append(Row(seat, name, None, tr("Left the match")))
        else:
            place = ordinal(placing.place) if placing.place else ""
            found.append(row(seat, name, placing.score, place))
    return found


def verdict(match: Match, result: Result | None) -> str:
    if result is None:
        return str(standing.no_result(match))
    placings = match.standing
    remark = standing.remark(result, placings)
    remark = named(remark, plain_names(match.as_played(placings)))
    if len(result.sides) == 1:
        return remark
    winners = [_name(match, placing) for placing in placings if placing.won]
    return str(sentences(standing.who_wins(winners), remark))


def _name(match: Match, placing: Placing) -> str:
    """A moderator can give a place to someone whose seat another now holds."""
    if placing.former is None:
        return plain_names(match)[placing.seat]
    return tidy(name_of(standing.holder_of(match, placing)))
