"""A player's orders, which members know as automatic moves."""

from bot.actions.orders import Orders
from bot.model.names import plain_names
from bot.model.seats import LeftOrder
from bot.ui import buttons
from bot.ui.cards import posts, words
from bot.ui.cards.card import Card
from render import ARTISTS
from rules import GAMES
from rules.contract import Order, named
from rules.text import tr


def overview(orders: Orders) -> Card:
    match, theirs, offers = orders.match, orders.left, orders.on_offer
    card = Card(ARTISTS[match.game].accent).text(
        words.heading(tr("Automatic moves")),
        tr(
            "Choose a move now, and I play it for you at a later turn. It is secret until then. "
            "If it is no longer possible, you take that turn as usual."
        ),
    )
    if orders.their_turn:
        card.text(tr("⚠️ **It is your turn now.** An automatic move is only for a later turn."))
    card.listing(f"📜 {_describe(left, offers.get(left.key))}" for left in theirs)
    for old in orders.replaced:
        card.text(
            words.small(
                tr("It replaces this one: {move}", move=_describe(old, offers.get(old.key)))
            )
        )
    # Each order has one button, to leave it or to cancel it, so all of them always fit.
    card.buttons(
        *(buttons.CANCEL_ORDER(tr("Cancel: {move}", move=o.label), match.id, o.key) for o in theirs)
    )
    example = next(iter(GAMES[match.game].verbs.values()))
    advice = tr("Set any other move in /plan, or type it: `/orders move:{move}`", move=example)
    card.text(words.small(advice))
    unused = [order for key, order in offers.items() if all(key != left.key for left in theirs)]
    card.buttons(
        *(buttons.LEAVE_ORDER(o.label, match.id, o.key, style=buttons.GOOD) for o in unused),
        across=3,
    )
    return card.buttons(posts.play_button(match, tr("Back to the match")))


def ranking(orders: Orders, key: str) -> Card:
    """The follow-ups of an order that are still to be ranked, if there are any."""
    match, order = orders.match, orders.on_offer.get(key)
    left = next(left for left in orders.left if left.key == key)
    unranked = [c for c in order.follow_ups if c.move not in left.moves] if order else []
    if not unranked:
        return overview(orders)
    card = Card(ARTISTS[match.game].accent).text(
        f"📜 {_describe(left, order)}",
        tr(
            "**Press what you would like, best first.** If none of them is possible at that turn, "
            "I will ask you."
        ),
    )
    names = plain_names(match)
    card.buttons(*(buttons.RANK(named(c.label, names), match.id, key, c.move) for c in unranked))
    return card.buttons(buttons.ORDERS(tr("Done"), match.id, style=buttons.GOOD))


def _describe(left: LeftOrder, order: Order | None) -> str:
    labels = {choice.move: choice.label for choice in order.follow_ups} if order else {}
    steps = ", ".join(str(labels.get(move, move)) for move in left.moves)
    condition = f", {left.condition}" if left.condition else ""
    return f"**{left.label}**{condition}" + (f": {words.literal(steps)}" if steps else "")
