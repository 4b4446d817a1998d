"""Beginning a match: /match create, the lobby, /practice and Rematch."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.matches import lobby, options
from bot.matches.manager import CHANNEL_TAKEN, Manager
from bot.matches.refusal import Refusal
from bot.storage import matches, servers
from bot.storage.records import Match, Status
from bot.ui import access, buttons, words
from bot.ui.card import Card
from bot.ui.replies import NETWORK_FAULTS, Interaction, command
from rules.wording import listed

_MOST_PRACTICE = 5  # open at once, for one user
_A_WEEK_IN_MINUTES = 10080

OptionsText = app_commands.Range[str, 0, 200]


async def suggest_options(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    with suppress(Refusal):
        game = access.game_named(interaction.namespace.game)
        return access.labelled(options.suggestions(game, access.unlabelled(typed)))
    return []


@command(description="Start a match with the players named, or open a lobby")
@app_commands.describe(
    game="Which game",
    thread="Play in a new thread",
    choices="Variants, seating, computers and a turn limit",
    **{f"player{number}": "Name nobody to open a lobby" for number in range(1, 6)},
)
@app_commands.rename(choices="options")
@app_commands.autocomplete(game=access.suggest_games, choices=suggest_options)
async def create(
    interaction: Interaction,
    game: str,
    player1: discord.Member | None = None,
    player2: discord.Member | None = None,
    player3: discord.Member | None = None,
    player4: discord.Member | None = None,
    player5: discord.Member | None = None,
    thread: bool = False,
    choices: OptionsText = "",
) -> Card:
    await access.require_starter(interaction)
    match = await _new_match(interaction, game)
    for member in filter(None, (player1, player2, player3, player4, player5)):
        lobby.seat(match, access.as_player(member))
    options.configure(match, access.unlabelled(choices))
    return await _open(interaction, match, bool(match.people), thread)


@command(description="Play an unrated match against computers, in a thread or a DM")
@app_commands.describe(game="Which game", choices="Variants, seating and how many computers")
@app_commands.rename(choices="options")
@app_commands.autocomplete(game=access.suggest_games, choices=suggest_options)
async def practice(interaction: Interaction, game: str, choices: OptionsText = "") -> Card:
    match = await _new_match(interaction, game)
    match.practice = True
    lobby.seat(match, access.as_player(interaction.user))
    options.configure(match, access.unlabelled(choices))
    in_channel = isinstance(interaction.channel, discord.TextChannel)
    return await _open(interaction, match, start=True, thread=in_channel)


@buttons.REMATCH.pressed
async def rematch(interaction: Interaction, match_id: str) -> Card:
    table = await interaction.client.manager.look(match_id)
    match = lobby.rematch_of(table, access.as_player(interaction.user))
    return await _open(interaction, match, start=match.practice, thread=False)


async def _new_match(interaction: Interaction, game: str) -> Match:
    manager, key = interaction.client.manager, access.game_named(game).key
    config = await servers.config(manager.reader, interaction.guild_id)
    where = interaction.guild_id, interaction.channel_id or 0
    return lobby.new_match(key, *where, interaction.user.id, config, manager.clock.now())


async def _open(interaction: Interaction, match: Match, start: bool, thread: bool) -> Card:
    """Everything that could refuse is tried before a thread is made, so none is left empty."""
    manager = interaction.client.manager
    if match.practice:
        await _require_room_to_practise(manager, match)
    if start:
        lobby.deal(match)
    await manager.check_room(match.server_id)
    if match.server_id:
        access.require_permissions(interaction.app_permissions, interaction.channel, thread)
    if thread:
        match.channel_id = await _new_thread(interaction, match)
    elif (there := await matches.in_channel(manager.reader, match.channel_id)) and there.open:
        raise Refusal(CHANNEL_TAKEN)
    async with manager.creating(match) as table:
        if start:
            lobby.start(table, interaction.user.id)
        else:
            lobby.show(table)
    done = "has begun" if start else "has a lobby"
    return Card().text(f"{words.title(match)} {done} in {words.place(match)}.")


async def _require_room_to_practise(manager: Manager, match: Match) -> None:
    if not (await servers.config(manager.reader, match.server_id)).practice:
        raise Refusal("This server has switched practice matches off. Use /practice in my DM.")
    theirs = await matches.played_by(manager.reader, match.host_id)
    if sum(other.practice for other in theirs) >= _MOST_PRACTICE:
        raise Refusal(
            f"You have {_MOST_PRACTICE} practice matches open, which is the limit. "
            "/games finds them, and /resign closes one."
        )


async def _new_thread(interaction: Interaction, match: Match) -> int:
    if not isinstance(channel := interaction.channel, discord.TextChannel):
        raise Refusal("A thread can only be opened in a text channel. Leave `thread` out here.")
    players = f": {listed(words.plain_names(match))}" if match.people else ""
    try:
        thread = await channel.create_thread(
            name=words.clipped(words.title(match) + players, 100),
            type=discord.ChannelType.public_thread,
            auto_archive_duration=_A_WEEK_IN_MINUTES,  # type: ignore[arg-type]
        )
    except NETWORK_FAULTS as error:
        raise Refusal("Discord would not open a thread. Try again, or play here.") from error
    with suppress(*NETWORK_FAULTS):  # a mention adds them anyway, when their turn comes
        for user_id in {interaction.user.id, *match.people}:
            await thread.add_user(discord.Object(user_id))
    return thread.id


@command(description="Start the match whose lobby is here")
async def start(interaction: Interaction) -> Card:
    return await press_start(interaction, await access.match_here(interaction))


@buttons.START.pressed
async def press_start(interaction: Interaction, match_id: str) -> Card:
    await access.require_starter(interaction)
    async with interaction.client.manager.at(match_id) as table:
        lobby.start(table, interaction.user.id)
    return Card().text("The match has begun.")


@buttons.JOIN.pressed
async def join(interaction: Interaction, match_id: str) -> Card:
    async with interaction.client.manager.at(match_id) as table:
        lobby.join(table, access.as_player(interaction.user))
    return Card().text("You have a seat. /rules teaches the game while you wait.")


@buttons.LEAVE.pressed
async def leave(interaction: Interaction, match_id: str) -> Card:
    async with interaction.client.manager.at(match_id) as table:
        lobby.leave(table, interaction.user.id)
    return Card().text("You have left the lobby.")


@buttons.ADD_COMPUTER.pressed
async def add_computer(interaction: Interaction, match_id: str) -> Card:
    await _require_a_say(interaction, match_id)
    async with interaction.client.manager.at(match_id) as table:
        lobby.join(table, lobby.computer(table.match))
    return Card().text("A computer has a seat, so this match will not be rated.")


@buttons.REMOVE_COMPUTER.pressed
async def remove_computer(interaction: Interaction, match_id: str) -> Card:
    await _require_a_say(interaction, match_id)
    async with interaction.client.manager.at(match_id) as table:
        lobby.remove_computer(table)
    return Card().text("A computer has left the lobby.")


async def _require_a_say(interaction: Interaction, match_id: str) -> None:
    table = await interaction.client.manager.look(match_id)
    table.require(Status.LOBBY)
    if not await access.is_moderator(interaction):
        table.seat_of(interaction.user.id)
