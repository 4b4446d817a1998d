"""A review: its progress, its chart, and each of the reader's turning points."""

from functools import partial

from bot.actions.coaching.reviews import Reading
from bot.matches.history import Position
from bot.model.match import Match
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import words
from bot.ui.cards.card import WARNING, Card, Sketch
from bot.ui.cards.coaching import opinions
from bot.ui.cards.pictures import PositionCard
from render import ARTISTS
from render.prospects import prospects_chart
from rules.coaching.advice import Verdict
from rules.wording import counted, listed

OVERVIEW = 0  # the first page. The turning points follow, from 1

_BAR = 12
_STAGES = ("At the start", "A quarter in", "Halfway", "Three quarters in", "At the end")


def page(reading: Reading, number: int = OVERVIEW) -> Card:
    match, points = reading.match, reading.points
    if not reading.review.done:
        return _progress(reading)
    if 1 <= number <= len(points):
        card = _turning_point(reading, number, public=False)
    else:
        card, number = _overview(reading, "Your"), OVERVIEW
    card.buttons(*(_to_point(match, n, number) for n in range(1, len(points) + 1)))
    entry = points[number - 1].entry.number if number else 0
    return card.buttons(
        buttons.greyed_unless(number != OVERVIEW, buttons.REVIEW("Chart", match.id, OVERVIEW)),
        buttons.REPLAY("Replay", match.id, entry, "open"),
        buttons.SHOW_REVIEW("Show the table", match.id, number) if match.server_id else None,
    )


def public_page(reading: Reading, number: int, name: str) -> Card:
    if 1 <= number <= len(reading.points):
        card = _turning_point(reading, number, public=True)
    else:
        card = _overview(reading, f"{words.literal(name)}'s")
    return card.buttons(buttons.REVIEW("My own review", reading.match.id, OVERVIEW))


def _to_point(match: Match, number: int, shown: int) -> Button:
    style = buttons.PRIMARY if number == shown + 1 else buttons.PLAIN
    button = buttons.REVIEW(f"Turning point {number}", match.id, number, style=style)
    return buttons.greyed_unless(number != shown, button)


def _heading(match: Match) -> str:
    return f"### {words.full_title(match)} · Review"


def _progress(reading: Reading) -> Card:
    match, review = reading.match, reading.review
    if review.failed:
        card = Card(WARNING).text(_heading(match), "I couldn't finish it, by a fault of mine.")
        return card.buttons(buttons.REVIEW("Try again", match.id, OVERVIEW))
    doing = "Going through the moves" if review.suspects is None else "Looking closer at the worst"
    if reading.ahead:
        doing = f"Waiting behind {counted(reading.ahead, 'other review')}"
    filled = int(_BAR * review.progress)
    card = Card(ARTISTS[match.game].accent).text(
        _heading(match),
        f"{'▰' * filled}{'▱' * (_BAR - filled)} {review.progress:.0%}",
        f"{doing}…",
        "-# It appears here when it is ready. You need not wait: it is kept, and /review opens it.",
    )
    return card.buttons(buttons.REVIEW("Look again", match.id, OVERVIEW))


def _overview(reading: Reading, whose: str) -> Card:
    match = reading.match
    card = Card(ARTISTS[match.game].accent).text(_heading(match))
    _add_chart(card, reading)
    if reading.points:
        card.text(f"**{whose} turning points**")
    elif reading.played:
        card.text(
            f"**{whose} play had no turning point.** No turn looks a point worse than the best."
        )
    for number, point in enumerate(reading.points, 1):
        when = ARTISTS[match.game].headline(point.position.view) if point.position else "A turn"
        card.text(f"**{number}** · {when}", f"-# {_cost(point.verdict)}")
    return card.text("-# These are estimates by `expert`, which can be wrong.")


def _add_chart(card: Card, reading: Reading) -> None:
    match = reading.match
    course = {n: each.prospects for n, each in reading.review.glances.items() if each.prospects}
    if not course:
        return
    # A turning point is marked where its turn began.
    marks = [
        (max(0, sum(number < point.entry.number for number in course) - 1), point.entry.seat or 0)
        for point in reading.points
    ]
    moments, names = list(course.values()), words.drawn_names(match)
    no_rivals = len(moments[0]) == 1

    def in_words(names: list[str]) -> list[str]:
        lines = ["The table's likely total." if no_rivals else "Each player's chance of winning."]
        for quarter, stage in enumerate(_STAGES):
            then = moments[round(quarter * (len(moments) - 1) / 4)]
            chances = listed(f"{names[seat]} {each:.0f}%" for seat, each in enumerate(then))
            lines.append(f"{stage}: {round(then[0]) if no_rivals else chances}.")
        return lines

    if reading.prefers_text:
        card.text(*in_words(words.names(match)))
        return
    alt = " ".join(in_words(words.plain_names(match)))
    card.attach(
        Sketch(
            partial(prospects_chart, moments, names, marks),
            alt,
            lambda: in_words(words.names(match)),
        )
    )


def _turning_point(reading: Reading, number: int, public: bool) -> Card:
    point = reading.points[number - 1]
    match, seat = reading.match.as_of(point.entry.number), point.entry.seat or 0
    card = _position(
        point.public if public else point.position, reading.prefers_text and not public
    )
    who = words.names(match)[seat] if public else "You"
    card.text(f"### Turning point {number} of {len(reading.points)}", f"**{who} played:**")
    card.text(*opinions.turn(point.verdict.played.reason, match, seat))
    card.text(f"**From what {'they' if public else 'you'} could see, `expert` prefers:**")
    card.text(*opinions.turn(point.verdict.best.reason, match, seat))
    return card.text("**The difference, as an estimate**", _cost(point.verdict))


def _position(position: Position | None, as_text: bool) -> Card:
    if position is None:
        return Card().text("This position is damaged, so I can't show it.")
    card = PositionCard(position, as_text)
    if position.view.seat is None:
        card.wide_pictures()
    else:
        card.board_and_hand()
    return card


def _cost(verdict: Verdict) -> str:
    played, best = verdict.played, verdict.best
    points = opinions.points_behind(played, best)
    cost = f"About {counted(points, 'point')} lost." if points else "Under a point lost."
    if best.chance is None or played.chance is None or best.chance - played.chance < 0.01:
        return cost
    had, kept = opinions.percent(best.chance), opinions.percent(played.chance)
    return f"{cost} Chance to win: {had} → {kept}."
