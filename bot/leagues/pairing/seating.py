"""Who takes which seat, since the first seat and the last are not worth the same."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations

from bot.leagues.pairing.designs import Tables
from bot.leagues.pairing.sizes import Sizes
from bot.leagues.records import Fixture, Round

_Lap = tuple[int, int, int]  # a table's size, an entrant, and which run of that many games it is


def rotated(rounds: Sequence[Tables], sizes: Sizes) -> list[list[Fixture]]:
    """Seat a whole schedule, so that nobody has a seat again before they have had every seat.

    That holds among tables of one size. It is an edge colouring of the graph of tables and laps,
    which König's theorem says can always be done.
    """
    fixtures = [[Fixture([None] * sizes.seats_for(len(t))) for t in tables] for tables in rounds]
    flat = [fixture for tables in fixtures for fixture in tables]
    laps_at: list[dict[int, _Lap]] = [{} for _ in flat]  # for each table, by seat
    tables_of: dict[_Lap, dict[int, int]] = defaultdict(dict)  # for each lap, by seat
    played: Counter[tuple[int, int]] = Counter()
    for index, people in enumerate(table for tables in rounds for table in tables):
        size = len(flat[index].seats)
        for entrant in people:
            lap = size, entrant, played[size, entrant] // size
            played[size, entrant] += 1
            seat = next(seat for seat in range(size) if seat not in laps_at[index])
            spare = next(seat for seat in range(size) if seat not in tables_of[lap])
            _free(lap, seat, spare, laps_at, tables_of)
            laps_at[index][seat], tables_of[lap][seat] = lap, index
    for fixture, laps in zip(flat, laps_at, strict=True):
        for seat, (_, entrant, _) in laps.items():
            fixture.seats[seat] = entrant
    return fixtures


def _free(
    lap: _Lap,
    seat: int,
    spare: int,
    laps_at: list[dict[int, _Lap]],
    tables_of: dict[_Lap, dict[int, int]],
) -> None:
    """Free `seat` in a lap by trading it for `spare`, and so on along the chain of those upset."""
    chain: list[tuple[_Lap, int, int]] = []
    while (table := tables_of[lap].get(seat)) is not None:
        chain.append((lap, table, seat))
        if spare not in laps_at[table]:
            break
        lap = laps_at[table][spare]
        chain.append((lap, table, spare))
    for lap, table, old in chain:
        del tables_of[lap][old], laps_at[table][old]
    for lap, table, old in chain:
        new = spare if old == seat else seat
        tables_of[lap][new], laps_at[table][new] = table, lap


def freshest(tables: Tables, earlier: Sequence[Round], sizes: Sizes) -> list[Fixture]:
    """Seat one round, giving each table's people the seats that they have had least."""
    had = Counter(
        (entrant, seat)
        for round_ in earlier
        for table in round_.tables
        for seat, entrant in enumerate(table.seats)
        if entrant is not None
    )

    def staleness(seats: Sequence[int | None]) -> int:
        return sum(had[e, seat] ** 2 for seat, e in enumerate(seats) if e is not None)

    def seated(people: list[int]) -> Fixture:
        computers = [None] * (sizes.seats_for(len(people)) - len(people))
        return Fixture(list(min(permutations([*people, *computers]), key=staleness)))

    return [seated(people) for people in tables]
