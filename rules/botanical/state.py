"""The state of a game, and how it begins."""

from enum import StrEnum
from typing import Any

from msgspec import Struct

from rules.botanical.components import (
    EDITION,
    GRASS,
    JANUARY,
    PLANT_PILES,
    Card,
    Mode,
    Pile,
    components,
)
from rules.botanical.garden import Garden, survey
from rules.botanical.grid import Piece
from rules.chance import Chance
from rules.contract import BadSetup, BaseState, Option, Seat
from rules.game import Options
from rules.sets.editions import chosen_edition
from rules.text import Wording, tr, trc

TEAMS = ((0, 2), (1, 3))

MODE = Option(
    "mode",
    tuple(mode.value for mode in Mode),
    tr("Who plays with whom. A match for one player is always cooperative."),
)
LAST_CARD = Option(
    "last_card",
    ("required", "optional"),
    tr("Whether you must place a card in each turn, if one fits."),
)
TERMS = {
    "mode=competitive": tr("Everyone plays to win alone"),
    "mode=cooperative": tr("Everyone plays together for a grade"),
    "mode=teams": tr("Two teams of two play"),
    "last_card=required": tr("You must place a card if one fits"),
    "last_card=optional": tr("You may keep all your cards"),
}


class Phase(StrEnum):
    """How far the turn has come. The last card ends it, so needs no phase of its own."""

    DRAW = "draw"
    LAY = "lay"
    PLANT = "plant"  # a plant in season has been placed


class Source(StrEnum):
    PLANTS = "plants"
    AMENITIES = "amenities"
    COLOUR = "colour"
    SPECIES = "species"
    SPECIAL = "special"


SOURCES: dict[str, Wording] = {
    Source.PLANTS: trc("garden", "Plants"),
    Source.AMENITIES: trc("garden", "Amenities"),
    Source.COLOUR: tr("Same colour"),
    Source.SPECIES: tr("Same species"),
    Source.SPECIAL: tr("Special rules"),
}


def key_the_ledger(state: dict[str, Any]) -> None:
    """The first format kept points under English names, such as `Special rules`."""
    state["ledger"] = [
        {name.split()[0].lower(): points for name, points in sources.items()}
        for sources in state["ledger"]
    ]


class Hand(Struct):
    cards: list[str]  # plants and amenities
    paths: int
    grass: int
    redraws: int


class State(BaseState):
    mode: Mode
    last_card_required: bool
    piles: dict[Pile, list[str]]
    hands: list[Hand]
    pieces: tuple[Piece, ...]  # in the order placed, the starter grass first
    month: int = JANUARY
    phase: Phase = Phase.DRAW
    picked: str | None = None  # a card that is still in hand while its spot is chosen
    owes_path: bool = True  # the first turn has had no path or amenity yet

    @property
    def hand(self) -> Hand:
        return self.hands[self.mover]

    @property
    def garden(self) -> Garden:
        return survey(self.edition, self.pieces)

    @property
    def sides(self) -> tuple[tuple[Seat, ...], ...]:
        match self.mode:
            case Mode.COMPETITIVE:
                return tuple((seat,) for seat in self.seats)
            case Mode.COOPERATIVE:
                return (tuple(self.seats),)
            case Mode.TEAMS:
                return TEAMS

    def side_of(self, seat: Seat | None) -> tuple[Seat, ...]:
        """The seats whose hands `seat` may see."""
        return next((side for side in self.sides if seat in side), ())

    def card(self, name: str) -> Card:
        return components(self.edition).cards[name]

    def held(self, seat: Seat) -> list[Card]:
        return [self.card(name) for name in sorted(self.hands[seat].cards)]


def deal(players: int, chance: Chance, options: Options) -> State:
    mode = Mode(options[MODE.key])
    if mode is Mode.TEAMS and players != sum(map(len, TEAMS)):
        raise BadSetup(tr("Two teams of two need 4 players, not {players}.", players=players))
    box = components(edition := chosen_edition(options, EDITION))
    piles = {pile: list(cards) for pile, cards in box.piles.items()}
    hands = [
        Hand([chance.draw(pile) for pile in piles.values()], paths=1, grass=1, redraws=box.redraws)
        for _ in range(players)
    ]
    return State(
        chance=chance,
        edition=edition,
        ledger=[{source.value: 0 for source in Source} for _ in hands],
        mode=Mode.COOPERATIVE if players == 1 else mode,
        last_card_required=options[LAST_CARD.key] == "required",
        piles=piles,
        hands=hands,
        pieces=tuple(Piece(GRASS.name, (x, 0)) for x in range(box.starter_grass)),
    )


def page_facts(options: Options) -> dict[str, Wording]:
    if options[LAST_CARD.key] == "required":
        rule = tr(
            "If you have planted nothing in this turn and a card fits, you **must** place one."
        )
    else:
        rule = tr("In this match you may always skip this step.")
    box = components(chosen_edition(options, EDITION))
    plant = box.cards[box.piles[Pile.SMALL][0]]
    return {
        "a_plant": plant.name,
        "its_last_word": plant.name.split()[-1],
        "an_amenity": box.piles[Pile.AMENITY][0],
        "last_card": rule,
        "grass": str(box.starter_grass),
        "reach": str(box.grass_reach),
        "redraws": str(box.redraws),
        "plants": str(sum(len(box.piles[pile]) for pile in PLANT_PILES)),
        "amenities": str(len(box.piles[Pile.AMENITY])),
    }
