"""Joining a league, leaving it and looking at it."""

import asyncio
from functools import partial

from discord import app_commands

from bot.actions import profiles
from bot.actions.access import moderates
from bot.leagues import access, entry, watch
from bot.leagues.records import Phase
from bot.leagues.workbook import workbook
from bot.model.placeholders import person
from bot.ui import buttons
from bot.ui.cards.card import Card
from bot.ui.cards.leagues import export, notes, standings, tables, wording
from bot.ui.cards.leagues.entry import scoring, sheet
from bot.ui.commands.leagues.naming import (
    Name,
    asker,
    mentions_read,
    of_one_league,
    suggest_entrants,
)
from bot.ui.handlers import command, pressed
from bot.ui.request import Request


@command(description="Join a league")
@of_one_league
@pressed(buttons.JOIN_LEAGUE)
async def join(request: Request, name: Name | None = None) -> Card:
    return notes.joined(await entry.join(request.manager, await asker(request, name), name))


@pressed(buttons.DECLINE_LEAGUE)
async def decline(request: Request, league_id: str) -> Card:
    member = await asker(request, league_id)
    return notes.declined(await entry.decline(request.manager, member, league_id))


@command(description="Leave a league, or as a moderator remove someone")
@app_commands.describe(player="By default, you")
@app_commands.autocomplete(player=suggest_entrants)
@of_one_league
@pressed(buttons.LEAVE_LEAGUE)
async def leave(request: Request, name: Name | None = None, player: Name | None = None) -> Card:
    return await _leave(request, name, mentions_read(player) if player else None)


@pressed(buttons.REMOVE_ENTRANT)
async def remove(request: Request, league_id: str, user: str) -> Card:
    return await _leave(request, league_id, person(int(user)) if user.isdecimal() else user)


async def _leave(request: Request, name: str | None, who: str | None) -> Card:
    manager, member = request.manager, await asker(request, name)
    league, entrant = await entry.to_leave(manager, member, name, who)
    themself = league.user_of(entrant) == member.id
    if league.phase is Phase.RUNNING:
        resignations = await entry.if_withdrawn(manager, member, league, entrant)
        return notes.sure_to_withdraw(league, entrant, themself, resignations)
    await entry.leave(manager, member, league, entrant, Phase.ENTRY)
    return notes.left(league, None if themself else wording.names(league)[entrant])


@pressed(buttons.WITHDRAW)
async def withdraw(request: Request, league_id: str, entrant: int) -> Card:
    manager, member = request.manager, await asker(request, league_id)
    league = await access.find(manager, member, league_id)
    await entry.leave(manager, member, league, entrant, Phase.RUNNING)
    themself = league.user_of(entrant) == member.id
    return notes.left(league, None if themself else wording.names(league)[entrant])


@command(name="standings", description="How a league stands")
@of_one_league
async def standings_(request: Request, name: Name | None = None) -> Card:
    return await standings_page(request, name or "", 0, wording.AS_THEY_LIKE)


@pressed(buttons.STANDINGS)
async def standings_page(request: Request, name: str, page: int, form: int) -> Card:
    manager, member = request.manager, await asker(request, name)
    ranking = await watch.standings(manager, member, name)
    if form == wording.AS_THEY_LIKE:
        form = await profiles.prefers_text(manager, member)
        page = standings.first_page_for(ranking, member.id)
    return standings.standings(
        ranking, page, bool(form), moderates=await moderates(manager, member)
    )


@pressed(buttons.SCHEDULE)
async def schedule(request: Request, league_id: str, page: int) -> Card:
    league = await access.find(request.manager, await asker(request, league_id), league_id)
    return tables.schedule(league, page) if league.begun else sheet(league)


@pressed(buttons.OWN_TABLES)
async def own_place(request: Request, league_id: str) -> Card:
    league = await access.find(request.manager, await asker(request, league_id), league_id)
    return (
        tables.own(await watch.ranking(league), request.member.id)
        if league.begun
        else sheet(league)
    )


@pressed(buttons.SCORING)
async def how_it_works(request: Request, league_id: str) -> Card:
    return scoring(await access.find(request.manager, await asker(request, league_id), league_id))


@pressed(buttons.LEAGUE_LOG)
async def log(request: Request, league_id: str, page: int) -> Card:
    league = await access.find(request.manager, await asker(request, league_id), league_id)
    return notes.log(league, page)


@pressed(buttons.SEASONS)
async def seasons(request: Request, league_id: str) -> Card:
    member = await asker(request, league_id)
    return standings.seasons(await watch.seasons(request.manager, member, league_id))


@command(name="list", description="This server's leagues, and any problems that they have")
@pressed(buttons.LEAGUE_LIST)
async def list_(request: Request, page: int = 0, /) -> Card:
    return notes.listing(await watch.listing(request.manager, request.member, page), page)


@command(name="export", description="Download the standings and results, for a spreadsheet")
@of_one_league
@pressed(buttons.EXPORT_LEAGUE)
async def export_(request: Request, name: Name | None = None) -> Card:
    ranking = await watch.for_export(request.manager, await asker(request, name), name)
    csv_file, rows = await asyncio.to_thread(export.contents, ranking)
    book = await request.manager.coach.run("exports", partial(workbook, rows))
    return export.download(ranking.league, csv_file, book)
