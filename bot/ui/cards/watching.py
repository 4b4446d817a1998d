"""A match as anyone may see it: the board, the log and earlier positions."""

from collections.abc import Callable

from bot.actions.watch import Board, LogPage, Replay
from bot.model.match import Match
from bot.ui import buttons, emoji
from bot.ui.buttons import greyed_unless
from bot.ui.cards import posts, status, words
from bot.ui.cards.card import Card, Picture
from bot.ui.cards.paging import back_and_on, fitting
from bot.ui.cards.pictures import PositionCard
from render import ARTISTS
from rules import GAMES
from rules.text import english

PICTURE, TEXT, KEY, SCORES = "Picture", "Text", "Key", "Scores"  # as they stand in buttons' ids

_SHOW = "Show the table"

Line = tuple[int, int]  # of the log: an entry, and one of its events

_LEAP = 10  # positions


def board(seen: Board, user_id: int, which: str) -> Card:
    """`which` is a form or a closer view. Left empty, it follows the user's settings."""
    match, artist = seen.position.match, ARTISTS[seen.position.match.game]
    which = which or (TEXT if seen.prefers_text else PICTURE)
    card = _board(seen, which, seen.prefers_text, PositionCard.board)
    views = [PICTURE, *artist.details, SCORES, *([KEY] if artist.legend else []), TEXT]
    card.buttons(
        *(
            greyed_unless(english(v) != which, buttons.BOARD(v, match.id, english(v)))
            for v in views
        ),
        across=3,
    )
    return card.buttons(
        posts.back_to_play(match, user_id),
        buttons.LOG("Log", match.id, -1),
        buttons.SHOW_BOARD(_SHOW, match.id, which) if match.server_id else None,
        buttons.LOOK_BACK("Last match", match.previous_id) if match.previous_id else None,
    )


def public_board(seen: Board, which: str) -> Card:
    card = _board(seen, which, False, PositionCard.wide_pictures)
    return card.buttons(buttons.BOARD("Board", seen.position.match.id, ""))


def _board(seen: Board, which: str, in_words: bool, whole: Callable[[PositionCard], None]) -> Card:
    match = seen.position.match
    artist = ARTISTS[match.game]
    as_text = which == TEXT or (in_words and which != PICTURE)
    card = PositionCard(seen.position, as_text)
    if which == SCORES:
        card.listing(_scores_by_source(seen))
    elif which == KEY and artist.legend:
        card.closer(artist.legend)
    elif detail := next((name for name in artist.details if english(name) == which), None):
        card.text(words.seating(match))  # the whole board has the names on it
        card.closer(artist.detail_picture(detail))
    else:
        whole(card)
    return card.text(
        status.awaited(match), *status.remarks(seen.match_view), *status.warnings(match)
    )


def _scores_by_source(seen: Board) -> list[str]:
    scores, names, lines = seen.position.view.scores, words.holders(seen.position.match), []
    for seat in sorted(range(len(scores)), key=lambda seat: -scores[seat]):
        sources = [
            f"{GAMES[seen.position.match.game].source_name(source)} {points}"
            for source, points in seen.ledger[seat].items()
            if points
        ]
        lines.append(f"{emoji.for_seat(seat)} {names[seat]}: **{scores[seat]}**")
        if sources:
            lines.append(f"-# {' · '.join(sources)}")
    return lines


def log_before(page: LogPage, user_id: int, end: Line | None = None) -> Card:
    lines = _lines(page, user_id)
    wanted = [line for line in lines if end is None or line < end] or list(lines)
    count = fitting([lines[line] for line in reversed(wanted)])
    return _log(page.match, lines, wanted[-count:], user_id)


def log_from(page: LogPage, user_id: int, start: Line) -> Card:
    lines = _lines(page, user_id)
    wanted = [line for line in lines if line >= start] or list(lines)
    return _log(page.match, lines, wanted[: fitting([lines[line] for line in wanted])], user_id)


def _log(match: Match, lines: dict[Line, str], shown: list[Line], user_id: int) -> Card:
    """Each button names the very line at which this page stops, so that none is passed over."""
    following = next((line for line in lines if line > shown[-1]), (shown[-1][0] + 1, 0))
    earlier = buttons.LOG_BEFORE("‹ Earlier", match.id, *shown[0])
    later = buttons.LOG_FROM("Later ›", match.id, *following)
    card = Card(ARTISTS[match.game].accent).text(f"### {words.title(match)} · Log")
    return card.text(*(lines[line] for line in shown)).buttons(
        *back_and_on(earlier, shown[0] > (0, 0), later, following[0] <= match.position),
        posts.back_to_play(match, user_id),
    )


def replay(seen: Replay) -> Card:
    match, line, place = seen.match, seen.line, seen.place
    card, last = _earlier_position(seen, seen.prefers_text), len(line) - 1
    jumps = {f"« {_LEAP}": place - _LEAP, "‹ Back": place - 1, "Next ›": place + 1}
    jumps |= {f"{_LEAP} »": place + _LEAP, "Latest": last}
    reachable = {label: min(max(to, 0), last) for label, to in jumps.items()}
    card.buttons(
        *(
            greyed_unless(to != place, buttons.REPLAY(label, match.id, line[to].number, str(tag)))
            for tag, (label, to) in enumerate(reachable.items())
        )
    )
    return card.buttons(
        None if match.open else buttons.ANIMATE("Watch it all", match.id),
        buttons.SHOW_REPLAY(_SHOW, match.id, line[place].number) if match.server_id else None,
    )


def public_replay(seen: Replay) -> Card:
    step_in = buttons.REPLAY(
        "Replay from here", seen.match.id, seen.line[seen.place].number, "open"
    )
    return _earlier_position(seen, as_text=False).buttons(step_in)


def _earlier_position(seen: Replay, as_text: bool) -> Card:
    entry, last = seen.line[seen.place], seen.line[-1]
    if seen.position is None:
        card = Card().text("This position is damaged, but others may not be.")
    else:
        card = PositionCard(seen.position, as_text)
        card.events(words.happenings(seen.match, [entry])).wide_pictures()
    return card.text(f"-# Entry {entry.number} of {last.number}, {words.moment(entry.at)}")


def animation(match: Match, gif: bytes, public: bool = False) -> Card:
    card = Card(ARTISTS[match.game].accent).text(f"### {words.title(match)}, from start to finish")
    card.attach(Picture(gif, "The board changing over the whole match.", "gif"))
    return card.buttons(
        buttons.REPLAY("Step through it", match.id, 0, "open"),
        buttons.SHOW_ANIMATION(_SHOW, match.id) if match.server_id and not public else None,
    )


def shown(match: Match, user_id: int) -> Card:
    card = Card().text("✅ Shown to the table, without notifying anyone.")
    return card.buttons(posts.back_to_play(match, user_id), buttons.BOARD("Board", match.id, ""))


def _lines(page: LogPage, user_id: int) -> dict[Line, str]:
    match = page.match
    lines: dict[Line, str] = {}
    for entry in page.entries:
        told = words.happenings(match, [entry], match.seat_of(user_id)) or ["…"]
        if entry.number == 0:
            told = [f"The match began {words.moment(entry.at)}."]
        told[0] = f"`{entry.number}` {told[0]}"
        lines |= {(entry.number, place): text for place, text in enumerate(told)}
    return lines
