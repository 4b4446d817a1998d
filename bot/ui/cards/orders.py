"""A player's standing orders."""

from bot.actions.orders import Orders
from bot.model.seats import LeftOrder
from bot.ui import buttons
from bot.ui.cards import posts, words
from bot.ui.cards.card import Card
from render import ARTISTS
from rules import GAMES
from rules.contract import Order, named


def overview(orders: Orders) -> Card:
    match, theirs, offers = orders.match, orders.left, orders.on_offer
    card = Card(ARTISTS[match.game].accent).text(
        "### Standing orders",
        "An order plays for you at a later turn, and is secret until then. "
        "If it no longer fits, you are called as usual.",
    )
    if orders.their_turn:
        card.text("⚠️ **It is your turn now**, and an order won't take it.")
    card.listing(f"📜 {_describe(left, offers.get(left.key))}" for left in theirs)
    for old in orders.replaced:
        card.text(f"-# The newest replaces {_describe(old, offers.get(old.key))}.")
    # Each order has one button, to leave it or to cancel it, so all of them always fit.
    card.buttons(*(buttons.CANCEL_ORDER(f"Cancel: {o.label}", match.id, o.key) for o in theirs))
    example = next(iter(GAMES[match.game].verbs.values()))
    card.text(f"-# Any move can be left from /plan, or by typing it: `/orders move:{example}`")
    unused = [order for key, order in offers.items() if all(key != left.key for left in theirs)]
    card.buttons(
        *(buttons.LEAVE_ORDER(o.label, match.id, o.key, style=buttons.GOOD) for o in unused),
        across=3,
    )
    return card.buttons(posts.play_button(match, "Back to the match"))


def ranking(orders: Orders, key: str) -> Card:
    """The follow-ups of an order that are still to be ranked, if there are any."""
    match, order = orders.match, orders.on_offer.get(key)
    left = next(left for left in orders.left if left.key == key)
    unranked = [c for c in order.follow_ups if c.move not in left.moves] if order else []
    if not unranked:
        return overview(orders)
    card = Card(ARTISTS[match.game].accent).text(
        f"📜 {_describe(left, order)}",
        "**Press what you would like, best first.** If none of your choices is open when you are "
        "asked, you are called to pick.",
    )
    names = words.plain_names(match)
    card.buttons(*(buttons.RANK(named(c.label, names), match.id, key, c.move) for c in unranked))
    return card.buttons(buttons.ORDERS("Done", match.id, style=buttons.GOOD))


def _describe(left: LeftOrder, order: Order | None) -> str:
    labels = {choice.move: choice.label for choice in order.follow_ups} if order else {}
    steps = ", ".join(labels.get(move, move) for move in left.moves)
    condition = f", {left.condition}" if left.condition else ""
    return f"**{left.label}**{condition}" + (f": {words.literal(steps)}" if steps else "")
