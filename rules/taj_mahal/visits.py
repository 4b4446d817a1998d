"""From one turn to the next, from one visit to the next, and the end of the game."""

from rules.contract import Seat, who
from rules.taj_mahal.components import SPECIAL_FOR, Symbol
from rules.taj_mahal.scoring import hand_points
from rules.taj_mahal.state import Display, Source, State, Visit
from rules.wording import counted, listed

PAIR = 2


def pass_turn(state: State) -> None:
    """Go clockwise to the next player still in. The only one left carries on in the same turn."""
    state.visit.withdrawal = None
    still_in = state.visit.still_in
    if not still_in:
        _end_visit(state)
    elif still_in != [state.mover]:
        state.hand_over(next((seat for seat in still_in if seat > state.mover), still_in[0]))


def _end_visit(state: State) -> None:
    number = state.visit.number
    if Symbol.ELEPHANT not in state.visit.claimed:
        state.tell(f"Nobody wins the {listed(state.box.goods(number))} of {state.province.name}.")
    for city in state.province.cities:
        state.bonuses.pop(city, None)
    for seat in state.seats:
        _trade_pairs(state, seat)
    if number == len(state.route):
        _score_hands(state)
        state.hand_over(None)
        return
    state.visit = Visit(number + 1, [Display() for _ in state.seats])
    goods = listed(state.box.goods(number + 1))
    state.tell(f"Visit {number + 1} begins in {state.province.name}, which offers {goods}.")
    state.lay_out_supply()
    state.hand_over(number % len(state.seats))


def _trade_pairs(state: State, seat: Seat) -> None:
    player = state.players[seat]
    for courtier, special in SPECIAL_FOR.items():
        if player.tiles.count(courtier) < PAIR:
            continue
        player.tiles = [tile for tile in player.tiles if tile is not courtier]
        returns = f"{who(seat)} returns two {courtier.title()} tiles"
        holder = next((s for s in state.seats if special in state.players[s].specials), None)
        if holder is None:
            state.tell(f"{returns} and takes the {special.called}.")
        elif holder == seat:
            state.tell(f"{returns} and keeps the {special.called}.")
            continue
        else:
            state.players[holder].specials.remove(special)
            state.tell(f"{returns} and takes the {special.called} from {who(holder)}.")
        player.specials.append(special)


def _score_hands(state: State) -> None:
    for seat, player in enumerate(state.players):
        points = hand_points(player)
        state.award(seat, points, Source.HAND)
        held = counted(len(player.hand), "card")
        if player.specials:  # the board counts them apart
            held += f" and {counted(len(player.specials), 'special card')}"
        state.tell(f"{who(seat)} ends with {held} in hand: +{points}.")
