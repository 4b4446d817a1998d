"""/orders: leaving, ranking and cancelling standing orders."""

from discord import app_commands

from bot.matches import orders
from bot.matches.table import Table
from bot.storage.records import LeftOrder, Status
from bot.ui import access, buttons, posts, words
from bot.ui.card import Card
from bot.ui.replies import Interaction, command
from render import ARTISTS
from rules.contract import Order, named


@command(name="orders", description="Leave a private instruction for a later turn")
@app_commands.describe(move="Steps to play at your next turn, if they are legal then")
async def orders_(interaction: Interaction, move: str | None = None) -> Card:
    async with interaction.client.manager.at(await access.match_here(interaction)) as table:
        if move is not None:
            orders.leave_typed(table, interaction.user.id, move)
    return _overview(table, interaction.user.id)


@buttons.ORDERS.pressed
async def overview(interaction: Interaction, match_id: str) -> Card:
    return _overview(await interaction.client.manager.look(match_id), interaction.user.id)


@buttons.LEAVE_ORDER.pressed
async def leave(interaction: Interaction, match_id: str, key: str) -> Card:
    async with interaction.client.manager.at(match_id) as table:
        orders.leave(table, interaction.user.id, key)
    return _ranking(table, interaction.user.id, key)


@buttons.RANK.pressed
async def rank(interaction: Interaction, match_id: str, key: str, move: str) -> Card:
    async with interaction.client.manager.at(match_id) as table:
        orders.rank(table, interaction.user.id, key, move)
    return _ranking(table, interaction.user.id, key)


@buttons.CANCEL_ORDER.pressed
async def cancel(interaction: Interaction, match_id: str, key: str) -> Card:
    async with interaction.client.manager.at(match_id) as table:
        orders.cancel(table, interaction.user.id, key)
    return _overview(table, interaction.user.id)


def _overview(table: Table, user_id: int) -> Card:
    match, theirs = table.match, table.player(user_id).orders
    table.require(Status.RUNNING, Status.PAUSED)
    offers = orders.on_offer(table, table.seat_of(user_id))
    card = Card(ARTISTS[match.game].accent).text(
        "### Standing orders",
        "An order plays for you at a later turn, and is secret until then. "
        "If it no longer fits, you are called as usual.",
        "⚠️ **It is your turn now**, and an order won't take it." * (match.awaited_id == user_id),
    )
    card.listing(f"📜 {_describe(left, offers.get(left.key))}" for left in theirs)
    # Each order has one button, to leave it or to cancel it, so all of them always fit.
    cancels = [buttons.CANCEL_ORDER(f"Cancel: {o.label}", match.id, o.key) for o in theirs]
    card.buttons(*cancels)
    example = next(iter(table.game.verbs.values()))
    card.text(f"-# Any move can be left by typing it: `/orders move:{example}`")
    unused = [order for key, order in offers.items() if all(key != left.key for left in theirs)]
    card.buttons(
        *(buttons.LEAVE_ORDER(o.label, match.id, o.key, style=buttons.GOOD) for o in unused),
        across=3,
    )
    return card.buttons(posts.play_button(match, "Back to the game"))


def _ranking(table: Table, user_id: int, key: str) -> Card:
    match = table.match
    order = orders.on_offer(table, table.seat_of(user_id)).get(key)
    left = next(left for left in table.player(user_id).orders if left.key == key)
    unranked = [c for c in order.follow_ups if c.move not in left.moves] if order else []
    if not unranked:
        return _overview(table, user_id)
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
