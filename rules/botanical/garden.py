"""The shared garden, and where a card may go in it."""

from collections import deque
from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from functools import cached_property, lru_cache
from itertools import product

from rules.botanical.components import Card, Kind, Light, Size, components
from rules.botanical.grid import Cell, Piece, border, covered, roots
from rules.contract import Edition


class Obstacle(IntEnum):
    """What keeps a card from a spot, in the order in which the rules are checked."""

    OCCUPIED = auto()
    TOO_FAR = auto()
    UNCONNECTED = auto()
    BARE_ROOTS = auto()
    NO_PATH = auto()
    NO_SHADE = auto()
    SHADED = auto()
    SEALS_PATHS = auto()
    FIRST_TURN = auto()  # a rule of the turn, which the garden itself knows nothing of


class Garden:
    """A survey of the pieces placed so far. It never changes, so it keeps what it works out."""

    def __init__(self, edition: Edition, pieces: Sequence[Piece]) -> None:
        self._box = components(edition)
        self._pieces = pieces
        self._cards = [self._box.cards[piece.card] for piece in pieces]
        self._owners: dict[Cell, int] = {}  # the piece on each covered cell, by its place in line
        self._beside_paths: set[Cell] = set()
        self._served: set[Cell] = set()  # beside a path or an amenity
        self._shaded: set[Cell] = set()
        self._spots: dict[str, list[Cell]] = {}
        for number, (piece, card) in enumerate(zip(pieces, self._cards, strict=True)):
            for cell in covered(card.size, piece.at):
                self._owners[cell] = number
            if card.casts_shade:
                self._shaded.update(border(card.size, piece.at))
            if card.kind is Kind.PATH:
                self._beside_paths.update(border(card.size, piece.at))
            elif card.kind is Kind.AMENITY:
                self._served.update(border(card.size, piece.at))
        self._served |= self._beside_paths

    @property
    def has_path(self) -> bool:
        return bool(self._beside_paths)

    def neighbours(self, size: Size, at: Cell) -> list[Card]:
        """The cards that share an edge with a picture, each once."""
        owners = self._owners
        touching = {owners[cell] for cell in border(size, at) if cell in owners}
        return [self._cards[number] for number in touching]

    def spots(self, card: Card) -> list[Cell]:
        """Every legal place for a card."""
        if card.name not in self._spots:
            legal = [at for at in self._candidates(card) if not self.obstacle(card, at)]
            self._spots[card.name] = legal
        return self._spots[card.name]

    def has_spot(self, card: Card) -> bool:
        return any(not self.obstacle(card, at) for at in self._candidates(card))

    def obstacle(self, card: Card, at: Cell) -> Obstacle | None:
        """The first rule that placing a card here would break."""
        cells = covered(card.size, at)
        if not self._owners.keys().isdisjoint(cells):
            return Obstacle.OCCUPIED
        if card.kind is Kind.GRASS:
            columns, rows = self._grass_range
            if at[0] not in columns or at[1] not in rows:
                return Obstacle.TOO_FAR
        elif card.kind is Kind.PATH:
            if self._path_starts.isdisjoint(cells):
                return Obstacle.UNCONNECTED
        elif not all(map(self._owners.__contains__, roots(card.size, at))):
            return Obstacle.BARE_ROOTS
        elif card.needs_path and self._served.isdisjoint(cells):
            return Obstacle.NO_PATH
        elif card.light is Light.SHADE and self._shaded.isdisjoint(cells):
            return Obstacle.NO_SHADE
        elif card.light is Light.SUN and not self._shaded.isdisjoint(cells):
            return Obstacle.SHADED
        return None if self._stays_open(card, at) else Obstacle.SEALS_PATHS

    def last_obstacle(self, card: Card) -> Obstacle:
        """For a card with no spot: what stops it at the place where it comes nearest to fitting."""
        met = filter(None, (self.obstacle(card, at) for at in self._candidates(card)))
        return max([Obstacle.BARE_ROOTS, *met])

    def beds_opened(self, card: Card, at: Cell) -> list[Cell]:
        """The cells that a path or grass would newly make fit for an ordinary small plant."""
        taken, served, cells = self._owners, self._served, covered(card.size, at)
        if card.kind is Kind.GRASS:
            above = at[0], at[1] + 1
            return [above] if above in served and above not in taken else []
        return [
            (x, y)
            for x, y in border(card.size, at)
            if (x, y) not in taken
            and ((x, y - 1) in cells or ((x, y - 1) in taken and (x, y) not in served))
        ]

    def _candidates(self, card: Card) -> Iterable[Cell]:
        """A short list that holds every legal spot, so that the grid is never searched."""
        if card.kind is Kind.GRASS:
            return product(*self._grass_range)
        if card.kind is Kind.PATH:
            shape = covered(card.size, (0, 0))
            starts = self._path_starts
            return sorted({(x - dx, y - dy) for x, y in starts for dx, dy in shape if y >= dy})
        return self._ledges

    @cached_property
    def _ledges(self) -> list[Cell]:
        """The empty cells that have something under them."""
        return [(x, y + 1) for x, y in self._owners if (x, y + 1) not in self._owners]

    @cached_property
    def _path_starts(self) -> set[Cell]:
        """The empty cells beside a path or, until there is one, beside the starter grass."""
        if self.has_path:
            return self._beside_paths.difference(self._owners)
        starter = self._pieces[: self._box.starter_grass]
        beside = {cell for piece in starter for cell in border(Size.SMALL, piece.at)}
        return beside.difference(self._owners)

    @cached_property
    def _grass_range(self) -> tuple[range, range]:
        """Later grass is left out of the reckoning, or it could creep away for ever."""
        xs, ys = zip(
            *(
                cell
                for cell, number in self._owners.items()
                if number < self._box.starter_grass or self._cards[number].kind is not Kind.GRASS
            ),
            strict=True,
        )
        reach = self._box.grass_reach
        return range(min(xs) - reach, max(xs) + reach + 1), range(max(ys) + reach + 1)

    @cached_property
    def _skyline(self) -> dict[int, int]:
        """The highest covered cell in each column."""
        tops: dict[int, int] = {}
        for x, y in self._owners:
            if y > tops.get(x, -1):
                tops[x] = y
        return tops

    @cached_property
    def _lifeline(self) -> tuple[set[Cell], Cell]:
        """One way from a path to the sky, and its last cell. A card that misses it is harmless."""
        route = self._way_out(sorted(self._path_starts), blocked=())
        return set(route), route[-1]

    def _stays_open(self, card: Card, at: Cell) -> bool:
        """Whether, with this card placed, empty cells would still lead from a path to the sky."""
        cells = covered(card.size, at)
        own = border(card.size, at) if card.kind is Kind.PATH else ()
        if own and not self.has_path:
            return bool(self._way_out(own, cells))
        route, end = self._lifeline
        if route.isdisjoint(cells) and not _overhangs(cells, end):
            return True
        return bool(self._way_out([*own, *self._path_starts], cells))

    def _way_out(self, starts: Iterable[Cell], blocked: Sequence[Cell]) -> list[Cell]:
        """A shortest run of empty cells to one with nothing above it, or none if there is none."""
        routes = deque([start] for start in starts)
        seen = set(blocked)
        while routes:
            route = routes.popleft()
            x, y = cell = route[-1]
            if cell in seen or cell in self._owners:
                continue
            if y > self._skyline.get(x, -1) and not _overhangs(blocked, cell):
                return route
            seen.add(cell)
            routes.extend([*route, onward] for onward in border(Size.SMALL, cell))
        return []


def _overhangs(cells: Sequence[Cell], below: Cell) -> bool:
    return any(x == below[0] and y > below[1] for x, y in cells)


@lru_cache(maxsize=32)
def survey(edition: Edition, pieces: tuple[Piece, ...]) -> Garden:
    """One garden serves all the questions that a step asks about it."""
    return Garden(edition, pieces)
