"""The cards, and the few numbers that go with them."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from msgspec import Struct
from msgspec.structs import asdict, replace

from rules.box import Origin, unpack
from rules.contract import Edition

EDITION = 2

JANUARY, DECEMBER = 1, 12
TREE = "tree"  # what a bonus calls any card that casts shade


class Mode(StrEnum):
    COMPETITIVE = "competitive"
    COOPERATIVE = "cooperative"
    TEAMS = "teams"


class Kind(StrEnum):
    PLANT = "plant"
    AMENITY = "amenity"
    PATH = "path"
    GRASS = "grass"


class Size(StrEnum):
    """The shape of a card's picture, which is all that stays in the garden."""

    SMALL = "small"
    WIDE = "wide"
    TALL = "tall"
    LARGE = "large"


SPANS = {Size.SMALL: (1, 1), Size.WIDE: (2, 1), Size.TALL: (1, 2), Size.LARGE: (2, 2)}


class Pile(StrEnum):
    """The piles that are drawn from blind. Paths and grass are all alike, and never run out."""

    SMALL = "small"
    WIDE = "wide"
    TALL = "tall"
    LARGE = "large"
    AMENITY = "amenity"


PLANT_PILES = (Pile.SMALL, Pile.WIDE, Pile.TALL, Pile.LARGE)


class Hue(StrEnum):
    WHITE = "white"
    YELLOW = "yellow"
    PINK = "pink"
    RED = "red"
    PURPLE = "purple"
    BLUE = "blue"


class Species(StrEnum):
    ASTER = "aster"
    CHERRY = "cherry"
    CLEMATIS = "clematis"
    CROCUS = "crocus"
    FOXGLOVE = "foxglove"
    HELLEBORE = "hellebore"
    HOLLY = "holly"
    HYDRANGEA = "hydrangea"
    IRIS = "iris"
    LAVENDER = "lavender"
    MAPLE = "maple"
    ROSE = "rose"
    SUNFLOWER = "sunflower"
    TULIP = "tulip"
    WISTERIA = "wisteria"


class Light(StrEnum):
    ANY = "any"
    SUN = "sun"
    SHADE = "shade"


class Bonus(Struct, frozen=True):
    points: int
    beside: str  # a card's name, a kind of card, or TREE
    each: bool = False


class Face(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What is printed on plants and amenities alike."""

    name: str
    size: Size
    value: int = 0
    light: Light = Light.ANY
    casts_shade: bool = False
    needs_path: bool = True
    bonus: Bonus | None = None
    penalty: int = 0  # out of season


class Card(Face, frozen=True, kw_only=True):
    kind: Kind
    variety: str = ""  # a plant's name without its colour
    colour: Hue | None = None
    species: Species | None = None
    season: tuple[int, ...] = ()  # its months, first to last

    @property
    def pile(self) -> Pile:
        return Pile(self.size) if self.kind is Kind.PLANT else Pile.AMENITY

    @property
    def has_roots(self) -> bool:
        return self.kind in (Kind.PLANT, Kind.AMENITY)

    def counts_as(self, word: str) -> bool:
        return word in (self.name, self.kind) or (word == TREE and self.casts_shade)


FLAT_PATH = Card(name="flat path", kind=Kind.PATH, size=Size.WIDE)
UPRIGHT_PATH = Card(name="upright path", kind=Kind.PATH, size=Size.TALL)
GRASS = Card(name="grass", kind=Kind.GRASS, size=Size.SMALL)

GRADES = ("C", "B", "A", "S", "S+")
LOWEST_GRADE = "D"
GRADES_SHOWN = 3  # the rest of the ladder is kept for the end


class _Variety(Face, frozen=True, kw_only=True):
    species: Species
    colours: tuple[Hue, ...]
    season: tuple[int, int]

    def cards(self) -> list[Card]:
        first, last = self.season
        length = (last - first) % DECEMBER + 1
        months = tuple((first + later - 1) % DECEMBER + 1 for later in range(length))
        face = asdict(self)
        del face["colours"], face["season"]
        plant = Card(**face, kind=Kind.PLANT, variety=self.name, season=months)
        return [replace(plant, name=f"{hue} {self.name}", colour=hue) for hue in self.colours]


class _Design(Face, frozen=True, kw_only=True):
    copies: int

    def cards(self) -> list[Card]:
        face = asdict(self)
        del face["copies"]
        return [Card(**face, kind=Kind.AMENITY)] * self.copies


class _Table(Struct):
    origin: Origin


class _Start(_Table):
    grass: int
    redraws: int


class _Grass(_Table):
    reach: int


class _Grades(_Table):
    floors: tuple[tuple[int, ...], ...]


class _Plants(_Table):
    varieties: list[_Variety]


class _Amenities(_Table):
    designs: list[_Design]


class _Box(Struct):
    start: _Start
    grass: _Grass
    grades: _Grades
    plants: _Plants
    amenities: _Amenities


@dataclass(frozen=True, kw_only=True)
class Components:
    cards: Mapping[str, Card]  # by name, with the paths and grass
    piles: Mapping[Pile, tuple[str, ...]]
    starter_grass: int
    redraws: int
    grass_reach: int
    grade_floors: Mapping[int, tuple[int, ...]]  # points a player, by the number of players


@cache
def components(edition: Edition) -> Components:
    box = unpack("rules.botanical", _Box, edition, EDITION)
    deck = [card for variety in box.plants.varieties for card in variety.cards()]
    deck += [card for design in box.amenities.designs for card in design.cards()]
    return Components(
        cards={card.name: card for card in (*deck, FLAT_PATH, UPRIGHT_PATH, GRASS)},
        piles={pile: tuple(card.name for card in deck if card.pile is pile) for pile in Pile},
        starter_grass=box.start.grass,
        redraws=box.start.redraws,
        grass_reach=box.grass.reach,
        grade_floors=dict(enumerate(box.grades.floors, 1)),
    )
