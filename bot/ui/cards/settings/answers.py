"""A page for each of a member's settings, with the usual answers as buttons."""

from bot import languages
from bot.model.profiles import Profile
from bot.times.clock import DAY, HOUR
from bot.times.daytimes import on_the_clock
from bot.times.lengths import in_full
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import words
from bot.ui.cards.card import Card
from rules.text import Wording, tr

_NIGHTS = (22, 8), (23, 7), (21, 7), (0, 9)
_FIRST_REMINDERS = 3, 12, 24, 48  # hours
_ABSENCES = 1, 3, 7, 14  # days


def quiet_hours(profile: Profile) -> Card:
    card = Card().text(
        words.heading(tr("Quiet hours")),
        tr("In these hours I do not disturb you, and your time bank does not run."),
    )
    answers = [
        _answer(
            tr("{start} to {end}", start=on_the_clock(start * 60), end=on_the_clock(end * 60)),
            "quiet_hours",
            f"{start:02}.00 to {end:02}.00",
            profile.quiet == (start * 60, end * 60),
        )
        for start, end in _NIGHTS
    ]
    none = _answer(tr("No quiet hours"), "quiet_hours", "off", not profile.quiet)
    other = buttons.TYPE_QUIET_HOURS(tr("Other hours…"))
    return card.buttons(*answers, none, other, across=2).buttons(back())


def first_reminder(profile: Profile) -> Card:
    card = Card().text(
        words.heading(tr("Reminders")),
        tr("If you have not played your turn, when should I first remind you?"),
    )
    after = profile.first_reminder if profile.reminders else 0
    answers = [
        _answer(
            tr("After {length}", length=in_full(n * HOUR)),
            "first_reminder",
            f"{n}h",
            after == n * HOUR,
        )
        for n in _FIRST_REMINDERS
    ]
    answers += [
        _answer(tr("As the server sets"), "first_reminder", "default", after is None),
        _answer(tr("Never"), "first_reminder", "off", after == 0),
    ]
    return card.buttons(*answers, across=2).buttons(back())


def language(profile: Profile) -> Card:
    card = Card().text(words.heading(tr("Language")), tr("For your own screens and DMs."))
    answers = [
        _answer(languages.own_name(each), "language", code, code == profile.language)
        for code, each in languages.INSTALLED.items()
    ]
    auto = _answer(tr("As in Discord"), "language", "", not profile.language)
    return card.buttons(*answers, across=2).buttons(back(), auto)


def going_away() -> Card:
    card = Card().text(
        words.heading(tr("How long will you be away?")),
        tr("I tell the other players, and send you no reminders. You can come back sooner."),
    )
    answers = (buttons.AWAY_FOR(in_full(days * DAY), days) for days in _ABSENCES)
    return card.buttons(*answers, across=2).buttons(back(), buttons.TYPE_AWAY(tr("Until a date…")))


def back() -> Button:
    return buttons.SETTINGS(tr("‹ Settings"), "")


def _answer(label: Wording, setting: str, typed: str, present: bool) -> Button:
    style = buttons.PRIMARY if present else buttons.PLAIN
    return buttons.SETTING(label, setting, typed, style=style)
