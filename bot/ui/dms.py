"""What the bot says by DM."""

from bot.matches import history
from bot.matches.table import Table
from bot.storage.database import Connection
from bot.storage.outbox import Notice, Whisper
from bot.ui import buttons, panel, posts, status, studio, words
from bot.ui.card import Card
from bot.ui.studio import Sitting

_MOST_MATCHES = 8  # each takes four of a message's forty components


async def notice(db: Connection, tables: list[Table], letter: Notice) -> Card:
    card = await _one(db, tables[0], letter) if len(tables) == 1 else _several(tables)
    return card.buttons(*posts.snooze_buttons(), buttons.DMS("Stop DMs", 0))


def whisper(table: Table, letter: Whisper) -> Card:
    match = table.match
    card = Card().text(f"**{words.title(match)}** in {words.place(match)}", letter.text)
    return card.buttons(
        buttons.web_link("Go to the match", words.link(match)), buttons.DMS("Stop DMs", 0)
    )


def bare() -> Card:
    return Card().text("A match of yours needs you. /games has the links.")


async def _one(db: Connection, table: Table, letter: Notice) -> Card:
    match, seat = table.match, table.seat_of(letter.user_id)
    assert match.wait is not None
    sitting = Sitting(
        match,
        table.game.view(table.state, None),
        await history.view_at(db, match, match.players[seat].seen),
        as_text=table.profile(letter.user_id).text_boards,
        easel=studio.POSTS,
    )
    since = f" You were called {words.moment(match.wait.since, 'R')}." * letter.reminder
    card = sitting.card().text(f"**It is your turn** in {words.place(match)}.{since}")
    card.text(*panel.private_news(table, letter.user_id))
    await sitting.add_board(card.events(await panel.since_last_turn(db, match, seat)))
    card.text(*status.remarks(table))
    return card.buttons(
        posts.play_button(match), buttons.web_link("Go to the post", words.link(match))
    )


def _several(tables: list[Table]) -> Card:
    card = Card().text(f"### It is your turn in {len(tables)} matches")
    for match in (table.match for table in tables[:_MOST_MATCHES]):
        card.text(f"**{words.title(match)}** in {words.place(match)}. {status.awaited(match)}")
        card.buttons(
            posts.play_button(match), buttons.web_link("Go to the post", words.link(match))
        )
    return card.text("/games lists the rest." * (len(tables) > _MOST_MATCHES))
