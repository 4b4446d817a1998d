"""The members. Each takes a turn only when called to it, and acts only on what they are sent.

So a match that the bot forgets, or a hold-up that it fails to report, is still open at the end.
"""

import asyncio
import heapq
import re
import time
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from bot.demo.standin.chat.drafts import Upload
from bot.demo.standin.records import Flag, Message, Notification
from bot.demo.standin.world import Change
from bot.languages import INSTALLED
from rules import GAMES
from rules.computer import easy_player
from tests.loopback.stand_in import Seen
from tests.loopback.year.ledger import EVERY_GAME, Ledger, all_of, seated
from tests.loopback.year.page import Page
from tests.loopback.year.server import FOUNDERS, HALL, LEAGUES, OPERATOR, ORGANISER, SERVER
from tests.model.clock import DAY, HOUR, Habits
from tests.model.places import SILENT
from tests.model.table import Act
from tests.sets import edited

MEMBERS = 60
ZONES = [
    *("Europe/London", "Europe/Berlin", "America/New_York", "America/Los_Angeles"),
    *("America/St_Johns", "America/Sao_Paulo", "Asia/Kolkata", "Asia/Kathmandu", "Asia/Tokyo"),
    *("Australia/Sydney", "Pacific/Auckland"),
]
NIGHTS = [(22, 8), (23, 7), (0, 9), (21, 6), (1, 10), None]
TERMS = ["", "clock=steady overdue=skip", "clock=fast", "limit=2d overdue=skip", "limit=none"]
ODD_TERMS = ["private=yes", "finished=75%", "computers=1", "hints=yes", "players=2"]
MOTIONS = ["takeback", "takeback", "pause", "extend", "abandon"]
LISTS = ["games", "tables", "history", "stats", "league list"]
LOCALES = {"en": "en-GB", "de": "de", "fr": "fr", "es": "es-419"}
OWN_MAP = Path(__file__).parents[3] / "docs" / "examples" / "monsoon-sea.toml"

_SAVED = "✅ **Your turn is saved.**", "✅ Saved. It is your move again."
_HAS_LEFT = "left the server", "den Server verlassen", "quitté le serveur", "dejado el servidor"
_ONWARD = "Next ›", "Try it ›", "Confirm", "Do it for me", "Hint"  # in a lesson


@dataclass
class Member(Habits):
    id: int
    pace: float = 3 * HOUR  # the mean time from a call to an answer
    by_orders: bool = False  # at the example game, they move by hand only after days of waiting
    silent_until: float = 0  # without a word to anyone
    language: str = "en"
    coming: bool = False
    unread: list[int] = field(default_factory=list)  # messages

    def reads(self, english):
        return INSTALLED[self.language].catalogue.gettext(english)


class Club:
    def __init__(self, server, bot, dice, size=MEMBERS):
        self.server, self.bot, self.dice, self.size = server, bot, dice, size
        self.members = {}
        self.pages = {}  # of those who like to play there
        self.ledger = Ledger(server, bot, self.members)
        self.counts, self.referee = self.ledger.counts, self.ledger.referee
        self.closing = False  # nothing new is begun
        self.only_visits = False  # all else is put off
        self.forgotten = []
        self.crash = None  # given a move on its way and whether it ends its match, may kill the bot
        self.last_move_took = 0.05  # seconds, by the real clock
        self._agenda, self._order, self._ids = [], count(), count(SERVER + 10**6)
        server.world.watchers.append(self._watch)

    async def open(self):
        self.members |= {user_id: Member(user_id) for user_id in (ORGANISER, *FOUNDERS)}
        self.organiser, founder = self.members[ORGANISER], self.members[FOUNDERS[0]]
        founder.zone, founder.quiet = "Asia/Tokyo", (1, 2)  # as stored
        for user_id in FOUNDERS:
            self.server.member(user_id, SERVER)
        await self.settle_in(self.organiser)
        await self.use(self.organiser, "match config", hall=str(HALL))
        while len(self.members) < self.size:
            await self.welcome()
        self.members[OPERATOR] = Member(OPERATOR, departed=True)
        for old in self.server.old_messages:
            if old["kind"] == "draft":
                await self.use(
                    self.members[FOUNDERS[old["who"]]], "play", old["channel_id"], move="undo"
                )
        for user_id in FOUNDERS:  # the old release called them
            self.call(self.members[user_id])

    async def upload_sets(self):
        amyitis = edited("amyitis", '"Susa"', '"Sélinonte"', "points = 10", "points = 12")
        for game, data in {"taj-mahal": OWN_MAP.read_bytes(), "amyitis": amyitis.encode()}.items():
            card = await self.use(self.organiser, "home")
            for button in ("moderate", "sets:", f"sets:{game}"):
                card = await self.press(self.organiser, card, button)
            form = (await self.press(self.organiser, card, "upload-set")).modal
            given = {form["components"][0]["component"]["custom_id"]: Upload("ours.toml", data)}
            sent = await self.server.interactions.submit(
                ORGANISER, card.message, form["custom_id"], given
            )
            assert await self.press(self.organiser, Seen(sent.reply), "usual-set"), sent.reply

    async def change_language(self, organiser, language):
        await self.use(organiser, "match config", language=language)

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

    # At the table

    async def take_turn(self, member, match_id):
        while found := self.ledger.matches("id = ? AND awaited_id = ?", match_id, member.id):
            (match,) = found
            game, state = EVERY_GAME[match["game"]], self.referee.state(match, match["position"])
            moves = easy_player(game, game.view(state, state.active), str(self.dice.random()))
            for move in moves:
                game.apply(state, move)
            if member.id in self.pages and self.chance(0.5):
                await self.tap(member, match, moves)
            elif not await self.type(member, match, moves, ends_it=state.active is None):
                continue
            self.ledger.moves[match_id][match["position"] + 1] = moves
            self.counts["moves"] += 1
            self.counts[f"moves in {member.language}"] += 1
            self.counts["moves on the club's own components"] += "components" in match["options"]
            if state.active not in (None, seated(match).index(member.id)):
                await self.linger(member, match)
                return

    async def type(self, member, match, moves, ends_it):
        """Returns whether it was saved, which a kill may prevent."""
        line = ", ".join([*moves, "confirm"])
        typing = asyncio.create_task(self.use(member, "play", match["channel_id"], move=line))
        if self.crash and await self.crash(typing, ends_it):
            sql = "SELECT 1 FROM log WHERE match_id = ? AND number = ?"
            saved = self.bot.query(sql, match["id"], match["position"] + 1)
            when = "between saving the move and answering" if saved else "before the move was saved"
            self.counts[f"kills {when}"] += 1
            return saved
        began, answer = time.monotonic(), await typing
        self.last_move_took = time.monotonic() - began
        saved = any(member.reads(words) in answer.text for words in _SAVED)
        assert saved, f"`{line}` in {match['id']}, in {member.language}, got: {answer.text}"
        return True

    async def tap(self, member, match, moves):
        await self.pages[member.id].play(match, moves)
        self.referee.look(self.server.now, Act(member.id))
        self.counts["moves on the page"] += 1
        others = [t.match for t in self.referee.tables.values() if member.id not in t.people]
        if others and self.chance(0.2):
            self.later(member, 0, self.pry, self.dice.choice(others)["id"])

    async def pry(self, member, match_id):
        for match in self.ledger.matches("id = ?", match_id):
            if member.id not in seated(match):
                await self.pages[member.id].pry(match)
                self.counts["pages refused to outsiders"] += 1

    async def linger(self, member, match):
        """What a player now and then does after a turn."""
        at, quick = match["channel_id"], match["game"] not in GAMES
        rarely = 1 if quick else 0.15  # a real game has so many more turns
        if self.chance(0.03 * rarely):
            await self.use(member, "propose", at, what=self.dice.choice(MOTIONS))
        elif self.chance(0.003 * rarely):
            await self.resign(member, at)
        elif self.chance(0.02):
            self.later(member, DAY, self.use, "nudge", at)
        elif quick and self.chance(0.03):
            await self.use(member, "orders", at, move="dive")
        elif self.chance(0.01):
            await self.press(member, await self.use(member, "plan", at), "plan-skip")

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

    # Around the club

    async def welcome(self):
        member = Member(next(self._ids), by_orders=self.chance(0.07))
        self.members[member.id] = member
        self.server.member(member.id, SERVER)
        member.language = self.dice.choice(list(LOCALES))
        if self.chance(0.3):
            self.pages[member.id] = Page(self, member)
        if self.chance(0.8):
            self.server.world.users[member.id].locale = LOCALES[member.language]
        else:
            await self.use(member, "settings", language=member.language)
        await self.settle_in(member)
        if self.chance(0.15):
            bells = await self.press(member, await self.use(member, "tables"), "follow")
            await self.press(member, bells, "follow:pearls")
        if self.chance(0.08):
            self.server.world.users[member.id].accepts_dms = False

    async def settle_in(self, member):
        zone, night = self.dice.choice(ZONES), self.dice.choice(NIGHTS)
        hours = f"{night[0]:02}:00-{night[1]:02}:00" if night else "off"
        wishes = {"dms": self.chance(0.5), "text_boards": self.chance(0.2)}
        await self.use(member, "settings", time_zone=zone, quiet_hours=hours, **wishes)
        member.zone, member.quiet = zone, night
        member.pace = (10 if member.by_orders else self.dice.choice([1, 2, 4, 10])) * HOUR

    async def seek(self, member, game, terms):
        await self.use(member, "seek", game=game, options=terms.strip() or "players=3")

    async def practise(self, member):
        await self.use(member, "practice", game="pearls")
        await self.bot.settle()
        self.call(member)

    async def learn(self, member):
        """By Do it for me, and not always to the end."""
        page = await self.use(member, "learn", game=self.dice.choice(list(GAMES)))
        self.counts["lessons"] += 1
        for _ in range(self.dice.choice([3, 10, 60])):
            labels = [b for to in _ONWARD for b in page.buttons if b.startswith(member.reads(to))]
            if not labels:
                return
            page = await self.press(member, page, page.buttons[labels[0]][3:])

    async def browse(self, member):
        await self.use(member, self.dice.choice(LISTS))
        other = self.dice.choice([each for each in self.members.values() if not each.departed])
        for command, options in (("tables", {}), ("history", {"player": other.id})):
            self.referee.check_list(member.id, all_of(await self.use(member, command, **options)))
        await self.bot.settle()
        for match_id, table in list(self.referee.tables.items()):
            if table.deadline() and self.chance(0.5):
                board = await self.use(
                    self.organiser, "board", table.match["channel_id"], text=True
                )
                self.referee.check_deadline(match_id, board.text)

    async def go_on_holiday(self, member):
        days = self.dice.randint(3, 21)
        answer = await self.use(member, "away", until=f"{days}d")
        member.back_at = int(re.search(r"<t:(\d+)", answer.text)[1])
        self.counts["holidays"] += 1

    async def fall_silent(self, member):
        member.silent_until = self.server.now + self.dice.uniform(4, 25) * DAY
        self.counts["silences"] += 1

    async def fall_silent_with_a_rival(self, _):
        for member in self._any_company()[1][:2]:
            await self.fall_silent(member)

    async def walk_out_with_everyone(self, _):
        """Within a few hours, and in any order."""
        at, company = self._any_company()
        for member in company:
            self.later(member, self.dice.uniform(0, 6 * HOUR), self.resign, at)

    def _any_company(self):
        """A table of the example game: its channel, and its people in any order."""
        tables = [t for t in self.referee.tables.values() if t.match["game"] not in GAMES]
        if not tables:
            return None, []
        table = self.dice.choice(tables)
        company = [self.members[user_id] for user_id in table.people]
        return table.match["channel_id"], self.dice.sample(company, len(company))

    async def leave(self, member):
        if self.chance(0.4):
            await self.bot.settle()
            question = await self.press(member, await self.use(member, "privacy"), "forget-me")
            await self.press(member, question, "forget-me", ":1")
            self.forgotten.append(member.id)
        del self.server.members[member.id]
        member.departed = True
        self.counts["people who left the server"] += 1
        await self.welcome()

    async def hold_league(self, organiser, game, entrants, choices):
        name = f"Cup {len(self.ledger.leagues('1')) + 1}"
        terms = {"options": self.dice.choice(TERMS[1:]), "starts": "4d"} | choices
        opened = await self.use(organiser, "league create", LEAGUES, game=game, name=name, **terms)
        assert "Members can now join" in opened.text, opened.text
        for _ in range(entrants):
            self.somebody(2 * DAY, self.enter_league, name)

    async def enter_league(self, member, name):
        await self.use(member, "league join", LEAGUES, name=name)
        if self.chance(0.04):
            self.later(member, self.dice.uniform(0, 14 * DAY), self.withdraw, name)

    async def withdraw(self, member, name):
        await self.press(member, await self.use(member, "league leave", name=name), "withdraw")
