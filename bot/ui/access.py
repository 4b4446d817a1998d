"""Who is asking, about which match, and whether they and the bot may."""

import re
from collections.abc import Iterable

import discord
from discord import app_commands

from bot.matches.refusal import Refusal
from bot.matches.table import Table
from bot.storage import matches, servers
from bot.storage.records import Player, Status
from bot.ui import words
from bot.ui.replies import Interaction
from rules import GAMES
from rules.game import AnyGame
from rules.wording import listed

_PERMISSION_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "attach_files": "Attach Files",
    "create_public_threads": "Create Public Threads",
}

PERMISSIONS = discord.Permissions(
    embed_links=True, read_message_history=True, **dict.fromkeys(_PERMISSION_NAMES, True)
)


async def match_here(interaction: Interaction) -> str:
    """The id of this channel's match. In a DM, that may be the one match awaiting the user."""
    db, user_id = interaction.client.manager.reader, interaction.user.id
    match = await matches.in_channel(db, interaction.channel_id or 0)
    if interaction.guild_id is None and not (match and match.open):
        theirs = await matches.played_by(db, user_id)
        waiting = [match for match in theirs if match.awaited_id == user_id]
        if len(waiting or theirs) == 1:
            return (waiting or theirs)[0].id
    if match is None:
        raise Refusal(
            "There is no match here. /games lists yours, a moderator starts one with "
            "/match create, and /practice starts one against computers."
        )
    return match.id


async def table_here(interaction: Interaction) -> Table:
    return await interaction.client.manager.look(await match_here(interaction))


async def started(interaction: Interaction, match_id: str) -> Table:
    table = await interaction.client.manager.look(match_id)
    if not table.match.revision:  # still a lobby, or closed as one
        table.require(Status.RUNNING)
    return table


async def is_moderator(interaction: Interaction) -> bool:
    if not isinstance(interaction.user, discord.Member):
        return False
    config = await servers.config(interaction.client.manager.reader, interaction.guild_id)
    has_role = config.role_id is not None and interaction.user.get_role(config.role_id) is not None
    return interaction.permissions.manage_guild or has_role


async def require_moderator(interaction: Interaction) -> None:
    if not await is_moderator(interaction):
        raise Refusal(
            "That is for moderators: members with Manage Server, or with the role set in "
            "/match config. Ask one of them, or try /practice."
        )


async def require_starter(interaction: Interaction) -> None:
    config = await servers.config(interaction.client.manager.reader, interaction.guild_id)
    if not config.anyone_starts:
        await require_moderator(interaction)


def require_permissions(held: discord.Permissions, channel: object, new_thread: bool) -> None:
    in_thread = new_thread or isinstance(channel, discord.Thread)
    needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
    needed += ["attach_files", *["create_public_threads"] * new_thread]
    if missing := [f"**{_PERMISSION_NAMES[name]}**" for name in needed if not getattr(held, name)]:
        raise Refusal(
            f"I need {listed(missing)} in that channel. Grant that in its settings, "
            "or choose another channel."
        )


def as_player(user: discord.User | discord.Member) -> Player:
    if user.bot:
        raise Refusal("A bot can't take a seat. For a computer player, use `computers=1`.")
    return Player(
        user_id=user.id, name=words.tidy(user.display_name) or user.name, account=user.name
    )


def game_named(text: str | None) -> AnyGame:
    if game := GAMES.get("-".join((text or "").lower().split())):
        return game
    raise Refusal(f"Choose {listed((game.title for game in GAMES.values()), 'or')}.", text or "")


async def suggest_games(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    fitting = [
        game for game in GAMES.values() if typed.lower() in f"{game.title.lower()} {game.key}"
    ]
    return [app_commands.Choice(name=game.title, value=game.key) for game in fitting]


def labelled(offers: Iterable[tuple[str, str]]) -> list[app_commands.Choice[str]]:
    """Autocomplete choices from values and their explanations, within Discord's limits."""
    return [
        app_commands.Choice(
            name=f"{value} [{words.clipped(label, 97 - len(value))}]" if len(value) < 90 else value,
            value=value,
        )
        for value, label in offers
        if len(value) <= 100
    ][:25]


def unlabelled(typed: str) -> str:
    """Typing on after picking a suggestion sends its explanation too. This takes it out again."""
    return re.sub(r" \[[^\[\]]*\]", "", typed)
