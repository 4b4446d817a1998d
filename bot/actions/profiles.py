"""A user's settings and absences, and what they can say to a reminder."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from bot.matches.manager import Manager
from bot.matches.waits import reminders, timer
from bot.model.actors import Member
from bot.model.match import Match
from bot.model.placeholders import moment, person
from bot.model.profiles import Dms, Profile, absence_left
from bot.model.refusals import Refusal, StorageFault
from bot.model.saving import Report
from bot.notices import policy
from bot.storage import matches, outbox, profiles
from bot.times import dates, hours, lengths, offsets, zones
from bot.times.foreign import says
from bot.times.places import Place
from rules.text import Text, tr

_DEFAULT = ("default", "reset", "on", "yes", "true")
_BACK = ("back", "now", "im back", "i am back", "back now", "cancel", "end", "stop")


@dataclass(frozen=True, kw_only=True)
class Changes:
    """As typed. None leaves a setting alone."""

    dms: bool | None = None
    time_zone: str | None = None
    quiet_hours: str | None = None
    first_reminder: str | None = None
    text_boards: bool | None = None
    language: str | None = None  # empty to follow Discord


async def load(manager: Manager, member: Member) -> Profile:
    return await profiles.load(manager.reader, member.id)


async def of_user(manager: Manager, user_id: int) -> Profile:
    return await profiles.load(manager.reader, user_id)


async def note_press(manager: Manager, member: Member, locale: str) -> Profile:
    """Only an interaction tells a member's language, and that they are awake. A DM needs both."""
    profile, now = await load(manager, member), manager.clock.now()
    locale = "" if locale.startswith("en") else locale
    active_at = now if policy.press_matters(profile, now) else profile.active_at
    if (profile.locale, profile.active_at) != (locale, active_at):
        profile.locale, profile.active_at = locale, active_at
        with suppress(StorageFault):  # a full disk need not stop them from looking
            async with profiles.editing(manager.database, member.id) as stored:
                stored.locale, stored.active_at = locale, active_at
    return profile


async def prefers_text(manager: Manager, member: Member) -> bool:
    return (await load(manager, member)).text_boards


async def change(
    manager: Manager, member: Member, changes: Changes, *, picked: bool = False
) -> tuple[Profile, Report]:
    """Hours that were `picked` from a button, which shows their length, are never queried."""
    report, zone = Report(), None
    if changes.time_zone is not None:  # read first, so that no other writer waits for it
        with report.saving("time_zone"):
            zone = await asyncio.to_thread(zones.zone_named, changes.time_zone, manager.clock.now())
    async with profiles.editing(manager.database, member.id) as profile:
        if zone is not None:
            profile.zone, profile.utc_by_choice = zone, zone == "UTC"
        if changes.dms is not None:
            with report.saving("dms"):
                profile.dms = Dms.ON if changes.dms else Dms.OFF
        if (quiet := changes.quiet_hours) is not None:
            with report.saving("quiet_hours"):
                profile.quiet = None if lengths.is_off(quiet) else hours.quiet_hours(quiet)
                profile.asked_about_quiet = picked
        if changes.first_reminder is not None:
            with report.saving("first_reminder"):
                profile.reminders, profile.first_reminder = _reminders(changes.first_reminder)
        if changes.text_boards is not None:
            with report.saving("text_boards"):
                profile.text_boards = changes.text_boards
        if changes.language is not None:
            with report.saving("language"):
                profile.language = changes.language
    await _reschedule(manager, member, restart="first_reminder" in report.saved)
    return profile, report


async def note_asked_about_quiet_hours(manager: Manager, member: Member) -> None:
    async with profiles.editing(manager.database, member.id) as profile:
        profile.asked_about_quiet = True


async def places_like(manager: Manager, typed: str) -> list[Place]:
    return await asyncio.to_thread(zones.zones_like, typed, manager.clock.now())


async def present_offsets(manager: Manager) -> list[int]:
    return await asyncio.to_thread(offsets.present_offsets, manager.clock.now())


async def places_at(manager: Manager, offset: int) -> list[Place]:
    return await asyncio.to_thread(offsets.showing, offset, manager.clock.now())


async def stop_reminders(manager: Manager, member: Member) -> None:
    async with profiles.editing(manager.database, member.id) as profile:
        profile.reminders = False


async def snooze(manager: Manager, member: Member, seconds: float) -> float | None:
    """Postpone every reminder that is coming. Returns until when, if there were any."""
    if not (await load(manager, member)).reminders:
        raise Refusal(tr("Your reminders are off, so none is coming. /settings turns them on."))
    until, theirs = None, await matches.played_by(manager.reader, member.id)
    async with manager.at_all(match.id for match in theirs) as tables:
        for table in tables:
            wait = table.match.running_wait
            if wait and wait.user_id == member.id and wait.reminders.sent:
                until = reminders.snooze(table, wait, seconds)
    return until


async def go_away(manager: Manager, member: Member, typed: str) -> Profile:
    """Raises Doubt if that could be more than one time."""
    if lengths.is_off(typed) or says(typed, _BACK):
        return await be_away(manager, member, 0)
    zone = (await load(manager, member)).zone
    return await be_away(manager, member, int(dates.future_time(typed, manager.clock.now(), zone)))


async def be_away(manager: Manager, member: Member, until: int) -> Profile:
    """With 0, come back."""
    now = manager.clock.now()
    if until and not now < until <= now + lengths.LONGEST:
        raise Refusal(tr("An absence must end within the next 90 days, such as `/away until:3d`."))
    async with profiles.editing(manager.database, member.id) as profile:
        changed = max(profile.away_until, now) != max(until, now)
        profile.away_until = until
    if changed:
        player = person(member.id)
        news = tr("🧳 {player} is away until {time}.", player=player, time=moment(until))
        await _reschedule(
            manager, member, news if until else tr("🧳 {player} is back.", player=player)
        )
    return profile


async def _reschedule(
    manager: Manager, member: Member, news: Text | None = None, *, restart: bool = False
) -> None:
    """Fit a user's reminders and turn limits to their changed settings."""
    theirs = await matches.played_by(manager.reader, member.id)
    async with manager.at_all(match.id for match in theirs) as tables:
        for table in tables:
            match = table.match
            if news and match.allows.notifications and not match.trouble:
                table.say(news)
            if match.wait and match.wait.user_id == member.id:
                reminders.apply_settings(table, match.wait, restart)
    async with manager.database.transaction() as db:
        await outbox.schedule(db, outbox.user_lane(member.id), manager.clock.now())


def _reminders(typed: str) -> tuple[bool, float | None]:
    """Whether there are any, and when the first comes if that is not left to the server."""
    if lengths.is_off(typed):
        return False, None
    return True, None if says(typed, _DEFAULT) else lengths.duration(typed)


async def will_not_wait(manager: Manager, member: Member) -> list[tuple[Match, float]]:
    """The matches whose holiday is shorter than the member's absence, each with what is left."""
    short = []
    for match in await matches.played_by(manager.reader, member.id):
        table = await manager.look(match.id)
        absence = absence_left(table.profile(member.id).away_until, table.now)
        if member.id in table.match.people:
            left = timer.holiday_left(table, table.player(member.id))
            if left < absence:
                short.append((table.match, left))
    return short
