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
from rules.wording import counted, listed

_A_PAGE = 5


def tables(matches: Sequence[Match], user_id: int, has_hall: bool, number: int) -> Card:
    page = page_of(matches, number, _A_PAGE, lambda match: _described(match, user_id))
    card = Card().text("### Tables", "" if matches else "No table is open just now.")
    for match in page.items:
        card.text(_described(match, user_id)).buttons(*_ways_in(match, user_id))
    if has_hall:
        card.text("-# /seek joins a table of the game that you name, or opens one.")
    return card.buttons(
        *page.turns(buttons.TABLES), buttons.FOLLOW("🔔 Tell me of new tables", "", 0)
    )


def following(followed: Collection[str]) -> Card:
    titles = listed(game.title for key, game in GAMES.items() if key in followed)
    card = Card().text(
        f"You hear when a table of {titles} opens here." if titles else "**Of which game?**",
        "-# At most once a day for each game, and never in your quiet hours.",
    )
    switches = (
        buttons.FOLLOW(f"Stop {game.title}", key, 0)
        if key in followed
        else buttons.FOLLOW(game.title, key, 1, style=buttons.PRIMARY)
        for key, game in GAMES.items()
    )
    return card.buttons(*switches, across=2).buttons(buttons.TABLES("‹ Tables", 0))


def _described(match: Match, user_id: int) -> str:
    heading = f"**{words.full_title(match)}** in {words.place(match)}"
    company = listed(words.holders(match)) or "Nobody yet"
    if not match.dealt:
        free = seats.free(match)
        room = f"{counted(free, 'seat')} free" if free > 0 else "Full"
        return "\n".join(filter(None, [heading, f"{company}. {room}.", lobby.terms(match)]))
    if match.wants_players:
        return "\n".join(
            filter(None, [heading, f"{company}. **Needs a substitute.**", lobby.terms(match)])
        )
    return f"{heading}\n{company}. {status.awaited(match, user_id)}"


def _ways_in(match: Match, user_id: int) -> list[Button | None]:
    seated = user_id in match.people
    if match.awaited_id == user_id:
        return [posts.play_button(match)]
    if match.dealt:
        wanted = match.wants_players and not seated
        join = buttons.JOIN("Take the seat", match.id, style=buttons.PRIMARY) if wanted else None
        return [join, buttons.BOARD("Watch", match.id, "")]
    if seated:
        return [buttons.LEAVE("Leave", match.id)]
    if seats.free(match) > 0 or any(each.id == user_id for each in match.invited):
        return [buttons.JOIN("Join", match.id, style=buttons.PRIMARY)]
    return []
