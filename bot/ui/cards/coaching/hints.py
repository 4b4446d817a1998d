"""The best few turns, each with its reason and a button that drafts it."""

from collections.abc import Iterator, Sequence

from bot.coaching.hints import Hints
from bot.model.match import Match
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import words
from bot.ui.cards.card import Card
from bot.ui.cards.coaching import opinions
from bot.ui.cards.pictures import PositionCard
from rules.coaching.advice import Opinion
from rules.coaching.differences import A_POINT
from rules.text import Text, Wording, lines, tr, trn

_WORTH_SKIPPING = 2  # lines that a hint shares with the first


def hints(found: Hints) -> Card:
    match, advice = found.position.match, found.advice
    own, card = advice.own, PositionCard(found.position)
    card.text(
        words.small(tr("These are estimates. I use only what you can see. You can change a draft."))
    )
    for number, hint in enumerate(advice.hints, 1):
        heading = _heading(
            str(number), _standing(hint), tr("Same as your draft") if hint == own else ""
        )
        card.text(heading, *_told(match, hint, advice.hints[: number - 1]))
        card.buttons(_draft_button(found, hint, number))
    if own and own not in advice.hints:
        heading = _heading(tr("Your draft, finished in the best way"), _standing(own))
        card.text(heading, *_told(match, own, advice.hints))
    return card.buttons(buttons.PLAY(tr("‹ Back to my turn"), match.id))


def _heading(*parts: Wording) -> Text:
    return words.bold(" · ".join(str(part) for part in parts if part))


def _standing(turn: Opinion) -> Text:
    if turn.behind is None:
        return tr("The best I found")
    if turn.behind.is_clear:
        points = max(1, round(turn.behind.points))
        return trn("About {count} point worse", "About {count} points worse", points)
    return tr("About as good") if turn.behind.points < A_POINT else tr("Not clearly worse")


def _told(match: Match, turn: Opinion, earlier: Sequence[Opinion]) -> Iterator[Wording]:
    """Describes a turn, without repeating the hints above it."""
    steps = opinions.steps(turn.reason, match, match.active)
    if earlier:
        first = opinions.steps(earlier[0].reason, match, match.active)
        shared = max(count for count in range(len(steps)) if steps[:count] == first[:count])
        if shared >= _WORTH_SKIPPING:
            same = trn(
                "The first line of hint 1, then:",
                "The first {count} lines of hint 1, then:",
                shared,
            )
            steps[:shared] = [f"> *{same}*"]
    yield from steps
    yield _facts(match, turn, earlier)
    if turn.behind and turn.behind.is_clear:
        reasons = [
            *opinions.why(turn.behind, match, tr("With hint 1 instead:"), tr("After this turn:"))
        ]
        yield lines(*reasons) or tr(
            "The difference comes from many small things, and has no one main reason."
        )


def _facts(match: Match, turn: Opinion, earlier: Sequence[Opinion]) -> Wording:
    facts = opinions.facts(turn.reason, match)
    for number, other in enumerate(earlier, 1):
        if facts and facts == opinions.facts(other.reason, match):
            if turn.reason.sure:
                return tr("It gains and costs the same as hint {number}.", number=number)
            return tr("It will probably gain and cost the same as hint {number}.", number=number)
    return facts


def _draft_button(found: Hints, turn: Opinion, number: int) -> Button | None:
    """If the turn is too long for a button's id, it drafts as much as fits."""
    match, style = found.position.match, buttons.PRIMARY if number == 1 else buttons.PLAIN
    label, routes = tr("Use hint {number}", number=number), found.routes[turn.reason.moves]
    drafts = (buttons.ROUTE(label, match.id, match.stamp, route, style=style) for route in routes)
    return next(filter(buttons.fits, drafts), None)
