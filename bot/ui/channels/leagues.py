"""What a league asks of Discord: a home, its posts, and a thread for each table."""

from collections.abc import Coroutine
from dataclasses import dataclass
from typing import Any, TypeVar

import discord

from bot.actions import profiles
from bot.jobs.sender import Attempt
from bot.leagues import watch
from bot.leagues.records import Format, League
from bot.model.match import Match, Trouble
from bot.model.refusals import Refusal
from bot.notices.failures import Undeliverable, Unreached
from bot.notices.league_posts import EntrySheet, LeagueNews, LeaguePost, RoundPost, StandingsPost
from bot.notices.messages import Notice, Place
from bot.ui import language
from bot.ui.cards.card import Card
from bot.ui.cards.leagues import entry, notes, standings, tables
from bot.ui.cards.sent.alert import Alert
from bot.ui.channels import audiences, permissions, sending, servers, threads
from bot.ui.channels.sending import Sending, pinging
from bot.ui.channels.threads import Parent
from bot.ui.channels.venues import Here
from bot.ui.network import NETWORK_FAULTS, described
from bot.ui.request import Client, Interaction
from rules.language import speaking
from rules.text import Wording, sentences, tr

T = TypeVar("T")

_LATEST_ARCHIVED = 100
_STUCK = Alert(tr("A league cannot go on. Moderators can see which one, and why, from /home."))


@dataclass(frozen=True)
class Home:
    """The channel where a command was used."""

    interaction: Interaction

    @property
    def private(self) -> bool:
        here = self.interaction.channel
        return isinstance(here, discord.Thread) and here.is_private()

    async def channels(self, hall_id: int | None) -> tuple[int, int]:
        here, server = self.interaction.channel, self.interaction.guild
        if server is None:
            raise Refusal(tr("A league needs a channel of its server. Press this there."))
        channel_id = await Here(self.interaction).checked()
        parent_id = here.parent_id if isinstance(here, discord.Thread) else channel_id
        hall = None if self.private else server.get_channel(hall_id or 0)
        parent = server.get_channel(_tables_parent(hall, parent_id))
        if not isinstance(parent, Parent):
            raise Refusal(
                tr(
                    "Each table needs a thread, and I can't open one here. Use a text channel or a "
                    "forum that I can view."
                )
            )
        if why := threads.lacking(parent, self.private):
            raise Refusal(
                sentences(tr("The tables would open in {channel}.", channel=parent.mention), why)
            )
        return channel_id, parent_id


class DiscordLeagueSender:
    def __init__(self, client: Client) -> None:
        self._client = client

    async def post(
        self, league: League, post: LeaguePost, pinged: int | None, attempt: Attempt
    ) -> int:
        self._visible(league.server_id, league.parent_id)
        told = [pinged] if pinged else []
        here = Sending(self._client, league.channel_id, attempt, pinging(told))
        async with language.for_posts(self._client, league.server_id):
            if isinstance(post, EntrySheet) and league.sheet_id:
                edited = await here.edit(league.sheet_id, entry.sheet(league))
                if edited or league.begun or not league.open:  # other posts say enough
                    return league.sheet_id
            return await here.deliver(_composed(league, post, told), notes.bare(league))

    async def notice(
        self, league: League, notice: Notice, channel_id: int, attempt: Attempt
    ) -> int:
        if notice.place is Place.PRIVATE:
            profile = await profiles.of_user(self._client.manager, notice.user_id)
            theirs = Sending(self._client, channel_id, attempt, pinging())
            with speaking(profile.reads):
                return await theirs.send(notes.notice(league, notice))
        self._visible(league.server_id, league.parent_id)
        here = Sending(self._client, channel_id, attempt, pinging(notice.mentioned))
        async with language.for_posts(self._client, league.server_id):
            return await here.send(notes.notice(league, notice))

    async def alarm(self, league: League, channel_id: int | None, attempt: Attempt) -> int:
        pinged = [league.organiser.id] if league.organiser else []
        hidden = False
        if channel_id is None:
            channel_id = servers.system_channel_id(self._client, league.server_id)
            hall = servers.channel(self._client, league.server_id, channel_id)
            hidden = not audiences.all_may_view(hall, league.channel_id)
        there = Sending(self._client, channel_id, attempt, pinging([] if hidden else pinged))
        async with language.for_posts(self._client, league.server_id):
            return await there.send(_STUCK if hidden else notes.alarm(league, pinged))

    def parent_for(self, league: League, hall_id: int | None) -> int:
        hall = servers.channel(self._client, league.server_id, hall_id) if hall_id else None
        return _tables_parent(None if league.private else hall, league.parent_id)

    async def threads_named(self, server_id: int, parent_id: int, name: Wording) -> list[int]:
        parent = self._visible(server_id, parent_id)
        if not isinstance(parent, Parent):
            return []

        async def listed() -> list[discord.Thread]:
            found = await parent.guild.active_threads()
            if parent.permissions_for(parent.guild.me).read_message_history:
                found += [t async for t in parent.archived_threads(limit=_LATEST_ARCHIVED)]
            return found

        async with language.for_posts(self._client, server_id):
            wanted = parent_id, parent.guild.me.id, _thread_name(name)
        found = await self._ask(listed())
        return [each.id for each in found if (each.parent_id, each.owner_id, each.name) == wanted]

    async def open_table(
        self, match: Match, parent_id: int, name: Wording, made: int | None
    ) -> int:
        parent = self._visible(match.server_id or 0, parent_id)
        if not isinstance(parent, Parent):
            raise Undeliverable(Trouble.CHANNEL_GONE)
        async with language.for_posts(self._client, match.server_id):
            thread_id = (
                made or (await self._ask(threads.make_for(match, parent, _thread_name(name)))).id
            )
        if made:
            threads.note_parent(match, parent)
            await self._ask(self._client.http.edit_channel(made, archived=False))
        await threads.add_people(self._client, thread_id, match.people)
        return thread_id

    def _visible(self, server_id: int, channel_id: int) -> discord.abc.GuildChannel | None:
        if permissions.is_hidden(channel := servers.channel(self._client, server_id, channel_id)):
            raise Undeliverable(Trouble.HIDDEN)
        return channel

    async def _ask(self, requests: Coroutine[Any, Any, T]) -> T:
        try:
            return await sending.request(self._client, requests)
        except NETWORK_FAULTS as error:
            raise Unreached(described(error)) from error


def _tables_parent(hall: audiences.Channel | None, own_id: int) -> int:
    """The hall, unless that would show the league to someone who cannot view its own channel."""
    return hall.id if hall and audiences.all_may_view(hall, own_id) else own_id


def _thread_name(name: Wording) -> str:
    """If it is too long, its start gives way, since its end tells the tables apart."""
    return str(name)[-100:].strip()


async def _composed(league: League, post: LeaguePost, pinged: list[int]) -> Card | Alert:
    match post:
        case RoundPost():
            return tables.opened(await watch.ranking(league, post.number - 1), post.number)
        case LeagueNews():
            return notes.news(league, post, pinged)
        case StandingsPost():
            # A bracket shows who goes on, and with all rounds at once there is no "after".
            in_turn = league.terms.format is not Format.KNOCKOUT and not league.terms.all_at_once
            ranking = await watch.ranking(league, post.after if in_turn else None)
            return (
                standings.champion_post(ranking, *pinged)
                if pinged
                else standings.standings(ranking)
            )
    return entry.sheet(league)
