"""A review: its progress, its chart, and each of the reader's turning points."""

from collections.abc import Iterator
from functools import partial

from bot.coaching.reviews import Reading, TurningPoint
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
from rules.coaching.chart import Measure, Swing
from rules.coaching.review import LUCKY_POINTS
from rules.contract import BaseView, named, who
from rules.text import Text, Wording, layout, listed, percent, sentences, tr, trn

OVERVIEW = 0  # the first page. The turning points follow, from 1

_BAR = 12
_CHARTED = {
    Measure.CHANCES: tr("Each player's chance of winning."),
    Measure.TOTAL: tr("The table's likely final total."),
    Measure.SCORES: tr("Each player's score."),
}
_STAGES = (
    tr("At the start"),
    tr("A quarter in"),
    tr("Halfway"),
    tr("Three quarters in"),
    tr("At the end"),
)


def page(reading: Reading, number: int = OVERVIEW) -> Card:
    match, points = reading.match, reading.points
    if not reading.review.done:
        return _progress(reading)
    if 1 <= number <= len(points):
        card = _turning_point(reading, number, public=False)
    else:
        card, number = _overview(reading, tr("Your turning points")), OVERVIEW
    card.buttons(*(_to_point(match, n, number) for n in range(1, len(points) + 1)))
    entry = points[number - 1].entry.number if number else 0
    return card.buttons(
        buttons.greyed_unless(number != OVERVIEW, buttons.REVIEW(tr("Chart"), match.id, OVERVIEW)),
        buttons.REPLAY(tr("Replay"), match.id, entry, "open"),
        buttons.SHOW_REVIEW(tr("Show the table"), match.id, number) if match.server_id else None,
    )


def public_page(reading: Reading, number: int, name: str) -> Card:
    if 1 <= number <= len(reading.points):
        card = _turning_point(reading, number, public=True)
    else:
        card = _overview(reading, tr("{player}'s turning points", player=words.literal(name)))
    return card.buttons(buttons.REVIEW(tr("My own review"), reading.match.id, OVERVIEW))


def _to_point(match: Match, number: int, shown: int) -> Button:
    style = buttons.PRIMARY if number == shown + 1 else buttons.PLAIN
    button = buttons.REVIEW(
        tr("Turning point {number}", number=number), match.id, number, style=style
    )
    return buttons.greyed_unless(number != shown, button)


def _heading(match: Match) -> str:
    return f"### {words.full_title(match)} · {tr('Review')}"


def _progress(reading: Reading) -> Card:
    match, review = reading.match, reading.review
    if review.failed:
        card = Card(WARNING).text(_heading(match), tr("I couldn't finish it, by a fault of mine."))
        return card.buttons(buttons.REVIEW(tr("Try again"), match.id, OVERVIEW))
    if reading.ahead:
        doing = trn(
            "Waiting behind {count} other review…",
            "Waiting behind {count} other reviews…",
            reading.ahead,
        )
    elif review.suspects is None:
        doing = tr("Going through the moves…")
    else:
        doing = tr("Looking closer at the worst…")
    filled = int(_BAR * review.progress)
    later = tr(
        "It appears here when it is ready. You need not wait: it is kept, and /review opens it."
    )
    card = Card(ARTISTS[match.game].accent).text(
        _heading(match),
        f"{'▰' * filled}{'▱' * (_BAR - filled)} {percent(review.progress)}",
        doing,
        f"-# {later}",
    )
    return card.buttons(buttons.REVIEW(tr("Look again"), match.id, OVERVIEW))


def _overview(reading: Reading, heading: Text) -> Card:
    match = reading.match
    card = Card(ARTISTS[match.game].accent).text(_heading(match))
    _add_chart(card, reading)
    if reading.played:
        card.text(f"**{heading}**")
    if reading.played and not reading.points:
        card.text(tr("There were none. No turn clearly cost enough to change the match."))
    for number, point in enumerate(reading.points, 1):
        when = _when(match, point.private.before if point.private else None)
        card.text(f"**{number}** · {when}", f"-# {_cost(reading, point)}")
    if reading.luck:
        card.text(f"**{tr('Where luck mattered most')}**")
    for stroke in reading.luck:
        card.text(f"🎲 {_when(match, stroke.before)}", f"-# {_luck(reading, stroke.swing)}")
    return card.text(f"-# {tr('These are estimates by `expert`, which can be wrong.')}")


def _when(match: Match, view: BaseView | None) -> Wording:
    return ARTISTS[match.game].headline(view) if view else tr("A turn")


def _add_chart(card: Card, reading: Reading) -> None:
    match, moments, measure = reading.match, reading.moments, reading.measure
    if not moments:
        return

    def figures(moment: tuple[float, ...], names: list[str]) -> Wording:
        if measure is Measure.TOTAL:
            return str(round(moment[0]))
        shown = [percent(n / 100) if measure is Measure.CHANCES else round(n) for n in moment]
        return listed(layout("{name} {n}", name=names[s], n=n) for s, n in enumerate(shown))

    def in_words(names: list[str]) -> list[str]:
        lines = [str(_CHARTED[measure])]
        for quarter, stage in enumerate(_STAGES):
            then = moments[round(quarter * (len(moments) - 1) / 4)]
            lines.append(f"{stage}: {figures(then, names)}.")
        return lines

    if reading.prefers_text:
        card.text(*in_words(words.names(match)))
        return
    marks = [point.swing for point in reading.points]
    luck = [stroke.swing for stroke in reading.luck]
    draw = partial(prospects_chart, measure, moments, words.drawn_names(match), marks, luck)
    alt = " ".join(in_words(words.plain_names(match)))
    card.attach(Sketch(draw, alt, lambda: in_words(words.names(match))))


def _turning_point(reading: Reading, number: int, public: bool) -> Card:
    point = reading.points[number - 1]
    match, seat = reading.match.as_of(point.entry.number), point.swing.seat
    reader, fork = (None, point.public) if public else (seat, point.private)
    if fork:
        card: Card = PositionCard(Position(match, fork.before), reading.prefers_text and not public)
    else:
        card = Card().text(tr("This position is damaged, so I can't show it."))
    title = tr("Turning point {number} of {all}", number=number, all=len(reading.points))
    card.text(f"**{title}**", _cost(reading, point))

    played = (
        tr("{player} played:", player=words.names(match)[seat]) if public else tr("You played:")
    )
    card.text(f"**{played}**").listing(
        f"> {line}" for line in words.happenings(match, point.turn, reader)
    )
    if point.effects:
        card.text(opinions.what_came_of(point.effects, match), *_own_luck(point))
    if fork and isinstance(card, PositionCard):
        card.contrast(fork.played, fork.better)

    better = point.mistake.better
    card.text(f"**{_prefers(point, public)}**", *opinions.steps(better, match, seat))
    card.text(opinions.facts(better, match))
    if fork and isinstance(card, PositionCard):
        card.contrast(fork.better, fork.played)
    return card.text(f"**{tr('Why that is better')}**", *_why(point, match))


def _prefers(point: TurningPoint, public: bool) -> Text:
    if point.entry.number != point.turn[0].number:
        return tr("After the same draw or roll, `expert` prefers:")
    if public:
        return tr("From what they could see, `expert` prefers:")
    return tr("From what you could see, `expert` prefers:")


def _why(point: TurningPoint, match: Match) -> Iterator[Wording]:
    gap = point.mistake.difference
    if gap.at_once < 0:
        yield trn(
            "It scores {count} point less at once, but gains more later.",
            "It scores {count} points less at once, but gains more later.",
            -gap.at_once,
        )
    yield from opinions.why(gap, match, tr("With the better turn:"), tr("With the turn as played:"))


def _own_luck(point: TurningPoint) -> Iterator[str]:
    if point.luck >= LUCKY_POINTS:
        luck = trn(
            "Good luck added about {count} point, which is not counted here.",
            "Good luck added about {count} points, which is not counted here.",
            point.luck,
        )
        yield f"🎲 {luck}"
    if point.luck <= -LUCKY_POINTS:
        luck = trn(
            "Bad luck cost about {count} point, which is not counted here.",
            "Bad luck cost about {count} points, which is not counted here.",
            -point.luck,
        )
        yield f"🎲 {luck}"


def _cost(reading: Reading, point: TurningPoint) -> Text:
    points = round(point.mistake.difference.points)
    cost = trn("About {count} point lost.", "About {count} points lost.", points)
    return sentences(cost, _on_the_chart(reading.measure, point.swing))


def _luck(reading: Reading, swing: Swing) -> str:
    player, helped = who(swing.seat), swing.fall < 0
    if reading.measure is Measure.TOTAL:
        told = tr("A draw or a roll went well.") if helped else tr("A draw or a roll went badly.")
    elif helped:
        told = tr("A draw or a roll went well for {player}.", player=player)
    else:
        told = tr("A draw or a roll went badly for {player}.", player=player)
    points = round(abs(swing.fall))
    size = _on_the_chart(reading.measure, swing) or trn(
        "It was worth about {count} point.", "It was worth about {count} points.", points
    )
    return named(sentences(told, size), words.names(reading.match))


def _on_the_chart(measure: Measure, swing: Swing) -> Text | None:
    if measure is Measure.CHANCES:
        before, after = _chance(swing.before), _chance(swing.after)
        return tr("Chance to win: {before} → {after}.", before=before, after=after)
    if measure is Measure.TOTAL:
        start = round(swing.before)
        return tr(
            "Likely total: {before} → {after}.", before=start, after=start - round(swing.fall)
        )
    return None


def _chance(in_percent: float) -> Text:
    """An estimate is never certain."""
    if in_percent < 0.5:
        return tr("under {chance}", chance=percent(0.01))
    return (
        tr("over {chance}", chance=percent(0.99))
        if in_percent > 99.5
        else percent(in_percent / 100)
    )
