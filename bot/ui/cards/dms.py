"""What the bot says by DM."""

from collections.abc import Sequence

from bot.jobs.contents import News
from bot.matches.table import Table
from bot.model.match import Match
from bot.model.messages import TextDm, TurnsDm
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import panel, posts, status, words
from bot.ui.cards.card import Card
from bot.ui.cards.pictures import PositionCard

_MOST_MATCHES = 8  # each takes four of a message's forty components


def one_turn(table: Table, dm: TurnsDm, news: News, drafted: bool) -> Card:
    match, seat = table.match, table.seat_of(dm.user_id)
    assert news.position is not None
    card = PositionCard(news.position, table.profile(dm.user_id).text_boards)
    call = f"**It is your turn** in {words.place(match)}."
    if dm.reminder:
        call += f" You were called {words.moment(match.idle_since, 'R')}."
    card.text(call, *panel.private_news(match, seat))
    card.events(words.happenings(match, news.entries, seat)).wide_pictures()
    card.text(*status.remarks(table))
    if drafted:
        card.text(posts.ONLY_CONFIRM).buttons(posts.confirm_button(match))
    return card.buttons(*_ways_in(match)).buttons(*posts.snooze_buttons(), _stop())


def several_turns(matches: Sequence[Match]) -> Card:
    card = Card().text(f"### It is your turn in {len(matches)} matches")
    for match in matches[:_MOST_MATCHES]:
        card.text(f"**{words.title(match)}** in {words.place(match)}. {status.awaited(match)}")
        card.buttons(*_ways_in(match))
    if len(matches) > _MOST_MATCHES:
        card.text("/games lists the rest.")
    return card.buttons(*posts.snooze_buttons(), _stop())


def text(match: Match, dm: TextDm) -> Card:
    card = Card().text(f"**{words.title(match)}** in {words.place(match)}")
    card.text(words.filled(dm.text, match))
    return card.buttons(buttons.web_link("Go to the match", words.link(match)), _stop())


def bare() -> Card:
    return Card().text("A match of yours needs you. /games has the links.")


def _ways_in(match: Match) -> list[Button]:
    return [posts.play_button(match), buttons.web_link("Go to the post", words.link(match))]


def _stop() -> Button:
    return buttons.DMS("Stop DMs", 0)
