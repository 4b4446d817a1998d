"""What can be wrong with a running bot, as both `doctor` and the owner's alerts tell it."""

import shutil
from pathlib import Path

from bot.matches.manager import Manager
from bot.storage import matches, outbox
from bot.times.clock import MINUTE
from bot.times.lengths import spoken
from rules.wording import counted

LEAST_FREE = 150 * 2**20  # bytes
LATE = 15 * MINUTE
LONGEST_SILENCE = 3 * MINUTE  # of the scheduler


def free_space(database: Path) -> tuple[Path, int]:
    folder = next(folder for folder in database.resolve().parents if folder.exists())
    return folder, shutil.disk_usage(folder).free


def full_disk(database: Path) -> str | None:
    folder, free = free_space(database)
    return (
        f"Only {free >> 20} MB is free in {folder}. Make room there." if free < LEAST_FREE else None
    )


async def late_posts(manager: Manager) -> str | None:
    """Without those of a stuck match, whose moderators have been told what to do."""
    late, backlog = 0, await outbox.backlog(manager.reader, manager.clock.now(), LATE)
    for match_id, posts in backlog.items():
        match = await matches.load(manager.reader, match_id)
        late += 0 if match and match.trouble else posts
    return f"{counted(late, 'post')} undelivered for over {spoken(LATE)}." if late else None
