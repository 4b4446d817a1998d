"""A fixed schedule: every round is known from the start, and follows from the seed."""

from collections.abc import Collection, Sequence

from bot.leagues.pairing.designs import Tables, perfect_rounds
from bot.leagues.pairing.mixing import Meetings, mixed
from bot.leagues.pairing.seating import rotated
from bot.leagues.pairing.sizes import Sizes, deal, divide
from bot.leagues.records import Fixture, Round
from rules.chance import Chance


def usual_rounds(entrants: int, sizes: Sizes) -> int:
    """Enough for everyone to meet, within three to five."""
    return min(max((entrants - 1) // (sizes.wanted - 1), 3), 5)


def schedule(field: Sequence[int], rounds: int, sizes: Sizes, seed: str) -> list[Round]:
    chance, entrants = Chance(f"{seed}:schedule"), len(field)
    tables, has_bye = divide(entrants, sizes)
    byes = [number % entrants if has_bye else None for number in range(rounds)]
    design = perfect_rounds(entrants, tables[0]) if len(set(tables)) == 1 else []

    def first_try(number: int) -> Tables:
        if design:
            return design[number % len(design)]
        return deal(chance.shuffled(e for e in range(entrants) if e != byes[number]), tables)

    best = mixed([first_try(number) for number in range(rounds)], Meetings(entrants), chance)
    # So far these are places in a pattern. Chance says who has each.
    lot = chance.shuffled(field)
    drawn = [[chance.shuffled(lot[e] for e in table) for table in round_] for round_ in best]
    return [
        Round(fixtures, [] if bye is None else [lot[bye]])
        for fixtures, bye in zip(rotated(drawn, sizes), byes, strict=True)
    ]


def without(table: Fixture, gone: Collection[int], sizes: Sizes) -> list[int | None]:
    """A table's seats once some have withdrawn: it shrinks if it may, or else computers sit in."""
    seats = [None if entrant in gone else entrant for entrant in table.seats]
    while len(seats) > sizes.seats_for(len(seats) - seats.count(None)):
        seats.remove(None)
    return seats
