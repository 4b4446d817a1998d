"""A league's standings and results, for a spreadsheet."""

import asyncio
import csv
import unicodedata
from collections.abc import Iterator
from io import StringIO

from bot.leagues import access, watch
from bot.leagues.records import League, Phase, Round
from bot.leagues.standings import BYE, points
from bot.leagues.watch import Ranking
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.seats import Forgotten

_STANDING = "Rank,Name,Account,Status,Points,Wins,Head to head,Rivals' points,Score share,Lot"
_RESULT = ("table", "seat", "place", "score", "points", "outcome")


async def download(manager: Manager, member: Member, name: str | None) -> tuple[League, bytes]:
    league = await access.find(manager, member, name, Phase.RUNNING, Phase.FINISHED)
    if not league.begun:
        access.require(league, Phase.RUNNING)
    ranking = await watch.ranking(league)
    return league, await asyncio.to_thread(_as_csv, ranking)


def _as_csv(ranking: Ranking) -> bytes:
    csv.writer(file := StringIO()).writerows(_rows(ranking))
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses at the encoding


def _rows(ranking: Ranking) -> Iterator[list[object]]:
    league = ranking.league
    names = [league.round_name(number) for number in range(1, league.begun + 1)]
    yield [*_STANDING.split(","), *(f"{name} {part}" for name in names for part in _RESULT)]
    rounds = [_results(round_) for round_ in league.so_far]
    for rank, row in enumerate(ranking.rows, 1):
        who = league.entrants[row.entrant].person
        status = "champion" if row.entrant == league.champion else ""
        figures = row.points, row.wins, row.head_to_head, row.rivals_points, row.score_share
        yield [
            rank,
            _as_text(who.name) if who else Forgotten.name,
            _as_text(who.account) if who else "",
            "withdrawn" if row.withdrawn else status,
            *(f"{round(float(figure), 3):g}" for figure in figures),
            row.lot + 1,
            *(part for each in rounds for part in each.get(row.entrant, [None] * len(_RESULT))),
        ]


def _results(round_: Round) -> dict[int, list[object]]:
    found: dict[int, list[object]] = {}
    if round_.bye is not None:
        found[round_.bye] = [None, None, None, None, BYE, "bye"]
    for number, table in enumerate(round_.tables, 1):
        for entrant in table.entrants:
            found[entrant] = [number, table.seats.index(entrant) + 1, None, None, None, None]
        earned = points(table)
        for finish in table.finishes:
            won = None if round_.stake == "title" else f"{float(earned[finish.entrant]):g}"
            found[finish.entrant][2:] = finish.place, finish.score, won, table.outcome
    return found


def _as_text(name: str) -> str:
    """A spreadsheet would run it as a formula, even after splitting it at a semicolon."""

    def defused(part: str) -> str:
        formula = unicodedata.normalize("NFKC", part).lstrip(' "').startswith(("=", "+", "-", "@"))
        return f"'{part}" if formula else part

    return ";".join(map(defused, name.split(";")))
