"""What the bot says by DM."""

from collections.abc import Sequence
from dataclasses import replace

from bot.actions.play import SeatView
from bot.jobs.contents import News
from bot.matches.table import Table
from bot.matches.views import view_of
from bot.matches.waits import reminders
from bot.model.match import Match
from bot.notices.messages import Notice
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import panel, posts, status, words
from bot.ui.cards.card import Card
from bot.ui.cards.pictures import PositionCard
from bot.ui.cards.sent import notes
from bot.ui.cards.sent.alert import Alert, which, your_turn
from rules.text import Text, Wording, listed, sentences, tr, trn

_MOST_MATCHES = 8  # each takes four of a message's forty components


def turn(seen: SeatView) -> Alert:
    """It becomes the panel itself, so the turn can be taken from there."""
    match = seen.match
    card = panel.panel(seen, whole=True)
    card.lead_with(_your_turn(match), _to_post(match), stop_button())  # far from the answers
    return Alert(your_turn(match, seen.position.view), [_entry_buttons(match)], card)


def reminder(table: Table, user_id: int, news: News, drafted: bool) -> Alert:
    match, seat = table.match, table.seat_of(user_id)
    assert news.position is not None
    waited = reminders.how_long(table)
    call = f"{your_turn(match, news.position.view)}. {waited}"
    alert = notes.to_awaited(table, call, drafted, _to_post(match), stop_button())

    card = PositionCard(news.position, table.profile(user_id).text_boards)
    card.text(sentences(_your_turn(match), waited))
    card.text(*panel.private_news(match, seat))
    card.events(words.happenings(match, news.entries, seat)).wide_pictures()
    card.text(*status.remarks(view_of(table)), notes.ONLY_CONFIRM if drafted else "")
    for row in alert.rows:
        card.buttons(*row)
    return replace(alert, whole=card)


def several_turns(matches: Sequence[Match]) -> Alert:
    title = trn(
        "It is your turn in {count} match", "It is your turn in {count} matches", len(matches)
    )
    card = Card().text(words.heading(title))
    for match in matches[:_MOST_MATCHES]:
        game, channel, when = (
            words.title(match),
            words.place(match),
            words.moment(match.idle_since, "R"),
        )
        card.text(
            tr(
                "**{game}** in {channel}. Your turn began {when}.",
                when=when,
                game=game,
                channel=channel,
            )
        )
        card.buttons(*_entry_buttons(match))
    places: list[Wording] = [which(match) for match in matches[:_MOST_MATCHES]]
    if (rest := len(matches) - _MOST_MATCHES) > 0:
        card.text(tr("/games lists the rest."))
        places.append(trn("{count} more match", "{count} more matches", rest))
    card.buttons(*notes.snooze_buttons(), stop_button())
    return Alert(
        tr("Your turn in {match}", match=listed(places)), [[buttons.NEXT_MATCH(tr("Play"))]], card
    )


def text(match: Match, notice: Notice) -> Alert:
    content = f"{which(match)}: {words.filled(notice.text, match)}"
    return Alert(content, [notes.answers(match, notice), [_to_post(match), stop_button()]])


def bare() -> Alert:
    return Alert(tr("A match of yours needs you. /games has the links."))


def _your_turn(match: Match) -> Text:
    return tr("**It is your turn** in {channel}.", channel=words.place(match))


def _entry_buttons(match: Match) -> list[Button]:
    return [posts.play_button(match), _to_post(match)]


def _to_post(match: Match) -> Button:
    return buttons.web_link(tr("Go to the match"), words.link(match))


def stop_button() -> Button:
    return buttons.DMS(tr("Stop DMs"), 0)
