"""Leaving a visit: claiming rewards, building, scoring and taking cards."""

from rules.contract import who
from rules.taj_mahal import names
from rules.taj_mahal.components import PICKS, SPECIAL_FOR, Bonus, Card, Good, Palace, Symbol
from rules.taj_mahal.court import rewards_led
from rules.taj_mahal.geography import City
from rules.taj_mahal.scoring import built_here, goods_points, links, palace_points
from rules.taj_mahal.state import Source, State, Withdrawal
from rules.taj_mahal.visits import pass_turn
from rules.text import Text, listed, tr


def goods_won(state: State) -> tuple[Good, ...]:
    """The province's, if the active seat has won the Elephant."""
    won = state.visit.claimed.get(Symbol.ELEPHANT) == state.mover
    return state.box.goods(state.visit.number) if won else ()


def free_cities(state: State) -> list[City]:
    """Where a palace may go. A crown palace does not take up its city."""
    taken = {palace.city for palace in state.palaces if not palace.crowned}
    return [city for city in state.province.cities if city not in taken]


def withdraw(state: State) -> None:
    seat, visit = state.mover, state.visit
    display, won = visit.displays[seat], rewards_led(visit, seat)
    tiles = [reward for reward in won if reward in SPECIAL_FOR]
    display.withdrawn = True
    visit.claimed.update(dict.fromkeys(won, seat))
    state.players[seat].tiles += tiles
    visit.withdrawal = Withdrawal(
        palaces=len(tiles), crown=Symbol.MOGUL in won, blind_cards=0 if display.cards else 1
    )
    if won:
        rewards = names.rewards(*won)
        state.tell(tr("{player} withdraws and wins {rewards}.", player=who(seat), rewards=rewards))
    elif display.cards:
        state.tell(tr("{player} withdraws and wins nothing.", player=who(seat)))
    else:
        state.tell(tr("{player} withdraws without playing.", player=who(seat)))
    _settle_once_built(state, visit.withdrawal)


def build_palace(state: State, withdrawal: Withdrawal, city: City) -> None:
    player, place = who(state.mover), names.city(city, state.codes[city])
    withdrawal.palaces -= 1
    state.palaces.append(Palace(city, state.mover))
    if bonus := state.bonuses.pop(city, None):
        built = tr(
            "{player} builds a palace at {city}. Its bonus tile gives {things}.",
            player=player,
            city=place,
            things=_take_bonus(state, withdrawal, bonus),
        )
    else:
        built = tr("{player} builds a palace at {city}.", player=player, city=place)
    state.tell(built.with_icon(names.PALACE_ICON))
    _settle_once_built(state, withdrawal)


def _take_bonus(state: State, withdrawal: Withdrawal, bonus: Bonus) -> Text:
    if bonus.good:
        return listed([names.good(bonus.good), names.points(_gain(state, bonus.good))])
    if bonus.points:
        state.award(state.mover, bonus.points, Source.BONUS_TILES)
    else:
        withdrawal.blind_cards += 1
    return names.bonus(bonus)


def build_crown_palace(state: State, withdrawal: Withdrawal, city: City) -> None:
    player, place = who(state.mover), names.city(city, state.codes[city])
    withdrawal.crown = False
    state.palaces.append(Palace(city, state.mover, crowned=True))
    built = tr("{player} builds the crown palace at {city}.", player=player, city=place)
    state.tell(built.with_icon(names.CROWN_ICON))
    _settle_once_built(state, withdrawal)


def take_card(state: State, withdrawal: Withdrawal, card: Card) -> None:
    seat, supply = state.mover, state.visit.supply
    supply.remove(card)
    state.players[seat].hand.append(card)
    withdrawal.taken.append(card)
    if len(withdrawal.taken) == PICKS or not supply:
        cards = names.each_card(withdrawal.taken)
        state.tell(tr("{player} takes {cards}.", player=who(seat), cards=cards))
        pass_turn(state)


def _settle_once_built(state: State, withdrawal: Withdrawal) -> None:
    """Score, draw and clear the table. The discards come last, so they cannot be drawn again."""
    if withdrawal.building:
        return
    seat, display = state.mover, state.visit.displays[state.mover]
    if goods := goods_won(state):
        state.tell(
            tr(
                "{player} gets {goods} from the province, and scores {points}.",
                player=who(seat),
                goods=names.goods(*goods),
                points=names.points(_gain(state, *goods)),
            )
        )
    _score_palaces(state)
    if cards := state.draw(withdrawal.blind_cards):
        state.players[seat].hand += cards
        public, secret = (
            tr("{player} takes {cards} from the deck.", player=who(seat), cards=drawn)
            for drawn in (names.cards(len(cards)), names.each_card(cards))
        )
        state.tell(public, secret, (seat,))
    withdrawal.blind_cards = 0
    state.discards += display.cards
    display.cards, display.specials, display.suit = [], [], None
    if not state.visit.supply:
        pass_turn(state)


def _gain(state: State, *goods: Good) -> int:
    player = state.players[state.mover]
    points = goods_points(player.goods, goods)
    player.goods += goods
    state.award(state.mover, points, Source.GOODS)
    return points


def _score_palaces(state: State) -> None:
    seat = state.mover
    if not (cities := built_here(state, seat)):
        return
    linked = links(state, seat)
    points = palace_points(linked, cities)
    state.award(seat, points, Source.PALACES)
    reached = {name for city in cities for name in linked[city]}
    if others := [each for each in state.box.map.provinces if each.name in reached]:
        told = tr(
            "{player} scores {points} for building, with links to {provinces}.",
            player=who(seat),
            points=names.points(points),
            provinces=listed(map(names.province, others)),
        )
    else:
        told = tr("{player} scores 1 point for building.", player=who(seat))
    state.tell(told)
