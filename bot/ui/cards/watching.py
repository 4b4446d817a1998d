"""A match as anyone may see it: the board, the log and earlier positions."""

from bot.actions.watch import Board, LogPage, Replay
from bot.model.log import Entry
from bot.model.match import Match
from bot.ui import buttons
from bot.ui.cards import posts, status, words
from bot.ui.cards.card import Card, Picture
from bot.ui.cards.pictures import PositionCard
from render import ARTISTS
from rules.contract import Seat

PICTURE, TEXT = "Picture", "Text"  # as they stand in buttons' ids

_LOG_ROOM = 3500  # characters
_LEAP = 10  # positions


def board(seen: Board, user_id: int, which: str) -> Card:
    """`which` is a form or a closer view. Left empty, it follows the user's settings."""
    match = seen.table.match
    which = which or (TEXT if seen.prefers_text else PICTURE)
    card = PositionCard(seen.position, as_text=which == TEXT)
    card.text(words.seating(match)).board(card.artist.details.get(which))
    card.text(status.awaited(match), *status.remarks(seen.table), *status.warnings(match))
    others = [name for name in (PICTURE, *card.artist.details, TEXT) if name != which]
    card.buttons(*(buttons.BOARD(name, match.id, name) for name in others))
    return card.buttons(posts.back_to_play(match, user_id), buttons.LOG("Log", match.id, -1))


def log(page: LogPage, user_id: int) -> Card:
    match, last = page.match, page.entries[-1].number
    texts = [_numbered(match, entry, match.seat_of(user_id)) for entry in page.entries]
    # A page ends between entries, so that paging back skips none.
    while len(texts) > 1 and sum(map(len, texts)) > _LOG_ROOM:
        del texts[0]
    card = Card(ARTISTS[match.game].accent).text(f"### {words.title(match)} · Log")
    return card.listing("\n".join(texts).splitlines()).buttons(
        buttons.LOG("‹ Earlier", match.id, last - len(texts)) if last >= len(texts) else None,
        buttons.LOG("Later ›", match.id, last + len(texts)) if last < match.position else None,
        posts.back_to_play(match, user_id),
    )


def replay(seen: Replay) -> Card:
    match, line, place = seen.match, seen.line, seen.place
    entry, last = line[place], len(line) - 1
    if seen.position is None:
        card = Card().text("This position is damaged, but others may not be.")
    else:
        card = PositionCard(seen.position, seen.prefers_text)
        card.events(words.happenings(match, [entry])).board()
    card.text(f"-# Entry {entry.number} of {line[last].number}, {words.moment(entry.at)}")

    jumps = {f"« {_LEAP}": place - _LEAP, "‹ Back": place - 1, "Next ›": place + 1}
    jumps |= {f"{_LEAP} »": place + _LEAP, "Latest": last}
    reachable = {label: min(max(to, 0), last) for label, to in jumps.items()}
    card.buttons(
        *(
            buttons.REPLAY(label, match.id, line[to].number, str(tag))
            for tag, (label, to) in enumerate(reachable.items())
            if to != place
        )
    )
    return card.buttons(None if match.open else buttons.ANIMATE("Watch it all", match.id))


def animation(match: Match, gif: bytes) -> Card:
    card = Card(ARTISTS[match.game].accent).text(f"### {words.title(match)}, from start to finish")
    card.attach(Picture(gif, "The board changing over the whole match.", "gif"))
    return card.buttons(buttons.REPLAY("Step through it", match.id, 0, "open"))


def _numbered(match: Match, entry: Entry, reader: Seat | None) -> str:
    if entry.number == 0:
        return f"`0` The match began {words.moment(entry.at)}."
    return f"`{entry.number}` " + "\n".join(words.happenings(match, [entry], reader) or ["…"])
