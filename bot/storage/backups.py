"""The bot's own backups, in `backups/` beside the database: making, listing and expiring them."""

import shutil
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from glob import escape
from pathlib import Path
from typing import NamedTuple

from bot.model.refusals import StorageFault
from bot.storage import upkeep
from bot.times.clock import DAY, WEEK

DAILY, WEEKLY = 7, 4
LONGEST_KEPT = 5 * WEEK
RESERVE = 200 * 2**20  # bytes that a backup leaves free, for play to go on

_STAMP = "%Y-%m-%d-%H%M%S"


class Backup(NamedTuple):
    made: datetime
    path: Path

    def age(self, now: float) -> float:
        """One that a wrong clock has dated ahead is old too."""
        return abs(now - self.made.timestamp())


def folder_of(database: Path) -> Path:
    return database.resolve().parent / "backups"


def name_for(database: Path, now: float) -> str:
    return f"{database.stem}-{datetime.fromtimestamp(now, UTC):{_STAMP}}.sqlite3"


def listed(database: Path, now: float) -> list[Backup]:
    """The newest first. A file with any other name is the operator's, and is left alone."""
    found = []
    for path in folder_of(database).glob(f"{escape(database.stem)}-*.sqlite3"):
        with suppress(ValueError):
            stamp = path.stem.removeprefix(f"{database.stem}-")
            found.append(Backup(datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC), path))
    return sorted(found, key=lambda backup: backup.age(now))


def set_aside(database: Path) -> list[Path]:
    """The copies made before a migration or a restore."""
    path = database.resolve()
    kinds = (".format-*.backup*", ".replaced-*")
    return sorted(each for kind in kinds for each in path.parent.glob(escape(path.name) + kind))


def require_not_lost(database: Path, now: float) -> None:
    """An empty club would play on, and its backups would push the real ones out."""
    if not (database.exists() and upkeep.version(database)) and listed(database, now):
        raise StorageFault(
            f"The database {database} is missing or empty, but it has backups. `longtable restore` "
            f"lists them. To start afresh, move {folder_of(database)} away."
        )


def is_due(database: Path, now: float) -> bool:
    return not any(backup.age(now) < DAY for backup in listed(database, now))


def make(database: Path, now: float) -> Path:
    """A checked copy. Older ones give way if the disk is short, but never the last."""
    with writable_folder(database) as folder:
        _make_room(database, listed(database, now)[1:])
        upkeep.back_up(database, target := folder / name_for(database, now))
    return target


@contextmanager
def writable_folder(database: Path) -> Iterator[Path]:
    folder = folder_of(database)
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        upkeep.give_to_folders_owner(folder)
        yield folder
    except OSError as error:
        raise StorageFault(f"{folder} cannot be written: {error.strerror}.") from error


def remove_unfinished(database: Path) -> None:
    """What a kill in the middle of a backup left."""
    for path in folder_of(database).glob(f"{escape(database.stem)}-*.partial*"):
        path.unlink()


def expire(database: Path, now: float) -> None:
    backups = listed(database, now)
    for backup in set(backups) - set(to_keep(backups, now)):
        backup.path.unlink()
    for path in set_aside(database) if backups else ():
        if now - path.stat().st_mtime > LONGEST_KEPT:
            path.unlink()


def to_keep(backups: Sequence[Backup], now: float) -> list[Backup]:
    """Of some that are newest first: the last of seven days, and of four weeks before those."""
    recent = [backup for backup in backups if backup.age(now) <= LONGEST_KEPT]
    daily = _last_of_each(recent, datetime.date)[:DAILY]
    earlier = [backup for backup in recent if backup.made < daily[-1].made]
    weekly = _last_of_each(earlier, lambda made: made.isocalendar()[:2])[:WEEKLY]
    return [*daily, *weekly] or list(backups[:1])


def _last_of_each(
    backups: Iterable[Backup], period: Callable[[datetime], Hashable]
) -> list[Backup]:
    last: dict[Hashable, Backup] = {}
    for backup in backups:
        last.setdefault(period(backup.made), backup)
    return list(last.values())


def _make_room(database: Path, spare: list[Backup]) -> None:
    folder = folder_of(database)
    size = sum(path.stat().st_size for path in (database, Path(f"{database}-wal")) if path.exists())
    short = size + RESERVE - shutil.disk_usage(folder).free
    if short > sum(backup.path.stat().st_size for backup in spare):
        raise StorageFault(f"A backup needs {(short >> 20) + 1} MB more free in {folder}.")
    while short > 0:
        oldest = spare.pop().path
        short -= oldest.stat().st_size
        oldest.unlink()
