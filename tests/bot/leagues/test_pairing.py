from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise
from random import Random
from statistics import pvariance

import pytest

from bot.leagues.pairing import knockout, mixing, swiss
from bot.leagues.pairing.designs import perfect_rounds
from bot.leagues.pairing.schedule import schedule, without
from bot.leagues.pairing.sizes import Sizes, divide
from bot.leagues.records import Finish, Fixture
from bot.leagues.standings import standings
from tests.bot.leagues.seasons import EVERY_SIZES, decide, fields, season

every_sizes = pytest.mark.parametrize("sizes", EVERY_SIZES, ids=str)
FOURS = Sizes(4, (3, 4, 5))
TWOS = Sizes(2, (2,))
THREES = Sizes(3, (3,))


@pytest.fixture
def short_search(monkeypatch):
    """A small field can seldom avoid repeats, and would use every step in trying."""
    monkeypatch.setattr(mixing, "_STEPS_A_SEAT", 1)


def repeats(tables):
    """How many meetings are not the first of their pair."""
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    return met.total() - len(met)


def tables_of(rounds):
    return [table.entrants for round_ in rounds for table in round_.tables]


def assert_fair(rounds, entrants, sizes):
    byes = Counter(dict.fromkeys(range(entrants), 0))
    for round_ in rounds:
        assert sorted(round_.entrants) == list(range(entrants))
        assert all(len(t.seats) in sizes.allowed and len(t.entrants) > 1 for t in round_.tables)
        byes.update(round_.byes)
        assert max(byes.values()) - min(byes.values()) <= 1


@pytest.mark.parametrize(
    ("entrants", "sizes", "tables", "bye"),
    [
        (16, FOURS, (4, 4, 4, 4), False),
        (17, FOURS, (5, 4, 4, 4), False),
        (14, FOURS, (4, 4, 3, 3), False),
        (2, FOURS, (2,), False),
        (7, THREES, (3, 3), True),
        (8, THREES, (3, 3, 2), False),
        (5, Sizes(2, (2, 3, 4)), (3, 2), False),
    ],
)
def test_a_field_divides(entrants, sizes, tables, bye):
    assert divide(entrants, sizes) == (tables, bye)


@every_sizes
def test_every_field_is_seated_and_only_a_game_of_one_size_needs_byes_or_computers(sizes):
    for entrants in range(2, 201):
        tables, bye = divide(entrants, sizes)
        assert sum(tables) + bye == entrants
        if entrants % sizes.wanted == 0:
            assert set(tables) == {sizes.wanted}
        if len(sizes.allowed) > 1 and entrants >= min(sizes.allowed):
            assert not bye
            assert set(tables) <= set(sizes.allowed)


@pytest.mark.parametrize(
    ("entrants", "size", "rounds"),
    [
        (9, 3, 4),
        (12, 3, 4),
        (15, 3, 5),
        (15, 3, 7),
        (16, 4, 5),
        (25, 5, 6),
        (20, 2, 19),
        (18, 3, 6),
    ],
)
def test_no_pair_meets_twice(entrants, size, rounds):
    for seed in "abc":
        assert (
            repeats(tables_of(schedule(range(entrants), rounds, Sizes(size, (size,)), seed))) == 0
        )


def test_every_design_is_perfect():
    for size in (2, 3, 4, 5):
        for entrants in range(size, 90, size):
            rounds = perfect_rounds(entrants, size)
            assert repeats(table for tables in rounds for table in tables) == 0
            for tables in rounds:
                assert sorted(e for table in tables for e in table) == list(range(entrants))


def test_repeats_that_cannot_be_avoided_are_spread():
    # Five rounds of three tables of three are 45 meetings among 36 pairs.
    assert repeats(tables_of(schedule(range(9), 5, THREES, "seed"))) == 45 - 36
    met = Counter(
        frozenset(pair) for pair in tables_of(schedule(range(6), 10, Sizes(2, (2,)), "seed"))
    )
    assert set(met.values()) == {2}


@every_sizes
def test_a_schedule_is_fair(sizes, short_search):
    for entrants in fields(sizes):
        rounds = schedule(range(entrants), 2 + entrants % 4, sizes, str(entrants))
        assert_fair(rounds, entrants, sizes)
        if entrants > 60:
            assert repeats(tables_of(rounds)) == 0
        tables = [table for round_ in rounds for table in round_.tables]
        had = Counter((e, len(t.seats), seat) for t in tables for seat, e in enumerate(t.seats))
        for entrant in range(entrants):
            for size in sizes.allowed:
                counts = [had[entrant, size, seat] for seat in range(size)]
                assert max(counts) - min(counts) <= 1


def test_byes_go_round_before_anyone_has_a_second():
    assert_fair(schedule(range(4), 9, THREES, "seed"), 4, THREES)
    assert_fair(season(swiss.next_round, 4, THREES, 9), 4, THREES)


def test_a_schedule_follows_from_its_seed():
    assert schedule(range(14), 3, FOURS, "one") == schedule(range(14), 3, FOURS, "one")
    assert schedule(range(14), 3, FOURS, "one") != schedule(range(14), 3, FOURS, "two")


def test_the_search_stops_at_its_count_of_steps(monkeypatch):
    steps, step = [], mixing._Search.step
    monkeypatch.setattr(mixing, "MOST_STEPS", 50)
    monkeypatch.setattr(mixing._Search, "step", lambda *args: steps.append(1) or step(*args))
    schedule(range(60), 20, Sizes(5, (5,)), "seed")
    assert len(steps) == 50


def test_a_table_shrinks_or_seats_a_computer_when_someone_withdraws():
    assert without(Fixture([5, 6, 7, 8]), {6}, FOURS) == [5, 7, 8]
    assert without(Fixture([5, 6, 7]), {6}, FOURS) == [5, None, 7]


@pytest.mark.slow
@every_sizes
def test_a_swiss_is_fair(sizes, short_search):
    for entrants in fields(sizes):
        rounds = season(swiss.next_round, entrants, sizes, 3)
        assert_fair(rounds, entrants, sizes)
        if entrants > 60:
            assert repeats(tables_of(rounds)) == 0


def every_seating(people, sizes):
    if not sizes:
        yield []
    for size in set(sizes):
        others = list(sizes)
        others.remove(size)
        for company in combinations(people[1:], size - 1):
            rest = [each for each in people[1:] if each not in company]
            yield from ([[people[0], *company], *more] for more in every_seating(rest, others))


@pytest.mark.parametrize(
    ("entrants", "sizes"),
    [(8, TWOS), (9, TWOS), (7, Sizes(2, (2, 3))), (9, THREES), (10, FOURS), (11, Sizes(3, (3, 4)))],
)
def test_a_small_swiss_has_the_fewest_repeats_and_then_the_closest_tables(entrants, sizes):
    for seed in "abc":
        rounds = season(swiss.next_round, entrants, sizes, 4, seed)
        for number in (1, 2, 3):
            earlier, tables = rounds[:number], tables_of([rounds[number]])
            rows = standings(entrants, earlier, seed)
            rows = [row for row in rows if row.entrant not in rounds[number].byes]
            met = Counter(frozenset(p) for t in tables_of(earlier) for p in combinations(t, 2))
            rank = {row.entrant: Fraction(place) for place, row in enumerate(rows)}
            points = {row.entrant: row.points for row in rows}

            @cache
            def cost(table, met=met, points=points, rank=rank):
                again = sum(met[frozenset(pair)] for pair in combinations(table, 2))
                return again, *(len(table) * pvariance(map(by.get, table)) for by in (points, rank))

            def total(seating):
                return [sum(part) for part in zip(*(cost(tuple(t)) for t in seating), strict=True)]

            seatings = every_seating(list(rank), [len(table) for table in tables])
            assert total(tables) == min(map(total, seatings))


def test_a_swiss_seats_the_leaders_together():
    [first] = season(swiss.next_round, 16, FOURS, 1)
    for table in first.tables:
        table.finishes = [Finish(f.entrant, place) for place, f in enumerate(table.finishes, 1)]
    ranked = [row.entrant for row in standings(16, [first], "seed")]
    second = swiss.next_round(ranked, [first], FOURS, "seed")
    for place, table in enumerate(second.tables):
        assert set(table.entrants) == {t.finishes[place].entrant for t in first.tables}


@pytest.mark.parametrize(
    ("entrants", "sizes", "fields"),
    [
        (16, FOURS, [16, 4]),
        (8, FOURS, [8, 4]),
        (64, FOURS, [64, 16, 4]),
        (12, THREES, [12, 6, 3]),
        (4, THREES, [4, 3]),
        (8, Sizes(2, (2,)), [8, 4, 2]),
    ],
)
def test_a_knockout_narrows(entrants, sizes, fields):
    assert [sum(d.tables) + d.bye for d in knockout.outline(entrants, sizes)] == fields


@every_sizes
def test_a_knockout_follows_its_outline_and_nobody_goes_on_past_someone_who_beat_them(sizes):
    for entrants in fields(sizes):
        rounds = season(knockout.next_round, entrants, sizes, 99)
        shapes = [(tuple(map(len, tables_of([r]))), bool(r.byes)) for r in rounds]
        assert shapes == knockout.outline(entrants, sizes)
        assert_fair(rounds[:1], entrants, sizes)
        for before, after in pairwise(rounds):
            assert set(after.entrants) < set(before.entrants)
            for table in before.tables:
                on = [f.place for f in table.finishes if f.entrant in after.entrants]
                off = [f.place for f in table.finishes if f.entrant not in after.entrants]
                assert min(on) == 1
                assert max(on) <= min(off, default=9)
        champion = standings(entrants, rounds, "seed")[0].entrant
        assert champion in [f.entrant for f in rounds[-1].tables[0].finishes if f.place == 1]


def test_a_winner_who_withdraws_gives_way_to_the_next_at_their_table():
    first = knockout.next_round(range(16), [], FOURS, "seed")
    decide(first, Random(3))
    ranked = [row.entrant for row in standings(16, [first], "seed")]
    winner, second, *_ = (e for e in ranked if e in first.tables[0].entrants)
    ranked.remove(winner)
    final = knockout.next_round(ranked, [first], FOURS, "seed")
    assert set(final.entrants) & set(first.tables[0].entrants) == {second}
