"""Delivering a league's posts. While they cannot be, they are kept and its tables play on."""

import logging
from contextlib import suppress
from functools import partial

from bot.jobs.delivery import users
from bot.jobs.delivery.outgoing import Outgoing
from bot.jobs.sender import Attempt
from bot.leagues import news
from bot.leagues.change import changing
from bot.leagues.records import League, Phase, Problem
from bot.notices import policy
from bot.notices.failures import Undeliverable
from bot.notices.league_posts import EntrySheet, LeagueAlarm, LeagueNews, LeaguePost, StandingsPost
from bot.notices.messages import Invitation, Notice, Offer, Place
from bot.notices.policy import Way
from bot.storage import leagues, outbox, profiles

logger = logging.getLogger(__name__)


async def deliver(outgoing: Outgoing, post: LeaguePost) -> None:
    manager, queued = outgoing.manager, outgoing.queued
    if isinstance(post, EntrySheet):  # one edit shows a whole rush of entries
        async with manager.database.transaction() as db:
            await outbox.drop_repeats(db, queued)
    league = await leagues.load(manager.reader, post.league_id)
    if league is None or _is_outdated(league, post):
        await outgoing.remove()
        return
    pinged, now = _pinged(league, post), manager.clock.now()
    profile = await profiles.load(manager.reader, pinged or 0)
    if _is_for_organiser(post) and await outgoing.is_held_for(profile):
        return
    silent = pinged is None or not policy.may_disturb(profile, now)
    if isinstance(post, LeagueAlarm):
        await _raise_alarm(outgoing, league, silent, policy.way(profile, now) is Way.DM)
        return
    try:
        message_id = await outgoing.once(
            partial(outgoing.sender.leagues.post, league, post, pinged), silent
        )
    except Undeliverable as refusal:
        await _park(outgoing, league, refusal)
        return
    async with changing(manager, league.id) as change:
        await outbox.remove(change.db, queued)
        if change.league.channel_id == league.channel_id:
            change.resolve(Problem.CANNOT_POST)
            if isinstance(post, EntrySheet):
                change.league.sheet_id = message_id


async def deliver_notice(outgoing: Outgoing, notice: Notice) -> None:
    reader, now = outgoing.manager.reader, outgoing.manager.clock.now()
    league = await leagues.load(reader, notice.league_id)
    if league and notice.offer == Offer(Invitation.LEAGUE):
        current = news.still_true(league, notice.text, notice.mentioned)
        notice.others = [user_id for user_id in notice.others if user_id in current]
        notice.user_id = notice.user_id if notice.user_id in current else 0
    if league is None or not notice.mentioned:
        await outgoing.remove()
        return
    send = partial(outgoing.sender.leagues.notice, league, notice)
    if notice.place is Place.PRIVATE:
        await users.deliver_one(outgoing, notice, send)
        return
    called = await profiles.load_all(reader, notice.mentioned)
    awake = all(policy.may_disturb(profile, now, notice.urgency) for profile in called.values())
    try:
        await outgoing.once(partial(send, league.channel_id), silent=not awake)
    except Undeliverable as refusal:
        await _park(outgoing, league, refusal)
    else:
        await outgoing.remove()


def _is_outdated(league: League, post: LeaguePost) -> bool:
    if isinstance(post, LeagueNews) and post.for_organiser:
        return league.phase is not (Phase.RUNNING if post.slow else Phase.ENTRY)
    return isinstance(post, LeagueAlarm) and not league.stuck


def _pinged(league: League, post: LeaguePost) -> int | None:
    if isinstance(post, StandingsPost) and post.new_champion:
        return league.user_of(league.champion)
    return league.organiser_id if _is_for_organiser(post) else None


def _is_for_organiser(post: LeaguePost) -> bool:
    return isinstance(post, LeagueAlarm) or (isinstance(post, LeagueNews) and post.for_organiser)


async def _park(outgoing: Outgoing, league: League, refusal: Undeliverable) -> None:
    async with changing(outgoing.manager, league.id) as change:
        if change.league.channel_id != league.channel_id:
            return
        change.report(Problem.CANNOT_POST, refusal.cause)
        if league.open or not outgoing.retries_exhausted:
            await outbox.failed(
                change.db, outgoing.queued, change.now + outgoing.delay_after(refusal)
            )
        else:
            await outbox.empty(change.db, outbox.league_lane(league.id))


async def _raise_alarm(outgoing: Outgoing, league: League, silent: bool, by_dm: bool) -> None:
    """In its channel, or else by DM, or else in the hall."""
    sender = outgoing.sender

    async def send(attempt: Attempt) -> int:
        with suppress(Undeliverable):
            return await sender.leagues.alarm(league, league.channel_id, attempt)
        if by_dm and league.organiser:
            with suppress(Undeliverable):
                dm_id = await sender.open_dm(league.organiser.id)
                return await sender.leagues.alarm(league, dm_id, attempt)
        return await sender.leagues.alarm(league, None, attempt)

    try:
        await outgoing.once(send, silent)
    except Undeliverable:
        logger.warning("League %s is stuck, and nobody can be told", league.id)
    await outgoing.remove()
