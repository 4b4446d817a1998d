"""Making a thread or a forum post, and tagging one."""

from collections.abc import Iterable

import discord
from discord import ChannelType

from bot.model.match import Match
from bot.ui.cards import words
from bot.ui.channels.sending import PATIENCE
from bot.ui.network import if_possible, within
from rules import GAMES
from rules.wording import listed

Parent = discord.TextChannel | discord.ForumChannel

_SEATS_OPEN, _PLAYING, _FINISHED = STATES = "Open seats", "Playing", "Finished"
_MOST_TAGS, _MOST_APPLIED, _LONGEST_TAG = 20, 5, 20


def needed_for(parent: Parent, private: bool = False) -> str:
    """The permission to make one."""
    if isinstance(parent, discord.ForumChannel):
        return "send_messages"
    return "create_private_threads" if private else "create_public_threads"


def hides_any(parent: Parent) -> bool:
    """Whether it can have private threads."""
    return parent.type is ChannelType.text


def name_for(match: Match) -> str:
    """A lobby's people will change, and a thread's name does not."""
    if match.name:
        return f"{match.name} · {words.title(match)}"
    if match.size and len(match.players) < match.size:
        return f"{words.title(match)} for {match.size}"
    if match.people:
        return f"{words.title(match)}: {listed(words.plain_names(match))}"
    return words.title(match)


async def make(
    parent: Parent, name: str, about: str, tags: Iterable[str] = (), private: bool = False
) -> discord.Thread:
    """`about` opens a forum post, which must have a first message."""
    name = words.clipped(name, 100)
    if isinstance(parent, discord.ForumChannel):
        post = await parent.create_thread(
            name=name,
            content=about,
            applied_tags=_tags_named(parent, tags),
            auto_archive_duration=10080,
        )
        return post.thread
    kind = ChannelType.news_thread if parent.is_news() else ChannelType.public_thread
    return await parent.create_thread(
        name=name, type=ChannelType.private_thread if private else kind, auto_archive_duration=10080
    )


async def make_for(match: Match, parent: Parent, name: str) -> discord.Thread:
    game = GAMES[match.game]
    about = f"A table of {game.title}. {game.credit}."
    thread = await make(parent, name, about, _tags_for(match), match.private)
    note_parent(match, parent)
    return thread


def note_parent(match: Match, parent: discord.abc.GuildChannel) -> None:
    match.parent_id, match.in_forum = parent.id, isinstance(parent, discord.ForumChannel)


async def make_news(forum: discord.ForumChannel) -> discord.Thread:
    return await make(forum, "Results and news", "Results, and seats that need a substitute.")


async def add_people(client: discord.Client, thread_id: int, user_ids: Iterable[int]) -> None:
    """A mention adds them anyway, when their turn comes."""
    for user_id in dict.fromkeys(user_ids):
        with if_possible(f"add user {user_id} to thread {thread_id}"):
            await within(PATIENCE, client, client.http.add_user_to_thread(thread_id, user_id))


async def retag(client: discord.Client, match: Match) -> None:
    """Tags that are not ours stay."""
    thread = client.get_channel(match.channel_id) or await client.fetch_channel(match.channel_id)
    if isinstance(thread, discord.Thread) and isinstance(thread.parent, discord.ForumChannel):
        theirs = [tag.name for tag in thread.applied_tags if tag.name not in _ours()]
        tags = _tags_named(thread.parent, [*_tags_for(match), *theirs])
        if {tag.id for tag in tags} != {tag.id for tag in thread.applied_tags}:
            await thread.edit(applied_tags=tags, archived=False)


def missing_tags(forum: discord.ForumChannel) -> list[str]:
    """As many of ours as it has room for."""
    held = {tag.name.casefold() for tag in forum.available_tags}
    missing = [name for name in _ours() if name.casefold() not in held]
    return missing[: _MOST_TAGS - len(held)]


def _ours() -> list[str]:
    return [*STATES, *(game.title[:_LONGEST_TAG] for game in GAMES.values())]


def _tags_for(match: Match) -> list[str]:
    state = _PLAYING if match.open else _FINISHED
    return [GAMES[match.game].title[:_LONGEST_TAG], _SEATS_OPEN if match.wants_players else state]


def _tags_named(forum: discord.ForumChannel, names: Iterable[str]) -> list[discord.ForumTag]:
    may_moderate = forum.permissions_for(forum.guild.me).manage_threads
    usable = {t.name.casefold(): t for t in forum.available_tags if may_moderate or not t.moderated}
    tags = [usable[name.casefold()] for name in names if name.casefold() in usable]
    if not tags and forum.flags.require_tag:
        return list(usable.values())[:1]
    return tags[:_MOST_APPLIED]
