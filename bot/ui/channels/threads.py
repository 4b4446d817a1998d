"""Making a thread or a forum post, and tagging one."""

from collections.abc import Iterable

import discord
from discord import ChannelType

from bot.model.match import Match
from bot.model.names import plain_names
from bot.ui.cards import words
from bot.ui.channels import permissions
from bot.ui.channels.sending import pinging
from bot.ui.network import if_possible, promptly
from rules import GAMES
from rules.text import Text, Wording, layout, listed, sentences, tr

Parent = discord.TextChannel | discord.ForumChannel

# A forum's tags are found by these names, so they are the same in every language.
_SEATS_OPEN, _PLAYING, _FINISHED = STATES = "Open seats", "Playing", "Finished"
_MOST_TAGS, _MOST_APPLIED, _LONGEST_TAG = 20, 5, 20


def lacking(parent: Parent, private: bool = False) -> Text:
    """A sentence that asks for whatever is needed to make one and play in it, if anything."""
    making = "create_private_threads" if private else "create_public_threads"
    if isinstance(parent, discord.ForumChannel):
        making = "send_messages"
    return permissions.lacking(permissions.in_threads_of(parent), True, making)


def lacking_as_hall(parent: Parent) -> Text:
    """The same, and whatever is needed to post results there."""
    held = parent.permissions_for(parent.guild.me)
    return lacking(parent) or permissions.lacking(held, in_thread=False)


def hides_any(parent: Parent) -> bool:
    """Whether it can have private threads."""
    return parent.type is ChannelType.text


def name_for(match: Match) -> str:
    """A lobby's people will change, and a thread's name does not."""
    if match.name:
        return f"{match.name} · {words.title(match)}"
    if match.size and len(match.players) < match.size:
        return str(tr("{game} for {count}", game=words.title(match), count=match.size))
    if match.people:
        return f"{words.title(match)}: {listed(plain_names(match))}"
    return words.title(match)


async def make(
    parent: Parent, name: Wording, about: Wording, tags: Iterable[str] = (), private: bool = False
) -> discord.Thread:
    """`about` opens a forum post, which must have a first message."""
    name = words.clipped(str(name), 100)
    if isinstance(parent, discord.ForumChannel):
        post = await parent.create_thread(
            name=name,
            content=str(about),
            silent=True,
            applied_tags=_first_tags(parent, tags),
            auto_archive_duration=10080,
        )
        return post.thread
    kind = ChannelType.news_thread if parent.is_news() else ChannelType.public_thread
    return await parent.create_thread(
        name=name, type=ChannelType.private_thread if private else kind, auto_archive_duration=10080
    )


async def make_for(match: Match, parent: Parent, name: str) -> discord.Thread:
    game = GAMES[match.game]
    about = sentences(
        tr("A table of {game}.", game=game.title), layout("{credit}.", credit=game.credit)
    )
    thread = await make(parent, name, about, _tags_for(match), match.private)
    note_parent(match, parent)
    return thread


def note_parent(match: Match, parent: discord.abc.GuildChannel) -> None:
    match.parent_id, match.in_forum = parent.id, isinstance(parent, discord.ForumChannel)


async def make_news(forum: discord.ForumChannel) -> discord.Thread:
    about = tr("Start a game here. Results are posted here too, and seats that need a substitute.")
    return await make(forum, tr("Start here: new games and results"), about)


async def add_people(client: discord.Client, thread_id: int, user_ids: Iterable[int]) -> None:
    """By a silent mention, since Discord's own way to add someone pings them at any hour.

    If that fails, they are added by the call to their first turn.
    """
    people, thread = list(dict.fromkeys(user_ids)), client.get_partial_messageable(thread_id)

    async def mention() -> None:
        text = " ".join(map(words.mention, people))
        await (await thread.send(text, silent=True, allowed_mentions=pinging(people))).delete()

    if people:
        with if_possible(f"add people to thread {thread_id}"):
            await promptly(client, mention())


async def retag(forum: discord.ForumChannel, match: Match) -> None:
    """Tags that are not ours stay. So do all those of a post that the bot may not edit."""
    server = forum.guild
    post = server.get_thread(match.channel_id) or await server.fetch_channel(match.channel_id)
    if isinstance(post, discord.Thread) and (post.owner_id == server.me.id or _moderates(forum)):
        ours = _tags_named(forum, _ours())
        theirs = [tag for tag in post.applied_tags if tag not in ours]
        tags = [*theirs, *_tags_named(forum, _tags_for(match))][:_MOST_APPLIED]
        if set(tags) != set(post.applied_tags) and (tags or not forum.flags.require_tag):
            await post.edit(applied_tags=tags, archived=False)


async def add_tags(client: discord.Client, forum: discord.ForumChannel) -> None:
    """As many of ours as it has room for, if the server has chosen to let the bot edit it."""
    held = {tag.name.casefold() for tag in forum.available_tags}
    missing = [discord.ForumTag(name=name) for name in _ours() if name.casefold() not in held]
    if missing and forum.permissions_for(forum.guild.me).manage_channels:
        tags = [*forum.available_tags, *missing][:_MOST_TAGS]
        with if_possible(f"add tags to forum {forum.id}"):
            await promptly(client, forum.edit(available_tags=tags))


def _ours() -> list[str]:
    return [*STATES, *(game.title[:_LONGEST_TAG] for game in GAMES.values())]


def _tags_for(match: Match) -> list[str]:
    state = _PLAYING if match.open else _FINISHED
    return [GAMES[match.game].title[:_LONGEST_TAG], _SEATS_OPEN if match.wants_players else state]


def _first_tags(forum: discord.ForumChannel, names: Iterable[str]) -> list[discord.ForumTag]:
    """If the forum requires a tag and has none of these, any will do."""
    return _tags_named(forum, names) or (_usable(forum)[:1] if forum.flags.require_tag else [])


def _tags_named(forum: discord.ForumChannel, names: Iterable[str]) -> list[discord.ForumTag]:
    usable = {tag.name.casefold(): tag for tag in _usable(forum)}
    return [usable[name.casefold()] for name in names if name.casefold() in usable]


def _usable(forum: discord.ForumChannel) -> list[discord.ForumTag]:
    """Those that the bot may put on a post, or take off."""
    return [tag for tag in forum.available_tags if not tag.moderated or _moderates(forum)]


def _moderates(forum: discord.ForumChannel) -> bool:
    return forum.permissions_for(forum.guild.me).manage_threads
