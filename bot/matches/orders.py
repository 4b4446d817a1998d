"""Standing orders: private instructions that spare the table a wait."""

from collections.abc import Sequence

from bot.matches import typed
from bot.matches.draft import Commit, Draft
from bot.matches.guessing import MOST_OFFERS
from bot.matches.table import Table
from bot.model.match import UNDER_WAY
from bot.model.names import told_apart
from bot.model.refusals import Refusal
from bot.model.seats import LeftOrder, Player
from rules.coaching import plans
from rules.coaching.plans import Proviso
from rules.contract import AmbiguousMove, BaseState, Choice, IllegalMove, Order, Seat
from rules.notation import CONFIRM, UNDO, order_completions, order_notation, split_parts
from rules.phrases import words_of
from rules.text import Wording, sentences, tr, trn

TYPED = "typed"  # the one order that every game has
LONGEST_TYPED = 200

_TOO_LONG = tr(
    "An automatic move can have up to {most} characters, and no `undo`.", most=LONGEST_TYPED
)


class BadOrder(Refusal):
    """A typed order that is not exact enough to be played unseen."""

    def __init__(self, reason: Wording, part: str, offers: dict[Choice, str], doubt: bool) -> None:
        super().__init__(reason, part)
        self.offers = offers  # what may have been meant, each with the whole order that it makes
        self.doubt = doubt  # whether it fits every one of those


def on_offer(table: Table, seat: Seat) -> dict[str, Order]:
    return {order.key: order for order in table.game.orders(table.game.view(table.state, seat))}


def leave(table: Table, user_id: int, key: str) -> list[LeftOrder]:
    """Returns the orders that it replaces."""
    table.require(*UNDER_WAY)
    offers, player = on_offer(table, table.seat_of(user_id)), table.player(user_id)
    if (order := offers.get(key)) is None:
        raise Refusal(
            tr("That automatic move is no longer possible. /orders shows those that are.")
        )
    replaced = [left for left in player.orders if _replaces(order, offers.get(left.key))]
    new = LeftOrder(
        key=key,
        period=order.period,
        label=order.label,
        condition=order.condition,
        left_in=table.state.turn,
    )
    player.orders = [*(left for left in player.orders if left not in replaced), new]
    return [left for left in replaced if left.key != key]


def leave_typed(table: Table, user_id: int, line: str) -> list[LeftOrder]:
    """Returns the order that it replaces, if any."""
    table.require(*UNDER_WAY)
    seat, player = table.seat_of(user_id), table.player(user_id)
    parts = [part for part in typed.parts_of(table.game, line) if part != CONFIRM]
    if not parts or UNDO in parts or len(", ".join(parts)) > LONGEST_TYPED:
        raise Refusal(_TOO_LONG)
    _require_exact(table, seat, parts)
    new = LeftOrder(key=TYPED, label=tr("Play a typed move"), moves=parts, left_in=table.state.turn)
    return _leave_move(player, new)


def leave_planned(
    table: Table, user_id: int, moves: Sequence[str], proviso: Proviso
) -> list[LeftOrder]:
    """It takes the place of a typed order, and returns any that it replaces."""
    table.require(*UNDER_WAY)
    condition = tr("only if it is still legal")
    if proviso.position is not None:
        condition = tr("only if the turns before it go as planned")
    elif proviso.points is not None:
        condition = trn(
            "only if it still scores {count} point",
            "only if it still scores {count} points",
            proviso.points,
        )
    new = LeftOrder(
        key=TYPED,
        label=tr("Play my planned turn"),
        condition=condition,
        moves=list(moves),
        left_in=table.state.turn,
        proviso=proviso,
    )
    return _leave_move(table.player(user_id), new)


def suggestions(table: Table, user_id: int, line: str) -> list[str]:
    """Ways to go on with a half-typed order, each a whole line."""
    table.require(*UNDER_WAY)
    parts = split_parts(line[:LONGEST_TYPED])
    unfinished = parts.pop() if parts and not line.rstrip().endswith((",", ";")) else ""
    moves = order_completions(table.game, table.state, table.seat_of(user_id), unfinished)
    return [", ".join([*parts, move]) for move in moves]


def rank(table: Table, user_id: int, key: str, move: str) -> None:
    """Add a follow-up to an order's preferences, below those that it has."""
    left = next((left for left in table.player(user_id).orders if left.key == key), None)
    if left is None:
        raise Refusal(tr("That automatic move was played or cancelled. /orders shows yours."))
    if move not in left.moves:
        left.moves.append(move)


def cancel(table: Table, user_id: int, key: str) -> None:
    player = table.player(user_id)
    player.orders = [left for left in player.orders if left.key != key]


def drop(player: Player, left: LeftOrder, why: Wording) -> None:
    player.orders.remove(left)
    name = _plain(left.moves) if left.key == TYPED else left.label
    player.dropped.append(
        sentences(tr("Your automatic move “{name}” was cancelled.", name=name), why)
    )


def follow(table: Table) -> Commit | None:
    """The steps that the active seat's orders make now."""
    seat, turn = table.state.mover, table.state.turn
    player = table.match.players[seat]
    if player.draft or not player.orders:
        return None
    offers = on_offer(table, seat)
    _drop_expired(player, offers, turn)
    for left in _by_precedence(table, player, offers):
        if left.proviso is not None:
            return _play_planned(table, player, left, left.proviso)
        if left.key == TYPED:
            return _play_typed(table, player, left)
        if commit := _play_declared(table, player, left, offers[left.key]):
            return commit
    return None


def _require_exact(table: Table, seat: Seat, parts: Sequence[str]) -> None:
    steps: list[str] = []
    for place, part in enumerate(parts):
        try:
            steps += order_notation(table.game, table.state, seat, part)
        except IllegalMove as error:
            offers = {
                choice: _plain([*steps, *split_parts(choice.move), *parts[place + 1 :]])
                for choice in error.nearest[:MOST_OFFERS]
            }
            raise BadOrder(error.reason, part, offers, isinstance(error, AmbiguousMove)) from None
    if steps != parts:
        if len(line := _plain(steps)) > LONGEST_TYPED:
            raise Refusal(_TOO_LONG)
        reason = tr("I read that as `{line}`. Is that right?", line=line)
        as_read = Choice(line, tr("Yes, set that move"))
        raise BadOrder(reason, ", ".join(parts), {as_read: line}, doubt=True)


def _leave_move(player: Player, new: LeftOrder) -> list[LeftOrder]:
    replaced = [left for left in player.orders if left.key == TYPED]
    player.orders = [*(left for left in player.orders if left not in replaced), new]
    return replaced


def _plain(parts: Sequence[str]) -> str:
    """Only letters and figures, so that it can stand in any text or in a button's id."""
    return ", ".join(" ".join(words_of(part)) for part in parts)


def _replaces(new: Order, old: Order | None) -> bool:
    """An order for a while only sets a standing answer aside, which then holds again."""
    if old is None:
        return False
    rivals = bool(new.question) and new.question == old.question
    return new.key == old.key or (rivals and (new.routine or not old.routine))


def _by_precedence(table: Table, player: Player, offers: dict[str, Order]) -> list[LeftOrder]:
    """The newest first. But a typed move goes before a standing answer to its own question, and
    after one to any other, whichever was left first."""
    due = [left for left in reversed(player.orders) if left.left_in < table.state.turn]
    move = next((left for left in due if left.key == TYPED), None)
    if move is None:
        return due
    if table.game.forced(table.state) and not move.used:
        due.remove(move)  # a forced step is not the turn that it was left for
        return due
    standing = [left for left in due if left is not move and offers[left.key].routine]
    others = [left for left in due if left not in standing]
    if typed.answers(Draft(table.game, table.state), ", ".join(move.moves[:1])):
        return [*others, *standing]
    return [*standing, *others]


def _drop_expired(player: Player, offers: dict[str, Order], turn: int) -> None:
    for left in player.orders.copy():
        if left.key == TYPED:
            if left.used and left.period != turn:
                drop(player, left, tr("Your turn ended before that part of it."))
        elif not _still_holds(left, offers.get(left.key)):
            if left.used:
                player.orders.remove(left)  # it did its work, so there is nothing to explain
            elif left.condition:
                drop(player, left, tr("Its time is over ({condition}).", condition=left.condition))
            else:
                drop(player, left, tr("It is no longer possible."))


def _still_holds(left: LeftOrder, order: Order | None) -> bool:
    return order is not None and order.period == left.period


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
            player.dropped.append(
                tr(
                    "Your automatic move “{name}” played part of your turn. You choose the rest.",
                    name=left.label,
                )
            )
    return commit


def _next_step(table: Table, state: BaseState, wanted: Sequence[str]) -> Choice | None:
    if state.turn != table.state.turn:
        return None
    return _first_open(table.game.choices(state), wanted) or table.game.forced(state)


def _first_open(choices: Sequence[Choice], moves: Sequence[str]) -> Choice | None:
    legal = {choice.move: choice for choice in choices}
    return next((legal[move] for move in moves if move in legal), None)


def _play_typed(table: Table, player: Player, left: LeftOrder) -> Commit | None:
    draft = Draft(table.game, table.state)
    if left.used and (forced := table.game.forced(table.state)):
        draft = draft.assuming(forced)
    try:
        reading = typed.read_order(draft, left.moves, told_apart(table.match.holders()))
    except Refusal as refusal:
        _hand_back(table, player, left, refusal.words)
        return None
    draft = reading.draft
    if reading.guessed or not draft.ready:
        player.draft = draft.presses
        why = tr("It was only part of a turn, so it is now your draft.")
        if reading.guessed:
            why = tr(
                "Its words were not exact. I read them as `{moves}`, which is now your draft.",
                moves=", ".join(draft.all_moves),
            )
        _hand_back(table, player, left, why)
        return None
    if reading.left:  # steps typed beyond a draw are tried once it has been made, in this turn only
        left.moves, left.used, left.period = list(reading.left), True, table.state.turn
    else:
        player.orders.remove(left)
    return draft.commit()


def _play_planned(table: Table, player: Player, left: LeftOrder, proviso: Proviso) -> Commit | None:
    game, commit = table.game, Commit.begin(table.state)
    if why := plans.unmet(game, game.view(table.state, table.state.mover), left.moves, proviso):
        _hand_back(table, player, left, str(why))
        return None
    for move in left.moves:
        choice = _first_open(game.choices(commit.state), [move])
        if choice is None or commit.state.turn != table.state.turn:
            _hand_back(
                table,
                player,
                left,
                tr("After the draw or roll, `{move}` was not possible.", move=move),
            )
            break
        commit.take(game, choice)
    else:
        player.orders.remove(left)
    return commit if commit.moves else None


def _hand_back(table: Table, player: Player, left: LeftOrder, why: Wording) -> None:
    """The turn is its owner's again, so their other orders wait for a later one."""
    drop(player, left, why)
    for other in player.orders:
        other.left_in = table.state.turn
