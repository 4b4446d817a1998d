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
from bot.ui.cards.card import Card, Download, Sketch
from render import ARTISTS
from render.artist import Scene
from rules import GAMES

TEST_POST = "Longtable is testing itself, and will delete this."
TEST_THREAD = "Longtable test"
TEST_DM = "This is Longtable's test. A notification should show these words."

PASSED = 0  # any other outcome is an error code


class Check(Enum):
    """What is tried, and the permission that it needs in a text channel."""

    REPLY_PICTURE = "Add a picture to a private reply", ""
    HALL_POST = "Post in the channel", "Send Messages"
    THREADS = "Open two threads in a row", "Create Public Threads"
    THREAD_POST = "Post in a thread", "Send Messages in Threads"
    POST_PICTURE = "Add a picture to a post", "Attach Files"
    PRIVATE_THREAD = "Open a private thread", "Create Private Threads"
    DM = "Send you a DM", ""
    EMOJI = "Upload an icon", ""
    CLEAR_UP = "Delete what the test made", "Manage Threads"

    def __init__(self, title: str, permission: str) -> None:
        self.title, self.permission = title, permission


class Question(NamedTuple):
    """Something that only a person can check."""

    key: str
    text: str
    if_no: str


_NOTIFICATION = Question(
    "notification_had_words",
    "I have just sent you a DM. Did its notification show words? Discord may not notify a phone "
    "while you use a computer.",
    "Notifications have no words, so players can't tell which match is waiting. Please report it.",
)
_QUESTIONS = (
    Question(
        "picture_readable",
        "Can you read the names in this picture without opening it?",
        "Pictures are hard to read. A tap opens one, and /settings has a board in words.",
    ),
    Question(
        "icon_shown",
        "Does the next line begin with a small coloured counter?",
        "Icons do not show. They are uploaded after the first start, so test again in an hour.",
    ),
)
_ANSWERS = {"y": "Yes", "n": "No", "u": "I can't tell"}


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
            raise Refusal("That test is out of date. Start a new one from /setup.") from None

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
    return Card().text("### Testing everything…").attach(_board())


def question(results: Results) -> Card:
    number = len(results.answers)
    asked = results.questions[number]
    card = Card().text(f"### Question {number + 1} of {len(results.questions)}", asked.text)
    if asked.key == "picture_readable":
        card.attach(_board())
    elif asked.key == "icon_shown":
        card.text(f"{emoji.for_seat(0)} Player 1")
    return card.buttons(
        *(buttons.TEST_ANSWER(label, *results.packed(key)) for key, label in _ANSWERS.items())
    )


def summary(results: Results, hall: discord.TextChannel | discord.ForumChannel) -> Card:
    in_forum = isinstance(hall, discord.ForumChannel)
    card = Card().text(
        f"### Test results for <#{hall.id}>",
        *(_line(check, outcome, in_forum) for check, outcome in results.outcomes.items()),
        *(f"❌ {asked.if_no}" for asked, answer in results.answered.items() if answer == "n"),
    )
    if not any(results.outcomes.values()) and "n" not in results.answers:
        card.text("**Every test passed.**")
    card.text("-# This report is safe to share. It has no token, and names no member or server.")
    card.attach(Download("longtable-report.txt", _report(results, hall).encode()))
    return card.buttons(buttons.TEST_ALL("Test again"))


def _line(check: Check, outcome: int, in_forum: bool) -> str:
    if outcome == PASSED:
        return f"✅ {check.title}"
    return f"❌ {check.title}. {_remedy(check, outcome, in_forum)}"


def _remedy(check: Check, code: int, in_forum: bool) -> str:
    """It blames only what the code proves."""
    permission = "Create Posts" if in_forum and check is Check.THREADS else check.permission
    if code == errors.NO_PERMISSION and permission:
        return f"In the channel's permissions, allow me **{permission}**."
    if code == errors.NO_ACCESS and permission:
        return f"In the channel's permissions, allow me **View Channel** and **{permission}**."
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
    facts |= {asked.key: _ANSWERS[answer] for asked, answer in results.answered.items()}
    return "".join(f"{name}: {value}\n" for name, value in facts.items())


def _board() -> Sketch:
    """The opening position of the first game, as a post shows it."""
    game = next(iter(GAMES.values()))
    players = game.player_counts[0]
    view = game.view(game.setup(players, 0, {}), None)
    scene = Scene(view, [f"Player {seat + 1}" for seat in range(players)])
    picture = ARTISTS[game.key].post_pictures()[0]
    return Sketch(partial(picture.draw, scene), picture.alt(scene), key=picture.key(scene))
