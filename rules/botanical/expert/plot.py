"""A sketch of the garden, a bit for each cell, on which to try many cards quickly.

It knows nothing of the first turn, and wraps round in a very wide garden. That only blurs a
forecast: what is legal is still for `Garden` to say.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.botanical.components import (
    FLAT_PATH,
    UPRIGHT_PATH,
    Card,
    Kind,
    Light,
    Size,
    components,
)
from rules.botanical.grid import Cell, Piece
from rules.contract import Edition

ROW = 64
MARGIN = 30  # columns left of the starter grass
STRIDE = 8  # pieces between the sketches that later ones are built on
PAVINGS_TRIED = 2  # for each way of laying a path
BEDS_COUNTED = 3
SHAPES = {Size.SMALL: 1, Size.WIDE: 3, Size.TALL: 1 | 1 << ROW, Size.LARGE: 3 | 3 << ROW}


def bit(at: Cell) -> int:
    return 1 << (at[1] * ROW + (at[0] + MARGIN) % ROW)


def bits(cells: int) -> Iterator[int]:
    while cells:
        yield (lowest := cells & -cells)
        cells ^= lowest


def _beside(cells: int) -> int:
    return cells << 1 | cells >> 1 | cells << ROW | cells >> ROW


def _touching(size: Size, cells: int) -> int:
    """The spots from which a picture would cover any of these cells."""
    if size is Size.WIDE or size is Size.LARGE:
        cells |= cells >> 1
    return cells | cells >> ROW if size is Size.TALL or size is Size.LARGE else cells


class Plot(NamedTuple):
    taken: int = 0
    beside_paths: int = 0
    served: int = 0
    shaded: int = 0
    cards: tuple[tuple[int, Card], ...] = ()  # all but the paths, with the cells beside each

    def plus(self, card: Card, at: int) -> "Plot":
        cells = SHAPES[card.size] * at
        border = _beside(cells)
        taken, beside_paths, served, shaded, cards = self
        if card.kind is Kind.PATH:
            return Plot(taken | cells, beside_paths | border, served | border, shaded, cards)
        if card.kind is Kind.AMENITY:
            served |= border
        if card.casts_shade:
            shaded |= border
        return Plot(taken | cells, beside_paths, served, shaded, (*cards, (border, card)))

    def ledges(self, size: Size) -> int:
        """The spots where a picture fits, with its roots buried."""
        ledges = self.taken << ROW
        if size is Size.WIDE or size is Size.LARGE:
            ledges &= ledges >> 1
        return ledges & ~_touching(size, self.taken)

    def beds(self, size: Size) -> int:
        """How many spots would suit a plain card of this size, counting only the first few."""
        found = 0
        for at in bits(self.ledges(size) & _touching(size, self.served)):
            found += self.stays_open(SHAPES[size] * at)
            if found == BEDS_COUNTED:
                break
        return found

    def stays_open(self, cells: int = 0) -> bool:
        """Whether empty cells would still lead from a path to the sky, with these ones filled."""
        roofed = taken = self.taken | cells
        for rows in (1, 2, 4, 8, 16):
            roofed |= roofed >> rows * ROW
        reached, before = self.beside_paths & ~taken, 0
        while reached != before and not reached & ~roofed:
            before = reached
            reached |= _beside(reached) & ~taken
        return reached != before or not self.beside_paths

    def spots(self, card: Card) -> int:
        """Where a card fits, though it might wall in the paths."""
        spots = self.ledges(card.size)
        if card.needs_path:
            spots &= _touching(card.size, self.served)
        if card.light is Light.ANY:
            return spots
        shade = _touching(card.size, self.shaded)
        return spots & shade if card.light is Light.SHADE else spots & ~shade

    def path_spots(self, path: Card, touching: int) -> int:
        """Where a path fits that covers any of these cells, though it might wall in the paths."""
        return _touching(path.size, touching) & ~_touching(path.size, self.taken)

    def best(self, card: Card, month: int) -> tuple[int, int]:
        """The most that a card could score and where, or nothing and nowhere."""
        if not (spots := self.spots(card)):
            return 0, 0
        shape, bonus = SHAPES[card.size], card.bonus
        near, once, gains = _covered(spots, card.size), 0, []
        for border, other in self.cards:
            if border & near:
                gain = 0
                if card.species:
                    gain = (other.colour is card.colour) + (other.species is card.species)
                if bonus and other.counts_as(bonus.beside):
                    if bonus.each:
                        gain += bonus.points
                    else:
                        once |= border
                if gain:
                    gains.append((border, gain))
        if bonus and once:
            gains.append((once, bonus.points))
        printed = card.value if month in card.season else card.value - card.penalty
        scored = [
            (printed + sum([gain for border, gain in gains if border & shape * at]), at)
            for at in bits(spots)
        ]
        for points, at in sorted(scored, reverse=True):
            if self.stays_open(shape * at):
                return points, at
        return 0, 0


def _covered(spots: int, size: Size) -> int:
    if size is Size.WIDE or size is Size.LARGE:
        spots |= spots << 1
    return spots | spots << ROW if size is Size.TALL or size is Size.LARGE else spots


@lru_cache(maxsize=256)
def sketch(edition: Edition, pieces: tuple[Piece, ...]) -> Plot:
    if not pieces:
        return Plot()
    older = (len(pieces) - 1) // STRIDE * STRIDE
    plot, cards = sketch(edition, pieces[:older]), components(edition).cards
    for piece in pieces[older:]:
        plot = plot.plus(cards[piece.card], bit(piece.at))
    return plot._replace(cards=tuple([pair for pair in plot.cards if pair[0] & ~plot.taken]))


@lru_cache(maxsize=64)
def pavings(edition: Edition, pieces: tuple[Piece, ...]) -> list[Plot]:
    """The garden with one more path, laid in the few ways that open the most beds."""
    plot, paved = sketch(edition, pieces), []
    starts = plot.beside_paths or plot.taken << ROW
    for path in (FLAT_PATH, UPRIGHT_PATH):
        spots = plot.path_spots(path, starts)
        plots = [laid for at in bits(spots) if (laid := plot.plus(path, at)).stays_open()]
        plots.sort(key=lambda plot: -sum(map(plot.beds, Size)))
        paved += plots[:PAVINGS_TRIED]
    return paved


def extensions(plot: Plot, path: Card, at: int) -> Iterator[Plot]:
    """The garden with this path, and a second one laid against it."""
    laid, border = plot.plus(path, at), _beside(SHAPES[path.size] * at)
    for second in (FLAT_PATH, UPRIGHT_PATH):
        yield from (laid.plus(second, spot) for spot in bits(laid.path_spots(second, border)))


class Harvest(NamedTuple):
    in_season: int  # points
    last_card: int
    kept: list[Card]
    plot: Plot

    @property
    def points(self) -> int:
        return self.in_season + self.last_card


def harvest(plot: Plot, cards: Sequence[Card], month: int) -> Harvest:
    """What comes of planting all that is in season, the biggest first, and then the best card."""
    in_season, last_card, kept = 0, 0, []
    for card in sorted(cards, key=lambda card: -SHAPES[card.size]):
        points, at = plot.best(card, month) if month in card.season else (0, 0)
        if at:
            in_season, plot = in_season + points, plot.plus(card, at)
        else:
            kept.append(card)
    if kept:
        last_card, at, place = max((*plot.best(card, month), n) for n, card in enumerate(kept))
        if at:
            plot = plot.plus(kept.pop(place), at)
    return Harvest(in_season, last_card, kept, plot)
