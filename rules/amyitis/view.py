"""What the players see, which is everything but the luck to come."""

from msgspec import Struct, field

from rules.amyitis.caravan import price
from rules.amyitis.components import Card, City, Components, Good, Plant, Row, Temple, components
from rules.amyitis.court import copies_left, gardeners_left, goods_limit
from rules.amyitis.pieces import Caravan, Cube, Garden, Player, Round, Step, Trade
from rules.amyitis.rounds import procession_leader
from rules.amyitis.scoring import favour, tiles_to_go
from rules.amyitis.state import State
from rules.amyitis.temples import prizewinners
from rules.contract import BaseView, Seat, highest_score_wins
from rules.game import clone


class Offer(Struct, frozen=True):
    """A city without its wording, since the bytes of a view settle a computer's ties."""

    key: str = field(name="name")
    wants: Good | None
    cards: tuple[Card, ...]


class Stop(Struct, frozen=True):
    """A city as it stands now."""

    city: Offer
    price: tuple[Good, ...]
    plant: Plant | None


class View(BaseView):
    players: list[Player]
    round: Round
    garden: Garden
    caravan: Caravan
    fields: dict[Row, list[Seat]]
    temples: dict[Temple, list[Cube]]
    caravaneer_goods: list[Good]
    neutral_babylon: bool
    step: Step
    trade: Trade

    stops: tuple[Stop, ...]
    prizewinners: dict[Temple, list[Seat]]
    procession_leader: Seat
    cards_left: dict[Card, tuple[int, ...]]  # from level 1 up
    gardeners_left: int
    goods_limits: tuple[int, ...]
    favours: tuple[int, ...]
    tiles_to_go: int
    last_round: bool
    winners: tuple[Seat, ...]

    @property
    def box(self) -> Components:
        return components(self.edition)

    @property
    def cities(self) -> tuple[City, ...]:
        """In the order of `stops`."""
        return self.box.ring.cities

    def copies_of(self, card: Card) -> tuple[int, ...]:
        """How many are left, from level 1 up. Gardeners are all of one level."""
        return self.cards_left.get(card, (self.gardeners_left,))


def view(state: State, seat: Seat | None) -> View:
    state = clone(state)
    box = state.box
    return View(
        seat=seat,
        edition=state.edition,
        active=state.active,
        scores=state.scores,
        players=state.players,
        round=state.round,
        garden=state.garden,
        caravan=state.caravan,
        fields=state.fields,
        temples=state.temples,
        caravaneer_goods=state.caravaneer_goods,
        neutral_babylon=state.neutral_babylon,
        step=state.step,
        trade=state.trade,
        stops=tuple(_stop(state, city) for city in box.ring.cities),
        prizewinners={name: prizewinners(state, cubes) for name, cubes in state.temples.items()},
        procession_leader=procession_leader(state),
        cards_left={
            card: tuple(copies_left(state, card, level + 1) for level in range(len(printed)))
            for card, printed in box.supply.lines[len(state.players)].items()
        },
        gardeners_left=gardeners_left(state),
        goods_limits=tuple(goods_limit(state, seat) for seat in state.seats),
        favours=tuple(favour(state, seat) for seat in state.seats),
        tiles_to_go=tiles_to_go(state),
        last_round=not tiles_to_go(state) or state.round.number == box.stalemate.last_round,
        winners=highest_score_wins(state).winners if state.active is None else (),
    )


def _stop(state: State, city: City) -> Stop:
    card = state.caravan.plants.get(city.key)
    offer = Offer(city.key, city.wants, city.cards)
    return Stop(offer, tuple(price(state, city)), card[0] if card else None)
