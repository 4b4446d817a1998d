"""Checking a club's set of components, in a process that is stopped if it takes too long."""

from functools import partial

from bot.worker.process import Worker, WorkerFault
from render import trial
from rules.sets.files import ClubSet
from rules.sets.syntax import BadSet, require_small
from rules.text import tr

TIMEOUT = 60  # seconds


async def checked(data: bytes) -> tuple[ClubSet, bytes]:
    """The set in a file, and a PNG of a game on it. Raises `BadSet`."""
    require_small(len(data))
    worker = Worker(TIMEOUT, urgent=True)
    try:
        return await worker.run("set", partial(trial.checked, data))
    except WorkerFault:
        raise BadSet.because(
            tr("The check did not finish in {seconds} seconds.", seconds=TIMEOUT),
            tr("Try again, or make the set smaller."),
        ) from None
    finally:
        await worker.stop()
