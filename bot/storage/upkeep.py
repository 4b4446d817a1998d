"""Looking after the file itself: claiming it, migrating it, copying it and checking it."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from itertools import count
from pathlib import Path
from tempfile import mkstemp

from filelock import FileLock, Timeout

from bot.model.refusals import StorageFault
from bot.storage import format_1, format_2

# secure_delete, so that what a player asks us to forget does not linger in free pages.
# fullfsync, because on macOS nothing less reaches the disk.
PRAGMAS = (
    "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; "
    "PRAGMA secure_delete = ON; PRAGMA cache_size = -512;"  # KB: the system caches the file too
)

_APPLICATION_ID = int.from_bytes(b"LgTb")
_HEADER = b"SQLite format 3\0"
_COMPANIONS = ("-wal", "-shm", "-journal", ".lock", ".starts")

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
        give_to_folders_owner(Path(lock.lock_file))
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
    if done:
        # By these, releases up to 1.1.0 would skip publishing their commands after a rollback.
        with _connected(path) as connection:
            connection.execute("DELETE FROM facts WHERE name IN ('commands', 'command ids')")
    if 0 < done < len(MIGRATIONS):
        with replacing(backup := path.with_name(f"{path.name}.format-{done}.backup")) as copy:
            _copy(path, copy)
            _keep_if_fuller(backup, copy)
    with suppress(OSError):  # someone else's file stays as they set it
        path.chmod(0o600)
    with _connected(path) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        for name, function in format_1.SQL_FUNCTIONS.items():
            connection.create_function(name, -1, function)
        connection.create_function("match_from_format_2", 3, format_2.stored_match)
        connection.create_function("ending_from_format_2", 2, format_2.stored_ending)
        for number, script in enumerate(MIGRATIONS[done:], done + 1):
            connection.executescript(
                f"BEGIN; {script}; PRAGMA user_version = {number};"
                f"PRAGMA application_id = {_APPLICATION_ID}; COMMIT;"
            )


def back_up(path: Path, target: Path) -> Path | None:
    """A consistent, checked copy, safe while the bot runs.

    An earlier backup that holds more than this one is not replaced. Returns where that went.
    """
    require_spare(target, path)
    with replacing(target) as copy:
        _copy(path, copy)
        if not version(copy) or _damage_or_fault(copy):
            raise StorageFault(
                f"{path} is empty or damaged, so no backup was made, and {target} is as it was. "
                "Use `longtable doctor`."
            )
        return _keep_if_fuller(target, copy)


def require_spare(target: Path, path: Path) -> None:
    """Refuse to write a file that is part of the database at `path`, or of any that is in use."""
    own = [Path(f"{path.resolve()}{suffix}") for suffix in ("", *_COMPANIONS)]
    if target.resolve() in own or (target.exists() and path.exists() and target.samefile(path)):
        raise StorageFault(f"{target} is the database itself. Name another file.")
    if Path(f"{target.resolve()}.lock").exists() and in_use(target):
        raise StorageFault(f"A Longtable is running on {target}. Name another file.")


def is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_HEADER)) == _HEADER


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A file that only its owner can read. It becomes `target` once it is whole and on the disk."""
    target = target.resolve()
    if target.exists() and not target.is_file():
        raise StorageFault(f"{target} is not a file. Name one.")
    try:
        handle, name = mkstemp(".partial", f"{target.name}.", target.parent)
    except OSError as error:
        raise StorageFault(f"{target} cannot be written: {error.strerror}.") from error
    os.close(handle)
    try:
        yield Path(name)
        with Path(name).open("r+b") as written:
            os.fsync(written.fileno())
        give_to_folders_owner(Path(name))
        Path(name).replace(target)
    finally:
        Path(name).unlink(missing_ok=True)


def give_to_folders_owner(path: Path) -> None:
    """Otherwise a command run with sudo would leave files that the service cannot open."""
    if sys.platform != "win32" and os.geteuid() == 0:
        folder = path.parent.stat()
        os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)


def summary(path: Path) -> tuple[int, int]:
    """How many matches a backup holds, and how many of them are open."""
    with _connected(path) as connection:
        total, playing = connection.execute("SELECT count(*), total(open) FROM matches").fetchone()
    return total, int(playing)


def restore(backup: Path, path: Path) -> Path | None:
    """Put a sound backup in place of a claimed file. Returns where the old one went, if any."""
    if not version(backup) or damage(backup):
        raise StorageFault(f"{backup} is not a sound backup. Try an earlier one.")
    path = path.resolve()
    names = (path.with_name(f"{path.name}.replaced-{number}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    with replacing(path) as incoming:
        _copy(backup, incoming)
        _end_web_access(incoming)
        # A write-ahead log left behind by a crash would be played into the backup and ruin it.
        for suffix in ("", "-wal", "-shm"):
            if (old := Path(f"{path}{suffix}")).exists():
                old.replace(f"{kept}{suffix}").touch()  # it expires five weeks from now
    return kept if kept.exists() else None


def damage(path: Path) -> list[str]:
    """What SQLite's integrity check finds. It reads the whole file."""
    with _connected(path) as connection:
        found = connection.execute("PRAGMA integrity_check(5)").fetchall()
    return [" ".join(finding.split()) for (finding,) in found if finding != "ok"]


def _damage_or_fault(path: Path) -> bool:
    try:
        return bool(damage(path))
    except StorageFault:
        return True


def _copy(path: Path, target: Path) -> None:
    with _connected(path) as source, _connected(target) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # one file, with no -wal beside it


def _end_web_access(path: Path) -> None:
    """A backup cannot know which sign-ins and links were ended after it was made."""
    with _connected(path) as connection:
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        for table in tables & {"sessions", "publications"}:  # older formats have neither
            connection.execute(f"DELETE FROM {table}")


def _keep_if_fuller(old: Path, new: Path) -> Path | None:
    """Move a backup aside if it holds more than the one that will replace it. Returns where to."""
    if not is_database(old) or _covers(new, old):
        return None
    return old.resolve().replace(_free_name(old.with_name(f"{old.name}.kept")))


def _covers(new: Path, old: Path) -> bool:
    """Whether every open match and log entry of one backup is in another."""
    try:
        with _connected(new) as connection:
            connection.execute("ATTACH ? AS old", (str(old),))
            return not connection.execute(
                "SELECT id, -1 FROM old.matches WHERE open "
                "UNION ALL SELECT match_id, number FROM old.log "
                "EXCEPT SELECT id, -1 FROM main.matches "
                "EXCEPT SELECT match_id, number FROM main.log LIMIT 1"
            ).fetchone()
    except StorageFault:
        return False  # it is not ours, or is too damaged to tell


def _free_name(path: Path) -> Path:
    names = (path.with_name(f"{path.name}-{number}") for number in count(2))
    return next(name for name in names if not name.exists()) if path.exists() else path


@contextmanager
def _connected(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        if not path.exists():
            path.touch(mode=0o600)  # it holds every hand and seed
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("PRAGMA fullfsync = ON")
            yield connection
    except sqlite3.DatabaseError as error:
        damaged = type(error) is sqlite3.DatabaseError  # its subclasses have other causes
        remedy = " `longtable restore` lists the backups." if damaged else ""
        raise StorageFault(f"{path} cannot be used: {error}.{remedy}") from error
    except OSError as error:
        raise StorageFault(f"{path} cannot be written: {error.strerror}.") from error
