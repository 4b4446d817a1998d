"""A league's next step. It opens one table at most, so a large round is spread over many ticks."""

import logging

from bot.leagues import review, rounds, tables
from bot.leagues.change import NoSuchLeague, changing, load, lock
from bot.leagues.records import Phase, Problem
from bot.leagues.tables import Threads
from bot.matches.manager import Manager
from bot.model.refusals import StorageFault
from bot.notices.failures import RateLimited, Undeliverable, Unreached
from bot.notices.league_posts import StandingsPost
from bot.storage import leagues, outbox
from bot.times.clock import DAY

logger = logging.getLogger(__name__)

_A_TICK = 2  # leagues
_PAUSE = 15  # seconds, in which a request whose answer was lost has surely been carried out
_MOST_SWEPT = 200


async def due(manager: Manager) -> list[str]:
    return await leagues.due(manager.reader, manager.clock.now(), manager.uptime.now(), _A_TICK)


async def step(manager: Manager, threads: Threads, league_id: str) -> None:
    """A league that fails says so, and delays no other."""
    async with lock(manager, league_id):
        try:
            await _step(manager, threads, league_id)
        except StorageFault:
            raise
        except NoSuchLeague:
            async with manager.database.transaction() as db:
                await leagues.set_aside(db, league_id)
        except Undeliverable as refusal:
            logger.warning("League %s cannot open a table: %s", league_id, refusal)
            await tables.postpone(manager, league_id, Problem.CANNOT_OPEN, refusal.cause)
        except Unreached as fault:
            logger.warning("League %s will try again to open a table: %s", league_id, fault)
            pause = min(fault.seconds, tables.RETRY) if isinstance(fault, RateLimited) else _PAUSE
            async with changing(manager, league_id) as change:
                change.league.step_at = change.uptime + pause
        except Exception:
            logger.exception("League %s cannot go on", league_id)
            async with changing(manager, league_id) as change:
                change.report(Problem.FAILED)
                change.league.step_at = change.league.review_at = change.uptime + tables.RETRY
                if (starts_at := change.league.starts_at) is not None:
                    change.league.starts_at = max(starts_at, change.now + tables.RETRY)


async def _step(manager: Manager, threads: Threads, league_id: str) -> None:
    league = await load(manager.reader, league_id)
    if league.phase is Phase.ENTRY:
        await rounds.start_if_due(manager, league)
        return
    if league.review_at is not None and league.review_at <= manager.uptime.now():
        await review.review(manager, league)
        league = await load(manager.reader, league_id)
    if league.step_at is not None and league.step_at > manager.uptime.now():
        return
    if league.phase is Phase.RUNNING:
        league = await rounds.advance(manager, league_id)
    # A round's standings should be in the channel before the next round's threads are.
    queued = await outbox.next_due(
        manager.reader, outbox.league_lane(league_id), manager.clock.now()
    )
    if league.phase is Phase.RUNNING and not (queued and isinstance(queued.message, StandingsPost)):
        await tables.open_next(manager, threads, league)
    if Problem.FAILED in league.problems or (league.step_at is not None and not league.open):
        async with changing(manager, league_id) as change:
            change.resolve(Problem.FAILED)
            if not change.league.open:
                change.league.step_at = None


async def rights_changed(
    manager: Manager, server_id: int | None, channel_id: int | None = None
) -> None:
    """On one server or on any, something may have let the bot back in."""
    for league_id in await leagues.stuck(manager.reader, server_id):
        league = await leagues.load(manager.reader, league_id)
        if league is None or channel_id not in (None, league.channel_id):
            continue
        if Problem.CANNOT_OPEN in league.problems or Problem.CANNOT_POST in league.problems:
            async with changing(manager, league_id) as change:
                await rounds.try_again(change)


async def stalled(manager: Manager) -> list[str]:
    """Running leagues with no next event, which none should ever be."""
    return await leagues.stalled(manager.reader, manager.uptime.now() + DAY, _MOST_SWEPT)


async def sweep(manager: Manager) -> None:
    for league_id in await stalled(manager):
        logger.warning("The sweep is restarting league %s, which has nothing scheduled", league_id)
        try:
            async with changing(manager, league_id) as change:
                await rounds.try_again(change)
        except NoSuchLeague:
            async with manager.database.transaction() as db:
                await leagues.set_aside(db, league_id)
