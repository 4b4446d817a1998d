"""Makes timers-of-1.1.0.xz and time-left-in-1.1.0.json. Run it in a checkout of that release."""

import asyncio
import json
import lzma
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from longtable_pearls import art, game

from bot.jobs.endings import new_manager
from bot.matches.waits import timer, waiting
from bot.model.match import Status
from bot.storage import database, upkeep
from bot.times.clock import DAY, HOUR, MINUTE
from render import ARTISTS
from rules import GAMES
from tests.bot.club import SetClock, open_club
from tests.releases import FOLDER

HERE = Path(__file__).parent
FIGURES = HERE / "time-left-in-1.1.0.json"
DATABASES = {
    "1.0.0": FOLDER / "1.0.0" / "database.sqlite3.xz",
    "1.1.0": FOLDER / "1.1.0" / "database.sqlite3.xz",
    "timers": HERE / "timers-of-1.1.0.xz",
}

# By name: the options, the first player's quiet hours, and their absence.
# They begin at noon, UTC, and are saved 40 hours later, at 04:00.
TABLES = {
    "untimed": ("", None, None),
    "untimed and away": ("", None, "5d"),
    "limit": ("limit=3d", None, None),
    "warned limit": ("limit=2d", None, None),
    "warning held by quiet hours": ("limit=2d", "22-8", None),
    "warning to be held": ("limit=84h", "22-8", None),
    "overdue": ("clock=1d+8h", None, None),
    "bank with nights": ("clock=3d+1d", "13-21", None),
    "bank in its night": ("clock=3d+1d", "22-8", None),
    "warned bank with nights": ("clock=30h+8h", "13-21", None),
    "away": ("clock=3d+1d", "22-6", "6d"),
    "away beyond the holiday": ("limit=3d holiday=5d", None, "20d"),
    "back from holiday": ("clock=3d+1d", None, "13h"),
    "paused": ("clock=3d+1d", None, None),
    "paused and away": ("limit=5d", None, "4d"),
    "extended": ("limit=2d", None, None),
    "second turn": ("clock=3d+1d", None, None),
}


@asynccontextmanager
async def opened(name, folder, now):
    path, clock = folder / f"{name}.sqlite3", SetClock()
    path.write_bytes(lzma.decompress(DATABASES[name].read_bytes()))
    upkeep.migrate(path)
    clock.time = now
    async with database.opened(path) as store:
        manager = new_manager(store, clock)
        await manager.load_uptime()
        yield manager


def figures(table):
    """As if any pause ended now. The bank is what a move would leave, with its gain."""
    match, found = table.match, {"name": table.match.name}
    if match.status is Status.PAUSED:
        match.status = Status.RUNNING
    timer.adjust(table)
    if (deadline := timer.deadline(table)) is not None:
        found["deadline"] = deadline
        if match.holiday is not None:
            found["holiday"] = timer.holiday_left(table, table.player(match.wait.user_id))
    else:
        found["alarm"] = match.timer.alarm_at + table.now - table.uptime
    if match.wait and match.bank:
        player = table.player(match.wait.user_id)
        waiting.end(table)
        found["bank"] = player.time_in_hand
    return found


async def play(club):
    await club.wait(MINUTE)
    await club.restart(downtime=2 * DAY - MINUTE)  # so that running time is not the calendar's
    await club.moderator.use("match create", game="pearls", options="name=lobby")
    seated = {}
    for number, (name, (options, quiet, away)) in enumerate(TABLES.items()):
        at = club.server.create_text_channel(f"table-{number}")
        first, second = club.add_member(f"First{number}"), club.add_member(f"Second{number}")
        if quiet:
            await first.use("settings", quiet_hours=quiet)
        await club.begin(players=[first, second], options=f'{options} name="{name}"', at=at)
        if away:
            await first.use("away", until=away)
        seated[name] = at, first, second
    await club.wait(20 * HOUR)
    for name in ("paused", "paused and away"):
        await club.moderator.use("match pause", seated[name][0])
    at, first, second = seated["extended"]
    await first.use("propose", at, what="extend", length="2d")
    await second.press(club.posts(at)[-1], "Agree")
    at, *players = seated["second turn"]
    for player in players:
        await player.use("play", at, move="dive confirm")
    await club.wait(20 * HOUR)


async def main(folder):
    GAMES["pearls"], ARTISTS["pearls"] = game.GAME, art.ARTIST
    async with open_club(folder / "played.sqlite3") as club:
        await play(club)
    with closing(sqlite3.connect(club.path)) as db:
        db.execute("VACUUM INTO ?", [str(folder / "copy")])
    DATABASES["timers"].write_bytes(lzma.compress((folder / "copy").read_bytes()))
    found = {}
    for name in DATABASES:
        now = club.clock.time if name == "timers" else SetClock().time + 20 * MINUTE
        async with opened(name, folder, now) as manager:
            ids = await manager.reader.column("SELECT id FROM matches WHERE open ORDER BY id")
            each = {match_id: figures(await manager.look(match_id)) for match_id in ids}
        found[name] = {"now": now, "matches": each}
    FIGURES.write_text(json.dumps(found, indent=1) + "\n")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
