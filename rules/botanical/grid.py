"""Cells, their names, and the pieces that cover them.

The starter grass begins at (0, 0), and y counts upwards. A cell is named by a letter for its row
and a number for its column, so that (0, 0) is `a50` and (-1, 2) is `c49`.
"""

import re
from functools import lru_cache
from string import ascii_lowercase

from msgspec import Struct

from rules.botanical.components import SPANS, Size

Cell = tuple[int, int]

STARTER_COLUMN = 50


class Piece(Struct, frozen=True, array_like=True, gc=False):
    """A card in the garden, placed by the bottom left cell of its picture."""

    card: str
    at: Cell


def row_name(y: int) -> str:
    """`a` to `z`, then `aa`, `ab` and so on."""
    laps, letter = divmod(y, len(ascii_lowercase))
    return (row_name(laps - 1) if laps else "") + ascii_lowercase[letter]


def column_name(x: int) -> str:
    """Left of column 0 come 01, 02 and so on, since a move cannot hold a minus sign."""
    number = STARTER_COLUMN + x
    return str(number) if number >= 0 else f"0{-number}"


@lru_cache(maxsize=4096)
def cell_name(cell: Cell) -> str:
    return row_name(cell[1]) + column_name(cell[0])


def spot_name(cell: Cell) -> str:
    """A cell's name as it is shown."""
    return cell_name(cell).upper()


def cell_named(name: str) -> Cell | None:
    if not (parts := re.fullmatch(r"([a-z]{1,2})([0-9]{1,4})", name.lower())):
        return None
    letters, digits = parts.groups()
    row = 0
    for letter in letters:
        row = row * len(ascii_lowercase) + ascii_lowercase.index(letter) + 1
    number = -int(digits) if digits.startswith("0") else int(digits)
    return number - STARTER_COLUMN, row - 1


@lru_cache(maxsize=2048)
def covered(size: Size, at: Cell) -> tuple[Cell, ...]:
    """The cells of a picture."""
    (x, y), (width, height) = at, SPANS[size]
    return tuple((x + across, y + up) for up in range(height) for across in range(width))


@lru_cache(maxsize=2048)
def border(size: Size, at: Cell) -> tuple[Cell, ...]:
    """The cells that share an edge with a picture. There are none below the ground."""
    (x, y), (width, height) = at, SPANS[size]
    rows = (y - 1, y + height) if y else (height,)
    return (
        *((x + across, row) for row in rows for across in range(width)),
        *((column, y + up) for column in (x - 1, x + width) for up in range(height)),
    )


def roots(size: Size, at: Cell) -> tuple[Cell, ...]:
    """The cells directly under a picture."""
    x, y = at
    return ((x, y - 1), (x + 1, y - 1))[: SPANS[size][0]]


def remoteness(at: Cell) -> int:
    """From the middle of the starter grass. Sideways counts double: gardens tend to sprawl."""
    return abs(2 * at[0] - 5) + at[1]
