"""From one turn to the next, from one visit to the next, and the end of the game."""

from rules.contract import Seat, who
from rules.taj_mahal import names
from rules.taj_mahal.components import SPECIAL_FOR, Symbol
from rules.taj_mahal.scoring import hand_points
from rules.taj_mahal.state import Display, Source, State, Visit
from rules.text import Text, Wording, listed, tr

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
        province = names.province(state.province)
        state.tell(tr("Nobody wins the goods of {province}.", province=province))
    for city in state.province.cities:
        state.bonuses.pop(city, None)
    for seat in state.seats:
        _trade_pairs(state, seat)
    if number == len(state.route):
        _score_hands(state)
        state.hand_over(None)
        return
    state.visit = Visit(number + 1, [Display() for _ in state.seats])
    state.tell(
        tr(
            "Visit {number} begins in {province}, which offers {goods}.",
            number=number + 1,
            province=names.province(state.province),
            goods=names.goods(*state.box.goods(number + 1)),
        )
    )
    state.lay_out_supply()
    state.hand_over(number % len(state.seats))


def _trade_pairs(state: State, seat: Seat) -> None:
    player = state.players[seat]
    for courtier, special in SPECIAL_FOR.items():
        if player.tiles.count(courtier) < PAIR:
            continue
        player.tiles = [tile for tile in player.tiles if tile is not courtier]
        holder = next((s for s in state.seats if special in state.players[s].specials), None)
        if holder != seat:
            player.specials.append(special)
            if holder is not None:
                state.players[holder].specials.remove(special)
        state.tell(_trade(seat, names.tiles(courtier, PAIR), names.card(special), holder))


def _trade(seat: Seat, tiles: Text, card: Text, holder: Seat | None) -> Text:
    values: dict[str, Wording] = {"player": who(seat), "tiles": tiles, "card": card}
    if holder is None:
        return tr("{player} returns {tiles} and takes the card “{card}”.", **values)
    if holder == seat:
        return tr("{player} returns {tiles} and keeps the card “{card}”.", **values)
    return tr(
        "{player} returns {tiles} and takes the card “{card}” from {rival}.",
        rival=who(holder),
        **values,
    )


def _score_hands(state: State) -> None:
    for seat, player in enumerate(state.players):
        points = hand_points(player)
        state.award(seat, points, Source.HAND)
        held = [names.cards(len(player.hand))]
        if player.specials:  # the board counts them apart
            held.append(names.special_cards(len(player.specials)))
        state.tell(
            tr(
                "{player} ends with {cards} in hand, and scores {points}.",
                player=who(seat),
                cards=listed(held),
                points=names.points(points),
            )
        )
