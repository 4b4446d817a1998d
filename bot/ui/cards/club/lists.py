"""Lists of open matches."""

from collections.abc import Callable, Sequence

from bot.model.match import Match
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import status, words
from bot.ui.cards.card import Card
from bot.ui.cards.paging import Page, page_of

_MATCHES_A_PAGE = 8


def own_matches(matches: Sequence[Match], user_id: int, number: int = 0) -> Card:
    if not matches:
        return Card().text("You are in no match just now. Try /tables, /practice or /learn.")

    def way_in(match: Match, place: int) -> Button | None:
        if match.awaited_id == user_id:
            label = f"{place}. Play {words.title(match)}"
            return buttons.PLAY(label, match.id, style=buttons.PRIMARY)
        return buttons.PLAY(f"{place}. {words.title(match)}", match.id) if match.dealt else None

    page = page_of(matches, number, _MATCHES_A_PAGE, lambda match: _own(match, user_id))
    card = _numbered(Card().text("### Your matches"), page, user_id, way_in)
    return card.buttons(
        *page.turns(buttons.GAMES), buttons.WHICH_MATCH("Leave one", "resign", 0, 0)
    )


def which_match(
    matches: Sequence[Match],
    user_id: int,
    command: str,
    ticket: int,
    number: int = 0,
    why: str = "",
) -> Card:
    def this_one(match: Match, place: int) -> Button:
        return buttons.THIS_MATCH(f"{place}. {words.title(match)}", command, ticket, match.id)

    if not matches:
        return own_matches(matches, user_id)
    page = page_of(matches, number, _MATCHES_A_PAGE, lambda match: _own(match, user_id))
    card = Card().text(f"{why} **Which match is /{command} for?**".strip())
    return _numbered(card, page, user_id, this_one).buttons(
        *page.turns(lambda label, to: buttons.WHICH_MATCH(label, command, ticket, to))
    )


def open_matches(matches: Sequence[Match], user_id: int, number: int) -> Card:
    if not matches:
        return Card().text("No match is open on this server. Begin one with /match create.")
    page = page_of(matches, number, _MATCHES_A_PAGE, lambda match: _open(match, user_id))
    card = Card().text(f"### Open matches: {len(matches)}")
    card.text(*(_open(match, user_id) for match in page.items))
    return card.buttons(*page.turns(buttons.MATCH_LIST))


def _numbered(
    card: Card, page: Page[Match], user_id: int, button: Callable[[Match, int], Button | None]
) -> Card:
    places = list(enumerate(page.items, page.first + 1))
    card.text(*(f"{place}. {_own(match, user_id)}" for place, match in places))
    return card.buttons(*(button(match, place) for place, match in places), across=2)


def _own(match: Match, user_id: int) -> str:
    line = f"{words.full_title(match, linked=True)} in {words.place(match)}."
    line += f" {status.awaited(match, user_id)}"
    if match.stuck:
        line += " ⚠️ Held up."
    return f"▶️ {line}" if match.awaited_id == user_id else line


def _open(match: Match, user_id: int) -> str:
    where = f"**{words.full_title(match)}** in {words.place(match)} (`{match.id}`)"
    return "\n".join([f"{where}. {status.awaited(match, user_id)}", *status.warnings(match)])
