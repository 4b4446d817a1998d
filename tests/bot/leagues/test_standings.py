from itertools import pairwise
from random import Random

import pytest

from bot.leagues.pairing.schedule import schedule
from bot.leagues.records import Finish, Fixture, Round
from bot.leagues.standings import Reason, points, reason, standings
from tests.bot.leagues.seasons import EVERY_SIZES, decide, fields


def table(*entrants, places=None, scores=None):
    """In the order in which they finished."""
    places, scores = places or range(1, len(entrants) + 1), scores or [None] * len(entrants)
    return Fixture(list(entrants), list(map(Finish, entrants, places, scores)))


def order(rows):
    return [row.entrant for row in rows]


@pytest.mark.parametrize(
    ("places", "earned"),
    [
        ([1, 2], [12, 0]),
        ([1, 2, 3], [12, 6, 0]),
        ([1, 2, 3, 4], [12, 8, 4, 0]),
        ([1, 2, 3, 4, 5], [12, 9, 6, 3, 0]),
        ([1, 1, 3, 4, 4], [10.5, 10.5, 6, 1.5, 1.5]),
        ([1, 1, 1], [6, 6, 6]),
        ([1], [12]),
    ],
)
def test_points_by_place(places, earned):
    assert list(points(table(*range(len(places)), places=places)).values()) == earned


@pytest.mark.parametrize("sizes", EVERY_SIZES, ids=str)
def test_every_round_is_worth_six_a_head_and_the_order_is_strict(sizes):
    for entrants in fields(sizes):
        rounds = [
            *schedule(range(entrants), 1, sizes, "a"),
            *schedule(range(entrants), 1, sizes, "b"),
        ]
        for round_ in rounds:
            decide(round_, Random(entrants))
        rows = standings(entrants, rounds, "seed")
        assert sorted(order(rows)) == list(range(entrants))
        assert sum(row.points for row in rows) == 6 * 2 * entrants
        assert sum(row.wins for row in rows) == sum(len(round_.tables) for round_ in rounds)
        for ahead, behind in pairwise(rows):
            assert ahead.merit > behind.merit
            assert ahead.points >= behind.points


@pytest.mark.parametrize(
    ("tables", "why"),
    [
        ([table(1, 0, 2), table(2, 0, 1), table(3, 4, 2)], Reason.WINS),
        ([table(1, 0), table(0, 2), table(3, 1), table(3, 4)], Reason.HEAD_TO_HEAD),
        ([table(1, 2), table(0, 3), table(2, 4), table(2, 3)], Reason.RIVALS_POINTS),
        ([table(2, 1, scores=[10, 9]), table(3, 0, scores=[50, 20])], Reason.SCORE_SHARE),
    ],
)
def test_each_tiebreak(tables, why):
    rows = standings(5, [Round([each]) for each in tables], "seed")
    ahead, behind = (row for row in rows if row.entrant < 2)
    assert (ahead.entrant, reason(ahead, behind)) == (1, why)


def test_the_last_tiebreak_is_a_lot_from_the_seed():
    rounds = [Round([table(0, 1, places=[1, 1])])]
    assert {standings(2, rounds, seed)[0].entrant for seed in "abcdefgh"} == {0, 1}
    assert reason(*standings(2, rounds, "a")) is Reason.LOT


def test_a_final_outranks_points_and_earns_none():
    rounds = [Round([table(0, 1, 2)]), Round([table(1, 0)], stake="title")]
    rows = standings(3, rounds, "seed")
    assert [(row.entrant, row.points) for row in rows] == [(1, 6), (0, 12), (2, 0)]


def test_whoever_withdraws_comes_last_and_their_results_stand():
    rows = standings(3, [Round([table(0, 1, 2)])], "seed", withdrawn={0})
    assert [(row.entrant, row.points) for row in rows] == [(1, 6), (2, 0), (0, 12)]


@pytest.mark.parametrize("seed", "abcdefgh")
def test_head_to_head_is_counted_again_among_those_still_tied(seed):
    # Four with two wins each. Among them, 0 and 1 are one up, and 2 and 3 are one down.
    wins = (1, 0), (0, 2), (0, 3), (1, 3), (2, 1), (3, 2), (2, 4), (3, 4)
    rounds = [Round([table(*each)]) for each in wins]
    rows = standings(5, rounds, seed)
    assert order(rows) == [1, 0, 3, 2, 4]
    assert reason(*rows[:2]) is Reason.HEAD_TO_HEAD
    assert reason(*standings(5, rounds, seed, recount=False)[:2]) is Reason.LOT
