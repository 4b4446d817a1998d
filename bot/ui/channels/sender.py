"""What the jobs ask of Discord: each queued message as its card, and who is where."""

import logging

import discord
from cachetools import TTLCache

from bot.actions import profiles
from bot.jobs import contents, seat_posts
from bot.jobs.sender import Attempt, MemberStatus
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.matches.waits import live_post
from bot.model.match import Match, Trouble
from bot.notices.failures import Undeliverable
from bot.notices.messages import (
    BoardPost,
    DeadlineEdit,
    Dm,
    LobbyPost,
    Notice,
    Post,
)
from bot.times.clock import MINUTE
from bot.ui import language
from bot.ui.cards import posts
from bot.ui.cards.card import Card
from bot.ui.cards.club import lobby
from bot.ui.cards.sent import dms, notes
from bot.ui.cards.sent.alert import Alert
from bot.ui.channels import audiences, deadlines, hall, permissions, sending, servers, threads
from bot.ui.channels.leagues import DiscordLeagueSender
from bot.ui.channels.sending import Sending, pinging
from bot.ui.network import NETWORK_FAULTS, described, within
from bot.ui.request import Client
from rules.language import speaking

logger = logging.getLogger(__name__)

_UNKNOWN_MEMBER = (10007, 10013)
_TIDY_TIMEOUT = 3  # seconds, since the match's next post waits behind it


class DiscordSender:
    def __init__(self, client: Client, manager: Manager) -> None:
        self._client = client
        self._manager = manager
        self.leagues = DiscordLeagueSender(client)
        # By server and user, so that one look-up serves all the matches that are due together.
        self._members: TTLCache[tuple[int, int], discord.Member | MemberStatus] = TTLCache(
            1000, MINUTE, manager.clock.now
        )

    async def to_channel(self, table: Table, post: Post, attempt: Attempt) -> int:
        match, pinged = table.match, contents.pinged(table, post)
        if permissions.is_hidden(self._client.get_channel(match.parent_id or match.channel_id)):
            raise Undeliverable(Trouble.HIDDEN)
        place = self._client.get_channel(match.channel_id)
        if isinstance(place, discord.Thread) and place.locked:
            raise Undeliverable(Trouble.LOCKED)  # Manage Threads lets the bot post, but not players
        if isinstance(post, BoardPost) and match.private:
            await threads.add_people(self._client, match.channel_id, _newcomers(match, post))
        mentions = pinging(pinged, contents.pinged_role(table, post))
        here = Sending(self._client, match.channel_id, attempt, mentions)
        with speaking(language.of_table(self._client, table)):
            if isinstance(post, LobbyPost) and match.lobby_id:
                edited = await here.edit(match.lobby_id, lobby.post(table))
                if edited or match.dealt:  # the first board says enough
                    return match.lobby_id
            return await here.deliver(self._post(table, post, pinged), notes.bare(match, pinged))

    async def to_hall(
        self, table: Table, notice: Notice | None, channel_id: int | None, attempt: Attempt
    ) -> int:
        channel_id = channel_id or servers.system_channel_id(
            self._client, table.match.server_id or 0
        )
        mentions = pinging(role_id=table.config.role_id)
        if notice:
            mentions = pinging(contents.pinged(table, notice), contents.pinged_role(table, notice))
        there = Sending(self._client, channel_id, attempt, mentions)
        with speaking(language.of_table(self._client, table)):
            message_id = await there.send(notes.in_hall(table, notice))
        if notice:
            await seat_posts.note(self._manager, notice, channel_id, message_id)
        return message_id

    def hall_may_view(self, server_id: int, hall_id: int | None, channel_id: int) -> bool:
        hall_id = hall_id or servers.system_channel_id(self._client, server_id)
        return audiences.all_may_view(servers.channel(self._client, server_id, hall_id), channel_id)

    def viewers(self, channel_id: int) -> list[int] | None:
        channel = self._client.get_channel(channel_id)
        return audiences.viewers(channel) if isinstance(channel, audiences.Channel) else None

    async def open_news(self, server_id: int, forum_id: int) -> int:
        forum = servers.channel(self._client, server_id, forum_id)
        if not isinstance(forum, discord.ForumChannel):
            raise Undeliverable(Trouble.FORBIDDEN)
        return await sending.request(self._client, hall.open_news(self._client, forum))

    async def retag(self, match: Match) -> None:
        forum = servers.channel(self._client, match.server_id or 0, match.parent_id or 0)
        if isinstance(forum, discord.ForumChannel):
            await sending.request(self._client, threads.retag(forum, match))

    async def show_deadline(self, table: Table, edit: DeadlineEdit) -> None:
        channel = self._client.get_partial_messageable(edit.channel_id)
        when = live_post.deadline_for(table, edit.message_id)
        with speaking(language.of_table(self._client, table)):
            await sending.request(self._client, deadlines.show(channel, edit.message_id, when))

    async def take_down(self, channel_id: int, message_id: int) -> None:
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        try:
            await within(_TIDY_TIMEOUT, self._client, message.delete())
        except NETWORK_FAULTS as error:
            logger.info("Message %s was not tidied away: %s", message_id, described(error))

    async def open_dm(self, user_id: int) -> int:
        opening = self._client.create_dm(discord.Object(user_id))
        return (await sending.request(self._client, opening)).id

    async def to_user(self, tables: list[Table], dm: Dm, channel_id: int, attempt: Attempt) -> int:
        theirs = Sending(self._client, channel_id, attempt, pinging())
        with speaking((await profiles.of_user(self._manager, dm.user_id)).reads):
            return await theirs.deliver(self._dm(tables, dm), dms.bare())

    async def member_status(self, match: Match, user_id: int) -> MemberStatus:
        """Only Discord's plain word counts."""
        if (server := self._client.get_guild(match.server_id or 0)) is None or server.unavailable:
            return MemberStatus.UNKNOWN
        found = self._members.get((server.id, user_id)) or await self._fetch(server, user_id)
        if isinstance(found, MemberStatus):
            return found
        channel = server.get_channel_or_thread(match.parent_id or match.channel_id)
        if isinstance(channel, discord.Thread):
            channel = channel.parent
        if permissions.is_hidden(channel):
            return MemberStatus.HIDDEN
        if channel and not channel.permissions_for(found).view_channel:
            return MemberStatus.SHUT_OUT
        return MemberStatus.HERE

    def server_of(self, channel_id: int) -> int | None:
        server = getattr(self._client.get_channel(channel_id), "guild", None)
        return server.id if server else None

    def is_gone(self, server_id: int) -> bool:
        return self._client.is_ready() and self._client.get_guild(server_id) is None

    async def _fetch(self, server: discord.Guild, user_id: int) -> discord.Member | MemberStatus:
        found: discord.Member | MemberStatus = MemberStatus.DEPARTED
        try:
            found = await within(sending.TIMEOUT, self._client, server.fetch_member(user_id))
        except NETWORK_FAULTS as error:
            if getattr(error, "code", None) not in _UNKNOWN_MEMBER:
                logger.warning("Could not look up user %s: %s", user_id, described(error))
                found = MemberStatus.UNKNOWN
        self._members[server.id, user_id] = found
        return found

    async def _post(self, table: Table, post: Post, pinged: list[int]) -> Card | Alert:
        if isinstance(post, BoardPost):
            news = await contents.of_post(self._manager, table, post)
            return posts.board(table, post, news, pinged)
        if isinstance(post, Notice):
            return notes.in_channel(table, post, contents.lacks_only_confirm(table))
        return lobby.post(table)

    async def _dm(self, tables: list[Table], dm: Dm) -> Alert:
        table = tables[0]
        if isinstance(dm, Notice):
            return dms.text(table.match, dm)
        if len(tables) > 1:
            return dms.several_turns([each.match for each in tables])
        if not dm.reminder:
            return dms.turn(await contents.panel_for(self._manager, table, dm.user_id))
        news = await contents.since_last_turn(self._manager, table, dm.user_id)
        return dms.reminder(table, dm.user_id, news, contents.lacks_only_confirm(table))


def _newcomers(match: Match, post: BoardPost) -> list[int]:
    """Who took over a seat in what a post tells. A private thread is closed to them till added."""
    seats = {former.seat for former in match.formers if post.first <= former.until <= post.last}
    return list(filter(None, (match.players[seat].user_id for seat in sorted(seats))))
