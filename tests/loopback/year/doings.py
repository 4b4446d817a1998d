"""What members and their organiser do of their own accord, away from their turns."""

import re
from itertools import count
from pathlib import Path

from bot.demo.standin.chat.drafts import Upload
from rules import GAMES
from tests.loopback.stand_in import Seen
from tests.loopback.year.ledger import all_of
from tests.loopback.year.member import Member
from tests.loopback.year.page import Page
from tests.loopback.year.server import FOUNDERS, HALL, LEAGUES, OPERATOR, ORGANISER, SERVER
from tests.model.clock import DAY, HOUR
from tests.sets import edited

ZONES = [
    *("Europe/London", "Europe/Berlin", "America/New_York", "America/Los_Angeles"),
    *("America/St_Johns", "America/Sao_Paulo", "Asia/Kolkata", "Asia/Kathmandu", "Asia/Tokyo"),
    *("Australia/Sydney", "Pacific/Auckland"),
]
NIGHTS = [(22, 8), (23, 7), (0, 9), (21, 6), (1, 10), None]
TERMS = ["", "clock=steady overdue=skip", "clock=fast", "limit=2d overdue=skip", "limit=none"]
ODD_TERMS = ["private=yes", "finished=75%", "computers=1", "hints=yes", "players=2"]
LISTS = ["games", "tables", "history", "stats", "league list"]
LOCALES = {"en": "en-GB", "de": "de", "fr": "fr", "es": "es-419"}
OWN_MAP = Path(__file__).parents[3] / "docs" / "examples" / "monsoon-sea.toml"

_ONWARD = "Next ›", "Try it ›", "Confirm", "Do it for me", "Hint"  # in a lesson


class Doings:
    def __init__(self, club):
        self.club, self.ledger = club, club.ledger
        self.server, self.bot, self.dice = club.server, club.bot, club.dice
        self.forgotten = []
        self._ids = count(SERVER + 10**6)

    async def open(self):
        self.club.members |= {user_id: Member(user_id) for user_id in (ORGANISER, *FOUNDERS)}
        self.club.organiser, founder = self.club.members[ORGANISER], self.club.members[FOUNDERS[0]]
        founder.zone, founder.quiet = "Asia/Tokyo", (1, 2)  # as stored
        for user_id in FOUNDERS:
            self.server.member(user_id, SERVER)
        await self.settle_in(self.club.organiser)
        await self.club.use(self.club.organiser, "match config", hall=str(HALL))
        while len(self.club.members) < self.club.size:
            await self.welcome()
        self.club.members[OPERATOR] = Member(OPERATOR, departed=True)
        for old in self.server.old_messages:
            if old["kind"] == "draft":
                await self.club.use(
                    self.club.members[FOUNDERS[old["who"]]], "play", old["channel_id"], move="undo"
                )
        for user_id in FOUNDERS:  # the old release called them
            self.club.call(self.club.members[user_id])

    async def upload_sets(self):
        amyitis = edited("amyitis", '"Susa"', '"Sélinonte"', "points = 10", "points = 12")
        for game, data in {"taj-mahal": OWN_MAP.read_bytes(), "amyitis": amyitis.encode()}.items():
            card = await self.club.use(self.club.organiser, "home")
            for button in ("moderate", "sets:", f"sets:{game}"):
                card = await self.club.press(self.club.organiser, card, button)
            form = (await self.club.press(self.club.organiser, card, "upload-set")).modal
            given = {form["components"][0]["component"]["custom_id"]: Upload("ours.toml", data)}
            sent = await self.server.interactions.submit(
                ORGANISER, card.message, form["custom_id"], given
            )
            assert await self.club.press(self.club.organiser, Seen(sent.reply), "usual-set"), (
                sent.reply
            )

    async def change_language(self, organiser, language):
        await self.club.use(organiser, "match config", language=language)

    async def welcome(self):
        member = Member(next(self._ids), by_orders=self.club.chance(0.07))
        self.club.members[member.id] = member
        self.server.member(member.id, SERVER)
        member.language = self.dice.choice(list(LOCALES))
        if self.club.chance(0.3):
            self.club.pages[member.id] = Page(self.club, member)
        if self.club.chance(0.8):
            self.server.world.users[member.id].locale = LOCALES[member.language]
        else:
            await self.club.use(member, "settings", language=member.language)
        await self.settle_in(member)
        if self.club.chance(0.15):
            bells = await self.club.press(member, await self.club.use(member, "tables"), "follow")
            await self.club.press(member, bells, "follow:pearls")
        if self.club.chance(0.08):
            self.server.world.users[member.id].accepts_dms = False

    async def settle_in(self, member):
        zone, night = self.dice.choice(ZONES), self.dice.choice(NIGHTS)
        hours = f"{night[0]:02}:00-{night[1]:02}:00" if night else "off"
        wishes = {"dms": self.club.chance(0.5), "text_boards": self.club.chance(0.2)}
        await self.club.use(member, "settings", time_zone=zone, quiet_hours=hours, **wishes)
        member.zone, member.quiet = zone, night
        member.pace = (10 if member.by_orders else self.dice.choice([1, 2, 4, 10])) * HOUR

    async def seek(self, member, game, terms):
        await self.club.use(member, "seek", game=game, options=terms.strip() or "players=3")

    async def practise(self, member):
        await self.club.use(member, "practice", game="pearls")
        await self.bot.settle()
        self.club.call(member)

    async def learn(self, member):
        """By Do it for me, and not always to the end."""
        page = await self.club.use(member, "learn", game=self.dice.choice(list(GAMES)))
        self.club.counts["lessons"] += 1
        for _ in range(self.dice.choice([3, 10, 60])):
            labels = [b for to in _ONWARD for b in page.buttons if b.startswith(member.reads(to))]
            if not labels:
                return
            page = await self.club.press(member, page, page.buttons[labels[0]][3:])

    async def browse(self, member):
        await self.club.use(member, self.dice.choice(LISTS))
        other = self.dice.choice([each for each in self.club.members.values() if not each.departed])
        for command, options in (("tables", {}), ("history", {"player": other.id})):
            self.club.referee.check_list(
                member.id, all_of(await self.club.use(member, command, **options))
            )
        await self.bot.settle()
        for match_id, table in list(self.club.referee.tables.items()):
            if table.deadline() and self.club.chance(0.5):
                board = await self.club.use(
                    self.club.organiser, "board", table.match["channel_id"], text=True
                )
                self.club.referee.check_deadline(match_id, board.text)

    async def go_on_holiday(self, member):
        days = self.dice.randint(3, 21)
        answer = await self.club.use(member, "away", until=f"{days}d")
        member.back_at = int(re.search(r"<t:(\d+)", answer.text)[1])
        self.club.counts["holidays"] += 1

    async def fall_silent(self, member):
        member.silent_until = self.server.now + self.dice.uniform(4, 25) * DAY
        self.club.counts["silences"] += 1

    async def fall_silent_with_a_rival(self, _):
        for member in self._any_company()[1][:2]:
            await self.fall_silent(member)

    async def walk_out_with_everyone(self, _):
        """Within a few hours, and in any order."""
        at, company = self._any_company()
        for member in company:
            self.club.later(member, self.dice.uniform(0, 6 * HOUR), self.club.resign, at)

    def _any_company(self):
        """A table of the example game: its channel, and its people in any order."""
        tables = [t for t in self.club.referee.tables.values() if t.match["game"] not in GAMES]
        if not tables:
            return None, []
        table = self.dice.choice(tables)
        company = [self.club.members[user_id] for user_id in table.people]
        return table.match["channel_id"], self.dice.sample(company, len(company))

    async def leave(self, member):
        if self.club.chance(0.4):
            await self.bot.settle()
            question = await self.club.press(
                member, await self.club.use(member, "privacy"), "forget-me"
            )
            await self.club.press(member, question, "forget-me", ":1")
            self.forgotten.append(member.id)
        del self.server.members[member.id]
        member.departed = True
        self.club.counts["people who left the server"] += 1
        await self.welcome()

    async def hold_league(self, organiser, game, entrants, choices):
        name = f"Cup {len(self.ledger.leagues('1')) + 1}"
        terms = {"options": self.dice.choice(TERMS[1:]), "starts": "4d"} | choices
        opened = await self.club.use(
            organiser, "league create", LEAGUES, game=game, name=name, **terms
        )
        assert "Members can now join" in opened.text, opened.text
        for _ in range(entrants):
            self.club.somebody(2 * DAY, self.enter_league, name)

    async def enter_league(self, member, name):
        await self.club.use(member, "league join", LEAGUES, name=name)
        if self.club.chance(0.04):
            self.club.later(member, self.dice.uniform(0, 14 * DAY), self.withdraw, name)

    async def withdraw(self, member, name):
        await self.club.press(
            member, await self.club.use(member, "league leave", name=name), "withdraw"
        )
