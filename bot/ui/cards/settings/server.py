"""A server's moderators and defaults."""

from msgspec.structs import replace

from bot import languages
from bot.model.match import Overdue
from bot.model.saving import Report
from bot.model.seats import Person
from bot.model.servers import Config
from bot.times.clock import DAY, HOUR
from bot.times.lengths import in_full
from bot.ui import buttons
from bot.ui.cards import selects, words
from bot.ui.cards.card import Card
from bot.ui.cards.club import setup
from bot.ui.cards.settings import saving
from rules.text import Text, tr

_HEADING = tr("Longtable on this server")

# The usual answers to each setting: as they would be typed, and the field that they give.
_USUAL: dict[str, tuple[str, dict[str, object]]] = {
    "starters": ("anyone_starts", {"moderators": False, "anyone": True}),
    "practice": ("practice", {"yes": True, "no": False}),
    "first_reminder": ("first_reminder", {f"{n}h": n * HOUR for n in (6, 12, 24, 48)}),
    "turn_limit": ("turn_limit", {"none": None} | {f"{n}d": n * DAY for n in (1, 2, 3, 7)}),
    "overdue": ("overdue", {each.value: each for each in Overdue}),
    "tidy": ("tidy", {"no": False, "yes": True}),
    "language": ("language", {code: code for code in ("", *languages.INSTALLED)}),
}
_BY_COMMAND = tr("For matches that are started by a command. In New game, the players choose")
_ABOUT = {
    "starters": tr("They can put people into a match without asking them"),
    "practice": tr("Matches against computers, which are not rated"),
    "first_reminder": tr("For players who have not chosen their own"),
    "turn_limit": _BY_COMMAND,
    "overdue": _BY_COMMAND,
    "tidy": tr("The log and the replay always keep every move"),
    "language": tr("For posts that everyone reads"),
}


def summary(config: Config, report: Report) -> Card:
    card = saving.opening(report, buttons.SERVER_SETTING)
    card.text(words.heading(_HEADING), *_lines(config).values())
    return card.buttons(buttons.SERVER_SETTINGS(tr("Change settings")))


def menus(config: Config) -> Card:
    now = _lines(config)
    card = Card().text(words.heading(_HEADING), now["role"], now["hall"])
    for number, (setting, (field, answers)) in enumerate(_USUAL.items()):
        options = []
        for typed, value in answers.items():
            line = _lines(replace(config, **{field: value}))[setting]
            button = buttons.SERVER_CHOICE(_plain(line), setting, typed)
            options.append(selects.option(button, _ABOUT[setting], getattr(config, field) == value))
        card.buttons(selects.menu(_plain(now[setting]), number, options))
    return card.buttons(
        buttons.MODERATE(tr("‹ Back")), buttons.SET_UP(tr("Role and channel"), setup.HALL)
    )


def change(before: Config, after: Config, by: Person) -> Card:
    """For everyone in the channel."""
    card = Card().text(tr("{member} has changed my settings:", member=words.holder(by)))
    old = _lines(before)
    return card.text(*(line for setting, line in _lines(after).items() if line != old[setting]))


def _lines(config: Config) -> dict[str, Text]:
    role, hall, limit = f"<@&{config.role_id}>", f"<#{config.hall_id}>", config.turn_limit
    return {
        "role": tr("**Moderators:** members with Manage Server, and {role}", role=role)
        if config.role_id
        else tr("**Moderators:** members with Manage Server"),
        "hall": tr("**Games channel:** {channel}", channel=hall)
        if config.hall_id
        else tr("**Games channel:** none"),
        "starters": tr("**Who can seat others:** anyone")
        if config.anyone_starts
        else tr("**Who can seat others:** moderators"),
        "practice": tr("**Practice matches:** allowed")
        if config.practice
        else tr("**Practice matches:** off"),
        "first_reminder": tr(
            "**First reminder:** after {length}", length=in_full(config.first_reminder)
        ),
        "turn_limit": tr("**Usual turn limit:** {length}", length=in_full(limit))
        if limit
        else tr("**Usual turn limit:** none"),
        "overdue": tr("**A late turn:** skip it")
        if config.overdue is Overdue.SKIP
        else tr("**A late turn:** tell the moderators"),
        "language": saving.language(config.language),
        "tidy": tr("**Older boards:** deleted") if config.tidy else tr("**Older boards:** kept"),
    }


def _plain(line: Text) -> str:
    """A menu shows no markup."""
    return str(line).replace("**", "")
