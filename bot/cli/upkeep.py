"""`longtable backup`, `export` and `import`. All three are safe while the bot runs."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from bot import settings
from bot.actions import archive
from bot.cli.arguments import require_no_database, stop, stopping_on_faults
from bot.jobs.endings import new_manager
from bot.matches.manager import Manager
from bot.storage import database, upkeep
from bot.times.clock import Clock

T = TypeVar("T")

_LARGEST_ID = 2**63 - 1


def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy.")]) -> None:
    """Copy the database. To restore, stop the bot and use `longtable restore`."""
    with stopping_on_faults():
        source = _existing_database()
        upkeep.version(source)
        kept = upkeep.back_up(source, file)
    typer.echo(f"Backed up {source} as {file}.")
    if kept:
        typer.echo(
            f"The file that had that name holds matches or moves that the database does not, so "
            f"it is kept as {kept}. A purge or a restore explains that; nothing else does."
        )


def restore(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)]) -> None:
    """Replace the database with a backup. The bot must be stopped, and the old file is kept."""
    with stopping_on_faults():
        target = settings.load().database
        if file.resolve() == target.resolve():
            stop("That is the database itself. Name a backup.")
        with upkeep.claimed(target):
            kept = upkeep.restore(file, target)
    typer.echo(f"Restored {target}." + (f" What it replaced is now {kept}." if kept else ""))


def export(
    match: Annotated[str, typer.Argument(help="The match's id, as in /match list.")],
    file: Annotated[Path, typer.Argument(help="Where to write the JSON.")],
) -> None:
    """Write out a whole match, with its hands and its seed."""

    async def read(manager: Manager) -> bytes:
        return await archive.export(manager.reader, (await manager.look(match)).match)

    with stopping_on_faults():
        require_no_database(file)
        data = with_manager(_existing_database(), read)
        with upkeep.replacing(file) as whole:
            whole.write_bytes(data)
    typer.echo(f"Exported match {match} as {file}. It holds every secret of the match.")


def import_(
    file: Annotated[Path, typer.Argument(help="A file from `longtable export`.")],
    server: Annotated[
        int | None, typer.Option(min=1, max=_LARGEST_ID, help="A new server id.")
    ] = None,
    channel: Annotated[
        int | None, typer.Option(min=1, max=_LARGEST_ID, help="A new channel id.")
    ] = None,
) -> None:
    """Add an exported match, whole or not at all."""
    if server and not channel:
        stop("--server needs --channel too, since the old channel is not on the new server.")
    with stopping_on_faults():
        with file.open("rb") as stream:
            data = stream.read(archive.LARGEST + 1)
        if len(data) > archive.LARGEST:
            stop(f"{file} is over {archive.LARGEST >> 20} MB, far more than any match's export.")
        try:
            text = settings.decoded(data)
        except UnicodeError:
            stop(f"{file} is in an encoding that I can't read. Save it as UTF-8.")
        match = with_manager(
            settings.load().database,
            lambda manager: archive.restore(manager, text, server, channel),
        )
    typer.echo(f"Imported match {match.id} ({match.status}) into channel {match.channel_id}.")


def with_manager(path: Path, work: Callable[[Manager], Awaitable[T]]) -> T:
    if not path.exists() or upkeep.version(path) < len(upkeep.MIGRATIONS):
        with upkeep.claimed(path):
            upkeep.migrate(path)

    async def opened() -> T:
        async with database.opened(path) as store:
            manager = new_manager(store, Clock())
            await manager.recall_uptime()
            return await work(manager)

    return asyncio.run(opened())


def _existing_database() -> Path:
    path = settings.load().database
    if not path.exists():
        stop(f"There is no database at {path}. Check LONGTABLE_DATABASE.")
    return path
