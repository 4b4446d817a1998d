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
from bot.ui.cards.settings import answers, saving, zones
from rules.text import Text, sentences, tr

_DMS = {
    Dms.ON: tr("**DMs:** on"),
    Dms.CLOSED: tr("**DMs:** blocked by your privacy settings"),
}


def summary(profile: Profile, report: Report, now: float) -> Card:
    time, zone = zones.time_in(profile.zone, now), words.literal(offsets.title(profile.zone))
    return saving.opening(report, buttons.SETTING).text(
        words.heading(tr("Your settings")),
        _DMS.get(profile.dms, tr("**DMs:** off, so you are mentioned in the channel")),
        tr("**Time zone:** {zone}, where it is {time}", zone=zone, time=time)
        if profile.has_zone
        else tr("**Time zone:** not set, so UTC, where it is {time}", time=time),
        tr("**Quiet hours:** {hours}", hours=hours.written(profile.quiet))
        if profile.quiet
        else tr("**Quiet hours:** none"),
        _first_reminder(profile),
        tr("**Boards:** text") if profile.text_boards else tr("**Boards:** pictures"),
        saving.language(profile.language),
    )


def _first_reminder(profile: Profile) -> Text:
    if not profile.reminders:
        return tr("**First reminder:** off")
    if profile.first_reminder:
        return tr("**First reminder:** after {length}", length=in_full(profile.first_reminder))
    return tr("**First reminder:** as the server sets")


def add_next_steps(card: Card, profile: Profile, report: Report, here: Match | None) -> Card:
    """The night is offered only once it is known when their night is."""
    if profile.has_zone and not profile.quiet and "quiet_hours" not in report.unsaved:
        card.buttons(
            buttons.QUIET_NIGHTS(tr("🌙 Quiet from 22:00 to 08:00"), style=buttons.PRIMARY)
        )
    if any(isinstance(reason, Doubt) for reason in report.unsaved.values()):
        return card.buttons(zones.pick_button(), back_button(here))  # their answers fill the card
    return card.buttons(*_changes(profile), back_button(here), buttons.home(), across=2)


def _changes(profile: Profile) -> list[Button]:
    has_dms, as_text = profile.dms is Dms.ON, profile.text_boards
    boards = tr("Use pictures") if as_text else tr("Use text boards")
    return [
        buttons.SETTINGS(tr("🧳 Going away"), "away"),
        buttons.DMS(tr("Turn DMs off") if has_dms else tr("Turn DMs on"), int(not has_dms)),
        buttons.SETTINGS(tr("Quiet hours"), "quiet_hours"),
        buttons.SETTINGS(tr("Reminders"), "first_reminder"),
        zones.pick_button(),
        buttons.PRIVACY(tr("My data")),
        buttons.SETTINGS(tr("🌐 Language"), "language"),
        buttons.SETTING(boards, "text_boards", "no" if as_text else "yes"),
    ]


def dms_on() -> Card:
    return Card().text(
        tr("🔔 I'll DM you when it is your turn. Tell me your time, and I can keep quiet at night.")
    )


def back_button(here: Match | None) -> Button | None:
    return posts.play_button(here, tr("Back to the match")) if here else None


def long_quiet_hours(quiet: Hours) -> Card:
    card = Card(WARNING).text(
        tr("🌙 **Your quiet hours are {hours} a day.**", hours=hours.written(quiet)),
        tr("In all that time I won't tell you of a turn. Which did you mean? I won't ask again."),
    )
    labels = map(hours.written, [*hours.meant_instead(quiet), quiet])
    *others, keep = (saving.answer(buttons.SETTING, "quiet_hours", label) for label in labels)
    keep.label = str(tr("Keep them as they are"))
    return card.buttons(*others, keep, across=1)


def snoozed(until: float | None) -> Card:
    if until is None:
        return Card().text(tr("No match is waiting for you, so no reminder is coming."))
    return Card().text(
        tr(
            "💤 Your next reminder comes at {time}. Any time limit still runs.",
            time=words.moment(until),
        )
    )


def absence(profile: Profile, now: float, too_short: list[tuple[Match, float]]) -> Card:
    """`too_short` are the matches whose holiday will not last, each with what is left of it."""
    if profile.away_until <= now:
        return answers.going_away().lead_with(tr("You are not away."))
    until, zone = profile.away_until, words.literal(offsets.title(profile.zone))
    card = Card().text(
        tr(
            "🧳 You are away until {time}, which is {length} from now. Until then "
            "you get no reminders, and your time does not run. You can still play.",
            time=words.moment(until),
            length=in_full(max(1, round((until - now) / MINUTE)) * MINUTE),
        ),
        words.small(
            tr("That is {date}, {zone}.", date=dates.written(until, profile.zone), zone=zone)
        ),
    )
    if too_short:
        card.text(tr("⚠️ **These matches will not wait that long:**"))
        card.listing(f"- {_holiday_left(match, left)}" for match, left in too_short)
    back = buttons.AWAY(tr("I'm back"), 0)
    if profile.has_zone:
        return card.buttons(back, buttons.home())
    card.text(words.small(tr("If you meant your own time, pick your time zone and choose again.")))
    return card.buttons(back, zones.pick_button())


def _holiday_left(match: Match, left: float) -> Text:
    game, channel = words.full_title(match), words.place(match)
    if not left:
        return tr("{game} in {channel}: no holiday left", game=game, channel=channel)
    return tr(
        "{game} in {channel}: {length} of holiday left",
        length=spoken(left),
        game=game,
        channel=channel,
    )


def when_back(doubt: Doubt[float]) -> Card:
    card = Card(WARNING).text(
        sentences(tr("**Not saved yet.**"), doubt.question),
        words.small(tr("You typed: {typed}", typed=words.literal(doubt.typed))),
    )
    times = (buttons.AWAY(label, int(time)) for label, time in doubt.answers.items())
    return card.buttons(*times, across=2)
