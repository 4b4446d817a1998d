"""The real process under load, with ten thousand and a hundred thousand matches stored.

The stored matches are copies of mid-game positions of all four games, each with its last few log
entries. Every turn is played in a different match, so nothing about one is still in memory.
"""

import asyncio
import os
import random
import signal
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from bot.actions.endings import new_manager
from bot.jobs import computers, reminders
from bot.matches import flow, lobby
from bot.matches.table import Table
from bot.matches.turn import type_line
from bot.matches.waits import timer
from bot.model.log import MadeBy
from bot.model.seats import Person, Player
from bot.model.servers import Config
from bot.storage import database, log, matches, outbox, servers, upkeep
from bot.times.clock import DAY, Clock
from rules import GAMES
from rules.computer import computer_player
from rules.game import clone
from tests.benchmarks.report import report
from tests.loopback.process import Bot, until
from tests.loopback.stand_in import serving

TURNS_A_SECOND = 20
SECONDS = 60
SERVERS = range(2000, 2200)
FIRST_CHANNEL = 10**6


def play(key, seed, turns=10**6):
    match = lobby.new_match(key, SERVERS[0], 1, Person(1, "Host"), Config(), time.time())
    match.seed, match.shuffle_seats = str(seed), False
    match.players = [Player(holder=Person(seat + 1, f"Player {seat}")) for seat in range(3)]
    table = Table(match, Config(), {}, time.time(), time.time())
    lobby.start(table)
    while match.open and table.state.turn < turns:
        table.record(computers.one_turn(table.game, table.state), MadeBy.PLAYER)
        flow.carry_on(table)
    return table


class Template:
    """A position, and the steps with which its turn is then played."""

    def __init__(self, key, seed):
        self.table = table = play(key, seed, turns=5 + 2 * seed)
        self.match = match = clone(table.match)
        self.entries = [(clone(entry), state) for entry, state in table.entries[-4:]]
        for number, (entry, _) in enumerate(self.entries):
            entry.number = match.position = match.posted = match.wait.called_at = number
        match.wait.reminders.sent, match.wait.reminders.due_at = 1, time.time() + DAY
        match.wait.timer.alarm_at = time.time() + timer.STALL
        for player in match.players:
            player.seen = 0
        self.lines, turn = [], table.state.turn
        while table.state.turn == turn:
            moves = computer_player(table.game, table.game.view(table.state, table.state.active))
            self.lines.append(", ".join([*moves, "confirm"]))
            type_line(table, match.awaited_id, self.lines[-1])

    def copy(self, number):
        match = clone(self.match)
        match.id, match.channel_id = f"{hash((number, 1)) % 16**12:012x}", FIRST_CHANNEL + number
        match.server_id = SERVERS[number % len(SERVERS)]
        for seat, player in enumerate(match.players):
            player.holder = Person(10 * match.channel_id + seat, player.name)
        match.wait.user_id = match.players[match.active].user_id
        return match


async def store(path, stored):
    """`stored` gives each match with its log."""
    upkeep.migrate(path)
    async with database.opened(path) as opened, opened.transaction() as db:
        for match, entries in stored:
            await servers.enrol(db, match.server_id)
            await matches.save(db, match, None)
            for entry, state in entries:
                await log.append(db, match.id, entry, state)


async def sweep_seconds(path):
    """The queries that every tick makes."""
    async with database.opened(path) as opened:
        manager, times = new_manager(opened, Clock()), []
        for _ in range(500):
            start = time.perf_counter()
            await reminders.due_users(manager)
            await matches.alarmed(manager.reader, manager.uptime.now(), 2)
            await matches.thinking(manager.reader, 64)
            await outbox.due_lanes(manager.reader, time.time(), 128)
            times.append(time.perf_counter() - start)
    return median(times)


async def take_turn(discord, template, match, opens_panel):
    """Returns how long after the last reply the turn's post came."""
    who, where = match.awaited_id, (match.channel_id, "play", match.server_id)
    if opens_panel:
        await discord.slash(who, *where)
    for line in template.lines:
        reply = await discord.slash(who, *where, move=line)
    assert "aved" in reply.text, reply.text
    await until(lambda: discord.posts[match.channel_id])
    return discord.posts[match.channel_id][0].at - reply.at


async def at_rate(discord, turns, rate, opens_panel=False):
    began, tasks = time.monotonic(), []
    for place, turn in enumerate(turns):
        await asyncio.sleep(began + place / rate - time.monotonic())
        tasks.append(asyncio.create_task(take_turn(discord, *turn, opens_panel)))
    return await asyncio.gather(*tasks)


def process_figures(bot):
    """Processor seconds so far, and peak memory in MB."""
    folder = Path(f"/proc/{bot.process.pid}")
    ticks = sum(map(int, (folder / "stat").read_text().split()[13:15]))
    status = dict(line.split(":") for line in (folder / "status").read_text().splitlines())
    return ticks / os.sysconf("SC_CLK_TCK"), int(status["VmHWM"].split()[0]) * 1024 / 1e6


def p99(values):
    return quantiles(values, n=100)[-1]


async def measure(count, templates, folder):
    def numbered(number):
        template = templates[number % len(templates)]
        return template, template.copy(number)

    everything = ((match, template.entries) for template, match in map(numbered, range(count)))
    await store(folder / "longtable.sqlite3", everything)
    os.sync()
    figures = {"reminder sweep": await sweep_seconds(folder / "longtable.sqlite3")}
    unplayed = random.Random(1).sample(range(count), 10_000)

    def turns(how_many):
        return [numbered(unplayed.pop()) for _ in range(how_many)]

    async with serving(SERVERS) as discord, Bot(discord, folder) as bot:
        starts = []
        for _ in range(3):
            await bot.stop(signal.SIGTERM)
            began = time.monotonic()
            await bot.start()
            await discord.slash(1, 1, "help")
            starts.append(time.monotonic() - began)
        figures["start-up"] = median(starts)

        await at_rate(discord, turns(100), TURNS_A_SECOND / 4)  # the first drawings are slow
        discord.ack_times.clear()
        cpu, _ = process_figures(bot)
        delays = await at_rate(discord, turns(TURNS_A_SECOND * SECONDS), TURNS_A_SECOND)
        figures["turn"] = (process_figures(bot)[0] - cpu) / len(delays)
        figures["memory"] = process_figures(bot)[1]
        name = f"{count:,} matches"
        report(f"{name}: acknowledgement p99", 1000 * p99(discord.ack_times), " ms", at_most=300)
        report(f"{name}: slowest post after its turn", max(delays), " s", at_most=5)
        report(f"{name}: peak memory", figures["memory"], " MB", at_most=200)
        report(f"{name}: processor time a turn", 1000 * figures["turn"], " ms")
        report(f"{name}: reminder sweep", 1000 * figures["reminder sweep"], " ms")
        report(f"{name}: start-up", figures["start-up"], " s")

        discord.ack_times.clear()
        cpu, _ = process_figures(bot)
        delays = await at_rate(discord, turns(TURNS_A_SECOND * 15), TURNS_A_SECOND, True)
        spent, memory = process_figures(bot)
        note = f"{1000 * (spent - cpu) / len(delays):.0f} ms of processor a turn, {memory:.0f} MB"
        note += f", slowest post {max(delays):.0f} s"
        acknowledged = 1000 * p99(discord.ack_times)
        report(
            f"{name}, a panel too: acknowledgement p99", acknowledged, " ms", at_most=300, note=note
        )
        assert "ERROR" not in bot.output, bot.output
    return figures


async def bytes_stored(key, folder):
    tables = [play(key, seed) for seed in range(3)]
    await store(empty := folder / "empty", [])
    await store(full := folder / key, [(table.match, table.entries) for table in tables])
    size = (full.stat().st_size - empty.stat().st_size) / len(tables)
    report(f"{GAMES[key].title}: a finished match on disk", size / 1000, " KB")


async def run():
    templates = [Template(key, seed) for seed in range(12) for key in GAMES]
    figures = []
    for count in (10_000, 100_000):
        with tempfile.TemporaryDirectory() as folder:
            figures.append(await measure(count, templates, Path(folder)))
    for name, few in figures[0].items():
        most = 1.2 if name == "memory" else 1.5
        report(f"Ten times the matches: {name}", figures[1][name] / few, "x", at_most=most)
    with tempfile.TemporaryDirectory() as folder:
        for key in GAMES:
            await bytes_stored(key, Path(folder))


def main():
    asyncio.run(run())


if __name__ == "__main__":
    main()
