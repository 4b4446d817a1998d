"""/league, and the buttons of its cards."""

import re
from typing import Literal

from discord import app_commands
from discord.app_commands import Range

from bot.actions import profiles
from bot.actions.create import game_named
from bot.leagues import access, create, entry, export, results, rounds, watch
from bot.leagues.records import LONGEST_NAME, MOST_ENTRANTS, MOST_ROUNDS, Format, Phase, Spot
from bot.matches import options
from bot.model import placeholders
from bot.ui import autocomplete, buttons
from bot.ui.autocomplete import Suggestions, labelled, suggester, unlabelled
from bot.ui.cards import words
from bot.ui.cards.card import Card
from bot.ui.cards.leagues import entry as entry_cards
from bot.ui.cards.leagues import notes, standings, tables, wording
from bot.ui.cards.settings import zones
from bot.ui.channels.leagues import Home
from bot.ui.handlers import Command, Handler, command, pressed
from bot.ui.request import Request

Name = Range[str, 1, 100]

_TABLE = {"table": "By default, the one in this thread", "round_": "By default, the present one"}


@suggester
async def suggest_leagues(request: Request, typed: str) -> Suggestions:
    found = await watch.listing(request.manager, request.member, 0)
    return [
        app_commands.Choice(name=f"{league.name} ({league.phase})", value=league.id)
        for league in (*found.open, *found.ended)
        if typed.casefold() in league.name.casefold()
    ]


@suggester
async def suggest_options(request: Request, typed: str) -> Suggestions:
    offers = options.suggestions(game_named(request.interaction.namespace.game), typed)
    unfit = re.compile(rf"\b({'|'.join(create.NOT_FOR_LEAGUES)})=")
    return labelled(offer for offer in offers if not unfit.search(offer[0]))


@suggester
async def suggest_entrants(request: Request, typed: str) -> Suggestions:
    name = request.interaction.namespace.name
    league = await access.find(request.manager, request.member, name, Phase.ENTRY, Phase.RUNNING)
    return [
        app_commands.Choice(name=name, value=words.mention(user_id))
        for entrant, name in enumerate(wording.plain_names(league))
        if (user_id := league.user_of(entrant)) and typed.casefold() in name.casefold()
    ]


def _of_one_league(handler: Handler) -> Handler:
    """Describe and complete a command's `name`."""
    described = app_commands.describe(name="Which league, if several are open")(handler)
    return app_commands.autocomplete(name=suggest_leagues)(described)


def _mentions_read(text: str) -> str:
    return re.sub(r"<@!?([0-9]{1,19})>", lambda found: placeholders.person(int(found[1])), text)


@command(name="create", description="Open a league or a tournament for entries")
@app_commands.describe(
    game="Which game",
    name="What to call it",
    format_="league: a fixed schedule. swiss: tables by standing. knockout: the best go on",
    table="Players at a table. By default, four if the game allows",
    rounds="By default, as many as suit the field",
    choices="For every match: variants, the clock and so on",
    entrants="Start as soon as this many have entered",
    starts="Start on this day, such as: Friday 18:00",
    final="End with a table of the best",
    all_at_once="Open every round of a fixed schedule at the start",
    slow="Report a table that holds things up for this long. By default, a week",
)
@app_commands.rename(choices="options", format_="format")
@app_commands.autocomplete(game=autocomplete.games, choices=suggest_options)
async def create_(
    request: Request,
    game: str,
    name: Range[str, 1, LONGEST_NAME],
    format_: Literal["league", "swiss", "knockout"] = "league",
    table: Range[int, 2, 20] | None = None,
    rounds: Range[int, 1, MOST_ROUNDS] | None = None,
    choices: Range[str, 0, 200] = "",
    entrants: Range[int, 2, MOST_ENTRANTS] | None = None,
    starts: Range[str, 1, 100] | None = None,
    final: bool = False,
    all_at_once: bool = False,
    slow: Range[str, 1, 100] | None = None,
) -> Card:
    wishes = create.Wishes(
        game=game,
        name=words.tidy(name),
        format=Format(format_),
        table=table,
        rounds=rounds,
        options=unlabelled(choices),
        entrants=entrants,
        starts=starts,
        final=final,
        all_at_once=all_at_once,
        slow=slow,
    )
    home = Home(request.interaction)
    league = await create.create(request.manager, request.member, home, wishes)
    if league.starts_at and not (await profiles.load(request.manager, request.member)).has_zone:
        return zones.add_utc_warning(notes.opened(league), league.starts_at)
    return notes.opened(league)


@pressed(buttons.NEXT_SEASON)
async def next_season(request: Request, league_id: str) -> Card:
    home = Home(request.interaction)
    league = await create.next_season(request.manager, request.member, home, league_id)
    if league.phase is Phase.ENTRY:
        return notes.opened(league)
    return standings.standings(await watch.ranking(league))


@command(description="Enter a league")
@_of_one_league
async def join(request: Request, name: Name | None = None) -> Card:
    return await press_join(request, name or "")


@pressed(buttons.JOIN_LEAGUE)
async def press_join(request: Request, name: str) -> Card:
    return notes.joined(await entry.join(request.manager, request.member, name))


@command(description="Leave a league, or as a moderator take someone out")
@app_commands.describe(player="By default, you")
@app_commands.autocomplete(player=suggest_entrants)
@_of_one_league
async def leave(request: Request, name: Name | None = None, player: Name | None = None) -> Card:
    return await _leave(request, name, _mentions_read(player) if player else None)


@pressed(buttons.LEAVE_LEAGUE)
async def press_leave(request: Request, league_id: str) -> Card:
    return await _leave(request, league_id, None)


async def _leave(request: Request, name: str | None, who: str | None) -> Card:
    manager, member = request.manager, request.member
    league, entrant = await entry.to_leave(manager, member, name, who)
    themself = league.user_of(entrant) == member.id
    if league.phase is Phase.RUNNING:
        resignations = await entry.if_withdrawn(manager, member, league, entrant)
        return notes.sure_to_withdraw(league, entrant, themself, resignations)
    await entry.leave(manager, member, league, entrant, Phase.ENTRY)
    return notes.left(league, None if themself else wording.names(league)[entrant])


@pressed(buttons.WITHDRAW)
async def withdraw(request: Request, league_id: str, entrant: int) -> Card:
    manager, member = request.manager, request.member
    league = await access.find(manager, member, league_id)
    return notes.done(await entry.leave(manager, member, league, entrant, Phase.RUNNING))


@command(description="Close the entries, make the draw and open the tables")
@_of_one_league
async def start(request: Request, name: Name | None = None) -> Card:
    return await press_start(request, name or "")


@pressed(buttons.START_LEAGUE)
async def press_start(request: Request, name: str) -> Card:
    return tables.schedule(await rounds.start(request.manager, request.member, name), 0)


@command(name="standings", description="How a league stands")
@_of_one_league
async def standings_(request: Request, name: Name | None = None) -> Card:
    return await standings_page(request, name or "", 0, wording.AS_THEY_LIKE)


@pressed(buttons.STANDINGS)
async def standings_page(request: Request, name: str, page: int, form: int) -> Card:
    ranking = await watch.standings(request.manager, request.member, name)
    if form == wording.AS_THEY_LIKE:
        form = await profiles.prefers_text(request.manager, request.member)
    return standings.standings(ranking, page, bool(form))


@pressed(buttons.SCHEDULE)
async def schedule(request: Request, league_id: str, page: int) -> Card:
    league = await access.find(request.manager, request.member, league_id)
    return tables.schedule(league, page) if league.begun else entry_cards.sheet(league)


@pressed(buttons.OWN_TABLES)
async def own_tables(request: Request, league_id: str) -> Card:
    league = await access.find(request.manager, request.member, league_id)
    return tables.own(league, request.member.id)


@pressed(buttons.SCORING)
async def scoring(request: Request, league_id: str) -> Card:
    return entry_cards.scoring(await access.find(request.manager, request.member, league_id))


@pressed(buttons.LEAGUE_LOG)
async def log(request: Request, league_id: str, page: int) -> Card:
    return notes.log(await access.find(request.manager, request.member, league_id), page)


@command(name="list", description="This server's leagues, and what is holding any up")
async def list_(request: Request) -> Card:
    return await list_page(request, 0)


@pressed(buttons.LEAGUE_LIST)
async def list_page(request: Request, page: int) -> Card:
    return notes.listing(await watch.listing(request.manager, request.member, page), page)


@command(name="export", description="Download the standings and results, for a spreadsheet")
@_of_one_league
async def export_(request: Request, name: Name | None = None) -> Card:
    return notes.export(*await export.download(request.manager, request.member, name))


@command(description="End a slow table, and place it by its scores so far")
@app_commands.describe(**_TABLE)
@app_commands.rename(round_="round")
@_of_one_league
async def settle(
    request: Request, table: int | None = None, round_: int | None = None, name: Name | None = None
) -> Card:
    manager, member = request.manager, request.member
    return notes.sure_to_settle(*await results.to_settle(manager, member, name, round_, table))


@pressed(buttons.ASK_TO_SETTLE)
async def ask_to_settle(request: Request, league_id: str, round_: int, table: int) -> Card:
    manager, member = request.manager, request.member
    return notes.sure_to_settle(*await results.to_settle(manager, member, league_id, round_, table))


@pressed(buttons.SETTLE)
async def really_settle(request: Request, league_id: str, round_: int, table: int) -> Card:
    spot = Spot(round_, table)
    return notes.done(await results.settle(request.manager, request.member, league_id, spot))


@command(description="Change a table's result")
@app_commands.describe(places="Everyone at the table, best first: Ann, Ben = Cy, Di", **_TABLE)
@app_commands.rename(round_="round")
@_of_one_league
async def correct(
    request: Request,
    places: Range[str, 1, 400],
    table: int | None = None,
    round_: int | None = None,
    name: Name | None = None,
) -> Card:
    manager, member, typed = request.manager, request.member, _mentions_read(places)
    return notes.done(await results.correct(manager, member, name, round_, table, typed))


@command(description="Carry on once a hold-up is mended")
@app_commands.describe(here="Run the league from this channel from now on")
@_of_one_league
async def resume(request: Request, here: bool = False, name: Name | None = None) -> Card:
    home = Home(request.interaction) if here else None
    await rounds.resume(request.manager, request.member, name, home)
    return Card().text("I am trying again. If anything still holds it up, /league list will say.")


@command(description="End a league early")
@_of_one_league
async def end(request: Request, name: Name | None = None) -> Card:
    return notes.sure_to_end(await rounds.to_end(request.manager, request.member, name))


@pressed(buttons.END_LEAGUE)
async def really_end(request: Request, league_id: str, crown: int) -> Card:
    return notes.done(await rounds.end(request.manager, request.member, league_id, bool(crown)))


LEAGUE = app_commands.Group(
    name="league",
    description="Leagues and tournaments",
    allowed_contexts=app_commands.AppCommandContext(
        guild=True, dm_channel=False, private_channel=False
    ),
)
_SUBCOMMANDS: list[Command] = [
    create_,
    start,
    join,
    leave,
    standings_,
    list_,
    export_,
    settle,
    correct,
    resume,
    end,
]
for _subcommand in _SUBCOMMANDS:
    _subcommand.parent = LEAGUE
    LEAGUE.add_command(_subcommand)
