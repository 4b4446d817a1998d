"""Beginning a match: /match create, taking a seat, /practice and Rematch."""

import discord
from discord import app_commands

from bot.actions import access, create, seats
from bot.matches import options
from bot.model.match import Match
from bot.ui import autocomplete, buttons
from bot.ui.autocomplete import Suggestions, labelled, suggester, unlabelled
from bot.ui.cards.card import Card
from bot.ui.cards.club import lobby
from bot.ui.channels import threads
from bot.ui.channels.venues import HereIfFitting, NewThread
from bot.ui.handlers import command, pressed
from bot.ui.request import Request, as_player, on_server
from rules.text import tr

OptionsText = app_commands.Range[str, 0, 200]


@suggester
async def suggest_options(request: Request, typed: str) -> Suggestions:
    game = create.game_named(request.interaction.namespace.game)
    return labelled(options.suggestions(game, typed))


@command(name="create", description="Start a match with the players that you name, or open a table")
@app_commands.describe(
    game="Which game",
    thread="Play in a new thread",
    choices="Time, computers, variants and more. Pick from the list",
    **{f"player{number}": "A player. With no players, anyone can join" for number in range(1, 6)},
)
@app_commands.rename(choices="options")
@app_commands.autocomplete(game=autocomplete.games, choices=suggest_options)
async def create_(
    request: Request,
    game: str,
    player1: discord.Member | None = None,
    player2: discord.Member | None = None,
    player3: discord.Member | None = None,
    player4: discord.Member | None = None,
    player5: discord.Member | None = None,
    thread: bool = False,
    choices: OptionsText = "",
) -> Card:
    people = [
        as_player(request, named)
        for named in (player1, player2, player3, player4, player5)
        if named
    ]
    venue, chosen = await _venue(request, thread), unlabelled(choices)
    return lobby.opened(
        await create.create(request.manager, request.member, venue, game, people, chosen)
    )


@command(description="Play against computers. It does not change your rating")
@app_commands.describe(
    game="Which game", choices="How many computers, how strong, and variants. Pick from the list"
)
@app_commands.rename(choices="options")
@app_commands.autocomplete(game=autocomplete.games, choices=suggest_options)
async def practice(request: Request, game: str, choices: OptionsText = "") -> Card:
    venue = await _venue(request, isinstance(request.interaction.channel, discord.TextChannel))
    chosen = unlabelled(choices)
    match = await create.practice(request.manager, request.member, venue, game, chosen)
    return lobby.opened(match, request.member.id)


@pressed(buttons.REMATCH)
async def rematch(request: Request, match_id: str) -> Card:
    venue = await _venue(request)
    match = await create.rematch(request.manager, request.member, venue, match_id)
    return lobby.opened(match) if match.host_id == request.member.id else lobby.joined(match)


@pressed(buttons.PLAY_ON)
async def play_on(request: Request, match_id: str) -> Card:
    venue = await _venue(request)
    return lobby.opened(await create.play_on(request.manager, request.member, venue, match_id))


async def _venue(request: Request, thread: bool = False) -> create.Venue:
    if thread:
        return NewThread(request.interaction)
    config = await access.config_for(request.manager, request.member)
    return HereIfFitting(request.interaction, config.hall_id)


@command(description="Start the match at this table now")
@pressed(buttons.START)
async def start(request: Request, match_id: str | None = None, /) -> Card:
    await seats.start(request.manager, request.member, match_id)
    return Card().text(lobby.BEGUN)


@command(name="join", description="Take a seat at the match here")
@pressed(buttons.JOIN)
async def join_(request: Request, match_id: str | None = None, /) -> Card:
    """News of an open table also goes by DM."""
    if match_id and request.member.server_id is None:
        request = await on_server(request, await access.server_of(request.manager, match_id))
    return await seated(request, await seats.join(request.manager, request.member, match_id))


@pressed(buttons.TAKE_SEAT)
async def take_seat(request: Request, match_id: str, seat: int) -> Card:
    return await seated(request, await seats.join(request.manager, request.member, match_id, seat))


async def seated(request: Request, match: Match) -> Card:
    """Once they are in its thread, it shows in their list of channels."""
    if match.parent_id:
        await threads.add_people(request.interaction.client, match.channel_id, [request.member.id])
    return lobby.joined(match)


@pressed(buttons.LEAVE)
async def leave(request: Request, match_id: str) -> Card:
    await seats.leave(request.manager, request.member, match_id)
    return Card().text(tr("You have left the table."))


@pressed(buttons.ADD_COMPUTER)
async def add_computer(request: Request, match_id: str) -> Card:
    await seats.add_computer(request.manager, request.member, match_id)
    return Card().text(tr("A computer has a seat, so this match will not be rated."))


@pressed(buttons.REMOVE_COMPUTER)
async def remove_computer(request: Request, match_id: str) -> Card:
    await seats.remove_computer(request.manager, request.member, match_id)
    return Card().text(tr("A computer has left the table."))
