"""Behind a panel's More button: all that a player may want besides a move."""

from bot.actions.play import SeatView
from bot.ui import buttons
from bot.ui.cards import panel, posts, status, watching, words
from bot.ui.cards.card import Card, TableLink
from bot.ui.cards.choosing import controls
from bot.ui.cards.coaching.offers import hint_button, lesson_button
from render import ARTISTS
from rules.text import tr


def more(seen: SeatView) -> Card:
    match, seat, artist = seen.match, seen.seat, ARTISTS[seen.match.game]
    card = Card(artist.accent).text(words.heading(words.full_title(match)))
    panel.add_missed(card, seen)
    card.text(status.own_bank(match, seat), *status.remarks(seen.match_view))

    card.text(tr("**Look**")).buttons(
        buttons.BOARD(tr("Board"), match.id, ""),
        watching.view_button(match, watching.SCORES),
        watching.view_button(match, watching.KEY) if artist.legend else None,
        buttons.LOG(tr("Log"), match.id, -1),
        TableLink(match.id),
    )
    card.text(tr("**Get help**")).buttons(
        buttons.RULES(tr("Rules"), match.game, match.id, -1),
        hint_button(match) if seen.draft else None,
        lesson_button(match.game),
        controls.why_not(match, seen.menu),
    )
    card.text(tr("**Think ahead**")).buttons(
        buttons.PLAN(tr("Plan"), match.id),
        buttons.NOTES(tr("Notes"), match.id),
        buttons.ORDERS(tr("Automatic moves"), match.id),
    )
    propose = buttons.PROPOSALS(tr("Take back, pause or more time…"), match.id)
    card.text(tr("**This match**")).buttons(
        None if match.allows.coaching else propose,
        buttons.NUDGE(tr("Nudge"), match.id) if match.awaited_id and not seen.draft else None,
        buttons.ASK_TO_RESIGN(tr("Resign…"), match.id),
    )
    return card.buttons(posts.play_button(match, tr("‹ Back to the game")))
