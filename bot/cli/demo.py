"""`longtable demo`: the real bot in a local browser page, with a stand-in for Discord."""

import asyncio
import socket
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.arguments import game_named, stop, stopping_on_faults
from bot.settings import DATA_FOLDER
from bot.storage import upkeep
from rules import GAMES
from rules.wording import listed


def demo(
    game: Annotated[
        str | None, typer.Argument(help=f"{listed(GAMES, 'or')}. Without one, the page asks.")
    ] = None,
    computers: Annotated[
        int | None,
        typer.Option(min=0, help="In a new match, play alone against this many computers."),
    ] = None,
    database: Annotated[Path, typer.Option(help="Kept between runs.")] = DATA_FOLDER
    / "demo.sqlite3",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="By default the last one, or any that is free.")
    ] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Try the bot in a browser, with no token. One person can take every seat."""
    # Imported here, so that the real bot never loads the stand-in.
    from bot.demo.folder import Folder
    from bot.demo.stage import serve
    from bot.demo.standin.errors import Declined

    if game is None and computers is not None:
        game = next(iter(GAMES))
    rules = None if game is None else game_named(game)
    if rules and computers and computers + 1 not in rules.player_counts:
        counts = listed((str(count - 1) for count in rules.player_counts if count > 1), "or")
        stop(f"{rules.title} takes {counts} computers beside you.")
    folder = Folder(database)
    with (
        stopping_on_faults(),
        _listener(port, folder.notes.port) as listener,
        upkeep.claimed(database),
    ):
        is_new = not database.exists()
        upkeep.migrate(database)
        folder.prepare(is_new)
        try:
            asyncio.run(serve(database, folder, listener, rules, computers, browser))
        except Declined as reason:
            stop(f"The match could not be dealt. {reason}")


def _listener(asked: int, last: int) -> socket.socket:
    from bot.demo.standin.address import listen, listen_again

    if not asked:
        return listen_again(last)
    try:
        return listen(asked)
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0]  # the rest repeats the address
        stop(f"Port {asked} cannot be used: {reason}. Choose another, or leave --port out.")
