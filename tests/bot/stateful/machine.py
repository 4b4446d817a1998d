"""The steps, for Hypothesis to put in order."""

import asyncio
import logging
import logging.handlers
import shutil
from collections import Counter
from contextlib import AsyncExitStack
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from longtable_pearls import art, game

from bot.storage import upkeep
from bot.times.clock import DAY, HOUR, MINUTE
from render import ARTISTS
from rules import GAMES
from tests.bot.club import open_club
from tests.bot.stateful import promises
from tests.bot.stateful.people import People

_DICE = st.integers(0, 2**32).map(Random)
_YEAR = 365 * DAY


class Club(RuleBasedStateMachine):
    done = Counter()

    def __init__(self):
        super().__init__()
        self._loop, self._stack = asyncio.Runner(), AsyncExitStack()
        self.complaints = logging.handlers.BufferingHandler(10**6)
        self.removed = False
        self.club = None

    def run(self, work):
        return self._loop.run(work)

    @initialize()
    def open(self):
        self.run(self._open())

    async def _open(self):
        stack, seeds = self._stack, (f"seed number {number}." for number in count())
        self.folder = Path(stack.enter_context(TemporaryDirectory()))
        stack.enter_context(patch.dict(GAMES, pearls=game.GAME))
        stack.enter_context(patch.dict(ARTISTS, pearls=art.ARTIST))
        stack.enter_context(patch("bot.matches.lobby.new_seed", side_effect=seeds))
        draws = (f"draw number {number}." for number in count())
        stack.enter_context(patch("bot.leagues.create.new_seed", side_effect=draws))
        logging.getLogger().addHandler(self.complaints)
        stack.callback(logging.getLogger().removeHandler, self.complaints)
        club = self.club = await stack.enter_async_context(open_club(self.folder / "live"))
        club.seeds_shown = set()
        channels = [
            club.channel,
            *(club.server.create_text_channel(name) for name in ("b", "hall")),
        ]
        await club.env.settle()
        await club.moderator.use("match config", hall=channels[2])
        self.people = People(club, channels)
        await club.members[1].use("settings", dms=True)
        await club.begin(options="limit=1w overdue=skip", seed=next(seeds))
        await club.begin(players=2, options="clock=slow", at=channels[1], seed=next(seeds))

    def teardown(self):
        with self._loop:
            self.run(self._stack.aclose())

    @rule(dice=_DICE)
    def commands(self, dice):
        for _ in range(3):
            self._step("commands", self.people.use_any_command(dice, not self.removed))

    @rule(dice=_DICE)
    def buttons(self, dice):
        for _ in range(2):
            self._step("buttons", self.people.press_any_button(dice, not self.removed))

    @precondition(lambda self: not self.removed)
    @rule(dice=_DICE)
    def turns(self, dice):
        self._step("turns", self.people.take_turns(dice))

    @precondition(lambda self: not self.removed)
    @rule(dice=_DICE)
    def leagues(self, dice):
        self._step("leagues", self.people.run_a_league(dice))

    @precondition(lambda self: not self.removed)
    @rule(dice=_DICE)
    def tables(self, dice):
        self._step("seeks", self.people.seek(dice))
        self._step("votes", self.people.decide_together(dice))
        self._step("disputes", self.people.dispute(dice))

    @rule(seconds=st.sampled_from([4 * DAY, DAY, HOUR, 10 * DAY]))
    def time_passes(self, seconds):
        self._step("waits", self.club.wait(seconds, step=6 * HOUR))

    @rule(leap=st.sampled_from([_YEAR, 2 * DAY, -_YEAR]), dice=_DICE)
    def the_clock_is_wrong_for_a_while(self, leap, dice):
        async def wrong():
            self.club.clock.time += leap
            await self.club.wait(dice.choice([0, 20 * MINUTE]))
            if not self.removed and dice.random() < 0.5:
                await self.people.take_turns(dice)
            self.club.clock.time -= leap
            await self.club.wait(20 * MINUTE, step=10 * MINUTE)

        self._step("wrong clocks", wrong())

    @rule(which=st.integers(0, 2), days=st.sampled_from([4, 0]))
    def a_permission_is_lost(self, which, days):
        self._forbid(self.people.channels[which])
        self._step("lost permissions", self.club.wait(days * DAY, step=6 * HOUR))

    @precondition(lambda self: self.club and self.club.env.backend.faults and not self.removed)
    @rule()
    def permissions_are_mended(self):
        async def mended():
            self.club.env.backend.faults.clear()
            await self.club.wait(DAY + HOUR, step=6 * HOUR)
            assert await self.club.run_sql("SELECT id FROM matches WHERE retrying") == []

        self._step("mended permissions", mended())

    @rule(downtime=st.sampled_from([0, 2 * DAY, 40 * DAY]))
    def restart(self, downtime):
        self._come_back()
        self._step("restarts", self.club.restart(downtime))

    @rule()
    def back_up_or_restore(self):
        backup = self.folder / "backup"
        if not backup.exists():
            upkeep.back_up(self.club.path, backup)
            return
        self._come_back()
        self._step(
            "restores", self.club.restart(meanwhile=lambda: upkeep.restore(backup, self.club.path))
        )
        shutil.move(backup, self.folder / "used")

    @rule()
    def the_bot_is_removed_or_invited(self):
        async def tell(event):
            bot = self.club.bot
            await getattr(bot, f"on_{event}")(bot.get_guild(self.club.server.id))
            await self.club.env.settle()

        if self.removed:
            self._come_back()
            self._step("invitations", tell("guild_join"))
        else:
            self.removed = True
            for place in self.people.places:
                self._forbid(place)
            self._step("removals", tell("guild_remove"))

    @invariant()
    def promises_are_kept(self):
        self.run(self._check())

    def _step(self, kind, work):
        self.done[kind] += 1
        self.run(work)
        self.run(self.club.tick())
        self.run(self._check())

    async def _check(self):
        for record in self.complaints.buffer:
            assert record.levelno < logging.ERROR, self.complaints.format(record)
            # The sweep is a net. Only a wrong clock should ever give it something to catch.
            swept = record.name == "bot.jobs.sweep"
            assert not swept or "wrong clock" in record.getMessage(), record.getMessage()
        self.complaints.flush()
        await promises.every_open_match_has_a_next_event(self.club)
        await promises.every_league_has_a_next_event_and_one_match_a_table(self.club)
        await promises.no_secret_is_public(self.club, self.people.places)
        await promises.each_result_is_recorded_once_with_the_right_places(self.club)

    def _forbid(self, place):
        path = f"/channels/{place.id}/messages*"
        self.club.env.inject_error("*", path, status=403, code=50001, times=None)

    def _come_back(self):
        if self.removed:
            self.removed = False
            self.club.env.backend.faults.clear()


def explore(clubs, steps):
    """Returns how many steps of each kind were taken."""
    Club.done = Counter()
    chosen = settings(
        max_examples=clubs,
        stateful_step_count=steps,
        phases=[Phase.generate],
        derandomize=True,
        database=None,
        deadline=None,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Club, settings=chosen)
    return Club.done
