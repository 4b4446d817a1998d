"""Beginning a match: /match create, the lobby, /practice and Rematch."""

import discord
from discord import app_commands

from bot.actions import create, seats
from bot.matches import options
from bot.model.match import Match
from bot.ui import autocomplete, buttons
from bot.ui.autocomplete import Suggestions, labelled, suggester, unlabelled
from bot.ui.cards import words
from bot.ui.cards.card import Card
from bot.ui.channels.venues import Here, NewThread
from bot.ui.handlers import command, pressed
from bot.ui.request import Request, as_player

OptionsText = app_commands.Range[str, 0, 200]


@suggester
async def suggest_options(request: Request, typed: str) -> Suggestions:
    game = create.game_named(request.interaction.namespace.game)
    return labelled(options.suggestions(game, typed))


@command(name="create", description="Start a match with the players named, or open a lobby")
@app_commands.describe(
    game="Which game",
    thread="Play in a new thread",
    choices="Variants, seating, computers and a turn limit",
    **{f"player{number}": "Name nobody to open a lobby" for number in range(1, 6)},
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
    venue, chosen = _venue(request, thread), unlabelled(choices)
    return _opened(
        await create.create(request.manager, request.member, venue, game, people, chosen)
    )


@command(description="Play an unrated match against computers, in a thread or a DM")
@app_commands.describe(game="Which game", choices="Variants, seating, computers and their level")
@app_commands.rename(choices="options")
@app_commands.autocomplete(game=autocomplete.games, choices=suggest_options)
async def practice(request: Request, game: str, choices: OptionsText = "") -> Card:
    venue = _venue(request, thread=isinstance(request.interaction.channel, discord.TextChannel))
    chosen = unlabelled(choices)
    return _opened(await create.practice(request.manager, request.member, venue, game, chosen))


@pressed(buttons.REMATCH)
async def rematch(request: Request, match_id: str) -> Card:
    venue = Here(request.interaction)
    return _opened(await create.rematch(request.manager, request.member, venue, match_id))


def _venue(request: Request, thread: bool) -> create.Venue:
    return NewThread(request.interaction) if thread else Here(request.interaction)


def _opened(match: Match) -> Card:
    done = "has begun" if match.dealt else "has a lobby"
    return Card().text(f"{words.title(match)} {done} in {words.place(match)}.")


@command(description="Start the match whose lobby is here")
async def start(request: Request) -> Card:
    await seats.start(request.manager, request.member, None)
    return Card().text("The match has begun.")


@pressed(buttons.START)
async def press_start(request: Request, match_id: str) -> Card:
    await seats.start(request.manager, request.member, match_id)
    return Card().text("The match has begun.")


@pressed(buttons.JOIN)
async def join(request: Request, match_id: str) -> Card:
    await seats.join(request.manager, request.member, match_id)
    return Card().text("You have a seat. /rules teaches the game while you wait.")


@pressed(buttons.LEAVE)
async def leave(request: Request, match_id: str) -> Card:
    await seats.leave(request.manager, request.member, match_id)
    return Card().text("You have left the lobby.")


@pressed(buttons.ADD_COMPUTER)
async def add_computer(request: Request, match_id: str) -> Card:
    await seats.add_computer(request.manager, request.member, match_id)
    return Card().text("A computer has a seat, so this match will not be rated.")


@pressed(buttons.REMOVE_COMPUTER)
async def remove_computer(request: Request, match_id: str) -> Card:
    await seats.remove_computer(request.manager, request.member, match_id)
    return Card().text("A computer has left the lobby.")
