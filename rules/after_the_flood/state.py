"""The whole position, and how a game begins."""

from enum import StrEnum, auto
from typing import Any

from rules.after_the_flood.components import EDITION, Components, Good, Place, components
from rules.after_the_flood.names import PLACES
from rules.after_the_flood.pieces import Action, City, Garrison, Player, Stage
from rules.chance import Chance
from rules.contract import BaseState, Option, Seat
from rules.game import Options
from rules.sets.editions import chosen_edition
from rules.text import tr

IMPROVEMENT_POINTS = Option(
    "improvement_points",
    ("3-18", "4-20"),
    tr("The points for improving a city. The published game gives 4 to 20."),
)

TERMS = {
    "improvement_points=3-18": tr("Cities score as usual: 3 to 18 points in the standard set"),
    "improvement_points=4-20": tr("Cities score 4 to 20 points"),
}


class Source(StrEnum):
    EMPIRES = auto()
    NIPPUR = auto()
    CITIES = auto()
    MAJORITIES = auto()


SOURCES = {
    Source.EMPIRES.value: tr("Empires"),
    Source.NIPPUR.value: PLACES[Place.NIPPUR],
    Source.CITIES.value: tr("Cities"),
    Source.MAJORITIES.value: tr("Most workers"),
}


class State(BaseState, kw_only=True):
    """The rulebook's five "turns" are eras here: a turn is one player's action."""

    improvement_table: str
    era: int = 1
    order: list[Seat]
    players: list[Player]
    bank: dict[Good, int]  # only the goods that can run out
    cities: dict[Place, City] = {}
    garrisons: dict[Place, Garrison] = {}
    founders: list[Seat] = []  # of this era's empires, earliest first
    action: Action

    @property
    def box(self) -> Components:
        return components(self.edition)

    @property
    def player(self) -> Player:
        return self.players[self.mover]

    @property
    def picked(self) -> Place:
        """The place that an earlier step of this action chose."""
        assert self.action.place is not None
        return self.action.place

    def cities_of(self, seat: Seat) -> list[Place]:
        return [place for place, city in self.cities.items() if city.owner == seat]

    def regions_of(self, seat: Seat) -> list[Place]:
        return [place for place, garrison in self.garrisons.items() if garrison.owner == seat]

    def has_city(self, seat: Seat, place: Place) -> bool:
        return place in self.cities and self.cities[place].owner == seat

    def rival_garrison(self, seat: Seat, place: Place) -> Garrison | None:
        garrison = self.garrisons.get(place)
        return garrison if garrison and garrison.owner != seat else None

    def rival_workers(self, seat: Seat, place: Place) -> list[int]:
        return [player.placed[place] for other, player in enumerate(self.players) if other != seat]

    def in_bank(self, good: Good) -> bool:
        return self.bank.get(good) != 0

    def gain(self, good: Good) -> None:
        self.player.stock[good] += 1
        if good in self.bank:
            self.bank[good] -= 1

    def spend(self, good: Good) -> None:
        self.player.stock[good] -= 1
        self.restock(good)

    def restock(self, *goods: Good) -> None:
        for good in goods:
            if good in self.bank:
                self.bank[good] += 1

    def call_on(self, seat: Seat, stage: Stage) -> None:
        self.action = Action(stage)
        self.hand_over(seat)

    def end_action(self) -> None:
        """Call on the next player who has not passed, who may be the same one."""
        after = self.order.index(self.mover) + 1
        waiting = [s for s in self.order[after:] + self.order[:after] if not self.players[s].passed]
        self.call_on(waiting[0], Stage.ACTION if len(waiting) == len(self.order) else Stage.FEE)

    def collect_income(self) -> list[dict[Good, int]]:
        """Give everyone their goods and workers for the era, and return the goods by seat."""
        incomes = [self.income(seat) for seat in self.seats]
        for player, income in zip(self.players, incomes, strict=True):
            for good, number in income.items():
                player.stock[good] += number
            called_up = min(self.box.pieces.workers_each_era, player.reserve)
            player.reserve -= called_up
            player.workers += called_up
            player.used_scribes = player.used_toolmakers = 0
        return incomes

    def income(self, seat: Seat) -> dict[Good, int]:
        placed = self.players[seat].placed
        income = {
            table.good: table.earned(placed[place], self.rival_workers(seat, place))
            for place, table in self.box.income.boxes.items()
        }
        if placed[Place.WEAVING] and self.has_city(seat, Place.UR):
            income[Good.TEXTILE] += 1
        return income


def deal(players: int, chance: Chance, options: Options) -> State:
    box = components(edition := chosen_edition(options, EDITION))
    order = chance.shuffled(range(players))
    state = State(
        chance=chance,
        edition=edition,
        ledger=[{source.value: 0 for source in Source} for _ in order],
        active=order[0],
        improvement_table=options[IMPROVEMENT_POINTS.key],
        order=order,
        players=[_newcomer(box) for _ in order],
        bank={
            good: ware.pieces - players * box.pieces.first_goods.count(good)
            for good, ware in box.market.goods.items()
            if ware.pieces
        },
        action=Action(Stage.ACTION),
    )
    state.collect_income()
    return state


def in_seat_order(state: State) -> None:
    state.order.sort()
    state.active = state.order[0]


def _newcomer(box: Components) -> Player:
    pieces = box.pieces
    return Player(
        stock={good: pieces.first_goods.count(good) for good in Good},
        placed={place: pieces.first_jobs.count(place) for place in box.workplaces},
        workers=pieces.first_workers,
        reserve=pieces.workers - pieces.first_workers - len(pieces.first_jobs),
    )


def key_the_ledger(raw: dict[str, Any]) -> None:
    """Format 1 kept each source of points under its English name."""
    raw["ledger"] = [{name.lower(): n for name, n in points.items()} for points in raw["ledger"]]
