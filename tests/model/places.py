"""docs/results.md, for games in which each seat is its own side."""

from dataclasses import dataclass
from itertools import groupby
from math import inf
from typing import NamedTuple

RESIGNED, SILENT, EXCUSED = "resigned", "silent", "excused"  # the last declined, or was replaced
BY_A_PERSON = ("player", "order")


@dataclass
class Stay:
    """One holder's time in a seat, in log entries."""

    seat: int
    who: object  # None for a computer
    start: int = 0
    end: float = inf
    how: str | None = None  # it ended


class Part(NamedTuple):
    place: int | None  # None for a leaver, as is the score
    score: int | None
    starter: bool
    rated: bool


def line_of_play(log):
    """The numbers of the entries that have not been taken back."""
    line, number = set(), len(log) - 1
    while number >= 0:
        line.add(number)
        number = log[number].get("back_to", number - 1)
    return line


def has_moved(who, stays, log):
    return any(
        entry["by"] in BY_A_PERSON and entry["seat"] == stay.seat
        for stay in stays
        if stay.who == who
        for entry in log
        if stay.start <= entry["number"] < stay.end
    )


def has_left(who, stays, log):
    own = [stay for stay in stays if stay.who == who]
    if any(stay.how in (RESIGNED, SILENT) for stay in own):
        return True
    if own[-1].how == EXCUSED and not has_moved(who, stays, log):
        return False
    line = line_of_play(log)
    choices = (e for e in log if e["number"] in line and e["by"] not in ("table", "forced"))
    turns = [list(turn) for _, turn in groupby(choices, lambda e: (e["seat"], e.get("turn")))]
    theirs = [
        turn
        for turn in turns
        if turn[0]["seat"] == own[0].seat and own[0].start <= turn[0]["number"] < own[-1].end
    ]
    return 4 * sum(any(e["by"] == "computer" for e in turn) for turn in theirs) > len(theirs)


def wins_by_resignation(stays, log, in_league):
    """The seat that wins at once, if any, now that someone has resigned or declined."""
    how_left = {stay.seat: stay.how for stay in stays if stay.who is not None}
    competing = [
        seat
        for seat, who in _holders(stays).items()
        if who is not None
        or how_left.get(seat) == SILENT
        or not (in_league or how_left.get(seat) == RESIGNED)
    ]
    wins = len(competing) == 1 and competing[0] in placed_seats(stays, log)
    return competing[0] if wins else None


def placed_seats(stays, log):
    leavers = _leavers(stays, log)
    given_up = {stay.seat for stay in stays if stay.who in leavers}
    return [
        seat
        for seat, who in _holders(stays).items()
        if who not in leavers and not (who is None and seat in given_up)
    ]


def parts(stays, log, scores, winners, rated):
    """By person. With no result, `scores` is None."""
    finishes = dict.fromkeys(_leavers(stays, log), (None, None))
    merits = {s: (s in winners, scores[s]) for s in (placed_seats(stays, log) if scores else ())}
    for seat, merit in merits.items():
        if (who := _holders(stays)[seat]) is not None:
            finishes[who] = 1 + sum(other > merit for other in merits.values()), scores[seat]
    starters = {stay.who for stay in stays if stay.start == 0}
    rivals = [who for who in finishes if who in starters and has_moved(who, stays, log)]
    rated = rated and len(rivals) > 1 and any(finishes[who][0] for who in rivals)
    return {
        who: Part(*finish, who in starters, rated and who in rivals)
        for who, finish in finishes.items()
    }


def as_recorded(match, identify=lambda seat, held: held["holder"].get("id")):
    """A stored match's stays, taking its word for why each ended."""
    stays = []
    for seat, player in enumerate(match["players"]):
        start = 0
        for former in (each for each in match["formers"] if each["seat"] == seat):
            how = SILENT if former["fell_silent"] else RESIGNED if former["resigned"] else EXCUSED
            stays.append(Stay(seat, identify(seat, former), start, former["until"], how))
            start = former["until"]
        stays.append(Stay(seat, identify(seat, player), start))
    return stays


def _holders(stays):
    return {stay.seat: stay.who for stay in stays}


def _leavers(stays, log):
    people = dict.fromkeys(stay.who for stay in stays if stay.who is not None)
    return [who for who in people if has_left(who, stays, log)]
