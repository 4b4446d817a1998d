"""Looking after the file itself: claiming it, migrating it, copying it and checking it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from bot.model.refusals import StorageFault
from bot.storage import format_1

# secure_delete, so that what a player asks us to forget does not linger in free pages.
PRAGMAS = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"

_APPLICATION_ID = int.from_bytes(b"LgTb")

MIGRATIONS = [
    script.read_text(encoding="utf-8")
    for script in sorted((files(__package__) / "migrations").iterdir(), key=lambda file: file.name)
]


class InUse(StorageFault):
    pass


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Be the only bot on this database. The system ends the claim if the process dies."""
    lock = FileLock(f"{path.resolve()}.lock", thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=0.5)  # long enough to outlast a look by `in_use`
    except Timeout:
        raise InUse(
            f"Another Longtable is running on {path}. Stop it, or use another database."
        ) from None
    except OSError as error:
        raise StorageFault(f"{path} cannot be written: {error.strerror}.") from error
    try:
        yield
    finally:
        lock.release()


def in_use(path: Path) -> bool:
    try:
        with claimed(path):
            return False
    except InUse:
        return True


def version(path: Path) -> int:
    """How many migrations the file has had. Refuses one that this release must not touch."""
    with _connected(path) as connection:
        (number,) = connection.execute("PRAGMA user_version").fetchone()
        (owner,) = connection.execute("PRAGMA application_id").fetchone()
        empty = not connection.execute("SELECT 1 FROM sqlite_master").fetchone()
    if owner != _APPLICATION_ID and not empty:
        raise StorageFault(f"{path} belongs to another program. Name a different file.")
    if number > len(MIGRATIONS):
        raise StorageFault(
            f"{path} was written by a newer release (format {number}; this one reads up to "
            f"{len(MIGRATIONS)}). Upgrade Longtable, or restore a backup made before the upgrade."
        )
    return int(number)


def migrate(path: Path) -> None:
    """Bring a claimed file up to date, a migration to a transaction, after backing it up."""
    done = version(path)
    if 0 < done < len(MIGRATIONS):
        back_up(path, path.with_name(f"{path.name}.format-{done}.backup"))
    with _connected(path) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        for name, function in format_1.SQL_FUNCTIONS.items():
            connection.create_function(name, -1, function)
        for number, script in enumerate(MIGRATIONS[done:], done + 1):
            connection.executescript(
                f"BEGIN; {script}; PRAGMA user_version = {number};"
                f"PRAGMA application_id = {_APPLICATION_ID}; COMMIT;"
            )


def back_up(path: Path, target: Path) -> None:
    """A consistent copy, safe while the bot runs. `target` appears only once it is whole."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        with _connected(path) as source, _connected(partial) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # one file, with no -wal beside it
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def restore(backup: Path, path: Path) -> Path | None:
    """Put a sound backup in place of a claimed file. Returns where the old one went, if any."""
    if not version(backup) or damage(backup):
        raise StorageFault(f"{backup} is not a sound backup. Try an earlier one.")
    incoming = path.with_name(f"{path.name}.incoming")
    back_up(backup, incoming)
    names = (path.with_name(f"{path.name}.replaced-{number}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    # A write-ahead log left behind by a crash would be played into the backup and ruin it.
    for suffix in ("", "-wal", "-shm"):
        if (old := Path(f"{path}{suffix}")).exists():
            old.replace(f"{kept}{suffix}")
    incoming.replace(path)
    return kept if kept.exists() else None


def damage(path: Path) -> list[str]:
    """What SQLite's integrity check finds. It reads the whole file."""
    with _connected(path) as connection:
        found = connection.execute("PRAGMA integrity_check(5)").fetchall()
    return [" ".join(finding.split()) for (finding,) in found if finding != "ok"]


@contextmanager
def _connected(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        if not path.exists():
            path.touch(mode=0o600)  # it holds every hand and seed
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            yield connection
    except sqlite3.DatabaseError as error:
        raise StorageFault(f"{path} cannot be used: {error}.") from error
    except OSError as error:
        raise StorageFault(f"{path} cannot be written: {error.strerror}.") from error
