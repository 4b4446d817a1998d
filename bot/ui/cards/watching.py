"""A match as anyone may see it: the board, the log and earlier positions."""

from collections.abc import Callable

from bot.actions.watch import Board, LogPage, Replay
from bot.model.match import Match
from bot.ui import buttons, emoji
from bot.ui.buttons import Button, greyed_unless
from bot.ui.cards import posts, results, status, words
from bot.ui.cards.card import Card, Picture
from bot.ui.cards.paging import back_and_on, fitting
from bot.ui.cards.pictures import PositionCard
from render import ARTISTS
from rules import GAMES
from rules.text import Wording, tr, trc

PICTURE, TEXT, KEY, SCORES = "Picture", "Text", "Key", "Scores"  # as they stand in buttons' ids

_VIEWS = {PICTURE: tr("Picture"), TEXT: tr("In words"), KEY: tr("Icons"), SCORES: tr("Scores")}

SHARE = tr("Post in the channel")
SHARED = words.marked("✅", tr("I posted it in the channel. Nobody was notified."))

Line = tuple[int, int]  # of the log: an entry, and one of its events

_LEAP = 10  # positions


def board(seen: Board, user_id: int, which: str) -> Card:
    """`which` is a form or a closer view. Left empty, it follows the user's settings."""
    match, artist = seen.position.match, ARTISTS[seen.position.match.game]
    which = which or (TEXT if seen.prefers_text else PICTURE)
    card = _board(seen, which, seen.prefers_text, PositionCard.board)
    views = [PICTURE, *_details(match), SCORES, *([KEY] if artist.legend else []), TEXT]
    card.buttons(*(greyed_unless(v != which, view_button(match, v)) for v in views), across=3)
    return card.buttons(
        posts.back_to_play(match, user_id),
        buttons.LOG(tr("Log"), match.id, -1),
        buttons.SHOW_BOARD(SHARE, match.id, which) if match.server_id else None,
        buttons.LOOK_BACK(tr("Last match"), match.previous_id) if match.previous_id else None,
    )


def view_button(match: Match, which: str) -> Button:
    return buttons.BOARD((_VIEWS | _details(match))[which], match.id, which)


def _details(match: Match) -> dict[str, Wording]:
    """The label of each closer view, by the name of its picture."""
    artist = ARTISTS[match.game]
    return {artist.detail_picture(label).name: label for label in artist.details}


def public_board(seen: Board, which: str) -> Card:
    card = _board(seen, which, False, PositionCard.wide_pictures)
    return card.buttons(buttons.BOARD(tr("Board"), seen.position.match.id, ""))


def _board(seen: Board, which: str, in_words: bool, whole: Callable[[PositionCard], None]) -> Card:
    match = seen.position.match
    artist = ARTISTS[match.game]
    as_text = which == TEXT or (in_words and which != PICTURE)
    card = PositionCard(seen.position, as_text)
    if which == SCORES and match.result:
        card.listing(results.scores(match, seen.ledger, match.result))
    elif which == SCORES:
        card.listing(_scores_by_source(seen))
    elif which == KEY and artist.legend:
        card.closer(artist.legend)
    elif detail := _details(match).get(which):
        card.text(words.seating(match))  # the whole board has the names on it
        card.closer(artist.detail_picture(detail))
    else:
        whole(card)
    if seen.with_draft:
        card.text(words.marked("📝", tr("This shows your draft, which is not played yet.")))
    stands = results.verdict(match) if match.result else status.awaited(match)
    return card.text(stands, *status.remarks(seen.match_view), *status.warnings(match))


def _scores_by_source(seen: Board) -> list[str]:
    scores, names, lines = seen.position.view.scores, words.holders(seen.position.named), []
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
    earlier = buttons.LOG_BEFORE(tr("‹ Earlier"), match.id, *shown[0])
    later = buttons.LOG_FROM(tr("Later ›"), match.id, *following)
    title = tr("{game} · Log", game=words.title(match))
    card = Card(ARTISTS[match.game].accent).text(words.heading(title))
    return card.text(*(lines[line] for line in shown)).buttons(
        *back_and_on(earlier, shown[0] > (0, 0), later, following[0] <= match.position),
        posts.back_to_play(match, user_id),
    )


def replay(seen: Replay) -> Card:
    match, line, place = seen.match, seen.line, seen.place
    card, last = _earlier_position(seen, seen.prefers_text), len(line) - 1
    jumps: dict[Wording, int] = {
        f"« {_LEAP}": place - _LEAP,
        tr("‹ Back"): place - 1,
        tr("Next ›"): place + 1,
        f"{_LEAP} »": place + _LEAP,
        trc("position", "Latest"): last,
    }
    reachable = {label: min(max(to, 0), last) for label, to in jumps.items()}
    card.buttons(
        *(
            greyed_unless(to != place, buttons.REPLAY(label, match.id, line[to].number, str(tag)))
            for tag, (label, to) in enumerate(reachable.items())
        )
    )
    return card.buttons(
        None if match.open else buttons.ANIMATE(tr("Watch it all"), match.id),
        buttons.SHOW_REPLAY(SHARE, match.id, line[place].number) if match.server_id else None,
    )


def public_replay(seen: Replay) -> Card:
    step_in = buttons.REPLAY(
        tr("Replay from here"), seen.match.id, seen.line[seen.place].number, "open"
    )
    return _earlier_position(seen, as_text=False).buttons(step_in)


def _earlier_position(seen: Replay, as_text: bool) -> Card:
    entry, last = seen.line[seen.place], seen.line[-1]
    if seen.position is None:
        card = Card().text(tr("This position is damaged, but others may not be."))
    else:
        card = PositionCard(seen.position, as_text)
        card.events(words.happenings(seen.match, [entry])).wide_pictures()
        card.text(results.verdict(seen.match) if seen.position.ended else None)
    numbers = tr("Log entry {number} of {last}", number=entry.number, last=last.number)
    return card.text(words.small(f"{numbers} · {words.moment(entry.at)}"))


def animation(match: Match, gif: bytes, public: bool = False) -> Card:
    title = tr("{game}, from start to finish", game=words.title(match))
    card = Card(ARTISTS[match.game].accent).text(words.heading(title))
    card.attach(Picture(gif, tr("The board changing over the whole match."), "gif"))
    return card.buttons(
        buttons.REPLAY(tr("See it turn by turn"), match.id, 0, "open"),
        buttons.SHOW_ANIMATION(SHARE, match.id) if match.server_id and not public else None,
    )


def shown(match: Match, user_id: int) -> Card:
    card = Card().text(SHARED)
    return card.buttons(
        posts.back_to_play(match, user_id), buttons.BOARD(tr("Board"), match.id, "")
    )


def _lines(page: LogPage, user_id: int) -> dict[Line, str]:
    match = page.match
    lines: dict[Line, str] = {}
    last_minute = None  # a time stands over the entries of one minute
    for entry in page.entries:
        told = words.happenings(match, [entry], match.seat_of(user_id)) or ["…"]
        if entry.number == 0:
            told = [str(tr("The match began: {time}.", time=words.moment(entry.at)))]
        told[0] = f"`{entry.number}` {told[0]}"
        if entry.number and (minute := entry.at // 60) != last_minute:
            told[0], last_minute = f"-# {words.moment(entry.at)}\n{told[0]}", minute
        lines |= {(entry.number, place): text for place, text in enumerate(told)}
    return lines
