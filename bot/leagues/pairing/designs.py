"""Known ways to seat a field round after round so that no pair meets twice."""

from bot.leagues.pairing.sizes import deal

Tables = list[list[int]]

# The irreducible polynomials, as bits, that give the fields of these orders.
_POLYNOMIALS = {4: 0b111, 8: 0b1011, 16: 0b10011}

# One of Kirkman's seven days. Two rings of seven turn about the fifteenth schoolgirl.
_KIRKMAN = [[0, 1, 3], [2, 7, 9], [4, 12, 13], [5, 8, 11], [6, 10, 14]]


def perfect_rounds(entrants: int, size: int) -> list[Tables]:
    """As many such rounds of equal tables as we can construct, which may be none."""
    tables, left = divmod(entrants, size)
    if left:
        return []
    if tables == 1:
        return [deal(range(entrants), [size])]
    if size == 2:
        return _round_robin(entrants)
    if (entrants, size) == (15, 3):
        return _schoolgirls()
    if tables >= size and (tables in _POLYNOMIALS or _is_prime(tables)):
        return _lines(size, tables)
    return []


def _round_robin(entrants: int) -> list[Tables]:
    """The circle method: one stays, and the rest turn."""
    ring = entrants - 1
    return [
        [[turn, ring], *([(turn + k) % ring, (turn - k) % ring] for k in range(1, entrants // 2))]
        for turn in range(ring)
    ]


def _schoolgirls() -> list[Tables]:
    def turned(girl: int, day: int) -> int:
        return girl if girl == 14 else girl // 7 * 7 + (girl + day) % 7

    return [[[turned(girl, day) for girl in row] for row in _KIRKMAN] for day in range(7)]


def _lines(rows: int, width: int) -> list[Tables]:
    """Stand the field in rows. A table is a line across them, and a round is one slope.

    Two lines over a finite field cross at most once. Those in one row have still not met, so each
    row then plays among itself.
    """
    across = [
        [
            [row * width + _along(start, slope, row, width) for row in range(rows)]
            for start in range(width)
        ]
        for slope in range(width)
    ]
    within = [
        [[row * width + place for place in table] for row in range(rows) for table in tables]
        for tables in perfect_rounds(width, rows)
    ]
    return across + within


def _along(start: int, slope: int, steps: int, order: int) -> int:
    """`start + slope * steps` in the finite field of this order."""
    if order not in _POLYNOMIALS:
        return (start + slope * steps) % order
    for bit in range(steps.bit_length()):
        if steps >> bit & 1:
            start ^= slope
        slope <<= 1
        if slope >= order:
            slope ^= _POLYNOMIALS[order]
    return start


def _is_prime(number: int) -> bool:
    return all(number % factor for factor in range(2, number))
