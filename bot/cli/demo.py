"""`longtable demo`: the real bot in a local browser page, with a simulated Discord."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.arguments import game_named, stop, stopping_on_faults
from bot.settings import DATA_FOLDER
from bot.storage import upkeep
from rules import GAMES
from rules.wording import listed


def demo(
    game: Annotated[str, typer.Argument(help=listed(GAMES, "or"))] = next(iter(GAMES)),
    computers: Annotated[
        int, typer.Option(min=0, help="In a new match, play alone against this many computers.")
    ] = 0,
    database: Annotated[Path, typer.Option(help="Kept between runs.")] = DATA_FOLDER
    / "demo.sqlite3",
    port: Annotated[int, typer.Option(min=0, max=65535, help="By default, any free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Try the bot in a browser, with no token. One person can take every seat."""
    # The simulator and its media libraries are large, and the real bot should not carry them.
    from bot.demo import stage

    rules = game_named(game)
    if computers and computers + 1 not in rules.player_counts:
        counts = listed((str(count - 1) for count in rules.player_counts), "or")
        stop(f"{rules.title} takes {counts} computers beside you.")
    with stopping_on_faults(), upkeep.claimed(database), suppress(KeyboardInterrupt):
        upkeep.migrate(database)
        asyncio.run(stage(rules, computers, database, port, browser))
