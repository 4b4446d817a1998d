"""What belongs to a seat besides its turn: the hand, notes and resigning."""

from bot.actions.play import SeatView
from bot.actions.seats import Resignation
from bot.model.match import Match
from bot.ui import buttons
from bot.ui.cards import panel, posts, words
from bot.ui.cards.card import WARNING, Card
from bot.ui.cards.club import lobby
from rules.text import tr
from rules.wording import listed


def hand(seen: SeatView) -> Card:
    card = panel.position_card(seen)
    card.hand()
    return card.buttons(posts.play_button(seen.match))


def notes(match: Match, text: str) -> Card:
    card = Card().text("### Your notes").listing(map(words.literal, text.splitlines()))
    return card.text(words.small(tr("Only you see these."))).buttons(
        buttons.ADD_NOTE(tr("Add a line"), match.id),
        buttons.CLEAR_NOTES("Clear", match.id) if text else None,
    )


def sure_to_clear_notes(match_id: str) -> Card:
    card = Card(WARNING).text(
        "**Erase all your notes on this match?** They cannot be brought back."
    )
    sure = buttons.ERASE_NOTES("Erase them", match_id, style=buttons.GRAVE)
    return card.buttons(buttons.NEVER_MIND("Keep them"), sure)


def sure_to_resign(resignation: Resignation) -> Card:
    match, own = resignation.match, resignation.own
    if not match.dealt:
        card = Card().text(f"**Leave the table of {words.title(match)} in {words.place(match)}?**")
        return card.buttons(buttons.NEVER_MIND("Stay"), buttons.LEAVE("Leave", match.id))
    if own is None:
        return lobby.sure_to_decline(match)
    card = Card(WARNING).text(
        f"**Resign from {words.title(match)} in {words.place(match)}?**",
        effect_on_match(resignation),
    )
    if match.league and not match.players[own.seat].substitute:
        card.text("You get no league points for this table, and you stay in the league.")
    card.text(effect_on_rating(resignation))
    if match.server_id and not match.practice:
        card.text("Your record shows it as a match that you left.")
    sure = buttons.RESIGN("Resign", match.id, style=buttons.GRAVE)
    return card.buttons(buttons.NEVER_MIND("Play on"), sure)


def effect_on_rating(resignation: Resignation, own: bool = True) -> str:
    if resignation.own and resignation.own.rated:
        return "It counts as last place in the ratings."
    if not resignation.match.rated:
        return ""
    return "Your rating does not change." if own else "Their rating does not change."


def effect_on_match(resignation: Resignation) -> str:
    names = words.bold_names(resignation.match)
    match [names[seat] for seat in resignation.winners]:
        case [winner]:
            return f"That ends the match, and {winner} wins."
        case [_, *_] as winners:
            return f"That ends the match, and {listed(winners)} win."
    if resignation.ends:
        return "That ends the match, and nobody wins."
    return "A computer plays the seat until a substitute takes it."
