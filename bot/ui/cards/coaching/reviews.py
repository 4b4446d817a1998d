"""A review: its progress, its chart, and each of the reader's turning points."""

from collections.abc import Iterator
from functools import partial

from bot.coaching.reviews import ReviewView, TurningPoint
from bot.matches.history import Position
from bot.model.match import Match
from bot.model.names import drawn_names, plain_names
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
    Measure.TOTAL: tr("The likely final score of all players together."),
    Measure.SCORES: tr("Each player's score."),
}
_STAGES = (
    tr("At the start"),
    tr("After a quarter"),
    tr("In the middle"),
    tr("After three quarters"),
    tr("At the end"),
)


def page(view: ReviewView, number: int = OVERVIEW) -> Card:
    match, points = view.match, view.points
    if not view.review.done:
        return _progress(view)
    if 1 <= number <= len(points):
        card = _turning_point(view, number, public=False)
    else:
        card, number = _overview(view, tr("Your turning points")), OVERVIEW
        if view.last_move is None:
            card.text(tr("You made no move in this match, so I have no advice for you."))
    card.buttons(*(_to_point(match, n, number) for n in range(1, len(points) + 1)))
    entry = points[number - 1].entry.number if number else 0
    return card.buttons(
        buttons.greyed_unless(
            number != OVERVIEW, buttons.REVIEW(tr("See the chart"), match.id, OVERVIEW)
        ),
        buttons.REPLAY(tr("Open the replay"), match.id, entry, "open"),
        buttons.SHOW_REVIEW(tr("Post in the channel"), match.id, number)
        if match.server_id
        else None,
    )


def public_page(view: ReviewView, number: int, name: str) -> Card:
    if 1 <= number <= len(view.points):
        card = _turning_point(view, number, public=True)
    else:
        card = _overview(view, tr("{player}'s turning points", player=words.literal(name)))
    return card.buttons(buttons.REVIEW(tr("Open my review"), view.match.id, OVERVIEW))


def _to_point(match: Match, number: int, shown: int) -> Button:
    style = buttons.PRIMARY if number == shown + 1 else buttons.PLAIN
    button = buttons.REVIEW(
        tr("Turning point {number}", number=number), match.id, number, style=style
    )
    return buttons.greyed_unless(number != shown, button)


def _heading(match: Match) -> str:
    return words.heading(tr("{match} · Review", match=words.full_title(match)))


def _progress(view: ReviewView) -> Card:
    match, review = view.match, view.review
    if review.failed:
        card = Card(WARNING).text(
            _heading(match), tr("I could not finish the review, because of an error on my side.")
        )
        return card.buttons(buttons.REVIEW(tr("Try again"), match.id, OVERVIEW))
    if view.ahead:
        doing = trn(
            "I have {count} other review to make first…",
            "I have {count} other reviews to make first…",
            view.ahead,
        )
    elif review.candidates is None:
        doing = tr("I am looking at every move…")
    else:
        doing = tr("I am checking the worst moves again…")
    filled = int(_BAR * review.progress)
    later = tr("The review appears here when it is ready. You can also open it later with /review.")
    card = Card(ARTISTS[match.game].accent).text(
        _heading(match),
        f"{'▰' * filled}{'▱' * (_BAR - filled)} {percent(review.progress)}",
        doing,
        words.small(later),
    )
    return card.buttons(buttons.REVIEW(tr("Check again"), match.id, OVERVIEW))


def _overview(view: ReviewView, heading: Text) -> Card:
    match = view.match
    card = Card(ARTISTS[match.game].accent).text(_heading(match))
    _add_chart(card, view)
    if view.points:
        card.text(words.bold(heading), tr("In these turns, another move was clearly better."))
    elif view.last_move is not None:
        card.text(words.bold(heading), tr("There were none. I found no mistake that mattered."))
    for number, point in enumerate(view.points, 1):
        when = _when(match, point.private.before if point.private else None)
        card.text(f"**{number}** · {when}", f"-# {_cost(view, point)}")
    if view.luck:
        card.text(words.bold(tr("Where luck mattered most")))
    for lucky in view.luck:
        card.text(f"🎲 {_when(match, lucky.before)}", f"-# {_luck(view, lucky.swing)}")
    return card.text(words.small(tr("These are estimates by the strongest computer player.")))


def _when(match: Match, view: BaseView | None) -> Wording:
    return ARTISTS[match.game].headline(view) if view else tr("A turn")


def _add_chart(card: Card, view: ReviewView) -> None:
    match, moments, measure = view.as_played, view.moments, view.measure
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
            lines.append(str(tr("{stage}: {figures}.", stage=stage, figures=figures(then, names))))
        return lines

    if view.prefers_text:
        card.text(*in_words(words.names(match)))
        return
    marks = [point.swing for point in view.points]
    luck = [lucky.swing for lucky in view.luck]
    draw = partial(prospects_chart, measure, moments, drawn_names(match), marks, luck)
    alt = " ".join(in_words(plain_names(match)))
    card.attach(Sketch(draw, alt, lambda: in_words(words.names(match))))


def _turning_point(view: ReviewView, number: int, public: bool) -> Card:
    point = view.points[number - 1]
    match, seat = view.match.as_of(point.entry.number), point.swing.seat
    reader, positions = (None, point.public) if public else (seat, point.private)
    if positions:
        card: Card = PositionCard(
            Position(match, positions.before), view.prefers_text and not public
        )
    else:
        card = Card().text(tr("This position is damaged, so I can't show it."))
    title = tr("Turning point {number} of {all}", number=number, all=len(view.points))
    card.text(f"**{title}**", _cost(view, point))

    played = (
        tr("{player} played:", player=words.names(match)[seat]) if public else tr("You played:")
    )
    card.text(f"**{played}**").listing(
        f"> {line}" for line in words.happenings(match, point.turn, reader)
    )
    if point.effects:
        card.text(opinions.what_came_of(point.effects, match), *_own_luck(point))
    if positions and isinstance(card, PositionCard):
        card.contrast(positions.played, positions.better)

    better = point.mistake.better
    shared = (f"> {line}" for line in words.happenings(match, point.shared, reader))
    card.text(f"**{_prefers(point, public)}**", *shared, *opinions.steps(better, match, seat))
    card.text(opinions.facts(better, match))
    if positions and isinstance(card, PositionCard):
        card.contrast(positions.better, positions.played)
    return card.text(words.bold(tr("Why that is better")), *_why(point, match))


def _prefers(point: TurningPoint, public: bool) -> Text:
    if point.entry.number != point.turn[0].number:
        return tr("With the same cards or dice, this was better:")
    if public:
        return tr("With what they could see, this was better:")
    return tr("With what you could see, this was better:")


def _why(point: TurningPoint, match: Match) -> Iterator[Wording]:
    gap = point.mistake.difference
    if gap.at_once < 0 and gap.averaged:
        yield trn(
            "On average, it scores {count} point less now, but gains more later.",
            "On average, it scores {count} points less now, but gains more later.",
            -gap.at_once,
        )
    elif gap.at_once < 0:
        yield trn(
            "It scores {count} point less now, but gains more later.",
            "It scores {count} points less now, but gains more later.",
            -gap.at_once,
        )
    yield from opinions.why(gap, match, tr("With the better turn:"), tr("With the turn as played:"))


def _own_luck(point: TurningPoint) -> Iterator[str]:
    if point.luck >= LUCKY_POINTS:
        luck = trn(
            "Good luck added about {count} point. I do not count luck.",
            "Good luck added about {count} points. I do not count luck.",
            point.luck,
        )
        yield f"🎲 {luck}"
    if point.luck <= -LUCKY_POINTS:
        luck = trn(
            "Bad luck cost about {count} point. I do not count luck.",
            "Bad luck cost about {count} points. I do not count luck.",
            -point.luck,
        )
        yield f"🎲 {luck}"


def _cost(view: ReviewView, point: TurningPoint) -> Text:
    points = round(point.mistake.difference.points)
    cost = trn("About {count} point lost.", "About {count} points lost.", points)
    return sentences(cost, _on_the_chart(view.measure, point.swing))


def _luck(view: ReviewView, swing: Swing) -> str:
    player, helped = who(swing.seat), swing.fall < 0
    if helped:
        told = tr("{player} had good luck.", player=player)
    else:
        told = tr("{player} had bad luck.", player=player)
    points = round(abs(swing.fall))
    size = _on_the_chart(view.measure, swing) or trn(
        "It was worth about {count} point.", "It was worth about {count} points.", points
    )
    return named(sentences(told, size), words.names(view.as_played))


def _on_the_chart(measure: Measure, swing: Swing) -> Text | None:
    if measure is Measure.CHANCES:
        before, after = _chance(swing.before), _chance(swing.after)
        return tr("Chance to win: {before} → {after}.", before=before, after=after)
    if measure is Measure.TOTAL:
        start = round(swing.before)
        return tr(
            "Likely final score: {before} → {after}.", before=start, after=start - round(swing.fall)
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
