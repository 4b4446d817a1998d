"""A game in progress, and how it is set up."""

from enum import StrEnum
from typing import Any

from msgspec import Struct

from rules.chance import Chance
from rules.contract import BaseState, Seat
from rules.game import Options
from rules.sets.editions import chosen_edition
from rules.taj_mahal.components import (
    EDITION,
    PICKS,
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
from rules.taj_mahal.geography import City, Province
from rules.text import Text, tr


class Source(StrEnum):
    GOODS = "goods"
    PALACES = "palaces"
    BONUS_TILES = "bonus tiles"
    SPECIAL = "special card"
    HAND = "hand"


SOURCES: dict[str, Text] = {
    Source.GOODS: tr("Goods"),
    Source.PALACES: tr("Palaces"),
    Source.BONUS_TILES: tr("Bonus tiles"),
    Source.SPECIAL: tr("Special card"),
    Source.HAND: tr("Cards in hand"),
}


def lower_case_sources(saved: dict[str, Any]) -> None:
    """Format 1 kept points under the English names of their sources."""
    saved["ledger"] = [
        {source.lower(): points for source, points in seat.items()} for seat in saved["ledger"]
    ]


class Player(Struct):
    hand: list[Card]
    specials: list[Special] = []  # those owned, whether in hand or on the table
    tiles: list[Symbol] = []  # influence tiles
    goods: list[Good] = []


class Display(Struct):
    """One player's part in a visit: what they have on the table."""

    cards: list[Card] = []
    specials: list[Special] = []
    suit: Colour | None = None
    withdrawn: bool = False


class Withdrawal(Struct):
    """What the withdrawing player has yet to do."""

    palaces: int
    crown: bool
    blind_cards: int
    taken: list[Card] = []  # from the supply, so far

    @property
    def building(self) -> bool:
        return self.crown or self.palaces > 0


class Visit(Struct):
    number: int  # from 1
    displays: list[Display]
    supply: list[Card] = []
    claimed: dict[Symbol, Seat] = {}
    laid: Card | None = None  # the coloured card just played, while an extra card may join it
    withdrawal: Withdrawal | None = None

    @property
    def still_in(self) -> list[Seat]:
        return [seat for seat, display in enumerate(self.displays) if not display.withdrawn]


class State(BaseState, kw_only=True):
    route: list[int]  # the map's provinces, in the order of their visits
    bonuses: dict[City, Bonus]
    palaces: list[Palace] = []
    players: list[Player]
    deck: list[Card]
    discards: list[Card] = []
    visit: Visit

    @property
    def box(self) -> Components:
        return components(self.edition)

    @property
    def province(self) -> Province:
        return self.box.map.provinces[self.route[self.visit.number - 1]]

    @property
    def codes(self) -> dict[City, str]:
        """The cities of this visit, with what players call them."""
        return self.province.codes(self.visit.number)

    def specials_in_hand(self, seat: Seat) -> list[Special]:
        played = self.visit.displays[seat].specials
        return [special for special in self.players[seat].specials if special not in played]

    def draw(self, wanted: int) -> list[Card]:
        """Cards from the deck, refilled from the discards at need: fewer if both run out."""
        cards: list[Card] = []
        while len(cards) < wanted and (self.deck or self.discards):
            if not self.deck:
                self.deck, self.discards = self.discards, []
                self.tell(tr("The discards are shuffled to make a new deck."))
            cards.append(self.chance.draw(self.deck))
        return cards

    def lay_out_supply(self) -> None:
        """Two cards for each player but the last to withdraw, who gets one."""
        cards = self.draw(PICKS * len(self.players) - 1)
        self.visit.supply = sorted(cards, key=card_order)


def deal(players: int, chance: Chance, options: Options) -> State:
    box = components(edition := chosen_edition(options, EDITION))
    capital = box.capital_city
    last = box.map.provinces.index(box.map.province_of[capital])
    others = [place for place in range(len(box.map.provinces)) if place != last]
    fortresses = [city for city in box.fortresses if city != capital]
    bonuses = dict(zip(fortresses, chance.shuffled(box.bonuses.tiles), strict=True))
    deck = list(box.deck)
    state = State(
        chance=chance,
        edition=edition,
        ledger=[{source.value: 0 for source in Source} for _ in range(players)],
        route=[*chance.shuffled(others), last],
        bonuses={**bonuses, capital: box.capital.bonus},
        players=[Player([chance.draw(deck) for _ in range(box.deal.hand)]) for _ in range(players)],
        deck=deck,
        visit=Visit(1, [Display() for _ in range(players)]),
    )
    state.lay_out_supply()
    return state
