"""Delivering a league's posts. While they cannot be, they are kept and its tables play on."""

import logging
from contextlib import suppress
from functools import partial

from bot.jobs.delivery.errand import Errand
from bot.jobs.sender import Attempt, Undeliverable
from bot.leagues import news
from bot.leagues.change import changing
from bot.leagues.records import League, Phase, Problem
from bot.model.league_posts import EntrySheet, LeagueAlarm, LeagueNews, LeaguePost, StandingsPost
from bot.model.profiles import Dms
from bot.storage import leagues, outbox, profiles

logger = logging.getLogger(__name__)


async def deliver(errand: Errand, post: LeaguePost) -> None:
    manager, queued = errand.manager, errand.queued
    if isinstance(post, EntrySheet):  # one edit shows a whole rush of entries
        async with manager.database.transaction() as db:
            await outbox.drop_repeats(db, queued)
    league = await leagues.load(manager.reader, post.league_id)
    if league and isinstance(post, LeagueNews) and post.while_true:
        post.to = news.still_true(league, post.text, post.to)
    if league is None or _is_overtaken(league, post):
        await errand.strike_off()
        return
    pinged, now = _pinged(league, post), manager.clock.now()
    profile = await profiles.load(manager.reader, pinged or 0)
    if _is_for_organiser(post) and (later := profile.on_call_at(now)) > now:
        await errand.hold(later)
        return
    silent = not (isinstance(post, LeagueNews) and post.to) and (not pinged or profile.resting(now))
    if isinstance(post, LeagueAlarm):
        await _raise_alarm(errand, league, silent, profile.dms is Dms.ON and not silent)
        return
    try:
        message_id = await errand.once(
            partial(errand.sender.leagues.post, league, post, pinged), silent
        )
    except Undeliverable as refusal:
        await _park(errand, league, refusal)
        return
    async with changing(manager, league.id) as change:
        await outbox.remove(change.db, queued)
        if change.league.channel_id == league.channel_id:
            change.resolve(Problem.CANNOT_POST)
            if isinstance(post, EntrySheet):
                change.league.sheet_id = message_id


def _is_overtaken(league: League, post: LeaguePost) -> bool:
    if isinstance(post, LeagueNews) and post.for_organiser:
        return league.phase is not (Phase.RUNNING if post.slow else Phase.ENTRY)
    if isinstance(post, LeagueNews):
        return post.while_true and not post.to
    return isinstance(post, LeagueAlarm) and not league.stuck


def _pinged(league: League, post: LeaguePost) -> int | None:
    if isinstance(post, StandingsPost) and post.new_champion:
        return league.user_of(league.champion)
    return league.organiser_id if _is_for_organiser(post) else None


def _is_for_organiser(post: LeaguePost) -> bool:
    return isinstance(post, LeagueAlarm) or (isinstance(post, LeagueNews) and post.for_organiser)


async def _park(errand: Errand, league: League, refusal: Undeliverable) -> None:
    async with changing(errand.manager, league.id) as change:
        if change.league.channel_id != league.channel_id:
            return
        change.report(Problem.CANNOT_POST, refusal.cause)
        if league.open or not errand.worn_out:
            await outbox.failed(change.db, errand.queued, change.now + errand.delay_after(refusal))
        else:
            await outbox.empty(change.db, outbox.league_lane(league.id))


async def _raise_alarm(errand: Errand, league: League, silent: bool, by_dm: bool) -> None:
    """In its channel, or else by DM, or else in the hall."""
    sender = errand.sender

    async def send(attempt: Attempt) -> int:
        with suppress(Undeliverable):
            return await sender.leagues.alarm(league, league.channel_id, attempt)
        if by_dm and league.organiser:
            with suppress(Undeliverable):
                dm_id = await sender.open_dm(league.organiser.id)
                return await sender.leagues.alarm(league, dm_id, attempt)
        return await sender.leagues.alarm(league, None, attempt)

    try:
        await errand.once(send, silent)
    except Undeliverable:
        logger.warning("League %s is stuck, and nobody can be told", league.id)
    await errand.strike_off()
