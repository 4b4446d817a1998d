"""What belongs to a seat besides its turn: the hand, notes and resigning."""

from bot.actions.play import SeatView
from bot.model.match import Match
from bot.ui import buttons
from bot.ui.cards import panel, posts, words
from bot.ui.cards.card import WARNING, Card


def hand(seen: SeatView) -> Card:
    card = panel.position_card(seen)
    card.hand()
    return card.buttons(posts.play_button(seen.match))


def notes(match: Match, text: str) -> Card:
    card = Card().text("### Your notes").listing(map(words.literal, text.splitlines()))
    card.text("-# Only you see these. To add a line, use /notes with `text`.")
    return card.buttons(buttons.CLEAR_NOTES("Clear", match.id) if text else None)


def sure_to_clear_notes(match_id: str) -> Card:
    card = Card(WARNING).text(
        "**Erase all your notes on this match?** They cannot be brought back."
    )
    sure = buttons.ERASE_NOTES("Erase them", match_id, style=buttons.GRAVE)
    return card.buttons(buttons.NEVER_MIND("Keep them"), sure)


def sure_to_resign(match: Match) -> Card:
    if not match.dealt:
        card = Card().text(f"**Leave the table of {words.title(match)} in {words.place(match)}?**")
        return card.buttons(buttons.NEVER_MIND("Stay"), buttons.LEAVE("Leave", match.id))
    card = Card(WARNING).text(
        f"**Resign from {words.title(match)} in {words.place(match)}?**",
        "Your seat is offered to a substitute, unless only one rival is left, who then wins."
        if len(match.people) > 1
        else "That ends the match.",
    )
    if match.league:
        card.text("You come last at this table, and stay in the league.")
    if match.rated:
        card.text("It counts as last place in the ratings.")
    sure = buttons.RESIGN("Resign", match.id, style=buttons.GRAVE)
    return card.buttons(buttons.NEVER_MIND("Play on"), sure)
