"""The members. Each takes a turn only when called to it, and acts only on what they are sent.

So a match that the bot forgets, or a hold-up that it fails to report, is still open at the end.
"""

import heapq
from itertools import count

from bot.demo.standin.records import Flag, Message, Notification
from bot.demo.standin.world import Change
from rules import GAMES
from tests.loopback.stand_in import Seen
from tests.loopback.year.doings import Doings
from tests.loopback.year.ledger import Ledger, seated
from tests.loopback.year.server import HALL, SERVER
from tests.loopback.year.turns import Turns
from tests.model.clock import DAY, HOUR
from tests.model.places import SILENT
from tests.model.table import Act

MEMBERS = 60

_HAS_LEFT = "left the server", "den Server verlassen", "quitté le serveur", "dejado el servidor"


class Club:
    def __init__(self, server, bot, dice, size=MEMBERS):
        self.server, self.bot, self.dice, self.size = server, bot, dice, size
        self.members = {}
        self.pages = {}  # of those who like to play there
        self.ledger = Ledger(server, bot, self.members)
        self.counts, self.referee = self.ledger.counts, self.ledger.referee
        self.closing = False  # nothing new is begun
        self.only_visits = False  # all else is put off
        self.organiser = None
        self.turns, self.doings = Turns(self), Doings(self)
        self._agenda, self._order = [], count()
        server.world.watchers.append(self._watch)

    # Time

    def later(self, member, seconds, action, *details):
        entry = self.server.now + seconds, next(self._order), member, action, details
        heapq.heappush(self._agenda, entry)

    async def do_what_is_due(self):
        """Returns whether anyone did anything."""
        now, acted = self.server.now, False
        while self._agenda and self._agenda[0][0] <= now:
            _, _, member, action, details = heapq.heappop(self._agenda)
            if member.id not in self.server.members:
                continue
            absent = max(member.back_at, member.silent_until) - now
            if absent > 0 or member.is_quiet(now) or (self.only_visits and action != self.visit):
                self.later(member, max(absent, HOUR), action, *details)
            else:
                with self.ledger.noting_faults():
                    await action(member, *details)
                acted = True
        return acted

    def somebody(self, seconds, action, *details):
        """One of the members who are about, some time within so long."""
        now = self.server.now
        about = [
            member
            for member in self.members.values()
            if member.id in self.server.members and member is not self.organiser
            if max(member.back_at, member.silent_until) <= now
        ]
        self.later(self.dice.choice(about), self.dice.uniform(0, seconds), action, *details)

    def chance(self, share):
        return self.dice.random() < share

    # Using Discord

    async def use(self, member, command, at=HALL, /, **options):
        self.counts["commands and presses"] += 1
        answer = await self.server.slash(member.id, at, command, SERVER, **options)
        self.referee.look(self.server.now, Act.of(member.id, options.get("what", command)))
        return answer

    async def press(self, member, seen, kind, ending=""):
        """The first button of that kind, if there is one."""
        for label, custom_id in seen.buttons.items():
            if custom_id.startswith(f"lt:{kind}") and custom_id.endswith(ending):
                self.counts["commands and presses"] += 1
                answer = await self.server.press(member.id, seen, label)
                self.referee.look(self.server.now, Act.of(member.id, custom_id))
                return answer
        return None

    def _watch(self, record, change):
        if change is not Change.ADDED:
            return
        if isinstance(record, Notification):
            self.call(self.members[record.user_id])
        elif isinstance(record, Message) and not record.flags & Flag.EPHEMERAL:
            channel = self.server.world.channels[record.channel_id]
            for user_id in record.mentioned if channel.server_id else channel.members[-1:]:
                self.members[user_id].unread.append(record.id)
            if channel.id == HALL and self.chance(0.6) and "take-seat" in str(record.components):
                self.somebody(2 * DAY, self.press, Seen(record), "take-seat")

    def call(self, member):
        if not member.coming:
            member.coming = True
            self.later(member, self.dice.expovariate(1 / member.pace), self.visit)

    async def visit(self, member):
        member.coming = False
        unread, member.unread = member.unread, []
        for message in filter(None, map(self.server.world.messages.get, unread)):
            await self.read(member, Seen(message))
        for match in self.ledger.matches("awaited_id = ?", member.id):
            waited = self.server.now - match["wait"]["since"]
            if not (member.by_orders and match["game"] not in GAMES and waited < 3 * DAY):
                await self.take_turn(member, match["id"])
        for table in list(self.referee.tables.values()):
            await self.look_in(member, table)

    async def look_in(self, member, table):
        """At a table where they leave orders, or have lost their seat."""
        at, pearls = table.match["channel_id"], table.match["game"] not in GAMES
        if member.by_orders and pearls and member.id in table.people:
            await self.use(member, "orders", at, move="dive")
            self.call(member)
        for stay in list(table.stays):
            if (stay.who, stay.how) == (member.id, SILENT) and self.chance(0.5):
                for seen in self.server.posts[at][-3:]:
                    await self.press(member, seen, f"take-seat:{table.match['id']}:{stay.seat}")

    async def read(self, member, seen):
        channel_id = seen.message.channel_id
        await self.press(member, seen, "vote", ":1" if self.chance(0.85) else ":0")
        if self.chance(0.7):
            await self.press(member, seen, "join:")
        if any(to.endswith(":replace") for to in seen.buttons.values()):
            await self.press(member, seen, "propose", ":extend" if self.chance(0.2) else ":replace")
            self.later(self.organiser, 5 * DAY, self.step_in, channel_id, seen.message.at)
        elif any(words in seen.text for words in _HAS_LEFT):
            self.later(self.organiser, DAY, self.step_in, channel_id, seen.message.at)
        if self.chance(0.3) and (question := await self.press(member, seen, "ask-to-settle")):
            await self.press(member, question, "settle")
        if any(to.startswith("lt:rematch") for to in seen.buttons.values()):
            await self.look_back(member, seen)

    async def take_turn(self, member, match_id):
        await self.turns.take(member, match_id)

    async def resign(self, member, at):
        await self.press(member, await self.use(member, "resign", at), "resign")

    async def look_back(self, member, seen):
        if self.chance(0.04) and not self.closing:
            await self.press(member, seen, "rematch")
        if self.chance(0.1 if "Pearls" in seen.text else 0.02):
            await self.press(member, seen, "review")

    async def step_in(self, organiser, channel_id, called_at):
        """A table has been told to fetch a moderator, and nothing has come of it since."""
        for match in self.ledger.matches("channel_id = ? AND awaited_id", channel_id):
            wait = match["wait"]
            if wait["since"] > called_at or self.members[wait["user_id"]].back_at > self.server.now:
                return
            self.counts["times that the organiser stepped in"] += 1
            if sum(map(bool, seated(match))) > 1:
                await self.use(
                    organiser, "match replace", channel_id, seat=f"#{match['active'] + 1}"
                )
            else:
                await self.press(
                    organiser, await self.use(organiser, "match end", channel_id), "end"
                )
