"""Ways to the coach from other cards."""

from bot.ui import buttons
from bot.ui.buttons import Button
from rules import GAMES
from rules.coaching.lessons import lesson_of


def lesson_button(game: str) -> Button | None:
    return buttons.LEARN("Learn to play", game) if lesson_of(GAMES[game]) else None
