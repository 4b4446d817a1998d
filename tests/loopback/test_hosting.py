"""The real process looking after itself, and an operator following the manual."""

import asyncio
import lzma
import os
import pty
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.storage import backups
from bot.times.clock import DAY, HOUR, MINUTE
from tests.loopback import league
from tests.loopback.process import Bot, until
from tests.loopback.stand_in import TOKEN, serving
from tests.loopback.turns import HERE, PLAYERS, take_turn

OWNER = 7
RELEASE = Path(__file__).parent.parent / "releases" / "1.1.0"


async def longtable(bot, *words):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", *words),
        cwd=bot.folder,
        env=os.environ | bot.environment,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    output, _ = await process.communicate()
    return process.returncode, output.decode()


def copies(bot):
    return backups.listed(bot.database, bot.now)


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        version = connection.execute("PRAGMA user_version").fetchone()
        return version, [line for line in connection.iterdump() if '"facts"' not in line]


async def test_a_lost_database_is_recovered_from_the_bots_own_backup(tmp_path):
    async with serving() as discord:
        discord.channel(league.HOME)
        async with Bot(discord, tmp_path) as bot:
            await until(lambda: copies(bot))
            await league.enter(discord, 2)
            await discord.slash(1, HERE, "match create", **PLAYERS)
            await take_turn(bot)
            await until(bot.owes_nothing)
            bot.leap(DAY + HOUR)
            await until(lambda: len(copies(bot)) == 2)
            backed_up = bot.match(HERE).position
            await take_turn(bot)
            await bot.stop(signal.SIGKILL)
            bot.database.unlink()
            (unfinished := copies(bot)[0].path.with_suffix(".sqlite3.abc.partial")).touch()

            await bot.launch()
            assert await bot.exit_code() == 1
            assert "missing or empty, but it has backups" in bot.output
            assert (await longtable(bot, "doctor"))[0] == 1
            _, listing = await longtable(bot, "restore")
            name = next(line for line in listing.splitlines() if "1 match, 1 open" in line).split()[
                0
            ]
            assert (await longtable(bot, "restore", Path(name).name))[0] == 0

            await bot.start()
            assert bot.match(HERE).position == backed_up
            assert "Cup" in (await discord.slash(1, league.HOME, "league list")).text
            await take_turn(bot)
            assert not unfinished.exists()


async def test_an_upgrade_from_1_1_0_can_be_gone_back_on(tmp_path):
    released = lzma.decompress((RELEASE / "database.sqlite3.xz").read_bytes())
    for name in ("longtable.sqlite3", "released.sqlite3"):
        (tmp_path / name).write_bytes(released)
    async with serving() as discord, Bot(discord, tmp_path) as bot:
        await discord.slash(1, HERE, "match create", **PLAYERS)
        await bot.stop(signal.SIGTERM)
        assert dump(bot.database) != dump(tmp_path / "released.sqlite3")
        assert "longtable.sqlite3.format-7.backup" in (await longtable(bot, "restore"))[1]
        assert (await longtable(bot, "restore", "longtable.sqlite3.format-7.backup"))[0] == 0
    assert dump(bot.database) == dump(tmp_path / "released.sqlite3")


async def test_the_heartbeat_is_fetched_while_all_is_well_and_is_never_logged(tmp_path):
    beats = []

    async def failing(request):
        beats.append(request.path)
        return web.Response(status=500)

    uptime = web.Application()
    uptime.router.add_get("/{secret}", failing)
    async with TestServer(uptime) as service, serving() as discord:
        address = str(service.make_url("/s3cret"))
        async with Bot(discord, tmp_path, LONGTABLE_HEARTBEAT_URL=address) as bot:
            await until(lambda: "could not be fetched: 500" in bot.output)
            await discord.slash(1, HERE, "match create", **PLAYERS)
            await take_turn(bot)
            bot.leap(MINUTE)
            await until(lambda: len(beats) == 2)
    assert "s3cret" not in bot.output


async def test_the_owner_hears_of_a_failed_backup_once_a_day_and_can_stop_that(tmp_path):
    (tmp_path / "backups").touch()  # where the folder should be
    async with serving() as discord:
        discord.member(OWNER)
        discord.world.owner_id, told = OWNER, discord.posts[OWNER]
        discord.world.privacy_policy_url = "https://club.example/privacy"
        async with Bot(discord, tmp_path) as bot:
            await until(lambda: bot.query("SELECT 1 FROM facts WHERE name = 'backup alert'"))
            assert "The daily backup failed" in told[0].text
            await bot.stop(signal.SIGKILL)
            await bot.start()
            privacy = await discord.slash(1, HERE, "privacy")
            assert "five weeks" in privacy.text
            assert "https://club.example/privacy" in str(privacy.message.components)
            assert len(told) == 1

            bot.leap(DAY + HOUR)
            await until(lambda: len(told) == 2)
            await discord.press(OWNER, told[1], "Stop these warnings")
            bot.leap(DAY + HOUR)
            await until(lambda: bot.output.count("The daily backup failed") == 3)
            await discord.slash(1, HERE, "help")
            assert sum("backup failed" in post.text for post in told) == 2


async def test_a_first_run_on_a_terminal_asks_for_the_token_unseen_and_saves_it(tmp_path):
    (tmp_path / ".env").write_text("LONGTABLE_PRESSES_PER_MINUTE=30\n", encoding="utf-16")
    ours, theirs = pty.openpty()
    async with serving() as discord:
        bot = Bot(discord, tmp_path, DISCORD_TOKEN="")
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", bot.launcher),
            cwd=tmp_path,
            env=os.environ | bot.environment,
            **dict.fromkeys(("stdin", "stdout", "stderr"), theirs),
            start_new_session=True,
        )
        shown = []
        asyncio.get_running_loop().add_reader(ours, lambda: shown.append(os.read(ours, 4096)))
        try:
            await until(lambda: b"Paste it here" in b"".join(shown))
            await asyncio.sleep(0.3)  # for the echo to be switched off
            os.write(ours, f" {TOKEN}\n".encode())
            await until(discord.gateway.ready.is_set)
        finally:
            asyncio.get_running_loop().remove_reader(ours)
            process.kill()
            await process.wait()
    assert TOKEN.encode() not in b"".join(shown)
    saved = tmp_path / ".env"
    assert saved.read_text() == f"LONGTABLE_PRESSES_PER_MINUTE=30\nDISCORD_TOKEN={TOKEN}\n"
    assert saved.stat().st_mode & 0o777 == 0o600
