"""A note of each Forget me, among the backups that still name that member, for after a restore."""

from glob import escape
from pathlib import Path
from typing import NamedTuple

from bot.storage import backups


class Erasure(NamedTuple):
    at: int
    user_id: int


def note(database: Path, erasure: Erasure) -> None:
    """The name says it all, so a full disk or a kill cannot leave half of one."""
    with backups.writable_folder(database):
        _path(database, erasure).touch(mode=0o600)


def listed(database: Path) -> list[Erasure]:
    """The oldest first."""
    paths = backups.folder_of(database).glob(f"{escape(database.stem)}.[0-9]*.[0-9]*.forgotten")
    return sorted(Erasure(*map(int, path.stem.split(".")[-2:])) for path in paths)


def expire(database: Path, now: float) -> None:
    """With the last backup that could be older."""
    made = (backup.made.timestamp() for backup in backups.listed(database, now))
    oldest = min([now - backups.LONGEST_KEPT, *made])
    for erasure in listed(database):
        if erasure.at < oldest:
            _path(database, erasure).unlink()


def _path(database: Path, erasure: Erasure) -> Path:
    return backups.folder_of(database) / f"{database.stem}.{erasure.at}.{erasure.user_id}.forgotten"
