"""When the game ends, and what is scored then."""

from rules.amyitis import names
from rules.amyitis.state import Source, State
from rules.contract import Seat, who
from rules.text import Text, tr, trn


def tiles_to_go(state: State) -> int:
    """How many more plantings bring on the end."""
    return max(0, len(state.garden.tiles) - state.box.ending.tiles_left[len(state.players)])


def is_last_round(state: State) -> bool:
    """Whether the game ends with this round, whatever is done in it."""
    return not tiles_to_go(state) or state.round.number >= state.box.stalemate.last_round


def reason_to_end(state: State) -> Text | None:
    """Why the game would end if this round ended now."""
    if not tiles_to_go(state):
        left = names.tiles(len(state.garden.tiles))
        return tr("The match ends, because the gardens have only {tiles} left.", tiles=left)
    if state.round.idle >= state.box.stalemate.idle_rounds:
        return trn(
            "The match ends, because everyone only passed for {count} round.",
            "The match ends, because everyone only passed for {count} rounds.",
            state.round.idle,
        )
    if state.round.number >= state.box.stalemate.last_round:
        return tr("The match ends, because round {number} is the last.", number=state.round.number)
    return None


def favour(state: State, seat: Seat) -> int:
    """Amyitis's bonus for the tiles that a seat holds."""
    tiles = state.garden.tiles_of(seat)
    favours = state.box.ending.favours[len(state.players)]
    return max((step.points for step in favours if tiles >= step.tiles), default=0)


def goods_points(state: State, seat: Seat) -> int:
    return len(state.players[seat].goods) * state.box.ending.points_a_good


def end_game(state: State, reason: Text) -> None:
    state.tell(reason)
    for seat, player in enumerate(state.players):
        for_tiles, for_goods = favour(state, seat), goods_points(state, seat)
        state.award(seat, for_tiles, Source.FAVOUR)
        state.award(seat, for_goods, Source.GOODS)
        state.tell(
            tr(
                "{player} gets {bonus} for {tiles}, and {points} for {goods}.",
                player=who(seat),
                bonus=names.points(for_tiles),
                tiles=names.tiles(state.garden.tiles_of(seat)),
                points=names.points(for_goods),
                goods=names.any_goods(len(player.goods)),
            )
        )
    state.hand_over(None)
