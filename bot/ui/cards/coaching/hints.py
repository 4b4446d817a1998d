"""The best few turns, each with its reason and a button that drafts it."""

from bot.actions.coaching.hints import Hints
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards.card import Card
from bot.ui.cards.coaching import opinions
from bot.ui.cards.pictures import PositionCard
from rules.coaching.advice import Opinion
from rules.wording import counted


def hints(found: Hints) -> Card:
    match, advice = found.position.match, found.advice
    best, own, card = advice.hints[0], advice.own, PositionCard(found.position)
    card.text("-# Estimates by `expert`, from what you can see. A draft is yours to change.")
    for number, hint in enumerate(advice.hints, 1):
        standing = "The best I found" if hint is best else _behind(hint, best)
        yours = ", as in your draft" if hint == own else ""
        card.text(f"**{number} · {standing}{yours}**", *_told(found, hint))
        card.buttons(_draft_button(found, hint, f"Draft hint {number}", hint is best))
    if own and own not in advice.hints:
        card.text(f"**Your draft, at its best · {_behind(own, best)}**", *_told(found, own))
    return card.buttons(buttons.PLAY("‹ Back to my turn", match.id))


def _told(found: Hints, turn: Opinion) -> list[str]:
    match = found.position.match
    return opinions.turn(turn.reason, match, match.active)


def _behind(turn: Opinion, best: Opinion) -> str:
    points = opinions.points_behind(turn, best)
    return f"About {counted(points, 'point')} worse" if points else "About as good"


def _draft_button(found: Hints, turn: Opinion, label: str, best: bool) -> Button | None:
    """Of a turn too long for a button's id, as much as fits."""
    match, style = found.position.match, buttons.PRIMARY if best else buttons.PLAIN
    routes = found.routes[turn.reason.moves]
    drafts = (buttons.ROUTE(label, match.id, match.stamp, route, style=style) for route in routes)
    return next(filter(buttons.fits, drafts), None)
