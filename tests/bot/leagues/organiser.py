"""A league in the club, played at a game of Pearls that is over in a few turns."""

from unittest.mock import patch

from bot.leagues.records import Phase
from bot.storage import leagues


class Season:
    def __init__(self, club):
        self.club, self.members = club, list(club.members)

    async def create(self, entrants, /, **options):
        club, options = self.club, {"game": "pearls", "name": "Winter Cup"} | options
        while len(self.members) < entrants:
            self.members.append(club.add_member(f"Member {len(self.members) + 1}"))
        with patch("bot.leagues.create.new_seed", return_value="seed"):
            assert "Members can now join" in await club.moderator.use("league create", **options)
        self.id = (await leagues.open_on_server(club.manager.reader, club.server.id))[-1].id
        await club.tick()
        for member in self.members[:entrants]:
            assert "You have joined" in await member.use("league join", name=self.id)

    async def begin(self, entrants, **options):
        await self.create(entrants, **options)
        answer = await self.club.moderator.use("league start")
        await self.catch_up()
        return answer

    async def league(self):
        return await leagues.load(self.club.manager.reader, self.id)

    async def catch_up(self):
        """Tick until the league has done all that is due."""
        club = self.club
        for _ in range(60):
            await club.tick()
            now, uptime = club.clock.now(), club.manager.uptime.now()
            due = await leagues.due(club.manager.reader, now, uptime, 1)
            if not due and not await club.run_sql("SELECT 1 FROM outbox WHERE due_at <= ?", now):
                return
        raise AssertionError("the league never rests")

    async def running(self):
        """Each table in play, as its thread and its entrants in their seats."""
        threads = {thread.id: thread for thread in self.club.channel.threads}
        return [
            (threads[table.channel_id], [self.members[entrant] for entrant in table.entrants])
            for _, table in (await self.league()).tables()
            if table.in_play
        ]

    async def play(self, thread, winner=None):
        """Only the winner sells a pearl, so all the others tie."""
        while (table := await self.club.table(thread)).match.open:
            if table.match.awaited_id is None:
                await self.club.tick()
                continue
            mover = next(member for member in self.members if member.id == table.match.awaited_id)
            line = "dive confirm"
            if mover is winner and not table.state.scores[seat := table.match.active]:
                hand = table.state.hands[seat]
                line = f"sell {max(hand)}{', done' if len(hand) > 1 else ''}, confirm"
            await mover.use("play", thread, move=line)

    async def play_round(self):
        """At each table, whoever entered first wins."""
        for thread, people in await self.running():
            await self.play(thread, min(people, key=self.members.index))
        await self.catch_up()

    async def play_out(self):
        while (await self.league()).phase is Phase.RUNNING:
            await self.play_round()

    async def manage(self, *labels):
        """From the standings, as a moderator."""
        screen = await self.club.moderator.use("league standings", name=self.id)
        for label in ("Manage", *labels):
            screen = await self.club.moderator.press(screen, label)
        return screen

    async def standings(self):
        asker = self.members[0]
        return await asker.press(await asker.use("league standings", name=self.id), "As text")

    def said(self, words):
        return [post for post in self.club.posts() if words in post]
