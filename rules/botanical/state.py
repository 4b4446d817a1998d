"""The state of a game, and how it begins."""

from enum import StrEnum

from msgspec import Struct

from rules.botanical.components import EDITION, GRASS, JANUARY, Card, Mode, Pile, components
from rules.botanical.garden import Garden, survey
from rules.botanical.grid import Piece
from rules.chance import Chance
from rules.contract import BadSetup, BaseState, Option, Seat
from rules.game import Options

TEAMS = ((0, 2), (1, 3))

MODE = Option(
    "mode",
    tuple(mode.value for mode in Mode),
    "Each for themselves, all together, or two against two. Solo is cooperative.",
)
LAST_CARD = Option(
    "last_card", ("required", "optional"), "Whether a turn must place a card if one fits."
)


class Phase(StrEnum):
    """How far the turn has come. The last card ends it, so needs no phase of its own."""

    DRAW = "draw"
    LAY = "lay"
    PLANT = "plant"  # a plant in season has been placed


class Source(StrEnum):
    PLANTS = "Plants"
    AMENITIES = "Amenities"
    COLOUR = "Colour"
    SPECIES = "Species"
    SPECIAL = "Special rules"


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
        raise BadSetup(f"Teams are two against two, so they need 4 players, not {players}.")
    box = components(EDITION)
    piles = {pile: list(cards) for pile, cards in box.piles.items()}
    hands = [
        Hand([chance.draw(pile) for pile in piles.values()], paths=1, grass=1, redraws=box.redraws)
        for _ in range(players)
    ]
    return State(
        chance=chance,
        edition=EDITION,
        ledger=[{source.value: 0 for source in Source} for _ in hands],
        mode=Mode.COOPERATIVE if players == 1 else mode,
        last_card_required=options[LAST_CARD.key] == "required",
        piles=piles,
        hands=hands,
        pieces=tuple(Piece(GRASS.name, (x, 0)) for x in range(box.starter_grass)),
    )


def page_facts(options: Options) -> dict[str, str]:
    if options[LAST_CARD.key] == "required":
        rule = "If you have planted nothing this turn and any card fits, you **must** place one."
    else:
        rule = "In this match you may always leave this step out."
    return {"last_card": rule}
