"""What belongs to a seat besides its turn: the hand, notes and resigning."""

from bot.actions.play import SeatView
from bot.actions.seats import COMPUTER_STANDS_IN, Resignation
from bot.model.match import Match
from bot.ui import buttons
from bot.ui.cards import panel, posts, words
from bot.ui.cards.card import WARNING, Card
from rules.text import NOTHING, Text, listed, tr, trn


def hand(seen: SeatView) -> Card:
    card = panel.position_card(seen)
    card.hand()
    return card.buttons(posts.play_button(seen.match))


def notes(match: Match, text: str) -> Card:
    card = (
        Card().text(words.heading(tr("Your notes"))).listing(map(words.literal, text.splitlines()))
    )
    return card.text(words.small(tr("Only you see these."))).buttons(
        buttons.ADD_NOTE(tr("Add a line"), match.id),
        buttons.CLEAR_NOTES(tr("Clear"), match.id) if text else None,
    )


def sure_to_clear_notes(match_id: str) -> Card:
    card = Card(WARNING).text(
        tr("**Erase all your notes on this match?** They cannot be brought back.")
    )
    sure = buttons.ERASE_NOTES(tr("Erase them"), match_id, style=buttons.DANGER)
    return card.buttons(buttons.NEVER_MIND(tr("Keep them")), sure)


def sure_to_resign(resignation: Resignation) -> Card:
    match, own = resignation.match, resignation.own
    game, channel = words.title(match), words.place(match)
    if not match.dealt:
        card = Card().text(
            tr("**Leave the table of {game} in {channel}?**", game=game, channel=channel)
        )
        return card.buttons(buttons.NEVER_MIND(tr("Stay")), buttons.LEAVE(tr("Leave"), match.id))
    if own is None:
        return sure_to_decline(match)
    card = Card(WARNING).text(
        tr("**Resign from {game} in {channel}?**", game=game, channel=channel),
        effect_on_match(resignation),
    )
    if match.league and not match.players[own.seat].substitute:
        card.text(tr("You get no league points for this table, and you stay in the league."))
    card.text(effect_on_rating(resignation))
    if match.server_id and match.allows.results:
        card.text(tr("Your record shows it as a match that you left."))
    sure = buttons.RESIGN(tr("Resign"), match.id, style=buttons.DANGER)
    return card.buttons(buttons.NEVER_MIND(tr("Keep playing")), sure)


def sure_to_decline(match: Match) -> Card:
    card = Card(WARNING).text(
        tr(
            "**Decline your seat at {game} in {channel}?**",
            game=words.title(match),
            channel=words.place(match),
        ),
        tr("Someone gave you this seat without asking, so it costs you nothing."),
    )
    sure = buttons.DECLINE(tr("Decline"), match.id, 1, style=buttons.DANGER)
    return card.buttons(buttons.NEVER_MIND(tr("Keep playing")), sure)


def effect_on_rating(resignation: Resignation, own: bool = True) -> Text:
    if resignation.own and resignation.own.rated:
        return tr("It counts as last place in the ratings.")
    if not resignation.match.rated:
        return NOTHING
    return tr("Your rating does not change.") if own else tr("Their rating does not change.")


def effect_on_match(resignation: Resignation) -> Text:
    names = words.bold_names(resignation.match)
    if winners := [names[seat] for seat in resignation.winners]:
        return trn(
            "That ends the match, and {winners} wins.",
            "That ends the match, and {winners} win.",
            len(winners),
            winners=listed(winners),
        )
    return tr("That ends the match, and nobody wins.") if resignation.ends else COMPUTER_STANDS_IN
