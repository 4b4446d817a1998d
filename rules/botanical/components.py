"""The cards, and the few numbers that go with them."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from rules.box import unpack
from rules.contract import Edition
from rules.phrases import typed_form
from rules.sets.editions import KEPT
from rules.sets.limits import Table, between, entries, letters

EDITION = 2

JANUARY, DECEMBER = 1, 12
MOST_PLAYERS = 4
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


class Art(StrEnum):
    """The pictures that an amenity can have."""

    BEEHIVE = "beehive"
    BENCH = "bench"
    BIRDBATH = "birdbath"
    FOUNTAIN = "fountain"
    GAZEBO = "gazebo"
    LANTERN = "lantern"
    POND = "pond"
    SUNDIAL = "sundial"
    TRELLIS = "trellis"


class Light(StrEnum):
    ANY = "any"
    SUN = "sun"
    SHADE = "shade"


Name = Annotated[str, letters(20)]
Month = Annotated[int, between(JANUARY, DECEMBER)]
Points = Annotated[int, between(0, 9)]


class Bonus(Struct, frozen=True):
    points: Annotated[int, between(1, 9)]
    beside: Name  # an amenity's name, a kind of card, or TREE
    each: bool = False


class Face(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What is printed on plants and amenities alike."""

    name: Name
    size: Size
    value: Points = 0
    light: Light = Light.ANY
    casts_shade: bool = False
    needs_path: bool = True
    bonus: Bonus | None = None

    def printed(self) -> dict[str, Any]:
        """The fields of a card with this face. Its names are as they are typed."""
        face = {field: getattr(self, field) for field in Face.__struct_fields__}
        bonus = self.bonus and replace(self.bonus, beside=typed_form(self.bonus.beside))
        return face | {"name": typed_form(self.name), "title": self.name, "bonus": bonus}


class Card(Face, frozen=True, kw_only=True):
    kind: Kind
    title: str = ""  # its name as it is shown, without a plant's colour
    art: Art | None = None
    penalty: int = 0  # out of season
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


class Variety(Face, frozen=True, kw_only=True):
    species: Species
    colours: Annotated[tuple[Hue, ...], entries(1, 8)]
    season: tuple[Month, Month]
    penalty: Points = 0

    def cards(self) -> list[Card]:
        first, last = self.season
        length = (last - first) % DECEMBER + 1
        plant = Card(
            **self.printed(),
            kind=Kind.PLANT,
            species=self.species,
            season=tuple((first + later - 1) % DECEMBER + 1 for later in range(length)),
            penalty=self.penalty,
        )
        return [replace(plant, name=f"{hue} {plant.name}", colour=hue) for hue in self.colours]


class Design(Face, frozen=True, kw_only=True):
    copies: Annotated[int, between(1, 8)]
    art: Art | None = None  # by default, the one of its name

    def cards(self) -> list[Card]:
        art = self.art or next((art for art in Art if art == typed_form(self.name)), None)
        return [Card(**self.printed(), kind=Kind.AMENITY, art=art)] * self.copies


class _Start(Table, frozen=True):
    grass: Annotated[int, between(3, 10)]
    redraws: Annotated[int, between(0, 5)]


class _Grass(Table, frozen=True):
    reach: Annotated[int, between(2, 5)]


class Grades(Table, frozen=True):
    floors: Annotated[
        tuple[Annotated[tuple[Annotated[int, between(1, 249)], ...], entries(len(GRADES))], ...],
        entries(MOST_PLAYERS),
    ]


class Plants(Table, frozen=True):
    varieties: Annotated[tuple[Variety, ...], entries(4, 100)]


class Amenities(Table, frozen=True):
    designs: Annotated[tuple[Design, ...], entries(1, 30)]


class Box(Struct, frozen=True):
    plants: Plants
    amenities: Amenities
    grades: Grades
    grass: _Grass
    start: _Start


@dataclass(frozen=True, kw_only=True)
class Components:
    cards: Mapping[str, Card]  # by name, with the paths and grass
    piles: Mapping[Pile, tuple[str, ...]]
    starter_grass: int
    redraws: int
    grass_reach: int
    grade_floors: Mapping[int, tuple[int, ...]]  # points a player, by the number of players


@lru_cache(maxsize=KEPT)
def components(edition: Edition) -> Components:
    box = unpack("rules.botanical", Box, edition, EDITION)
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
