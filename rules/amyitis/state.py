"""A game of Amyitis, and how it is set up."""

from collections import Counter
from enum import StrEnum
from typing import Any

from rules.amyitis import names
from rules.amyitis.components import (
    EDITION,
    GROUP,
    PLAIN_GOODS,
    QUALITIES,
    Card,
    City,
    Components,
    Good,
    PlantCard,
    Row,
    Temple,
    Tile,
    components,
)
from rules.amyitis.pieces import Caravan, Cube, Garden, Group, Player, Round, Step, Trade
from rules.amyitis.terraces import FLOORS, SQUARES, UNUSED
from rules.chance import Chance
from rules.contract import BaseState, Option, Seat
from rules.game import Options
from rules.sets.editions import chosen_edition
from rules.text import Text, tr

CARAVANEER_GOOD = Option(
    "caravaneer_good", ("wine", "random"), tr("The good that comes with the best Caravaneer")
)
BABYLON_CUBE = Option(
    "babylon_cube", ("own", "neutral"), tr("The cube that you place after you sell goods")
)
TERMS = {
    "caravaneer_good=wine": tr("The best Caravaneer comes with wine"),
    "caravaneer_good=random": tr("The best Caravaneer comes with a random good"),
    "babylon_cube=own": tr("A sale places your own cube"),
    "babylon_cube=neutral": tr("A sale places a neutral cube"),
}


class Source(StrEnum):
    TILES = "tiles"
    IRRIGATION = "irrigation"
    BABYLON = "babylon"
    PALACE = "palace"
    BANKER = "banker"
    MARDUK = "marduk"
    FAVOUR = "favour"
    GOODS = "goods"


SOURCES: dict[str, Text] = {
    Source.TILES: tr("Tiles"),
    Source.IRRIGATION: tr("Irrigation"),
    Source.BABYLON: tr("Goods sold"),
    Source.PALACE: names.CARDS[Card.PALACE],
    Source.BANKER: names.CARDS[Card.BANKER],
    Source.MARDUK: names.TEMPLES[Temple.MARDUK],
    Source.FAVOUR: tr("Queen's bonus"),
    Source.GOODS: tr("Goods left"),
}


def lower_case_sources(saved: dict[str, Any]) -> None:
    """Format 1 kept points under the English names of their sources."""
    saved["ledger"] = [
        {source.lower(): points for source, points in seat.items()} for seat in saved["ledger"]
    ]


class State(BaseState):
    players: list[Player]
    round: Round
    garden: Garden
    caravan: Caravan
    fields: dict[Row, list[Seat]]
    temples: dict[Temple, list[Cube]]  # from left to right
    caravaneer_goods: list[Good]  # on the level 2 Caravaneers still to be taken, top card first
    neutral_babylon: bool
    step: Step
    trade: Trade

    @property
    def box(self) -> Components:
        return components(self.edition)

    @property
    def player(self) -> Player:
        return self.players[self.mover]

    @property
    def city(self) -> City:
        """Where the caravan stands."""
        return self.box.ring.cities[self.caravan.at]

    def clockwise(self, start: Seat) -> list[Seat]:
        return [(start + step) % len(self.players) for step in self.seats]


def deal(players: int, chance: Chance, options: Options) -> State:
    box = components(edition := chosen_edition(options, EDITION))
    first = chance.below(players)
    top_caravaneers = box.supply.lines[players][Card.CARAVANEER][-1]
    return State(
        chance=chance,
        edition=edition,
        ledger=[{source.value: 0 for source in Source} for _ in range(players)],
        active=first,
        players=[
            Player(box.start.talents, box.start.camels, dict.fromkeys(Card, 0))
            for _ in range(players)
        ],
        round=Round(1, first, deal_crafts(box, players, chance)),
        garden=Garden(_lay_tiles(box, players, chance)),
        caravan=Caravan(0, _lay_plants(box, chance)),
        fields={row: [] for row in Row},
        temples={temple: [] for temple in Temple},
        caravaneer_goods=(
            chance.shuffled(PLAIN_GOODS)[:top_caravaneers]
            if options[CARAVANEER_GOOD.key] == "random"
            else [Good.WINE] * top_caravaneers
        ),
        neutral_babylon=options[BABYLON_CUBE.key] == "neutral",
        step=Step.ACTION,
        trade=Trade(),
    )


def in_seat_order(state: State) -> None:
    state.active = state.round.first = 0


def deal_crafts(box: Components, players: int, chance: Chance) -> list[Group]:
    deck = list(Counter(box.crafts.decks[players]).elements())
    return [Group(tuple(chance.draw(deck) for _ in range(GROUP))) for _ in range(players)]


def _lay_tiles(box: Components, players: int, chance: Chance) -> dict[str, Tile]:
    piles = {
        quality: [tile for tile in box.tiles.others if tile.quality == quality]
        for quality in QUALITIES.values()
    }
    return {
        name: box.tiles.summit
        if square.floor == FLOORS
        else chance.draw(piles[QUALITIES[square.floor]])
        for name, square in SQUARES.items()
        if name not in UNUSED[players]
    }


def _lay_plants(box: Components, chance: Chance) -> dict[str, PlantCard]:
    pile, plants = list(box.plants.dealt), {}
    for city in box.ring.cities:
        if city.key in box.plants.fixed:
            up, down = chance.shuffled(box.plants.fixed[city.key])
            plants[city.key] = up, down
        elif city.sells_plants:
            plants[city.key] = chance.draw(pile)
    return plants
