"""A league's standings and results, for a spreadsheet and for programs."""

import csv
import unicodedata
from collections.abc import Iterator
from io import StringIO

from bot.leagues.records import League, Round
from bot.leagues.standings import BYE, points
from bot.leagues.watch import Ranking
from bot.leagues.workbook import Rows
from bot.ui.cards.card import Card, Download
from bot.ui.cards.leagues import wording
from rules.text import Text, english, tr, trc

Cell = Text | str | float | None

# The CSV has these keys in every language, since programs read it. The workbook has the words.
_STANDING = {
    "Rank": tr("Rank"),
    "Name": tr("Name"),
    "Account": tr("Account"),
    "Status": tr("Status"),
    "Points": tr("Points"),
    "Wins": tr("Wins"),
    "Head to head": tr("Against tied players"),
    "Rivals' points": tr("Opponents' average points"),
    "Score share": tr("Share of the best score"),
    "Lot": tr("Random order"),
}
_RESULT = {
    "table": trc("league", "Table"),
    "seat": tr("Seat"),
    "place": trc("rank", "Place"),
    "score": trc("noun", "Score"),
    "points": tr("Points"),
    "outcome": tr("How it ended"),
}
_STATES = {
    "champion": tr("champion"),
    "withdrawn": tr("left the league"),
    "bye": tr("free round"),
    "played": tr("played to the end"),
    "left": tr("left the table"),
    **wording.OUTCOMES,
}
_KEYS = {words: key for key, words in _STATES.items()}


def contents(ranking: Ranking) -> tuple[bytes, Rows]:
    """The CSV file, and the workbook's rows."""
    rows = list(_rows(ranking))
    return _csv(ranking.league, rows), _in_words(ranking.league, rows)


def download(league: League, csv_file: bytes, workbook: bytes) -> Card:
    text = tr("The standings and every result of **{league}**.", league=wording.title(league))
    card = Card().text(text).attach(Download(f"league-{league.id}.csv", csv_file))
    return card.attach(Download(f"league-{league.id}.xlsx", workbook))


def _csv(league: League, rows: list[list[Cell]]) -> bytes:
    def plain(cell: Cell) -> str | None:
        if isinstance(cell, float | int):
            return f"{cell:g}"
        return _KEYS[cell] if isinstance(cell, Text) else cell and _as_text(cell)

    names = [english(league.round_name(number)) for number in range(1, league.begun + 1)]
    heading = [*_STANDING, *(f"{name} {part}" for name in names for part in _RESULT)]
    writer = csv.writer(file := StringIO())
    writer.writerow([*heading, "Division"] if league.divisions > 1 else heading)
    writer.writerows(map(plain, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses at the encoding


def _in_words(league: League, rows: list[list[Cell]]) -> Rows:
    names = [league.round_name(number) for number in range(1, league.begun + 1)]
    heading: list[Cell] = [
        *_STANDING.values(),
        *(f"{name}: {part}" for name in names for part in _RESULT.values()),
    ]
    heading += [tr("Division")] if league.divisions > 1 else []
    return [
        [str(cell) if isinstance(cell, Text) else cell for cell in row] for row in (heading, *rows)
    ]


def _rows(ranking: Ranking) -> Iterator[list[Cell]]:
    league = ranking.league
    rounds = [_results(round_) for round_ in league.so_far]
    for division, tier in enumerate(ranking.tiers, 1):
        for rank, row in enumerate(tier, 1):
            who = league.entrants[row.entrant].person
            status = _STATES["champion"] if row.entrant == league.champion else None
            figures = row.points, row.wins, row.head_to_head[0], row.rivals_points, row.score_share
            yield [
                rank,
                who.name if who else str(tr("Someone")),
                who.account if who else None,
                _STATES["withdrawn"] if row.withdrawn else status,
                *(round(float(figure), 3) for figure in figures),
                row.lot + 1,
                *(part for each in rounds for part in each.get(row.entrant, [None] * len(_RESULT))),
                *([division] if len(ranking.tiers) > 1 else []),
            ]


def _results(round_: Round) -> dict[int, list[Cell]]:
    found: dict[int, list[Cell]] = {
        entrant: [None, None, None, None, float(BYE), _STATES["bye"]] for entrant in round_.byes
    }
    for number, table in enumerate(round_.tables, 1):
        outcome, earned = _STATES[table.outcome] if table.decided else None, points(table)
        for entrant in table.entrants:
            found[entrant] = [number, table.seats.index(entrant) + 1, None, None, None, outcome]
        for finish in table.finishes:
            won = None if round_.stake == "title" else float(earned[finish.entrant])
            found[finish.entrant][2:5] = finish.place, finish.score, won
            if finish.left and table.outcome == "played":
                found[finish.entrant][5] = _STATES["left"]
    return found


def _as_text(name: str) -> str:
    """A spreadsheet would run it as a formula, even after splitting it at a semicolon."""

    def defused(part: str) -> str:
        formula = unicodedata.normalize("NFKC", part).lstrip(' "').startswith(("=", "+", "-", "@"))
        return f"'{part}" if formula else part

    return ";".join(map(defused, name.split(";")))
