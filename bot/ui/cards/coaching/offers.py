"""Buttons on other cards that open the coach."""

from bot.model.match import Match
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import words
from rules import GAMES
from rules.coaching.lessons import lesson_of
from rules.text import tr


def lesson_button(game: str) -> Button | None:
    return buttons.LEARN(tr("Learn to play"), game) if lesson_of(GAMES[game]) else None


def hint_button(match: Match) -> Button | None:
    return buttons.HINT(words.marked("💡", tr("Hint")), match.id) if match.gives_hints else None


def take_back_button(match: Match) -> Button | None:
    if match.allows.coaching:
        return buttons.TAKE_BACK(tr("Take back my turn"), match.id, len(match.rewinds))
    return None
