"""What someone is told when their request comes to nothing."""

from bot.matches import trouble
from bot.model.match import Match
from bot.ui.cards import words
from bot.ui.cards.card import WARNING, Card
from rules.text import Wording, tr


def refused(why: Wording, typed: str = "", match: Match | None = None) -> Card:
    card = Card(WARNING).text(words.filled(why, match) if match else why)
    return card.text(words.as_typed(words.clipped(typed, 1000)))


def damaged() -> Card:
    return refused(trouble.DAMAGED)


def not_shown() -> Card:
    return refused(tr("That worked, but Discord would not show my reply. Look again soon."))


def not_saved() -> Card:
    return refused(
        tr(
            "That was **not saved**, because my database is full or busy. Everything "
            "before it is safe. Try again shortly, and tell the bot's operator if it lasts."
        )
    )


def our_mistake() -> Card:
    return refused(
        tr(
            "Something went wrong on my side, and it is in the operator's log. "
            "The match is safe: /play shows where it stands."
        )
    )
