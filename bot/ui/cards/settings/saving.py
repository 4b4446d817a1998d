"""Saying which settings were saved, and asking about those in doubt."""

from collections.abc import Iterator

import discord

from bot import languages
from bot.model.saving import Report
from bot.times.unreadable import Doubt
from bot.ui.buttons import Button
from bot.ui.cards import words
from bot.ui.cards.card import PLAIN, WARNING, Card
from bot.ui.kinds import PREFIX, Kind
from rules.text import Text, Wording, english, listed, tr

Answer = Kind[str, str]  # a setting, and a value that it takes as if typed

_NAMES = {
    "dms": tr("DMs"),
    "time_zone": tr("time zone"),
    "quiet_hours": tr("quiet hours"),
    "first_reminder": tr("first reminder"),
    "text_boards": tr("text boards"),
    "language": tr("language"),
    "role": tr("moderators' role"),
    "hall": tr("games channel"),
    "anyone_starts": tr("who can seat others"),
    "practice": tr("practice matches"),
    "turn_limit": tr("turn limit"),
    "overdue": tr("late turns"),
    "tidy": tr("older boards"),
}
_MAY_BE_ASKED = {"time_zone", "quiet_hours", "first_reminder", "turn_limit"}
_ACROSS = {"first_reminder": 3, "turn_limit": 3}


def opening(report: Report, kind: Answer) -> Card:
    """A card that begins with what was and was not saved."""
    card = Card(WARNING if report.unsaved else PLAIN)
    if report.saved:
        card.text(
            tr("✅ **Saved:** {settings}", settings=listed(_NAMES[each] for each in report.saved))
        )
    for setting, reason in report.unsaved.items():
        card.text(tr("⚠️ **Not saved:** {setting}", setting=_NAMES[setting]))
        card.text(reason.question if isinstance(reason, Doubt) else reason.words)
        card.text(words.as_typed(reason.typed))
        if isinstance(reason, Doubt):
            answers = (answer(kind, setting, *each) for each in reason.answers.items())
            card.buttons(*answers, across=_ACROSS.get(setting, 1 if len(reason.answers) < 6 else 2))
    return card


def language(code: str) -> Text:
    if code:
        return tr("**Language:** {language}", language=languages.own_name(languages.closest(code)))
    return tr("**Language:** as in Discord")


def answer(kind: Answer, setting: str, label: Wording, reading: object = None) -> Button:
    """A zone goes by its name, and anything else by its label. An id cannot hold a colon."""
    return kind(
        label, setting, reading if isinstance(reading, str) else english(label).replace(":", ".")
    )


def still_open(report: Report, message: discord.Message | None, kind: Answer) -> Report:
    """With the other questions of the card that was pressed, which its reply will replace."""
    asked: dict[str, dict[str, str]] = {}
    for button in _buttons(message.components if message else []):
        match (button.custom_id or "").removeprefix(PREFIX).split(":"):
            case [kind.name, setting, value] if setting in _MAY_BE_ASKED - {
                *report.saved,
                *report.unsaved,
            }:
                asked.setdefault(setting, {})[button.label or value] = value
    doubts = {
        setting: Doubt(tr("Which do you mean?"), each.items(), "")
        for setting, each in asked.items()
    }
    return Report(report.saved, report.unsaved | doubts)


def _buttons(components: object) -> Iterator[discord.Button]:
    for component in components if isinstance(components, list) else []:
        if isinstance(component, discord.Button):
            yield component
        yield from _buttons(getattr(component, "children", []))
