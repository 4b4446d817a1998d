"""Starting a match by the moderator's own command, and finding those that are open."""

import asyncio

from bot.actions.club.tables import usual_size
from bot.demo import club
from bot.demo.hosting import HostedBot, OpenMatch
from bot.demo.standin import components
from bot.demo.standin.chat import messages
from bot.demo.standin.errors import Declined
from bot.demo.standin.records import BOT_ID, Channel, ChannelType, Flag
from bot.demo.standin.server import StandIn
from rules.game import AnyGame


class Tables:
    def __init__(self, stand_in: StandIn, bot: HostedBot) -> None:
        self._world = stand_in.world
        self._interactions = stand_in.interactions
        self._bot = bot
        self._starting = asyncio.Lock()

    async def of(self, game: AnyGame) -> list[OpenMatch]:
        """Its open matches, with the one in the newest channel or thread last."""
        found = [match for match in await self._bot.open_matches() if match.game == game.key]
        reachable = [match for match in found if match.channel_id in self._world.channels]
        return sorted(reachable, key=lambda match: match.channel_id)

    async def in_channel_of(self, game: AnyGame) -> OpenMatch | None:
        """The open match in a game's own channel, which may be of another game."""
        channel_id = club.channel_for(self._world, game.key).id
        return next((m for m in await self._bot.open_matches() if m.channel_id == channel_id), None)

    async def start_match(self, game: AnyGame, computers: int) -> OpenMatch:
        """In the game's channel, or in a new thread there if that is taken."""
        people = club.MEMBER_IDS[: 1 if computers else usual_size(game.player_counts)]
        typed = {f"player{seat}": str(user_id) for seat, user_id in enumerate(people, 1)}
        opponents = f"computers={computers} hints=yes" if computers else ""
        typed |= {"game": game.key, "options": f"seating=listed {opponents}"}
        async with self._starting:
            if await self.in_channel_of(game):
                typed["thread"] = "True"
            channel = club.channel_for(self._world, game.key)
            earlier = {match.id for match in await self.of(game)}
            asked = await self._interactions.run(club.MODERATOR_ID, channel, "match create", typed)
            await self._bot.settle()
            started = [match for match in await self.of(game) if match.id not in earlier]
        assert asked.reply is not None
        if asked.reply.flags & Flag.EPHEMERAL:
            messages.discard(self._world, asked.reply)
        if not started:
            raise Declined(
                " ".join([asked.reply.content, *components.texts(asked.reply.components)])
            )
        return started[0]

    async def recover(self) -> None:
        """Show each stored match of which the stand-in has no post, as with 1.0.0's database."""
        world = self._world
        for match in await self._bot.open_matches():
            if match.channel_deleted:
                continue
            if match.channel_id not in world.channels:
                world.put(self._thread_for(match))
            if not world.history[match.channel_id]:
                await self._bot.post_again(match.id)
        await self._bot.settle()

    def _thread_for(self, match: OpenMatch) -> Channel:
        return Channel(
            match.channel_id,
            ChannelType.PUBLIC_THREAD,
            "An earlier match",
            club.SERVER_ID,
            members=[BOT_ID, *match.people],
            parent_id=club.channel_for(self._world, match.game).id,
            owner_id=BOT_ID,
            active_at=self._world.now(),
        )
