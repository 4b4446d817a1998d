"""What someone is told when their request comes to nothing."""

from bot.matches import trouble
from bot.model.match import Match
from bot.ui.cards import words
from bot.ui.cards.card import WARNING, Card


def refused(why: str, typed: str = "", match: Match | None = None) -> Card:
    card = Card(WARNING).text(words.filled(why, match) if match else why)
    if typed := words.literal(words.clipped(typed, 1000)):
        card.text(f"-# You typed: {typed}")
    return card


def damaged() -> Card:
    return refused(trouble.DAMAGED)


def not_shown() -> Card:
    return refused("That went through, but Discord would not show my reply. Look again soon.")


def not_saved() -> Card:
    return refused(
        "That was **not saved**, because my database is full or busy. Everything "
        "before it is safe. Try again shortly, and tell the bot's operator if it lasts."
    )


def our_mistake() -> Card:
    return refused(
        "Something went wrong on my side, and it is in the operator's log. "
        "The match is safe: /play shows where it stands."
    )
