"""`kill -9` at random moments while every game is being played by buttons.

Each table is shadowed in memory. A press left unanswered by a kill is pressed again, as a person
would, and the stored match must still come out the same as its shadow.
"""

import asyncio
import itertools
import random
import signal
import sys
import tempfile
from pathlib import Path

import msgspec

from bot.model.log import Entry
from bot.ui import emoji
from bot.ui.cards.words import happenings
from rules import GAMES
from tests.loopback.process import Bot, until
from tests.loopback.shadow import Shadow
from tests.loopback.stand_in import serving

MOVES = ("step", "final", "confirm")


class Club:
    """Plays one game over and over, a channel to a match. `play` may be cancelled anywhere."""

    channels = itertools.count(5000)

    def __init__(self, bot, game, dice):
        self.bot, self.discord, self.game, self.dice = bot, bot.stand_in, game, dice
        self.shadows = {}
        self.presses = self.repeats = 0
        self._new_table()

    def _new_table(self):
        self.channel = next(self.channels)
        self.panel = self.unanswered = None
        self.acknowledged = 0  # the revision that the last reply vouched for

    async def play(self):
        while True:
            if self.channel not in self.shadows:
                await self._begin()
            await self.catch_up()
            if self.shadows[self.channel].match.open:
                await self._choose()
            else:
                self._new_table()

    async def _begin(self):
        if self.bot.match(self.channel) is None:
            computers = len(self.shadows) % 2
            people = {f"player{n}": self.channel * 10 + n for n in range(1, 4 - computers)}
            options = {"game": self.game, "options": f"computers={computers}"}
            await self.discord.slash(1, self.channel, "match create", **options, **people)
        self.shadows[self.channel] = Shadow(self.bot.match(self.channel))

    async def catch_up(self):
        if (shadow := self.shadows.get(self.channel)) is None:
            return
        assert self.bot.match(self.channel).revision >= self.acknowledged, "a saved step was lost"
        if self.unanswered:
            user_id, control, saved_at, tries = self.unanswered
            self.repeats += next(tries) > 0
            self.panel = await self.discord.press(user_id, self.panel, *control)
            self.acknowledged, self.unanswered = saved_at, None
        await until(lambda: not self.bot.match(self.channel).thinking)
        stored = self.bot.match(self.channel)
        assert stored.revision == shadow.match.revision, "a step was lost or taken twice"
        assert [p.draft for p in stored.players] == [p.draft for p in shadow.match.players]

    async def _choose(self):
        shadow = self.shadows[self.channel]
        user_id = shadow.match.awaited_id
        if not self._controls(MOVES):
            await until(lambda: self.discord.posts[self.channel])
            self.panel = await self.discord.press(
                user_id, self.discord.posts[self.channel][0], "Play"
            )
        while not self._controls(MOVES):  # they are further down a menu
            _, control = self.dice.choice(self._controls(["menu"]))
            self.panel = await self.discord.press(user_id, self.panel, *control)
        undo = self._controls(["undo"]) if self.dice.random() < 0.05 else []
        custom_id, control = self.dice.choice(undo or self._controls(MOVES))
        self.unanswered = user_id, control, shadow.press(custom_id), itertools.count()
        self.presses += 1

    def _controls(self, actions):
        """Each id of those kinds on the panel, with its label and what to pick there."""
        found = []
        for label, control in self.panel.controls.items() if self.panel else ():
            picks = [(o["value"], (label, [o["value"]])) for o in control.get("options", ())]
            found += picks or [(control["custom_id"], (label, ()))]
        return [each for each in found if each[0].split(":")[1] in actions]

    def check(self):
        for channel, shadow in self.shadows.items():
            sql = "SELECT body FROM log WHERE match_id = ? ORDER BY number"
            log = [
                msgspec.json.decode(b, type=Entry) for (b,) in self.bot.query(sql, shadow.match.id)
            ]
            assert [(e.moves, e.events) for e in log] == [
                (e.moves, e.events) for e in shadow.entries
            ]
            posts = self.discord.posts[channel]
            assert len(posts) == shadow.posts, f"lost or doubled: {[p.text for p in posts]}"
            lines = iter(emoji.removed("\n".join(post.text for post in posts)).splitlines())
            posted = log[: self.bot.match(channel).posted + 1]
            assert all(line in lines for line in happenings(shadow.match, posted)), "out of order"


async def _until_play_resumes(clubs, playing):
    before = [club.presses for club in clubs]
    await until(lambda: [c.presses for c in clubs] != before or any(t.done() for t in playing))


async def soak(kills, folder):
    dice = random.Random(kills)
    async with serving() as discord, Bot(discord, folder) as bot:
        clubs = [Club(bot, game, dice) for game in GAMES]
        for kill in range(kills):
            playing = [asyncio.create_task(club.play()) for club in clubs]
            if kill % 5 < 4:  # the fifth kill may fall while the bot is still recovering
                await _until_play_resumes(clubs, playing)
            done, _ = await asyncio.wait(playing, timeout=dice.uniform(0, 2))
            bot.process.send_signal(signal.SIGKILL)
            for task in playing:
                task.cancel()
            await asyncio.wait(playing)
            for task in done:
                task.result()
            await bot.exit_code()
            await bot.start()
            if kill % 20 == 19:
                print(f"{kill + 1} kills", flush=True)
        for club in clubs:
            await club.catch_up()
        await until(bot.owes_nothing)
        for club in clubs:
            club.check()
        assert bot.query("PRAGMA integrity_check") == [("ok",)]
        assert "ERROR" not in bot.output, bot.output
        shadows = [shadow for club in clubs for shadow in club.shadows.values()]
        return {
            "kills": kills,
            "presses": sum(club.presses for club in clubs),
            "presses repeated after a kill": sum(club.repeats for club in clubs),
            "posts": sum(shadow.posts for shadow in shadows),
            "repeated posts dropped by nonce": discord.channel_routes.repeats_dropped,
            "matches finished": sum(not shadow.match.open for shadow in shadows),
        }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for name, count in asyncio.run(soak(int(sys.argv[1]), Path(scratch))).items():
            print(f"{count:>7,} {name}")
    print("Nothing was lost, doubled or damaged.")
