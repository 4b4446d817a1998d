"""A typed line that was not taken: the part that failed, why, and buttons to go on with."""

from collections.abc import Iterable

from bot.actions.orders import Unread
from bot.actions.play import Refused
from bot.matches.draft import Draft
from bot.matches.guessing import BadPart
from bot.model.match import Match
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import words
from bot.ui.cards.card import WARNING, Card
from bot.ui.cards.choosing.controls import labelled
from bot.ui.kinds import Kind
from rules.text import Wording, tr

_LONGEST_QUOTE = 200


def line(refused: Refused) -> Card:
    match = refused.match
    back = buttons.PLAY(tr("Show my turn"), match.id)
    return part(match, refused.draft, refused.why, refused.line, buttons.ROUTE, back)


def part(
    match: Match, draft: Draft, why: BadPart, typed: str, route: Kind[str, int, str], back: Button
) -> Card:
    def way_to(other: Draft, label: Wording) -> Button:
        return route(label, match.id, match.stamp, draft.route_to(other))

    # The reason is true only of the position that the steps before it lead to.
    as_typed = why.start.assumed[0] if why.start.assumed else why.start
    moves = ", ".join(as_typed.all_moves)
    before = words.small(tr("After `{moves}`:", moves=moves)) if moves else ""
    card = _quoting(why.typed, before, words.filled(why.words, match))
    offers = _distinct(
        labelled(way_to(other, ""), match, choice) for choice, other in why.offers.items()
    )
    keep = None
    if why.start.steps != draft.steps:
        card.text(tr("Nothing was played. You can keep the part before it."))
        keep = way_to(why.start, tr("Keep the first part"))
    if offers and not why.doubt:
        card.text(tr("You could go on with:"))
    if why.typed != typed.casefold():
        card.text(words.as_typed(typed))
    *offers, last = _distinct([*offers, keep, back])
    return card.buttons(*offers, across=3).buttons(last)


def order(unread: Unread) -> Card:
    match, why = unread.match, unread.why
    card = _quoting(why.typed, str(why)).text(tr("No automatic move was set."))
    offers = _distinct(
        buttons.LEAVE_TYPED(c.label, match.id, line) for c, line in why.offers.items()
    )
    if offers and not why.doubt:
        card.text(tr("You could put one of these in place of that part:"))
    return card.buttons(*offers, across=3).buttons(
        buttons.ORDERS(tr("Show my automatic moves"), match.id)
    )


def _quoting(part: str, *reason: str) -> Card:
    quote = words.literal(words.clipped(part, _LONGEST_QUOTE))
    return Card(WARNING).text(f"> {quote}", *reason)


def _distinct(offers: Iterable[Button | None]) -> list[Button]:
    """The first button to each end, of those that Discord can carry."""
    found: dict[str | None, Button] = {}
    for button in offers:
        if button and buttons.fits(button):
            found.setdefault(button.custom_id, button)
    return list(found.values())
