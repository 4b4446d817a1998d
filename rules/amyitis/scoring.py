"""When the game ends, and what is scored then."""

from rules.amyitis.state import Source, State
from rules.contract import Seat, who
from rules.wording import counted


def tiles_to_go(state: State) -> int:
    """How many more plantings bring on the end."""
    return max(0, len(state.garden.tiles) - state.box.ending.tiles_left[len(state.players)])


def is_last_round(state: State) -> bool:
    """Whether the game ends with this round, whatever is done in it."""
    return not tiles_to_go(state) or state.round.number >= state.box.stalemate.last_round


def reason_to_end(state: State) -> str:
    """Why the game would end if this round ended now; empty if it would go on."""
    if not tiles_to_go(state):
        return f"the gardens have {counted(len(state.garden.tiles), 'tile')} left"
    if state.round.idle >= state.box.stalemate.idle_rounds:
        return f"everyone has only passed for {state.round.idle} rounds"
    if state.round.number >= state.box.stalemate.last_round:
        return f"{state.round.number} rounds have been played"
    return ""


def favour(state: State, seat: Seat) -> int:
    """Amyitis's bonus for the tiles that a seat holds."""
    tiles = state.garden.tiles_of(seat)
    favours = state.box.ending.favours[len(state.players)]
    return max((step.points for step in favours if tiles >= step.tiles), default=0)


def goods_points(state: State, seat: Seat) -> int:
    return len(state.players[seat].goods) * state.box.ending.points_a_good


def end_game(state: State) -> None:
    state.tell(f"The game ends, as {reason_to_end(state)}.")
    for seat, player in enumerate(state.players):
        for_tiles, for_goods = favour(state, seat), goods_points(state, seat)
        state.award(seat, for_tiles, Source.FAVOUR)
        state.award(seat, for_goods, Source.GOODS)
        state.tell(
            f"{who(seat)} scores +{for_tiles} for {counted(state.garden.tiles_of(seat), 'tile')} "
            f"and +{for_goods} for {counted(len(player.goods), 'good')}."
        )
    state.hand_over(None)
