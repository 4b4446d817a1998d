"""A server's tables: those with a seat to take, and those to watch."""

from collections.abc import Collection, Sequence

from bot.matches import seats
from bot.model.match import Match
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import posts, status, words
from bot.ui.cards.card import Card
from bot.ui.cards.club import lobby
from bot.ui.cards.paging import page_of
from rules import GAMES
from rules.text import either, lines, tr

_A_PAGE = 5


def tables(matches: Sequence[Match], user_id: int, number: int) -> Card:
    page = page_of(matches, number, _A_PAGE, lambda match: _described(match, user_id))
    card = Card().text(words.heading(tr("Tables")))
    if not matches:
        card.text(tr("No table is open just now."))
    for match in page.items:
        card.text(_described(match, user_id)).buttons(*_entry_buttons(match, user_id))
    card.buttons(*page.turns(buttons.TABLES))
    card.buttons(buttons.NEW_GAME(tr("New game"), "", 0), buttons.home())
    return card.buttons(buttons.FOLLOW(tr("🔔 Tell me of new tables"), "", 0))


def following(followed: Collection[str]) -> Card:
    titles = either(game.title for key, game in GAMES.items() if key in followed)
    card = Card().text(
        tr("I tell you when someone opens a table of {games} here.", games=titles)
        if titles
        else tr("**Which games do you want to hear about?**"),
        words.small(tr("At most once a day for each game, and never in your quiet hours.")),
    )
    switches = (
        buttons.FOLLOW(tr("Stop {game}", game=game.title), key, 0)
        if key in followed
        else buttons.FOLLOW(game.title, key, 1, style=buttons.PRIMARY)
        for key, game in GAMES.items()
    )
    return card.buttons(*switches, across=2).buttons(buttons.TABLES(tr("‹ Tables"), 0))


def _described(match: Match, user_id: int) -> str:
    if match.wants_players:
        return str(lobby.described(match))
    return str(lines(lobby.place_and_players(match), status.awaited(match, user_id)))


def _entry_buttons(match: Match, user_id: int) -> list[Button | None]:
    seated = user_id in match.people
    if match.awaited_id == user_id:
        return [posts.play_button(match)]
    if match.dealt:
        wanted = match.wants_players and not seated
        join = (
            buttons.JOIN(tr("Take the seat"), match.id, style=buttons.PRIMARY) if wanted else None
        )
        return [join, buttons.BOARD(tr("Watch"), match.id, "")]
    if seated:
        return [buttons.LEAVE(tr("Leave"), match.id)]
    if seats.has_room_for(match, user_id):
        return [buttons.JOIN(tr("Join"), match.id, style=buttons.PRIMARY)]
    return []
