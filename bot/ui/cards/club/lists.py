"""Lists of open matches."""

from collections.abc import Callable, Sequence

from bot.model.match import Match
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import status, words
from bot.ui.cards.card import Card
from bot.ui.cards.paging import Page, page_of
from rules.text import Wording, lines, sentences, tr

_MATCHES_A_PAGE = 8


def own_matches(matches: Sequence[Match], user_id: int, number: int = 0) -> Card:
    if not matches:
        card = Card().text(tr("You are in no match just now."))
        new = buttons.NEW_GAME(tr("New game"), "", 0, style=buttons.PRIMARY)
        return card.buttons(new, *_past(user_id), buttons.home(), across=2)

    def entry_button(match: Match, place: int) -> Button | None:
        if match.awaited_id == user_id:
            label = tr("{number}. Play {game}", number=place, game=words.title(match))
            return buttons.PLAY(label, match.id, style=buttons.PRIMARY)
        return buttons.PLAY(f"{place}. {words.title(match)}", match.id) if match.dealt else None

    page = page_of(matches, number, _MATCHES_A_PAGE, lambda match: _own(match, user_id))
    card = _numbered(Card().text(words.heading(tr("Your matches"))), page, user_id, entry_button)
    return card.buttons(*page.turns(buttons.GAMES)).buttons(
        buttons.WHICH_MATCH(tr("Pause or take back"), "propose", 0, 0),
        buttons.WHICH_MATCH(tr("Leave a match"), "resign", 0, 0),
        *_past(user_id),
        buttons.home(),
        across=2,
    )


def which_match(
    matches: Sequence[Match],
    user_id: int,
    command: str,
    ticket: int,
    number: int = 0,
    why: Wording = "",
) -> Card:
    def this_one(match: Match, place: int) -> Button:
        return buttons.THIS_MATCH(f"{place}. {words.title(match)}", command, ticket, match.id)

    if not matches:
        return own_matches(matches, user_id)
    page = page_of(matches, number, _MATCHES_A_PAGE, lambda match: _own(match, user_id))
    card = Card().text(sentences(why, tr("**Which match do you mean?**")))
    return _numbered(card, page, user_id, this_one).buttons(
        *page.turns(lambda label, to: buttons.WHICH_MATCH(label, command, ticket, to))
    )


def open_matches(matches: Sequence[Match], user_id: int, number: int) -> Card:
    back = buttons.MODERATE(tr("‹ Moderate"))
    if not matches:
        return Card().text(tr("No match is open on this server.")).buttons(back)
    page = page_of(matches, number, _MATCHES_A_PAGE, lambda match: _open(match, user_id))
    card = Card().text(words.heading(tr("Open matches: {count}", count=len(matches))))
    places = list(enumerate(page.items, page.first + 1))
    card.text(*(f"{place}. {_open(match, user_id)}" for place, match in places))
    each = (buttons.MANAGE(f"{place}. {words.title(match)}", match.id) for place, match in places)
    return card.buttons(*each, across=2).buttons(*page.turns(buttons.MATCH_LIST)).buttons(back)


def _past(user_id: int) -> list[Button]:
    return [
        buttons.HISTORY(tr("Finished games"), str(user_id), "", 0),
        buttons.CAREER(tr("My ratings"), str(user_id), ""),
    ]


def _numbered(
    card: Card, page: Page[Match], user_id: int, button: Callable[[Match, int], Button | None]
) -> Card:
    places = list(enumerate(page.items, page.first + 1))
    card.text(*(f"{place}. {_own(match, user_id)}" for place, match in places))
    return card.buttons(*(button(match, place) for place, match in places), across=2)


def _own(match: Match, user_id: int) -> str:
    game = words.full_title(match, linked=True)
    line = sentences(
        tr("{game} in {channel}.", game=game, channel=words.place(match)),
        status.awaited(match, user_id),
        tr("⚠️ It is stuck.") if match.stuck else None,
    )
    return f"▶️ {line}" if match.awaited_id == user_id else str(line)


def _open(match: Match, user_id: int) -> str:
    game = f"**{words.full_title(match)}** (`{match.id}`)"
    where = tr("{game} in {channel}.", game=game, channel=words.place(match))
    return str(lines(sentences(where, status.awaited(match, user_id)), *status.warnings(match)))
