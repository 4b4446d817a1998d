"""Members who go silent, resign, return, go away and are forgotten, with a referee watching.

They use only commands and button ids, which stay the same between releases, and read no wording.
"""

import sqlite3
from contextlib import closing
from itertools import count

import discord

from rules import GAMES
from tests.bot.club import Screen, seeded
from tests.bot.secrecy.places import channel_for, open_hall
from tests.model import visibility
from tests.model.clock import DAY, HOUR, Habits
from tests.model.referee import Referee
from tests.model.table import Act

TERMS = [
    "",
    "holiday=3d",
    "limit=1d overdue=skip",
    "limit=2d holiday=2d",
    "clock=fast overdue=skip holiday=4d",
    "clock=9h+2h",
    "clock=steady overdue=skip",
]
NIGHTS = [None, (22, 6), (13, 21), (18, 8)]
ZONES = ["UTC", "Asia/Kathmandu", "America/New_York"]
MOTIONS = ["takeback", "takeback", "extend", "extend", "pause", "resume", "abandon"]


class AwkwardClub:
    def __init__(self, club, dice):
        self.club, self.dice = club, dice
        self.members = list(club.members)
        self.habits = {member.id: Habits() for member in (club.moderator, *club.members)}
        self.silent_until = {}
        self.by_orders_only = {self.members[0].id}
        self._viewers = {}  # of each hidden channel
        self._numbers = count()

    async def open(self):
        club = self.club
        self.hall = await open_hall(club)
        await club.moderator.use("settings", text_boards=True)
        await club.wait(DAY, step=DAY)  # a bot that has never run has no downtime
        self.referee = Referee(self._query, GAMES, self.habits, self._views, club.clock.time)
        return self

    async def live(self, steps):
        weights = {
            self.take_turns: 8,
            self.let_time_pass: 8,
            self.propose: 4,
            self.ask_for_a_substitute: 4,
            self.take_a_free_seat: 4,
            self.pry: 3,
            self.go_away: 2,
            self.moderate: 2,
            self.set_quiet_hours: 2,
            self.fall_silent_in_a_pair: 1,
            self.resign: 1,
            self.suffer_an_outage: 1,
            self.lose_posts: 0.5,
            self.be_forgotten: 0.3,
        }
        for _ in range(steps):
            while len(self.referee.tables) < 2:
                await self.begin()
            (step,) = self.dice.choices(list(weights), list(weights.values()))
            await step(self.dice.choice(list(self.referee.tables.values())))
            await self.check()
            if self.referee.faults:
                return

    async def check(self):
        referee = self.referee
        referee.check_records()
        for match_id in referee.tables:
            board = await self._push(self.club.moderator, f"board:{match_id}:")
            referee.check_deadline(match_id, board.text)
        readers = [member.id for member in self.members]
        referee.check_hall(readers, " ".join(map(_all_of, self.club.posts(self.hall))))

    # At a table

    async def begin(self, players=None, options=None):
        """With no `options`, chance chooses them, and may hide the channel."""
        club, dice, number = self.club, self.dice, next(self._numbers)
        players = players or dice.sample(self.members, dice.choice([2, 3, 3]))
        hidden = options is None and dice.random() < 0.3
        if options is None:
            options = dice.choice(TERMS) + dice.choice(["", "", "", " private=yes"])
            options += " computers=1" if len(players) == 2 and dice.random() < 0.3 else ""
        if hidden:
            viewers = {*players, dice.choice(self.members)}
            channel = await channel_for(club, f"hidden-{number}", *viewers)
            self._viewers[channel.id] = {club.moderator.id, *(each.id for each in viewers)}
        else:
            channel = club.server.create_text_channel(f"open-{number}")
            await club.env.settle()
        seats = {f"player{place}": member for place, member in enumerate(players, 1)}
        before = set(self.referee.tables)
        with seeded(f"seed {number}"):
            options = f"seating=listed {options}"
            await club.moderator.use(
                "match create", channel, game="pearls", options=options, **seats
            )
        await self._rest(Act(club.moderator.id))
        (match_id,) = self.referee.tables.keys() - before
        return self.referee.tables[match_id]

    async def take_turns(self, table):
        for _ in range(self.dice.choice([1, 2, 5])):
            for member in self._present(table):
                if member.id in self.by_orders_only or self.dice.random() < 0.1:
                    await self.press(member, f"order:{table.match['id']}:dive")
            for member in self._present(table):
                if member.id == table.awaited and member.id not in self.by_orders_only:
                    await self.move(table, member)

    async def move(self, table, member):
        game = GAMES["pearls"]
        state, moves = game.load(game.dump(table.state)), []
        while state.active == table.state.active:
            moves.append(self.dice.choice(game.choices(state)).move)
            game.apply(state, moves[-1])
        await member.use("play", self._channel(table), move=", ".join([*moves, "confirm"]))
        await self._rest(Act(member.id))

    async def propose(self, table, motion=None):
        """Those who are about mostly agree."""
        motion, match_id = motion or self.dice.choice(MOTIONS), table.match["id"]
        if table.match["status"] == "paused" and self.dice.random() < 0.5:
            motion = "resume"
        for member in self._present(table)[:1]:
            await self.press(member, f"propose:{match_id}:{motion}")
        for member in self._present(table):
            if (proposal := table.match["proposal"]) and member.id != proposal["by"]:
                agrees = self.dice.random() < 0.9
                await self.press(member, f"vote:{match_id}:{proposal['number']}:{agrees:d}")

    async def ask_for_a_substitute(self, table):
        match = table.match
        if match["status"] != "running" or match["proposal"]:
            return
        for member in self._present(table)[:1]:
            (own,) = (each for each in match["players"] if each["holder"].get("id") == member.id)
            someone_is_silent = any(map(table.is_silent, set(table.people) - {member.id}))
            await self.press(member, f"propose:{match['id']}:replace")
            if someone_is_silent and not (table.match["proposal"] or "replace" in own["proposed"]):
                self.referee.fault("time", match, "nobody could ask for a silent player's seat")

    async def resign(self, table, member=None):
        """Or decline the seat, if that is what they are asked."""
        if member := member or next(iter(self._present(table)), None):
            question = await member.use("resign", self._channel(table))
            for label, button in question.buttons.items():
                if button.startswith(("lt:resign", "lt:decline")):
                    await member.press(question, label)
            await self._rest(Act(member.id))

    async def take_a_free_seat(self, table):
        """Often it is whoever left it."""
        for seat, player in enumerate(table.match["players"]):
            earlier = {stay.who for stay in table.stays if stay.seat == seat}
            returning = [member for member in self.members if member.id in earlier]
            if player["offered"]:
                member = self.dice.choice([*returning, *returning, self.dice.choice(self.members)])
                self.silent_until.pop(member.id, None)
                await self.press(member, f"take-seat:{table.match['id']}:{seat}")

    async def moderate(self, table, kind=None):
        kind, options = kind or self.dice.choice(["skip", "skip", "replace", "pause", "rewind"]), {}
        if table.match["status"] == "paused":
            kind = "resume"
        elif kind == "replace":
            options["seat"] = f"#{table.state.active + 1}"
            newcomer = self.dice.choice([None, *self.members])
            if newcomer and visibility.is_public_to(table.match, newcomer.id, self._views):
                options["player"] = newcomer
        await self.club.moderator.use(f"match {kind}", self._channel(table), **options)
        await self._rest(Act.of(self.club.moderator.id, f"match {kind}"))

    # Around the club

    async def fall_silent_in_a_pair(self, table):
        until = self.club.clock.time + self.dice.choice([4, 12]) * DAY
        self.silent_until |= dict.fromkeys(self.dice.sample(table.people * 2, 2), until)

    async def go_away(self, table, length=None):
        member = self._member(table.awaited or self.dice.choice(table.people))
        length = length or self.dice.choice([0, 1, 5, 20]) * DAY
        until = self.habits[member.id].back_at = length and int(self.club.clock.time + length)
        await self.press(member, f"away:{until}")

    async def set_quiet_hours(self, table):
        member = self._member(self.dice.choice(table.people))
        await self.keep_quiet(member, self.dice.choice(ZONES), self.dice.choice(NIGHTS))

    async def keep_quiet(self, member, zone, night):
        habits = self.habits[member.id]
        habits.zone, habits.quiet = zone, night
        hours = "{:02}:00-{:02}:00".format(*habits.quiet) if habits.quiet else "off"
        await member.use("settings", time_zone=habits.zone, quiet_hours=hours)
        await self._rest(Act(member.id))

    async def be_forgotten(self, table):
        """A newcomer joins in their place."""
        member = self._member(self.dice.choice(table.people))
        await self.press(member, "forget-me:1")
        newcomer = self.club.add_member(f"Newcomer{next(self._numbers)}")
        self.members[self.members.index(member)] = newcomer
        self.habits[newcomer.id] = Habits()
        await self.club.env.settle()

    async def pry(self, _, member=None):
        """Anyone tries to open any match, and looks through the lists."""
        member, referee = member or self.dice.choice(self.members), self.referee
        match = self.dice.choice(referee.matches("1"))
        opened = match["id"] in _all_of(await self._push(member, f"board:{match['id']}:"))
        allowed = visibility.may_open(match, member.id, self._views, self.club.channel.id, False)
        referee.met["matches opened" if allowed else "matches refused"] += 1
        if opened != allowed:
            referee.fault("visibility", match, "an outsider opened it" if opened else "it is shut")
        other = self.dice.choice(self.members)
        for shown in (await member.use("tables"), await member.use("history", player=other)):
            referee.check_list(member.id, _all_of(shown))
        await self._rest(Act(member.id))

    async def let_time_pass(self, _, hours=None):
        hours = hours or self.dice.choice([1, 5, 11, 26, 50, 180])
        while hours:
            hours -= (step := min(hours, self.dice.choice([2, 7, 12])))
            await self.club.wait(step * HOUR, step=step * HOUR)
            await self._rest()

    async def suffer_an_outage(self, _, length=None):
        await self.club.restart(downtime=length or self.dice.choice([8 * HOUR, 2 * DAY]))
        self.referee.outage_ended(self.club.clock.time)
        await self._rest()

    async def lose_posts(self, table):
        path = f"/channels/{table.match['channel_id']}/messages"
        self.club.env.inject_error("POST", path, status=503, times=None)
        await self.take_turns(table)
        await self.let_time_pass(table)
        self.club.env.backend.faults.clear()

    # Using Discord

    async def press(self, member, button):
        await self._push(member, button)
        await self._rest(Act.of(member.id, f"lt:{button}"))

    async def _push(self, member, button):
        """A button with that id, in a channel that has no match."""
        view = discord.ui.View().add_item(discord.ui.Button(label="It", custom_id=f"lt:{button}"))
        view.stop()
        sent = await self.club.bot.get_partial_messageable(self.club.channel.id).send(view=view)
        stored = self.club.env.backend.get_message(sent.channel.id, sent.id)
        return await member.press(Screen(self.club, stored), "It")

    async def _rest(self, act=None):
        """Let the bot do all that is due."""
        sql = "SELECT body FROM matches WHERE open UNION ALL SELECT id FROM outbox"
        before = None
        while before != (before := self._query(sql)):
            await self.club.tick()
        self.referee.look_at_rest(self.club.clock.time, act or Act())

    def _present(self, table):
        """The players who are about, in any order."""
        if table.match["id"] not in self.referee.tables:
            return []
        about = [u for u in table.people if self.silent_until.get(u, 0) <= self.club.clock.time]
        return list(map(self._member, self.dice.sample(about, len(about))))

    def _member(self, user):
        return next(member for member in self.members if member.id == user)

    def _channel(self, table):
        places = self.club.server.channels.values()
        places = [*places, *(thread for place in places for thread in place.threads)]
        return next(place for place in places if place.id == table.match["channel_id"])

    def _views(self, user, channel_id):
        return user in self._viewers.get(channel_id, [user])

    def _query(self, sql, *values):
        with closing(sqlite3.connect(f"file:{self.club.path}?mode=ro", uri=True)) as connection:
            return connection.execute(sql, values).fetchall()


def _all_of(screen):
    return " ".join([screen.text, *screen.buttons.values()])
