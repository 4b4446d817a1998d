"""A moderator's commands and buttons for a league that exists."""

from discord import app_commands
from discord.app_commands import Range

from bot.leagues import access, create, results, rounds, season, watch
from bot.leagues.create import NewTerms
from bot.leagues.records import League, Spot
from bot.ui import buttons, picks
from bot.ui.cards import places as placing
from bot.ui.cards.card import Card
from bot.ui.cards.leagues import managing
from bot.ui.channels.leagues import Home
from bot.ui.commands.leagues.naming import Name, asker, mentions_read, of_one_league
from bot.ui.handlers import command, handler_of, pressed
from bot.ui.request import Request
from rules.text import tr

_TABLE = {
    "table": "By default, the one in this thread",
    "round_": "By default, this thread's round, or else the present one",
}


@pressed(buttons.MANAGE_LEAGUE)
async def manage(request: Request, league_id: str) -> Card:
    manager, member = request.manager, await asker(request, league_id)
    league = await access.in_charge(manager, member, league_id)
    return managing.menu(league, await watch.stuck_matches(manager, member, [league]))


@pressed(buttons.LEAGUE_TERMS)
async def terms(request: Request, league_id: str) -> Card:
    return managing.terms(await _in_charge(request, league_id))


@pressed(buttons.LEAGUE_TERM)
async def change_term(request: Request, league_id: str, term: str, value: int) -> Card:
    changes: dict[str, NewTerms] = {
        "divisions": {"divisions": value},
        "promote": {"promote": value},
        "break": {"season_break": value or None},
        "role": {"role_id": None},
    }
    manager, member = request.manager, await asker(request, league_id)
    return managing.terms(
        await create.change_terms(manager, member, league_id, **changes.get(term, {}))
    )


@pressed(buttons.LEAGUE_ROLE)
async def choose_role(request: Request, league_id: str) -> Card:
    role = picks.one(request)
    role_id = None if role.is_default() else role.id
    return managing.terms(
        await create.change_terms(request.manager, request.member, league_id, role_id=role_id)
    )


@pressed(buttons.CHOOSE_ENTRANT)
async def choose_entrant(request: Request, league_id: str, page: int) -> Card:
    return managing.choose_entrant(await _in_charge(request, league_id), page)


@pressed(buttons.CHOOSE_TABLE)
async def choose_table(request: Request, league_id: str, page: int) -> Card:
    return managing.choose_table(await _in_charge(request, league_id), page)


@pressed(buttons.MANAGE_TABLE)
async def manage_table(request: Request, league_id: str, round_: int, table: int) -> Card:
    member = await asker(request, league_id)
    return managing.table(
        *await results.to_correct(request.manager, member, league_id, round_, table)
    )


@command(description="End a slow table, with places from its scores so far")
@app_commands.describe(**_TABLE)
@app_commands.rename(round_="round")
@of_one_league
async def settle(
    request: Request, table: int | None = None, round_: int | None = None, name: Name | None = None
) -> Card:
    manager, member = request.manager, request.member
    return managing.sure_to_settle(*await results.to_settle(manager, member, name, round_, table))


@pressed(buttons.ASK_TO_SETTLE)
async def ask_to_settle(request: Request, league_id: str, round_: int, table: int) -> Card:
    manager, member = request.manager, await asker(request, league_id)
    return managing.sure_to_settle(
        *await results.to_settle(manager, member, league_id, round_, table)
    )


@pressed(buttons.SETTLE)
async def really_settle(request: Request, league_id: str, round_: int, table: int) -> Card:
    spot, member = Spot(round_, table), await asker(request, league_id)
    return managing.corrected(await results.settle(request.manager, member, league_id, spot), spot)


@command(description="Change a table's result")
@app_commands.describe(places="Everyone at the table, best first: Ann, Ben = Cy, Di", **_TABLE)
@app_commands.rename(round_="round")
@of_one_league
async def correct(
    request: Request,
    places: Range[str, 1, 400],
    table: int | None = None,
    round_: int | None = None,
    name: Name | None = None,
) -> Card:
    manager, member = request.manager, request.member
    league, spot = await results.to_correct(manager, member, name, round_, table)
    given = results.read_places(league, spot, mentions_read(places))
    return managing.corrected(await results.correct(manager, member, league.id, spot, given), spot)


@pressed(buttons.CORRECT_TABLE)
async def choose_places(
    request: Request, league_id: str, round_: int, table: int, packed: str
) -> Card:
    member = await asker(request, league_id)
    league, spot = await results.to_correct(request.manager, member, league_id, round_, table)
    return managing.correcting(league, spot, packed)


@pressed(buttons.SAVE_TABLE)
async def save_places(
    request: Request, league_id: str, round_: int, table: int, packed: str
) -> Card:
    spot, member = Spot(round_, table), await asker(request, league_id)
    league = await results.correct(request.manager, member, league_id, spot, placing.read(packed))
    return managing.corrected(league, spot)


@command(description="Try again once a problem is solved, or move a league")
@app_commands.describe(here="Run the league from this channel from now on")
@of_one_league
async def resume(request: Request, here: bool = False, name: Name | None = None) -> Card:
    return await press_resume(request, name or "", here)


@pressed(buttons.RESUME_LEAGUE)
async def press_resume(request: Request, name: str, here: int) -> Card:
    home = Home(request.interaction) if here else None
    league = await rounds.resume(request.manager, await asker(request, name), name, home)
    done = tr("The league now posts in this channel.") if here else tr("I am trying again.")
    return managing.menu(league, done=done)


@command(description="End a league early")
@of_one_league
@pressed(buttons.ASK_TO_END_LEAGUE)
async def end(request: Request, name: Name | None = None) -> Card:
    league = await rounds.to_end(request.manager, await asker(request, name), name)
    ranking = await watch.ranking(league, season.rounds_with_results(league))
    return managing.sure_to_end(ranking, season.leader(league))


@pressed(buttons.END_LEAGUE)
async def cancel(request: Request, league_id: str, crown: int) -> Card:
    if crown:  # such a button does not say whom, so ask again
        return await handler_of("league end")(request, league_id)
    league = await rounds.cancel(request.manager, await asker(request, league_id), league_id)
    return managing.menu(league, done=tr("The league was cancelled."))


@pressed(buttons.CROWN)
async def crown(request: Request, league_id: str, leader: int) -> Card:
    league = await rounds.crown(request.manager, await asker(request, league_id), league_id, leader)
    return managing.menu(league, done=tr("That season is over."))


async def _in_charge(request: Request, league_id: str) -> League:
    return await access.in_charge(request.manager, await asker(request, league_id), league_id)
