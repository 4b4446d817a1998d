"""A user's settings and absence."""

from bot.model.match import Match
from bot.model.profiles import Dms, Profile
from bot.model.saving import Report
from bot.times import dates, hours, offsets
from bot.times.clock import MINUTE
from bot.times.lengths import in_full, spoken
from bot.times.quiet import Hours
from bot.times.unreadable import Doubt
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import posts, words
from bot.ui.cards.card import WARNING, Card
from bot.ui.cards.settings import saving, zones

_DMS = {Dms.ON: "on", Dms.CLOSED: "refused by your privacy settings"}


def summary(profile: Profile, report: Report, now: float) -> Card:
    zone = words.literal(offsets.title(profile.zone)) if profile.has_zone else "not set, so UTC"
    first = f"after {in_full(profile.first_reminder)}" if profile.first_reminder else ""
    return saving.opening(report, buttons.SETTING).text(
        "### Your settings",
        f"**DMs:** {_DMS.get(profile.dms, 'off, so you are mentioned in the channel')}",
        f"**Time zone:** {zone}, where it is {zones.time_in(profile.zone, now)}",
        f"**Quiet hours:** {hours.written(profile.quiet) if profile.quiet else 'none'}",
        f"**First reminder:** {(first or 'as the server sets') if profile.reminders else 'off'}",
        f"**Boards:** {'text' if profile.text_boards else 'pictures'}",
        saving.language(profile.language),
        "-# Change one by giving it to /settings.",
    )


def add_next_steps(card: Card, profile: Profile, report: Report, here: Match | None) -> Card:
    """The night is offered only once it is known when their night is."""
    if profile.has_zone and not profile.quiet and "quiet_hours" not in report.unsaved:
        night = str(hours.written(hours.NIGHT)).partition(",")[0]
        card.buttons(buttons.QUIET_NIGHTS(f"🌙 Quiet from {night}", style=buttons.PRIMARY))
    return card.buttons(zones.pick_button(), back_button(here))


def dms_on() -> Card:
    return Card().text(
        "🔔 I'll DM you when it is your turn. Give me your time, and I can keep quiet at night."
    )


def back_button(here: Match | None) -> Button | None:
    return posts.play_button(here, "Back to the match") if here else None


def long_quiet_hours(quiet: Hours) -> Card:
    card = Card(WARNING).text(
        f"🌙 **Your quiet hours are {hours.written(quiet)} a day.**",
        "I tell you of no turn in all that time. Which did you mean? I won't ask again.",
    )
    labels = map(hours.written, [*hours.meant_instead(quiet), quiet])
    *others, keep = (saving.answer(buttons.SETTING, "quiet_hours", label) for label in labels)
    keep.label = "Keep them as they are"
    return card.buttons(*others, keep, across=1)


def snoozed(until: float | None) -> Card:
    if until is None:
        return Card().text("No match is waiting for you, so there is nothing to snooze.")
    comes = words.moment(until)
    return Card().text(f"💤 Your next reminder comes at {comes}. A turn limit still runs.")


def absence(profile: Profile, now: float, impatient: list[tuple[Match, float]]) -> Card:
    """`impatient` are the matches that will not wait so long, each with its holiday left."""
    if profile.away_until <= now:
        return Card().text("You are not away. To leave, use something like `/away until:3d`.")
    until, zone = profile.away_until, words.literal(offsets.title(profile.zone))
    length = in_full(max(1, round((until - now) / MINUTE)) * MINUTE)
    card = Card().text(
        f"🧳 You are away until {words.moment(until)}, which is {length} from now. Till then "
        "you get no reminders, and your clocks stop. You can still play.",
        f"-# That is {dates.written(until, profile.zone)}, {zone}.",
    )
    if impatient:
        card.text("⚠️ **These will not wait that long**, and will warn you before your time is up:")
        card.listing(
            f"- {words.title(match)} in {words.place(match)}: "
            f"{spoken(left) if left else 'no'} holiday left"
            for match, left in impatient
        )
    if profile.has_zone:
        return card.buttons(buttons.AWAY("I'm back", 0))
    card.text("-# If you meant your own time, pick your time zone and use /away again.")
    return card.buttons(buttons.AWAY("I'm back", 0), zones.pick_button())


def when_back(doubt: Doubt[float]) -> Card:
    card = Card(WARNING).text(
        f"**Not saved yet.** {doubt.question}", f"-# You typed: {words.literal(doubt.typed)}"
    )
    answers = (buttons.AWAY(label, int(time)) for label, time in doubt.answers.items())
    return card.buttons(*answers, across=2)
