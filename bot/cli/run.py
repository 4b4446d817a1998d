"""`longtable run`: the bot, until it is told to stop."""

import asyncio
import gc
import logging
import socket
import sys
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from typing import Annotated

import discord
import typer

from bot import languages, settings
from bot.cli.arguments import stop, stopping_on_faults
from bot.cli.demo import demo
from bot.hosting import restarts
from bot.hosting.chores import Chores
from bot.jobs.endings import new_manager
from bot.settings import BadSettings, Settings, Web
from bot.stopping import told_to_stop
from bot.storage import backups, database, upkeep
from bot.times.clock import Clock
from bot.ui.client import Longtable
from bot.ui.network import NETWORK_FAULTS, why_not_connected
from bot.ui.uploads import keep_emoji
from rules import GAMES
from rules.sets import standard

logger = logging.getLogger(__name__)

_TICK = 1.0  # seconds
_STOP_TIMEOUT = 5.0  # Docker allows ten seconds in all


def run(
    or_demo: Annotated[
        bool, typer.Option("--or-demo", help="Start the demo if there is no token.")
    ] = False,
) -> None:
    """Run the bot. Settings come from the environment or a .env file."""
    with stopping_on_faults():
        chosen = settings.load()
    for warning in chosen.warnings:
        typer.echo(warning, err=True)
    if not chosen.token and or_demo:
        typer.echo("DISCORD_TOKEN is not set, so this is the demo and not the real bot.")
        demo()
        return
    with stopping_on_faults():
        chosen = chosen if chosen.token else _ask_for_token()
        for edit in standard.edits(GAMES):
            stop(edit)
        _log_without(chosen)
        with upkeep.claimed(chosen.database):
            backups.require_not_lost(chosen.database, Clock().now())
            upkeep.migrate(chosen.database)
            backups.remove_unfinished(chosen.database)
            _connect(chosen)


def _ask_for_token() -> Settings:
    if not sys.stdin.isatty():
        stop(
            "DISCORD_TOKEN is not set. Put it in the environment or .env, or try `longtable demo`."
        )
    typer.echo(
        "Longtable needs a bot's token. At https://discord.com/developers/applications, make a New "
        "Application. On its Bot page, press Reset Token and copy it."
    )
    settings.save_token(typer.prompt("Paste it here (it stays hidden)", hide_input=True))
    typer.echo(f"Saved in {settings.ENV_FILE.resolve()}. Start Longtable from this folder.")
    return settings.load()


def _connect(chosen: Settings) -> None:
    try:
        asyncio.run(_serve(chosen))
    except discord.LoginFailure:
        stop(_WRONG_TOKEN)
    except discord.ConnectionClosed as error:
        stop(_WRONG_TOKEN if error.code == 4004 else f"Discord closed the connection: {error}")
    except (*NETWORK_FAULTS, discord.GatewayNotFound) as error:
        stop(why_not_connected(error))


_WRONG_TOKEN = (
    "Discord does not accept DISCORD_TOKEN. In the developer portal, open your application's Bot "
    "page, press Reset Token, and put the new one after DISCORD_TOKEN= in your settings."
)


async def _serve(chosen: Settings) -> None:
    told = told_to_stop()
    async with (
        database.opened(chosen.database) as store,
        Longtable(new_manager(store, Clock()), chosen.presses_per_minute) as client,
        _web_table(client, chosen.web),
    ):
        living = asyncio.create_task(_live(client, chosen))
        stopping = asyncio.create_task(told.wait())
        await asyncio.wait([living, stopping], return_when=asyncio.FIRST_COMPLETED)
        await client.wind_down(_STOP_TIMEOUT)
        stopping.cancel()
        living.cancel()
        with suppress(asyncio.CancelledError):
            await living
    logger.info("Stopped. Everything is saved.")


def _web_table(client: Longtable, web: Web | None) -> AbstractAsyncContextManager[None]:
    if web is None:
        return nullcontext()
    from bot.web.server import serving  # a bot without it has no use for these megabytes

    try:
        listener = socket.create_server((web.host, web.port))
    except OSError as error:
        raise BadSettings(
            f"The web table cannot listen at {web.host}:{web.port}: {error.strerror}. "
            "Check LONGTABLE_WEB_HOST and LONGTABLE_WEB_PORT."
        ) from None
    logger.info("The web table is at %s, through %s:%d", web.url, web.host, web.port)
    return serving(client.manager, client.sender, client.throttle, listener, web.url)


async def _live(client: Longtable, chosen: Settings) -> None:
    if wait := restarts.note_start(chosen.database, client.manager.clock.now()):
        logger.warning("The bot keeps restarting, so it waits %d s before it connects", wait)
        await asyncio.sleep(wait)
    await client.login(chosen.token)
    languages.unload()  # all were read for the commands' descriptions
    _tune_collector()
    typer.echo(f"Invite the bot to a server with {client.invite_link}")
    loops = _tick(client), keep_emoji(client), Chores(client, chosen).run()
    tasks = [asyncio.create_task(loop) for loop in loops]
    try:
        await client.connect()
    finally:
        for task in tasks:
            task.cancel()


async def _tick(client: Longtable) -> None:
    while True:
        await client.scheduler.tick(client.connected)
        await asyncio.sleep(_TICK)


def _log_without(chosen: Settings) -> None:
    class Discreet(logging.Formatter):
        def format(self, record: logging.LogRecord) -> str:
            return super().format(record).replace(chosen.token, "[token]")

    handler = logging.StreamHandler()
    handler.setFormatter(Discreet("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # we have no voice


def _tune_collector() -> None:
    """Spare it all that the start made: looking through that stalls a press for 0.1 s or more."""
    gc.collect()
    gc.freeze()
    # discord.py leaves cycles behind every press, so the older objects are looked through often.
    gc.set_threshold(3000, 3, 2)
