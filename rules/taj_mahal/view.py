"""What one seat may know: everything but the other hands and the deck."""

from msgspec import Struct

from rules.contract import BaseView, Seat, highest_score_wins
from rules.game import clone
from rules.taj_mahal.components import (
    SYMBOLS,
    Bonus,
    Card,
    Colour,
    Components,
    Good,
    Palace,
    Special,
    Symbol,
    card_order,
    components,
)
from rules.taj_mahal.court import influence, rewards_led
from rules.taj_mahal.geography import City, Province
from rules.taj_mahal.scoring import hand_points
from rules.taj_mahal.state import State, Withdrawal


class PlayerView(Struct, frozen=True, kw_only=True):
    hand_size: int  # without specials
    specials: tuple[Special, ...]
    tiles: tuple[Symbol, ...]
    goods: dict[Good, int]

    withdrawn: bool
    suit: Colour | None
    cards_played: tuple[Card, ...]
    specials_played: tuple[Special, ...]
    influence: dict[Symbol, int]
    leads: tuple[Symbol, ...]


class View(BaseView):
    route: tuple[Province, ...]
    visit: int
    bonuses: dict[City, Bonus]
    palaces: tuple[Palace, ...]
    claimed: dict[Symbol, Seat]
    supply: tuple[Card, ...]
    deck: int
    discards: tuple[Card, ...]
    players: tuple[PlayerView, ...]
    laid: Card | None
    withdrawal: Withdrawal | None
    winners: tuple[Seat, ...]

    hand: tuple[Card, ...]
    hand_points: int  # if the game ended now

    @property
    def box(self) -> Components:
        return components(self.edition)

    @property
    def province(self) -> Province:
        return self.route[self.visit - 1]

    @property
    def codes(self) -> dict[City, str]:
        """Every city, with what players call it."""
        return {
            city: code
            for visit, province in enumerate(self.route, 1)
            for city, code in province.codes(visit).items()
        }

    def goods_on_offer(self, visit: int) -> tuple[Good, ...]:
        """Those of a province, if they can still be won."""
        won = visit == self.visit and Symbol.ELEPHANT in self.claimed
        return () if won or visit < self.visit or self.active is None else self.box.goods(visit)


def view(state: State, seat: Seat | None) -> View:
    visit = state.visit
    return View(
        seat=seat,
        edition=state.edition,
        active=state.active,
        scores=state.scores,
        route=tuple(state.box.map.provinces[place] for place in state.route),
        visit=visit.number,
        bonuses=dict(state.bonuses),
        palaces=tuple(state.palaces),
        claimed=dict(visit.claimed),
        supply=tuple(visit.supply),
        deck=len(state.deck),
        discards=tuple(state.discards),
        players=tuple(_player(state, other) for other in state.seats),
        laid=visit.laid,
        withdrawal=clone(visit.withdrawal) if visit.withdrawal else None,
        winners=highest_score_wins(state).winners if state.active is None else (),
        hand=() if seat is None else tuple(sorted(state.players[seat].hand, key=card_order)),
        hand_points=0 if seat is None else hand_points(state.players[seat]),
    )


def _player(state: State, seat: Seat) -> PlayerView:
    player, display = state.players[seat], state.visit.displays[seat]
    shown = [] if display.withdrawn else influence(display)
    return PlayerView(
        hand_size=len(player.hand),
        specials=tuple(player.specials),
        tiles=tuple(player.tiles),
        goods={good: player.goods.count(good) for good in Good},
        withdrawn=display.withdrawn,
        suit=display.suit,
        cards_played=tuple(display.cards),
        specials_played=tuple(display.specials),
        influence={symbol: shown.count(symbol) for symbol in SYMBOLS},
        leads=tuple(rewards_led(state.visit, seat)),
    )
