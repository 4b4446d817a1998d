"""The best few turns, each with its reason and a button that drafts it."""

from collections.abc import Sequence

from bot.actions.coaching.hints import Hints
from bot.model.match import Match
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards.card import Card
from bot.ui.cards.coaching import opinions
from bot.ui.cards.pictures import PositionCard
from rules.coaching.advice import Opinion
from rules.wording import counted

_WORTH_SKIPPING = 2  # lines that a hint shares with the first


def hints(found: Hints) -> Card:
    match, advice = found.position.match, found.advice
    best, own, card = advice.hints[0], advice.own, PositionCard(found.position)
    card.text("-# Estimates by `expert`, from what you can see. A draft is yours to change.")
    for number, hint in enumerate(advice.hints, 1):
        standing = "The best I found" if hint is best else _behind(hint, best)
        yours = ", as in your draft" if hint == own else ""
        told = _told(match, hint, advice.hints[: number - 1])
        card.text(f"**{number} · {standing}{yours}**", *told)
        card.buttons(_draft_button(found, hint, f"Draft hint {number}", hint is best))
    if own and own not in advice.hints:
        told = _told(match, own, advice.hints)
        card.text(f"**Your draft, at its best · {_behind(own, best)}**", *told)
    return card.buttons(buttons.PLAY("‹ Back to my turn", match.id))


def _told(match: Match, turn: Opinion, earlier: Sequence[Opinion]) -> list[str]:
    """By how it differs from the hints above it."""
    steps = opinions.steps(turn.reason, match, match.active)
    if earlier:
        first = opinions.steps(earlier[0].reason, match, match.active)
        shared = max(count for count in range(len(steps)) if steps[:count] == first[:count])
        if shared >= _WORTH_SKIPPING:
            steps[:shared] = [f"> *The first {shared} lines of hint 1, then:*"]
    return [*steps, _facts(match, turn, earlier)]


def _facts(match: Match, turn: Opinion, earlier: Sequence[Opinion]) -> str:
    facts = opinions.facts(turn.reason, match)
    for number, other in enumerate(earlier, 1):
        if facts and facts == opinions.facts(other.reason, match):
            same = f"comes to the same as hint {number}"
            if not opinions.points_behind(turn, other):
                return f"It {same}." if turn.reason.sure else f"Most likely, it {same}."
            if turn.reason.sure:
                return f"For now it {same}, but it leaves you worse placed."
            return f"Most likely, it {same} for now, but its prospects are worse."
    return facts


def _behind(turn: Opinion, best: Opinion) -> str:
    points = opinions.points_behind(turn, best)
    return f"About {counted(points, 'point')} worse" if points else "About as good"


def _draft_button(found: Hints, turn: Opinion, label: str, best: bool) -> Button | None:
    """Of a turn too long for a button's id, as much as fits."""
    match, style = found.position.match, buttons.PRIMARY if best else buttons.PLAIN
    routes = found.routes[turn.reason.moves]
    drafts = (buttons.ROUTE(label, match.id, match.stamp, route, style=style) for route in routes)
    return next(filter(buttons.fits, drafts), None)
