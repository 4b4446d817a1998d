"""Who plays whom."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bot.leagues.records import Fixture, League
from bot.leagues.standings import in_order
from bot.ui import buttons
from bot.ui.cards.card import Card
from bot.ui.cards.leagues import wording
from bot.ui.cards.paging import Page, page_of

_LINES_A_PAGE = 20


class _Line(NamedTuple):
    round: int
    entrants: list[int]
    text: str


def schedule(league: League, number: int) -> Card:
    """Every round that has been drawn. Page -1 is the one with the round being played."""
    lines = list(_lines(league))
    page = _page(lines, max(number, 0))
    while number < 0 and page.items[-1].round <= league.reported and page.number + 1 < page.total:
        page = _page(lines, page.number + 1)
    card = Card(wording.ACCENT).text(wording.heading(league, "Tables"), *wording.warnings(league))
    card.text(*_by_round(league, page.items), _seed(league))
    return card.buttons(
        *page.turns(lambda label, to: buttons.SCHEDULE(label, league.id, to)),
        buttons.OWN_TABLES("My tables", league.id),
        wording.standings_button(league),
    )


def own(league: League, user_id: int) -> Card:
    entrant = league.entrant_of(user_id)
    theirs = [line for line in _lines(league) if entrant in line.entrants]
    card = Card(wording.ACCENT).text(wording.heading(league, "Your tables"))
    card.listing(_by_round(league, theirs) if theirs else ["You have none in this league."])
    return card.buttons(buttons.SCHEDULE("All tables", league.id, -1))


def opened(league: League, number: int) -> Card:
    page = _page([line for line in _lines(league) if line.round == number], 0)
    card = Card(wording.ACCENT).text(wording.heading(league, league.round_name(number)))
    card.text(*(line.text for line in page.items))
    if page.total > 1:
        card.text(f"There are {len(league.rounds[number - 1].tables)} tables in all.")
    if number == 1:
        card.text(_seed(league))
    return card.buttons(
        buttons.OWN_TABLES("My tables", league.id, style=buttons.PRIMARY),
        buttons.SCHEDULE("All tables", league.id, -1),
    )


def _page(lines: Sequence[_Line], number: int) -> Page[_Line]:
    return page_of(lines, number, _LINES_A_PAGE, lambda line: f"**Round 00**\n{line.text}")


def _lines(league: League) -> Iterator[_Line]:
    names, gone = wording.names(league), league.withdrawn
    names = [f"~~{name}~~" if entrant in gone else name for entrant, name in enumerate(names)]
    for number, round_ in enumerate(league.rounds, 1):
        for place, table in enumerate(round_.tables, 1):
            where = f"Table {place}"
            if table.channel_id:
                link = f"https://discord.com/channels/{league.server_id}/{table.channel_id}"
                where = f"[{where}]({link})"
            yield _Line(number, table.entrants, f"- {where}: {_company(table, names)}")
        if round_.bye is not None:
            yield _Line(number, [round_.bye], f"- Bye: {names[round_.bye]}")


def _company(table: Fixture, names: Sequence[str]) -> str:
    """In their seats' order, or once it is decided, best first."""
    if not table.finishes:
        seated = ("🤖" if entrant is None else names[entrant] for entrant in table.seats)
        return ", ".join(seated) or "nobody is left"
    order = in_order(table.finishes, names.__getitem__)
    return f"🏁 {order}" if table.outcome == "played" else f"🏁 {order} *({table.outcome})*"


def _by_round(league: League, lines: Sequence[_Line]) -> Iterator[str]:
    for number, some in groupby(lines, lambda line: line.round):
        yield f"**{league.round_name(number)}**"
        yield from (line.text for line in some)


def _seed(league: League) -> str:
    return (
        f"-# Until a table ends, its names are in order of play. Seed of the draw: `{league.seed}`"
    )
