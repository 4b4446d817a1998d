"""Opening a league's tables, each exactly once.

Discord cannot make a thread in the transaction that stores its match. So the thread is first
written down as asked for, and one found in that state is looked for before another is made.
"""

from typing import Protocol

from bot.actions.create import MOST_OPEN_MATCHES
from bot.leagues import terms
from bot.leagues.change import Change, changing, load
from bot.leagues.records import League, Opening, Problem, Spot, division_name
from bot.matches import lobby, seats
from bot.matches.manager import Manager
from bot.model.match import Match, Trouble
from bot.model.servers import Config
from bot.storage import matches, servers
from bot.storage.database import Connection
from bot.times.clock import HOUR
from rules.text import Text, Wording, layout

RETRY = HOUR


class Threads(Protocol):
    def parent_for(self, league: League, hall_id: int | None) -> int:
        """The channel under which its next table opens."""

    async def threads_named(self, server_id: int, parent_id: int, name: Wording) -> list[int]:
        """The bot's own, archived or not."""

    async def open_table(
        self, match: Match, parent_id: int, name: Wording, made: int | None
    ) -> int:
        """Make a match's thread, unless it is `made` already, and add its people."""


async def open_next(manager: Manager, threads: Threads, league: League) -> None:
    """Open one table, if any waits. The caller holds the league's lock."""
    db = manager.reader
    spot = next((spot for spot, table in league.tables() if table.unopened), None)
    if spot is None:
        return
    if await matches.count_open(db, league.server_id) >= MOST_OPEN_MATCHES:
        await postpone(manager, league.id, Problem.NO_ROOM)
        return
    config = await servers.config(db, league.server_id)
    asked = league.opening if league.opening and league.opening.spot == spot else None
    made = await _unused_thread(db, threads, league, asked) if asked else None
    if asked is None or made is None:
        parent_id = threads.parent_for(league, config.hall_id)
        asked = Opening(spot, parent_id, _thread_name(league, spot))
        async with changing(manager, league.id) as change:
            change.league.opening = asked

    match = _new_match(league, spot, config, manager.clock.now())
    match.channel_id = await threads.open_table(match, asked.parent_id, asked.name, made)
    async with manager.creating(match) as table:

        async def enter(db: Connection) -> None:
            change = Change(db, await load(db, league.id), table.now, table.uptime)
            _opened(change, spot, match)
            await change.save()

        lobby.start(table)
        table.writes.append(enter)


async def postpone(
    manager: Manager, league_id: str, cause: Problem, refusal: Trouble | None = None
) -> None:
    async with changing(manager, league_id) as change:
        change.report(cause, refusal)
        change.league.step_at = change.uptime + RETRY


async def _unused_thread(
    db: Connection, threads: Threads, league: League, asked: Opening
) -> int | None:
    """An earlier league may have had the same name, but its threads have their matches."""
    for thread_id in await threads.threads_named(league.server_id, asked.parent_id, asked.name):
        if await matches.in_channel(db, thread_id) is None:
            return thread_id
    return None


def _thread_name(league: League, spot: Spot) -> Text:
    division = league.division_of(league.table(spot))
    name = league.title
    if division is not None:
        name = layout("{league} · {division}", league=name, division=division_name(division))
    return layout("{league} · {table}", league=name, table=league.table_name(spot))


def _new_match(league: League, spot: Spot, config: Config, now: float) -> Match:
    """Its seed is its own, since the league's is public."""
    match = lobby.new_match(league.terms.game, league.server_id, 0, league.organiser, config, now)
    terms.configure(match, league.terms)
    match.league, match.host_moderates, match.shuffle_seats = league.id, True, False
    match.private = league.private
    for entrant in league.table(spot).seats:
        person = None if entrant is None else league.entrants[entrant].person
        seats.add(match, person or seats.new_computer(match, match.level))
    return match


def _opened(change: Change, spot: Spot, match: Match) -> None:
    table = change.league.table(spot)
    table.match_id, table.channel_id = match.id, match.channel_id
    table.in_play, table.moved_at = True, change.uptime
    change.league.opening = None
    change.resolve(Problem.CANNOT_OPEN, Problem.NO_ROOM)
