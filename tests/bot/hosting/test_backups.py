import os
import shutil
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from bot.model.refusals import StorageFault
from bot.storage import backups, upkeep
from bot.times.clock import DAY, HOUR

START = datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp()  # a Monday


@pytest.fixture
def database(tmp_path):
    upkeep.migrate(path := tmp_path / "club.sqlite3")
    return path


def ages(database, now):
    return [round(backup.age(now) / DAY) for backup in backups.listed(database, now)]


def pretend(database, now):
    backups.folder_of(database).mkdir(exist_ok=True)
    (path := backups.folder_of(database) / backups.name_for(database, now)).write_bytes(b"x" * 100)
    return path


def test_one_is_due_when_none_is_under_a_day_old(database):
    assert backups.is_due(database, START)
    made = backups.make(database, START)
    assert (made.name, upkeep.damage(made)) == ("club-2027-01-04-120000.sqlite3", [])
    assert not backups.is_due(database, START + 23 * HOUR)
    assert backups.is_due(database, START + DAY)


def test_seven_daily_and_four_weekly_are_kept_and_none_beyond_five_weeks(database):
    for day in range(100):
        pretend(database, now := START + day * DAY)
        backups.expire(database, now)
        assert max(ages(database, now)) <= 35
    # Day 99 is a Tuesday. Each week is kept by its last copy that is not among the daily ones.
    assert ages(database, now) == [0, 1, 2, 3, 4, 5, 6, 7, 9, 16, 23]


def test_the_last_copy_stays_however_old_and_so_do_the_operators_own(database):
    pretend(database, START - DAY)
    last = pretend(database, START)
    (own := last.with_name("club-before-the-final.sqlite3")).touch()
    backups.expire(database, START + 400 * DAY)
    assert set(last.parent.iterdir()) == {last, own}


def test_copies_made_before_a_migration_or_a_restore_expire_too(database):
    names = ["club.sqlite3.format-7.backup", "club.sqlite3.replaced-1", "club.sqlite3.replaced-2"]
    for name, days in zip(names, (36, 36, 34), strict=True):
        (path := database.with_name(name)).touch()
        os.utime(path, (START - days * DAY,) * 2)
    backups.expire(database, START)
    assert len(backups.set_aside(database)) == 3, "one of them may be the only good copy"
    pretend(database, START)
    backups.expire(database, START)
    assert [path.name for path in backups.set_aside(database)] == names[2:]


@pytest.mark.parametrize(("short", "left"), [(150, [0, 1]), (250, [1, 2, 3])])
def test_on_a_full_disk_old_copies_give_way_but_never_the_last(database, monkeypatch, short, left):
    for day in (1, 2, 3):
        pretend(database, START - day * DAY)
    free = database.stat().st_size + backups.RESERVE - short
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=free))
    if 0 in left:
        backups.make(database, START)
    else:
        with pytest.raises(StorageFault, match="needs 1 MB more"):
            backups.make(database, START)
    assert ages(database, START) == left


def test_a_damaged_database_leaves_no_copy_to_push_a_good_one_out(database):
    data = database.read_bytes()
    database.write_bytes(data[:8192] + b"\xff" * (len(data) - 8192))
    with pytest.raises(StorageFault):
        backups.make(database, START)
    assert list(backups.folder_of(database).iterdir()) == []
