"""Slowing a crash loop. Discord resets the token of a bot that connects 1,000 times in a day."""

from collections.abc import Sequence
from pathlib import Path

from bot.times.clock import HOUR

FREE_STARTS = 10  # in an hour
LONGEST_WAIT = 120  # seconds, which allows 720 a day


def wait_after(starts: Sequence[float], now: float) -> float:
    """It doubles with each start in the last hour, beyond the free ones."""
    recent = [start for start in starts if abs(now - start) < HOUR]
    if len(recent) < FREE_STARTS:
        return 0
    wait = min(2 ** min(len(recent) - FREE_STARTS + 1, 10), LONGEST_WAIT)
    return float(min(wait, max(0, recent[-1] + wait - now)))


def note_start(database: Path, now: float) -> float:
    """Returns how long to wait before connecting.

    The starts are in a file of their own, since the database may be what makes the bot crash.
    """
    path = Path(f"{database}.starts")
    try:
        lines = path.read_bytes().split() if path.exists() else []
        starts = [int(line) for line in lines if line.isdigit()]
        wait = wait_after(starts, now)
        path.write_text("\n".join(map(str, [*starts[-99:], round(now + wait)])))
    except OSError:
        return LONGEST_WAIT  # with no count, any start may be one too many
    return wait
