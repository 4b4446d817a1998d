"""The self-test's results, its questions and its report."""

import platform
from dataclasses import dataclass, field
from enum import Enum
from functools import partial
from importlib.metadata import version
from typing import NamedTuple, Self

import discord

from bot.model.refusals import Refusal
from bot.ui import buttons, emoji, errors
from bot.ui.cards import words
from bot.ui.cards.card import Card, Download, Sketch
from render import ARTISTS
from render.artist import Scene
from rules import GAMES
from rules.text import NOTHING, Text, english, tr

TEST_POST = tr("Longtable is testing itself, and will delete this.")
TEST_THREAD = tr("Longtable test")
TEST_DM = tr("This is Longtable's test. A notification should show these words.")

PASSED = 0  # any other outcome is an error code


class Check(Enum):
    """What is tried, and the permission that it needs in a text channel."""

    REPLY_PICTURE = tr("Add a picture to a private reply"), NOTHING
    HALL_POST = tr("Post in the channel"), tr("Send Messages")
    THREADS = tr("Open two threads in a row"), tr("Create Public Threads")
    THREAD_POST = tr("Post in a thread"), tr("Send Messages in Threads")
    POST_PICTURE = tr("Add a picture to a post"), tr("Attach Files")
    PRIVATE_THREAD = tr("Open a private thread"), tr("Create Private Threads")
    DM = tr("Send you a DM"), NOTHING
    EMOJI = tr("Upload an icon"), NOTHING
    CLEAR_UP = tr("Delete what the test made"), tr("Manage Threads")

    def __init__(self, title: Text, permission: Text) -> None:
        self.title, self.permission = title, permission


class Question(NamedTuple):
    """Something that only a person can check."""

    key: str
    text: Text
    if_no: Text


_NOTIFICATION = Question(
    "notification_had_words",
    tr(
        "I have just sent you a DM. Did its notification show words? Discord may not notify a "
        "phone while you use a computer."
    ),
    tr("Notifications have no words, so players can't tell which match waits. Please report it."),
)
_QUESTIONS = (
    Question(
        "picture_readable",
        tr("Can you read the names in this picture without opening it?"),
        tr("Pictures are hard to read. A tap opens one, and /settings has a board in words."),
    ),
    Question(
        "icon_shown",
        tr("Does the next line begin with a small coloured icon?"),
        tr("Icons do not show. I upload them after my first start, so test again in an hour."),
    ),
)
_ANSWERS = {"y": tr("Yes"), "n": tr("No"), "u": tr("I can't tell")}


@dataclass
class Results:
    outcomes: dict[Check, int] = field(default_factory=dict)  # of the checks that were tried
    dm_id: int = 0
    answers: str = ""  # a key of `_ANSWERS` for each question so far

    @classmethod
    def unpacked(cls, outcomes: str, dm_id: str, answers: str) -> Self:
        try:
            tried = zip(Check, outcomes.split("."), strict=True)
            return cls({check: int(code) for check, code in tried if code}, int(dm_id), answers)
        except ValueError:  # another release had other checks
            raise Refusal(tr("That test is out of date. Please start a new one.")) from None

    def packed(self, answer: str) -> tuple[str, str, str]:
        """For a button's id, so that nothing is kept in memory between questions."""
        outcomes = ".".join(str(self.outcomes.get(check, "")) for check in Check)
        return outcomes, str(self.dm_id), self.answers + answer

    @property
    def questions(self) -> list[Question]:
        return [*([_NOTIFICATION] if self.dm_id else []), *_QUESTIONS]

    @property
    def answered(self) -> dict[Question, str]:
        return dict(zip(self.questions, self.answers, strict=False))


def sample() -> Card:
    return Card().text(TEST_POST).attach(_board())


def under_way() -> Card:
    return Card().text(words.heading(tr("Testing everything…"))).attach(_board())


def question(results: Results) -> Card:
    number = len(results.answers)
    asked = results.questions[number]
    title = tr("Question {number} of {total}", number=number + 1, total=len(results.questions))
    card = Card().text(words.heading(title), asked.text)
    if asked.key == "picture_readable":
        card.attach(_board())
    elif asked.key == "icon_shown":
        card.text(f"{emoji.for_seat(0)} {_player(0)}")
    return card.buttons(
        *(buttons.TEST_ANSWER(label, *results.packed(key)) for key, label in _ANSWERS.items())
    )


def summary(results: Results, hall: discord.TextChannel | discord.ForumChannel) -> Card:
    in_forum = isinstance(hall, discord.ForumChannel)
    card = Card().text(
        words.heading(tr("Test results for {channel}", channel=hall.mention)),
        *(_line(check, outcome, in_forum) for check, outcome in results.outcomes.items()),
        *(f"❌ {asked.if_no}" for asked, answer in results.answered.items() if answer == "n"),
    )
    if not any(results.outcomes.values()) and "n" not in results.answers:
        card.text(tr("**Every test passed.**"))
    card.text(
        words.small(
            tr("This report is safe to share. It has no token, and names no member or server.")
        )
    )
    card.attach(Download("longtable-report.txt", _report(results, hall).encode()))
    return card.buttons(buttons.TEST_ALL(tr("Test again")))


def _line(check: Check, outcome: int, in_forum: bool) -> str:
    if outcome == PASSED:
        return f"✅ {check.title}"
    return f"❌ {check.title}. {_remedy(check, outcome, in_forum)}"


def _remedy(check: Check, code: int, in_forum: bool) -> Text:
    """It blames only what the code proves."""
    permission = tr("Create Posts") if in_forum and check is Check.THREADS else check.permission
    if code == errors.NO_PERMISSION and permission:
        return tr("In the channel's permissions, allow me **{permission}**.", permission=permission)
    if code == errors.NO_ACCESS and permission:
        return tr(
            "In the channel's permissions, allow me **View Channel** and **{permission}**.",
            permission=permission,
        )
    return errors.meaning(code)


def _report(results: Results, hall: discord.TextChannel | discord.ForumChannel) -> str:
    named = {PASSED: "passed", errors.NO_ANSWER: "no answer"}
    held = hall.permissions_for(hall.guild.me)
    facts = {
        "longtable": version("longtable"),
        "discord.py": discord.__version__,
        "python": f"{platform.python_version()} on {platform.system()}",
        "channel_type": hall.type.name,
        "permissions": ", ".join(name for name, allowed in held if allowed),
    }
    for check in Check:
        code = results.outcomes.get(check)
        facts[check.name.lower()] = (
            "not tried" if code is None else named.get(code, f"error {code}")
        )
    facts |= {asked.key: english(_ANSWERS[answer]) for asked, answer in results.answered.items()}
    return "".join(f"{name}: {value}\n" for name, value in facts.items())


def _player(seat: int) -> str:
    return str(tr("Player {number}", number=seat + 1))


def _board() -> Sketch:
    """The opening position of the first game, as a post shows it."""
    game = next(iter(GAMES.values()))
    players = game.player_counts[0]
    view = game.view(game.setup(players, 0, {}), None)
    scene = Scene(view, [_player(seat) for seat in range(players)])
    picture = ARTISTS[game.key].post_pictures()[0]
    return Sketch(partial(picture.draw, scene), picture.alt(scene), key=picture.key(scene))
