"""Standing orders: private instructions that spare the table a wait."""

from collections.abc import Sequence

from bot.matches.draft import Commit, Draft
from bot.matches.table import Table
from bot.matches.typed import extend, steps_of
from bot.model.match import UNDER_WAY
from bot.model.refusals import Refusal
from bot.model.seats import LeftOrder, Player
from rules.contract import BaseState, Choice, Order, Seat
from rules.notation import CONFIRM, UNDO
from rules.wording import spelt_out

TYPED = "typed"  # the one order that every game has
LONGEST_TYPED = 200


def on_offer(table: Table, seat: Seat) -> dict[str, Order]:
    return {order.key: order for order in table.game.orders(table.game.view(table.state, seat))}


def leave(table: Table, user_id: int, key: str) -> None:
    table.require(*UNDER_WAY)
    order = on_offer(table, table.seat_of(user_id)).get(key)
    if order is None:
        raise Refusal("That order no longer fits the game. /orders shows those that do.")
    left = LeftOrder(
        key=key,
        period=order.period,
        label=order.label,
        condition=order.condition,
        left_in=table.state.turn,
    )
    _add(table.player(user_id), left)


def leave_typed(table: Table, user_id: int, line: str) -> None:
    table.require(*UNDER_WAY)
    steps = [step for step in steps_of(table.game, line) if step != CONFIRM]
    if not steps or UNDO in steps or len(", ".join(steps)) > LONGEST_TYPED:
        raise Refusal(f"An order is up to {LONGEST_TYPED} characters of moves, with no `undo`.")
    if not all(spelt_out(step.split()[0], table.game.verbs) for step in steps):
        example = next(iter(table.game.verbs.values()))
        raise Refusal(f"Begin each step of an order with its verb, as in `{example}`.", line)
    left = LeftOrder(key=TYPED, label="Play a typed move", moves=steps, left_in=table.state.turn)
    _add(table.player(user_id), left)


def rank(table: Table, user_id: int, key: str, move: str) -> None:
    """Add a follow-up to an order's preferences, below those that it has."""
    left = next((left for left in table.player(user_id).orders if left.key == key), None)
    if left is None:
        raise Refusal("That order has been carried out or cancelled. /orders shows yours.")
    if move not in left.moves:
        left.moves.append(move)


def cancel(table: Table, user_id: int, key: str) -> None:
    player = table.player(user_id)
    player.orders = [left for left in player.orders if left.key != key]


def drop(player: Player, left: LeftOrder, why: str) -> None:
    player.orders.remove(left)
    player.dropped.append(f"Your order “{left.label}” was dropped. {why}")


def follow(table: Table) -> Commit | None:
    """The steps that the active seat's orders make now. The newest order has the first say."""
    seat, turn = table.state.mover, table.state.turn
    player = table.match.players[seat]
    if player.draft or not player.orders:
        return None
    offers = on_offer(table, seat)
    _weed(player, offers)
    for left in reversed(player.orders.copy()):
        if left.left_in < turn:
            if left.key == TYPED:
                commit = _play_typed(table, player, left)
            else:
                commit = _play_declared(table, player, left, offers[left.key])
            if commit or player.draft:
                return commit
    return None


def _add(player: Player, new: LeftOrder) -> None:
    player.orders = [*(left for left in player.orders if left.key != new.key), new]


def _weed(player: Player, offers: dict[str, Order]) -> None:
    for left in player.orders.copy():
        if left.key != TYPED and not _still_holds(left, offers.get(left.key)):
            if left.used:
                player.orders.remove(left)  # it did its work, so there is nothing to explain
            elif left.condition:
                drop(player, left, f"It held only {left.condition}.")
            else:
                drop(player, left, "It no longer fits the game.")


def _still_holds(left: LeftOrder, order: Order | None) -> bool:
    if order is None:
        return False
    if order.period is None:  # a game that gives no key is taken at its words
        return order.condition == left.condition
    return order.period == left.period


def _play_declared(table: Table, player: Player, left: LeftOrder, order: Order) -> Commit | None:
    commit = Commit.begin(table.state)
    choice = _first_open(table.game.choices(commit.state), order.moves)
    while choice is not None:
        commit.take(table.game, choice)
        choice = _next_step(table, commit.state, [*order.moves, *left.moves])
    if not commit.moves:
        return None
    left.used = True
    if not order.routine:
        player.orders.remove(left)
        if commit.state.turn == table.state.turn:
            player.dropped.append(f"Your order “{left.label}” went as far as your choices reached.")
    return commit


def _next_step(table: Table, state: BaseState, wanted: Sequence[str]) -> Choice | None:
    if state.turn != table.state.turn:
        return None
    return _first_open(table.game.choices(state), wanted) or table.game.forced(state)


def _first_open(choices: Sequence[Choice], moves: Sequence[str]) -> Choice | None:
    legal = {choice.move: choice for choice in choices}
    return next((legal[move] for move in moves if move in legal), None)


def _play_typed(table: Table, player: Player, left: LeftOrder) -> Commit | None:
    if table.game.forced(table.state):
        return None  # a forced step is not the turn that the order was left for
    draft = Draft(table.game, table.state)
    try:
        while left.moves and not draft.sealed:
            extend(draft, left.moves.pop(0))
    except Refusal as refusal:
        drop(player, left, str(refusal))
        return None
    if not draft.ready:
        player.draft = draft.steps
        drop(player, left, "It was only part of a turn, so it is now your draft.")
        return None
    commit = draft.commit()
    # Steps typed beyond a draw are tried once it has been made.
    if not left.moves or commit.state.turn != table.state.turn:
        player.orders.remove(left)
    return commit
