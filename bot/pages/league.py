"""A league's standings and tables: live at a published link, or saved as one file."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.leagues import season
from bot.leagues.records import Fixture, League, Spot, division_name
from bot.leagues.standings import Standing, in_figures, in_order
from bot.leagues.watch import Ranking
from bot.model.names import name_of, tidy, told_apart
from bot.model.seats import Forgotten
from bot.pages import html
from bot.pages.saved import SavedPage, standalone
from rules import GAMES
from rules.text import Wording, layout, listed, tr


class Row(NamedTuple):
    rank: int | None  # None if they have withdrawn
    name: str
    points: Wording
    wins: Wording


class Division(NamedTuple):
    name: Wording
    rows: list[Row]


class Table(NamedTuple):
    name: Wording
    players: Wording  # with their places, once it is decided
    match_id: str | None


class Round(NamedTuple):
    name: Wording
    tables: list[Table]
    afterwards: list[Division]


def live(ranking: Ranking, key: str) -> str:
    """Each table leads to its board."""
    return html.render("league.html", inside=None, key=key, **_values(ranking, replay=False))


def saved(ranking: Ranking) -> SavedPage:
    """With the standings after each round."""
    data = standalone("league.html", key=None, **_values(ranking, replay=True))
    return SavedPage(f"league-{ranking.league.id}.html", data)


def _values(ranking: Ranking, replay: bool) -> dict[str, Any]:
    league, names = ranking.league, _names(ranking.league)
    rounds = [
        Round(
            league.round_name(number),
            [
                Table(league.table_name(Spot(number, place)), _players(each, names), each.match_id)
                for place, each in enumerate(round_.tables, 1)
                if each.entrants
            ],
            _divisions(season.ranked(league, number), names) if replay and round_.decided else [],
        )
        for number, round_ in enumerate(league.so_far, 1)
    ]
    champion = None if league.champion is None else names[league.champion]
    return {
        "title": tidy(str(league.title)),
        "game": GAMES[league.terms.game].title,
        "verdict": tr("Champion: {player}", player=champion) if champion else "",
        "divisions": _divisions(ranking.tiers, names),
        "rounds": rounds[::-1],
    }


def _names(league: League) -> list[str]:
    """By entrant."""
    told = iter(told_apart([each.person for each in league.entrants if each.person]))
    return [tidy(next(told)) if each.person else name_of(Forgotten()) for each in league.entrants]


def _divisions(tiers: Sequence[Sequence[Standing]], names: Sequence[str]) -> list[Division]:
    def row(rank: int, standing: Standing) -> Row:
        points, wins = (layout("{n}", n=in_figures(n)) for n in (standing.points, standing.wins))
        return Row(None if standing.withdrawn else rank, names[standing.entrant], points, wins)

    return [
        Division(
            division_name(number) if len(tiers) > 1 else "",
            [row(rank, standing) for rank, standing in enumerate(tier, 1)],
        )
        for number, tier in enumerate(tiers)
    ]


def _players(table: Fixture, names: Sequence[str]) -> Wording:
    if table.voided:
        return tr("The result is cancelled.")
    return in_order(table.finishes, names.__getitem__) or listed(names[e] for e in table.entrants)
