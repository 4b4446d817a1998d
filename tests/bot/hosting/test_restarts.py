import pytest

from bot.hosting import restarts
from bot.times.clock import DAY


@pytest.mark.parametrize("life", [0, 1, 30, 85])
def test_a_crash_loop_stays_under_discords_limit(tmp_path, life):
    now, connections = 10**9, 0
    while now < 10**9 + DAY:
        now += restarts.note_start(tmp_path / "club.sqlite3", now) + life
        connections += 1
    assert 600 < connections < 800


def test_an_operators_few_restarts_never_wait(tmp_path):
    assert {restarts.note_start(tmp_path / "club.sqlite3", 10**9 + n) for n in range(10)} == {0}


def test_with_nowhere_to_count_every_start_waits(tmp_path):
    assert restarts.note_start(tmp_path / "gone" / "club.sqlite3", 10**9) == 120
