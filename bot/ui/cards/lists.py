"""Lists of matches, and of players' records."""

from collections.abc import Sequence
from math import ceil

from bot.actions.ratings import Stats
from bot.model.match import Match
from bot.model.servers import Record
from bot.ui import buttons
from bot.ui.cards import posts, status, words
from bot.ui.cards.card import Card
from rules import GAMES

_MOST_BUTTONS = 10
_MATCHES_A_PAGE = 8


def own_matches(matches: Sequence[Match], user_id: int) -> Card:
    if not matches:
        return Card().text("You are in no match just now. Try /practice.")
    card = Card().text("### Your matches")
    card.listing(f"{number}. {_own(match, user_id)}" for number, match in enumerate(matches, 1))
    return card.buttons(
        *(
            posts.play_button(match, f"{number}. Play {words.title(match)}")
            for number, match in enumerate(matches[:_MOST_BUTTONS], 1)
            if match.awaited_id == user_id
        )
    )


def open_matches(matches: Sequence[Match], page: int) -> Card:
    if not matches:
        return Card().text("No match is open on this server. Begin one with /match create.")
    pages = ceil(len(matches) / _MATCHES_A_PAGE)
    page %= pages
    lines = []
    for match in matches[page * _MATCHES_A_PAGE :][:_MATCHES_A_PAGE]:
        where = f"**{words.title(match)}** in {words.place(match)} (`{match.id}`)"
        lines += [f"{where}. {status.awaited(match)}", *status.warnings(match)]
    card = Card().text(f"### Open matches: {len(matches)}").listing(lines)
    return card.buttons(
        buttons.MATCH_LIST("‹ Back", page - 1) if page else None,
        buttons.MATCH_LIST("More ›", page + 1) if page + 1 < pages else None,
    )


def stats(found: Stats, user_id: int) -> Card:
    own = [f"**{GAMES[game].title}:** {_record(record)}" for game, record in found.own.items()]
    card = Card().text(
        f"### Record of {words.mention(user_id)}", *own or ["No finished match yet."]
    )
    for game, leaders in found.leaders.items():
        if leaders:
            card.text(f"### {GAMES[game].title}").listing(
                f"{place}. {words.mention(record.user_id)} {_record(record)}"
                for place, record in enumerate(leaders, 1)
            )
    return card


def _own(match: Match, user_id: int) -> str:
    line = f"[{words.title(match)}]({words.link(match)}) in {words.place(match)}."
    line += f" {status.awaited(match)}"
    if match.stuck:
        line += " ⚠️ Held up."
    return f"▶️ {line}" if match.awaited_id == user_id else line


def _record(record: Record) -> str:
    rated = f"rating **{record.rating}**" if record.rated else "unrated"
    return f"{rated}, won {record.won} of {record.played}"
