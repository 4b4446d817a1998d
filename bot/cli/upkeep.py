"""`longtable backup`, `restore`, `export` and `import`. All but `restore` work beside the bot."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from bot import settings
from bot.actions import archive
from bot.cli.arguments import require_no_database, stop, stopping_on_faults
from bot.jobs import installed
from bot.jobs.endings import new_manager
from bot.matches.manager import Manager
from bot.model.refusals import NoSuchMatch, StorageFault
from bot.storage import backups, database, upkeep
from bot.times.clock import Clock
from rules.wording import counted

T = TypeVar("T")

_LARGEST_ID = 2**63 - 1


def backup(
    file: Annotated[
        Path | None, typer.Argument(help="A file or a folder. By default, the bot's own backups/.")
    ] = None,
) -> None:
    """Copy the database. To restore, stop the bot and use `longtable restore`."""
    with stopping_on_faults():
        source, now, kept = _existing_database(), Clock().now(), None
        upkeep.version(source)
        if file is None:
            file = backups.make(source, now)
        else:
            file = file / backups.name_for(source, now) if file.is_dir() else file
            kept = upkeep.back_up(source, file)
    typer.echo(f"Backed up {source} as {file}.")
    if kept:
        typer.echo(
            f"The file that had that name holds matches or moves that the database does not, so "
            f"it is kept as {kept}. A purge or a restore explains that; nothing else does."
        )


def restore(
    file: Annotated[
        Path | None, typer.Argument(help="Without one, the backups are listed.")
    ] = None,
) -> None:
    """Replace the database with a backup. The bot must be stopped, and the old file is kept."""
    with stopping_on_faults():
        target = settings.load().database
        if file is None:
            _list_backups(target)
            return
        places = (file, backups.folder_of(target) / file, target.parent / file)
        file = next(filter(Path.is_file, places), None) or stop(
            f"There is no file {file}. `longtable restore` alone lists the backups."
        )
        if file.resolve() == target.resolve():
            stop("That is the database itself. Name a backup.")
        with upkeep.claimed(target):
            kept = upkeep.restore(file, target)
    typer.echo(f"Restored {target}." + (f" What it replaced is now {kept}." if kept else ""))


def _list_backups(database: Path) -> None:
    dated = [backup.path for backup in backups.listed(database, Clock().now())]
    paths = [*dated, *filter(upkeep.is_database, backups.set_aside(database))]
    if not paths:
        stop(f"There are no backups in {backups.folder_of(database)}.")
    for path in paths:
        holds = "cannot be read"
        with suppress(StorageFault):
            total, playing = upkeep.summary(path)
            holds = f"{counted(total, 'match', 'matches')}, {playing} open"
        typer.echo(f"{path}  {path.stat().st_size / 1e6:.1f} MB, {holds}")
    typer.echo(f"Times are UTC. Stop the bot, then use, say: longtable restore {paths[0].name}")


def export(
    match: Annotated[str, typer.Argument(help="The match's id, as in /match list.")],
    file: Annotated[Path, typer.Argument(help="Where to write the JSON.")],
) -> None:
    """Write out a whole match, with its hands and its seed."""
    match = match.lower()

    async def read(manager: Manager) -> bytes:
        return await archive.export(manager.reader, (await manager.look(match)).match)

    with stopping_on_faults():
        require_no_database(file)
        try:
            data = with_manager(_existing_database(), read)
        except NoSuchMatch:
            stop(f"This database has no match {match}. In Discord, /match list shows the ids.")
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
        text = settings.decoded(file, data)
        match = with_manager(
            settings.load().database,
            lambda manager: archive.restore(manager, text, server, channel),
        )
    typer.echo(f"Imported match {match.id} ({match.status}) into channel {match.channel_id}.")


def with_manager(path: Path, work: Callable[[Manager], Awaitable[T]]) -> T:
    backups.require_not_lost(path, Clock().now())
    if not path.exists() or upkeep.version(path) < len(upkeep.MIGRATIONS):
        with upkeep.claimed(path):
            upkeep.migrate(path)

    async def opened() -> T:
        async with database.opened(path) as store:
            manager = new_manager(store, Clock())
            await manager.load_uptime()
            await installed.load_known(manager)
            return await work(manager)

    return asyncio.run(opened())


def _existing_database() -> Path:
    path = settings.load().database
    backups.require_not_lost(path, Clock().now())
    if not path.exists():
        stop(f"There is no database at {path}. Check LONGTABLE_DATABASE.")
    return path
