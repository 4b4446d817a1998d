"""Who plays whom, and an entrant's own screen."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from bot.leagues import season
from bot.leagues.records import Fixture, League, Phase, division_name
from bot.leagues.standings import in_figures, in_order, reason
from bot.leagues.watch import Ranking
from bot.ui import buttons
from bot.ui.cards import words
from bot.ui.cards.card import Card
from bot.ui.cards.leagues import wording
from bot.ui.cards.paging import Page, page_of
from render.league.standings import in_points
from rules.text import Text, Wording, layout, listed, ordinal, sentences, series, tr, trn

_LINES_A_PAGE = 20
_MOST_TIES = 10  # explained in one post
_IN_ORDER_OF_PLAY = tr("Until a table ends, its players are listed in order of play.")


class _Line(NamedTuple):
    round: int
    division: int | None
    entrants: list[int]
    text: Text


def schedule(league: League, number: int) -> Card:
    """Every round that has been drawn. Page -1 is the one with the round being played."""
    lines = list(_lines(league))
    page = _page(lines, max(number, 0))
    while number < 0 and page.items[-1].round <= league.reported and page.number + 1 < page.total:
        page = _page(lines, page.number + 1)
    card = Card(wording.ACCENT).text(wording.heading(league, tr("Tables")))
    card.text(*wording.warnings(league), *_by_round(league, page.items))
    return card.text(words.small(_IN_ORDER_OF_PLAY)).buttons(
        *page.turns(lambda label, to: buttons.SCHEDULE(label, league.id, to)),
        wording.own_button(league),
        wording.standings_button(league),
    )


def opened(ranking: Ranking, number: int) -> Card:
    """`ranking` is that before this round."""
    league = ranking.league
    page = _page([line for line in _lines(league) if line.round == number], 0)
    card = Card(wording.ACCENT).text(wording.heading(league, league.round_name(number)))
    card.listing(_by_round(league, page.items, headed=False))
    if page.total > 1:
        tables = len(league.rounds[number - 1].tables)
        card.text(trn("There is {count} table in all.", "There are {count} tables in all.", tables))
    card.listing(list(_broken_ties(ranking, number))[:_MOST_TIES])
    return card.text(words.small(_IN_ORDER_OF_PLAY)).buttons(
        wording.own_button(league, buttons.PRIMARY), wording.tables_button(league)
    )


def own(ranking: Ranking, user_id: int) -> Card:
    league, entrant = ranking.league, ranking.league.entrant_of(user_id)
    card = Card(wording.ACCENT).text(wording.heading(league, tr("My place")))
    others = wording.standings_button(league), wording.tables_button(league)
    if entrant is None:
        return card.text(tr("You do not play in this season.")).buttons(*others)
    playing = season.plays_in(league, user_id)
    card.text(*_standing(ranking, entrant), _next_meeting(league, entrant) if playing else None)
    card.listing(_by_round(league, [line for line in _lines(league) if entrant in line.entrants]))
    leave = buttons.LEAVE_LEAGUE(tr("Leave the league"), league.id) if playing else None
    return card.buttons(*others, leave)


def players_at(table: Fixture, names: Sequence[str]) -> Text:
    """In their seats' order, or once it is decided, best first."""
    seated = series("🤖" if entrant is None else names[entrant] for entrant in table.seats)
    if not table.decided or not table.entrants:
        return seated or tr("Everyone has left the league.")
    order = layout("🏁 {order}", order=in_order(table.finishes, names.__getitem__) or seated)
    how = wording.OUTCOMES.get(table.outcome)
    return layout("{order} ({how})", order=order, how=how) if how else order


def _standing(ranking: Ranking, entrant: int) -> Iterator[Wording]:
    league, names = ranking.league, wording.names(ranking.league)
    division = league.entrants[entrant].division
    tier = ranking.tiers[division]
    rank = [row.entrant for row in tier].index(entrant)
    if league.divisions > 1:
        yield layout("**{division}**", division=division_name(division))
    if tier[rank].withdrawn:
        yield tr("You have left this league. Your results still count for your opponents.")
        return
    if not any(row.points for row in tier):
        yield tr("Nobody has any points yet.")
        return
    yield tr(
        "You are **{place} of {players}**, with {points}.",
        place=ordinal(rank + 1),
        players=len(tier),
        points=in_points(in_figures(tier[rank].points)),
    )
    goes_to = season.next_divisions(league, ranking.tiers)[entrant]
    if goes_to != division and league.phase is not Phase.CALLED_OFF:
        yield (
            tr("That place goes up to division {division}.", division=goes_to + 1)
            if goes_to < division
            else tr("That place goes down to division {division}.", division=goes_to + 1)
        )
    for ahead, behind in pairwise(tier[max(0, rank - 1) : rank + 2]):
        yield layout("- {why}", why=wording.why_ahead(ahead, behind, names))


def _next_meeting(league: League, entrant: int) -> Text:
    """Whom they meet in the first round to come in which they have a table."""
    names = wording.names(league)
    for number, round_ in enumerate(league.rounds[league.begun :], league.begun + 1):
        for table in round_.tables:
            rivals = set(table.entrants) - league.withdrawn - {entrant}
            if entrant in table.entrants and rivals:
                players = listed(names[each] for each in sorted(rivals))
                return tr("In round {round} you meet {players}.", round=number, players=players)
    more = league.so_far[-1].stake == "survival" or len(league.rounds) < league.planned
    return sentences(tr("The next round's tables are made when this round ends.") if more else None)


def _broken_ties(ranking: Ranking, number: int) -> Iterator[Text]:
    """Why one went on to a knockout round or a final, where another who was level did not."""
    league, names = ranking.league, wording.names(ranking.league)
    if number == 1 or league.rounds[number - 1].stake == "points":
        return
    through, last = set(league.rounds[number - 1].entrants), league.rounds[number - 2]
    groups = [list(range(len(league.entrants)))]
    if last.stake == "survival":
        groups = [[f.entrant for f in table.finishes if not f.left] for table in last.tables]
    for group in groups:
        rows = [row for row in ranking.tiers[0] if row.entrant in group and not row.withdrawn]
        for ahead, behind in pairwise(rows):
            parted = ahead.entrant in through and behind.entrant not in through
            level = ahead.reached == behind.reached
            if parted and level and (last.stake == "survival" or reason(ahead, behind).is_tiebreak):
                yield sentences(tr("There was a tie."), wording.why_ahead(ahead, behind, names))


def _page(lines: Sequence[_Line], number: int) -> Page[_Line]:
    """With room for a heading over each."""
    return page_of(lines, number, _LINES_A_PAGE, lambda line: f"{' ' * 30}{line.text}")


def _lines(league: League) -> Iterator[_Line]:
    names, gone, tiered = wording.names(league), league.withdrawn, league.divisions > 1
    names = [f"~~{name}~~" if entrant in gone else name for entrant, name in enumerate(names)]

    def line(number: int, entrants: list[int], label: Wording, who: Wording) -> _Line:
        division = league.entrants[entrants[0]].division if tiered and entrants else None
        return _Line(number, division, entrants, layout("- {label}: {who}", label=label, who=who))

    for number, round_ in enumerate(league.rounds, 1):
        lines = []
        for place, table in enumerate(round_.tables, 1):
            label = tr("Table {table}", table=place)
            if table.channel_id:
                link = f"https://discord.com/channels/{league.server_id}/{table.channel_id}"
                label = layout("[{label}]({link})", label=label, link=link)
            lines.append(line(number, table.entrants, label, players_at(table, names)))
        lines += [line(number, [each], tr("Free round"), names[each]) for each in round_.byes]
        yield from sorted(lines, key=lambda each: (each.division is None, each.division or 0))


def _by_round(league: League, lines: Sequence[_Line], headed: bool = True) -> Iterator[Wording]:
    several = len({line.division for line in lines}) > 1 or len(lines) > len(league.rounds)
    for (number, division), some in groupby(lines, lambda line: (line.round, line.division)):
        tier = division_name(division) if several and division is not None else ""
        if heading := series([league.round_name(number) if headed else "", tier]):
            yield layout("**{heading}**", heading=heading)
        yield from (line.text for line in some)
