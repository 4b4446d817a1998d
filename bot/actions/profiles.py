"""A user's settings and absences, and what they can say to a reminder."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.matches import reminders
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.placeholders import moment, person
from bot.model.profiles import Dms, Profile
from bot.model.refusals import Refusal
from bot.storage import matches, outbox, profiles
from bot.times import dates, hours, lengths, zones


@dataclass(frozen=True, kw_only=True)
class Changes:
    """As typed. None leaves a setting alone."""

    dms: bool | None = None
    time_zone: str | None = None
    quiet_hours: str | None = None
    first_reminder: str | None = None
    text_boards: bool | None = None


class WhichDay(NamedTuple):
    """A typed date that could mean any of these times."""

    times: list[float]
    zone: str


async def load(manager: Manager, member: Member) -> Profile:
    return await profiles.load(manager.reader, member.id)


async def change(manager: Manager, member: Member, changes: Changes) -> Profile:
    async with profiles.editing(manager.database, member.id) as profile:
        if changes.dms is not None:
            profile.dms = Dms.ON if changes.dms else Dms.OFF
        if changes.time_zone is not None:
            profile.zone = zones.zone_named(changes.time_zone)
        if (quiet := changes.quiet_hours) is not None:
            profile.quiet = None if _word(quiet) in lengths.OFF else hours.quiet_hours(quiet)
        if (first := changes.first_reminder) is not None:
            profile.reminders = _word(first) not in lengths.OFF
            unset = _word(first) in (*lengths.OFF, "default", "on")
            profile.first_reminder = None if unset else lengths.duration(first)
        if changes.text_boards is not None:
            profile.text_boards = changes.text_boards
    await _reschedule(manager, member, afresh=changes.first_reminder is not None)
    return profile


async def stop_reminders(manager: Manager, member: Member) -> None:
    async with profiles.editing(manager.database, member.id) as profile:
        profile.reminders = False


async def snooze(manager: Manager, member: Member, seconds: float) -> float | None:
    """Put off every reminder that is coming. Returns until when, if there were any."""
    until, theirs = None, await matches.played_by(manager.reader, member.id)
    async with manager.at_all(match.id for match in theirs) as tables:
        for table in tables:
            if (wait := table.match.wait) and wait.user_id == member.id and wait.reminders.sent:
                reminders.snooze(table, wait, seconds)
                until = wait.reminders.due_at
    return until


async def go_away(manager: Manager, member: Member, typed: str) -> Profile | WhichDay:
    if _word(typed) in (*lengths.OFF, "back", "now"):
        return await be_away(manager, member, 0)
    zone = (await load(manager, member)).zone
    times = dates.return_times(typed, manager.clock.now(), zone)
    return (
        WhichDay(times, zone) if len(times) > 1 else await be_away(manager, member, int(times[0]))
    )


async def be_away(manager: Manager, member: Member, until: int) -> Profile:
    """With 0, come back."""
    now = manager.clock.now()
    if until and not now < until <= now + lengths.LONGEST:
        raise Refusal("An absence must end within the next 90 days, such as `/away until:3d`.")
    async with profiles.editing(manager.database, member.id) as profile:
        changed = max(profile.away_until, now) != max(until, now)
        profile.away_until = until
    if changed:
        news = f"is away until {moment(until)}" if until else "is back"
        await _reschedule(manager, member, news=f"🧳 {person(member.id)} {news}.")
    return profile


async def _reschedule(
    manager: Manager, member: Member, *, afresh: bool = False, news: str = ""
) -> None:
    """Fit a user's reminders and turn limits to their changed settings."""
    theirs = await matches.played_by(manager.reader, member.id)
    async with manager.at_all(match.id for match in theirs) as tables:
        for table in tables:
            match = table.match
            if news and not match.practice and not match.trouble:
                table.say(news)
            if match.wait and match.wait.user_id == member.id:
                reminders.fit_settings(table, match.wait, afresh)
    async with manager.database.transaction() as db:
        await outbox.schedule(db, outbox.user_lane(member.id), manager.clock.now())


def _word(text: str) -> str:
    return text.strip().lower()
