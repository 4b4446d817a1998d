"""The real process under load, with ten thousand and a hundred thousand matches stored.

The stored matches are copies of positions from the start to the end of all four games, each with
its last few log entries. Every turn is played by buttons, along the computer's line, in a different
match between differently named players, so no picture or name of theirs is still in memory.

`python -m tests.benchmarks.load 10000` measures just that many, and `--rate 15` presses harder.
"""

import argparse
import asyncio
import json
import os
import random
import shutil
import signal
import tempfile
import time
from contextlib import AsyncExitStack
from functools import cached_property
from itertools import cycle, pairwise
from pathlib import Path
from statistics import mean, median, quantiles
from typing import NamedTuple

from msgspec.structs import replace

from bot.jobs import computers, reminders
from bot.jobs.endings import new_manager
from bot.matches import flow, lobby
from bot.matches.table import Table
from bot.matches.waits import timer
from bot.model.log import MadeBy
from bot.model.seats import Person, Player
from bot.model.servers import Config
from bot.storage import backups, database, log, matches, outbox, servers, upkeep
from bot.times.clock import DAY, HOUR, Clock
from rules import GAMES
from rules.game import clone
from tests.benchmarks.pages import free_address, open_pages, store_links
from tests.benchmarks.pictures import default_save
from tests.benchmarks.report import report
from tests.loopback.process import Bot, until
from tests.loopback.stand_in import Seen, serving
from tests.presses import presses_for
from tests.tables import NAMES

TURNS_A_SECOND = 10
SECONDS = 60
PAGES = 200
LIVELY = 20  # of those, how many see a turn in the minute. By chance, 12 would
POSITIONS = 24  # of each game
SERVERS = range(2000, 2201)  # the first has no stored match, so it has room for a new one
LOCALES = "en-US", "de", "fr", "es-ES"
FIRST_CHANNEL = 10**6


def play(key, seed, players=3):
    """Yields the table as each turn begins, and at the end."""
    match = lobby.new_match(key, SERVERS[0], 1, Person(1, "Host"), Config(), time.time())
    match.seed, match.shuffle_seats = str(seed), False
    match.players = [Player(holder=Person(seat + 1, NAMES[seat])) for seat in range(players)]
    table = Table(match, Config(), {}, time.time(), time.time())
    lobby.start(table)
    while match.open:
        yield table
        turn = table.state.turn
        while match.open and table.state.turn == turn:
            table.record(computers.one_turn(table.game, table.state), MadeBy.PLAYER)
            flow.advance(table)
    yield table


def templates_of(key):
    """Spread evenly over a game at three players, and another at the fullest table."""
    found = []
    for seed, players in enumerate((3, GAMES[key].player_counts[-1])):
        turns = [Template(table) for table in play(key, seed, players) if table.match.open][1:]
        found += [turns[2 * n * len(turns) // POSITIONS] for n in range(POSITIONS // 2)]
    return found


class Template:
    """A position, and the presses with which its turn is then played."""

    def __init__(self, table):
        self.game, self.state = table.game, table.state
        self.match = match = clone(table.match)
        self.entries = [(clone(entry), state) for entry, state in table.entries[-4:]]
        for number, (entry, _) in enumerate(self.entries):
            entry.number = match.position = match.posted = match.wait.called_at = number
        match.wait.reminders.sent, match.wait.reminders.due_at = 1, time.time() + DAY
        match.wait.timer.start = time.time()
        match.wait.timer.alarm_at = time.time() + timer.UNTIMED_LIMIT
        for player in match.players:
            player.seen = 0

    @cached_property
    def presses(self):
        return presses_for(self.game, self.state, computers.one_turn(self.game, self.state).moves)

    def copy(self, number):
        match = clone(self.match)
        match.id, match.channel_id = f"{hash((number, 1)) % 16**12:012x}", FIRST_CHANNEL + number
        match.server_id = SERVERS[1 + number % (len(SERVERS) - 1)]
        for seat, player in enumerate(match.players):
            player.holder = Person(10 * match.channel_id + seat, f"{player.name} {number}")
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
            await matches.timed_before_outage(manager.reader, 0, 2)
            await matches.thinking(manager.reader, 64)
            await outbox.due_lanes(manager.reader, time.time(), 128)
            times.append(time.perf_counter() - start)
    return median(times)


class Turn(NamedTuple):
    presses: list[float]  # the seconds that each took
    in_words: int  # panels that came without their pictures
    lateness: float  # of its post with the pictures, after its last reply


def last_post(discord, match):
    """A real post, made out to be this match's."""
    model = discord.posts[1][0]
    model_id = model.buttons["Play"].rpartition(":")[2]
    parts = json.loads(json.dumps(model.message.components).replace(model_id, match.id))
    channel = discord.channel(match.channel_id, match.server_id)
    place = {"id": discord.world.new_id(), "channel_id": channel.id}
    return Seen(replace(model.message, components=parts, **place))


def control_for(panel, press):
    """Its label, and what is picked if it is a select."""
    for label, control in panel.controls.items():
        for custom_id in [o["value"] for o in control.get("options", ())] or [control["custom_id"]]:
            _, kind, *values = custom_id.split(":")
            if (kind, "".join(values[2:])) == (press.kind, press.value):
                return label, [custom_id] if "options" in control else ()
    raise LookupError(press)


async def first_post(discord):
    await discord.slash(1, 1, "match create", game="taj-mahal", player1=1, player2=2, player3=3)
    await whole_post(discord, 1)


async def whole_post(discord, channel_id):
    """It begins as a line of plain content, for the notification."""
    posts = discord.posts[channel_id]
    await until(lambda: posts and not posts[0].message.content)
    return posts[0]


async def take_turn(discord, template, match):
    who, times = match.awaited_id, [time.monotonic()]
    panels = [await discord.press(who, last_post(discord, match), "Play")]
    times.append(time.monotonic())
    for press in template.presses:
        panels.append(await discord.press(who, panels[-1], *control_for(panels[-1], press)))
        times.append(time.monotonic())
    post = await whole_post(discord, match.channel_id)
    in_words = sum(not seen.message.attachments for seen in (*panels[:-1], post))
    return Turn([end - start for start, end in pairwise(times)], in_words, post.at - times[-1])


async def at_rate(discord, turns, rate):
    began, tasks = time.monotonic(), []
    for place, turn in enumerate(turns):
        await asyncio.sleep(began + place / rate - time.monotonic())
        tasks.append(asyncio.create_task(take_turn(discord, *turn)))
    return await asyncio.gather(*tasks)


def process_figures(bot):
    """Processor seconds so far, and peak memory in MB. Each is a sum over the bot's processes."""
    ticks = sum(
        int(count) for each in bot.family() for count in (each / "stat").read_text().split()[13:17]
    )
    return ticks / os.sysconf("SC_CLK_TCK"), bot.megabytes("VmHWM")


async def saves_during(work):
    """The machine's speed varies, so the yardstick is timed all along, on a thread."""
    saves = []
    while not work.done():
        saves.append(await asyncio.to_thread(default_save, 1))
        await asyncio.wait([work], timeout=3)
    return mean(saves)


def p99(values):
    return quantiles(values, n=100)[-1]


async def speak_four_languages(path):
    async with database.opened(path) as opened:
        for server_id, locale in zip(SERVERS, cycle(LOCALES)):
            async with servers.editing(opened, server_id) as config:
                config.language = locale[:2]


async def during_a_backup(discord, bot):
    """Have the daily backup begin now. Returns the acknowledgements' times until it is done."""
    shutil.rmtree(backups.folder_of(bot.database))
    bot.leap(HOUR)
    await until(lambda: any(bot.folder.glob("backups/*")))
    first = len(discord.ack_times)
    await until(lambda: backups.listed(bot.database, bot.now))
    return discord.ack_times[first:]


async def measure(
    count, rate, templates, folder, pages=0, lively=LIVELY, languages=False, backup=False
):
    """With `languages` members read four, and with `backup` the daily one is made among turns."""

    def numbered(number):
        template = templates[number % len(templates)]
        return template, template.copy(number)

    everything = ((match, template.entries) for template, match in map(numbered, range(count)))
    await store(folder / "longtable.sqlite3", everything)
    os.sync()
    figures = {"reminder sweep": await sweep_seconds(folder / "longtable.sqlite3")}
    unplayed = random.Random(1).sample(range(count), 100 + rate * SECONDS + pages)

    def turns(how_many):
        return [numbered(unplayed.pop()) for _ in range(how_many)]

    warming, playing = turns(100), turns(rate * SECONDS)
    lively = min(lively, pages)
    watched = [match for _, match in random.Random(1).sample(playing, lively)]
    watched += [match for _, match in turns(pages - lively)]
    await store_links(folder / "longtable.sqlite3", watched)
    if languages:
        await speak_four_languages(folder / "longtable.sqlite3")
    address = free_address() if pages else ""

    async with (
        serving(SERVERS) as discord,
        Bot(discord, folder, LONGTABLE_WEB_URL=address) as bot,
        AsyncExitStack() as stack,
    ):
        starts = []
        for _ in range(3):
            await bot.stop(signal.SIGTERM)
            began = time.monotonic()
            await bot.start()
            await discord.slash(1, 1, "help")
            starts.append(time.monotonic() - began)
        figures["start-up"] = median(starts)

        for (_, match), locale in zip(warming + playing, cycle(LOCALES[: 4 if languages else 1])):
            discord.member(match.awaited_id, match.server_id)
            discord.world.users[match.awaited_id].locale = locale
        await first_post(discord)
        for turn in warming:  # the first drawings are slow
            await take_turn(discord, *turn)

        updates = await stack.enter_async_context(open_pages(discord, address, watched))
        default_save(1)  # which draws its board
        discord.ack_times.clear()
        (cpu, _), uploaded = process_figures(bot), discord.uploaded
        backing_up = backup and asyncio.create_task(during_a_backup(discord, bot))
        turns_played = asyncio.create_task(at_rate(discord, playing, rate))
        save, played = await saves_during(turns_played), await turns_played
        spent, figures["memory"] = process_figures(bot)
        figures["turn"] = (spent - cpu) / len(played)

        name = f"{pages} pages, {lively} lively" if pages else f"{count:,} matches"
        name += ", four languages" * languages + ", a backup" * backup
        note = f"{1000 * figures['turn']:.0f} and {1000 * save:.0f} ms"
        report(
            f"{name}: a turn / default save", figures["turn"] / save, "x", at_most=1.25, note=note
        )
        sent = (discord.uploaded - uploaded) / len(played)
        note = f"{mean(len(turn.presses) for turn in played):.1f} presses"
        report(f"{name}: uploaded a turn", sent / 1000, " KB", at_most=600, note=note)
        report(
            f"{name}: messages without their pictures", sum(t.in_words for t in played), at_most=0
        )
        report(f"{name}: acknowledgement p99", 1000 * p99(discord.ack_times), " ms", at_most=100)
        latest = max(turn.lateness for turn in played)
        report(f"{name}: slowest post after its turn", latest, " s", at_most=5)
        most = 200 + 30 * bool(pages) + 20 * languages
        report(f"{name}: peak memory", figures["memory"], " MB", at_most=most)
        if backup:
            acks = await backing_up
            note = f"of {len(acks)}"
            report(f"{name}: slowest acknowledgement in it", 1000 * max(acks), " ms", note=note)
        report(f"{name}: reminder sweep", 1000 * figures["reminder sweep"], " ms")
        report(f"{name}: start-up", figures["start-up"], " s")
        if pages:
            seconds, drawn = zip(*updates, strict=True)
            report(f"{name}: a page's update p99", p99(seconds), " s", at_most=1)
            report(f"{name}: updates without their pictures", drawn.count(False), at_most=0)
        assert "ERROR" not in bot.output, bot.output
    return figures


async def bytes_stored(key, folder):
    tables = [list(play(key, seed))[-1] for seed in range(3)]
    await store(empty := folder / "empty", [])
    await store(full := folder / key, [(table.match, table.entries) for table in tables])
    size = (full.stat().st_size - empty.stat().st_size) / len(tables)
    report(f"{GAMES[key].title}: a finished match on disk", size / 1000, " KB")


async def load(counts, rate, **conditions):
    templates = [template for key in GAMES for template in templates_of(key)]
    assert all(template.presses for template in templates)  # worked out before the clock runs
    figures = []
    for count in counts:
        with tempfile.TemporaryDirectory() as folder:
            figures.append(await measure(count, rate, templates, Path(folder), **conditions))
    return figures


async def run(rate):
    few, many = await load([10_000, 100_000], rate)
    for name in few:
        most = 1.2 if name == "memory" else 1.5
        report(f"Ten times the matches: {name}", many[name] / few[name], "x", at_most=most)
    await load([10_000], rate, languages=True)
    await load([10_000], rate, backup=True)
    for lively in (LIVELY, PAGES):
        (watched,) = await load([10_000], rate, pages=PAGES, lively=lively)
        more = watched["memory"] - few["memory"]
        report(f"{PAGES} pages, {lively} lively: more memory", more, " MB", at_most=30)
    with tempfile.TemporaryDirectory() as folder:
        for key in GAMES:
            await bytes_stored(key, Path(folder))


def main(counts=(), rate=TURNS_A_SECOND, **conditions):
    asyncio.run(load(counts, rate, **conditions) if counts else run(rate))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("counts", nargs="*", type=int, help="matches stored")
    parser.add_argument("--rate", type=int, default=TURNS_A_SECOND, help="turns a second")
    parser.add_argument("--pages", type=int, default=0, help="web tables open, with counts")
    parser.add_argument("--lively", type=int, default=LIVELY, help="of those, with a turn")
    parser.add_argument("--languages", action="store_true", help="four of them")
    parser.add_argument("--backup", action="store_true", help="among the turns")
    main(**vars(parser.parse_args()))
