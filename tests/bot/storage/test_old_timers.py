"""Running matches keep their time. The expected figures are those that release 1.1.0 worked out."""

import json
import lzma

import pytest

from bot.actions import archive
from bot.matches.waits import timer
from bot.storage import matches
from bot.times.clock import DAY, HOUR, MINUTE
from tests.bot.storage.old_timers import DATABASES, FIGURES, HERE, figures, opened

EXPECTED = json.loads(FIGURES.read_text())


@pytest.mark.parametrize("name", DATABASES)
async def test_each_running_match_keeps_its_time_to_the_minute(name, tmp_path, pearls):
    async with opened(name, tmp_path, EXPECTED[name]["now"]) as manager:
        stalled = await matches.stalled(manager.reader, manager.clock.now() + DAY, 10)
        for match_id, expected in EXPECTED[name]["matches"].items():
            table = await manager.look(match_id)
            assert not (table.match.timer and match_id in stalled)
            assert figures(table) == pytest.approx(expected, abs=MINUTE), expected


async def test_the_time_that_an_upgrade_takes_costs_nobody_any(tmp_path, pearls):
    async with opened("timers", tmp_path, EXPECTED["timers"]["now"] + 30 * HOUR) as manager:
        for match_id, expected in EXPECTED["timers"]["matches"].items():
            found = figures(await manager.look(match_id))
            for kept in expected.keys() & {"bank", "holiday"}:
                assert found[kept] == pytest.approx(expected[kept], abs=MINUTE), expected


async def test_a_live_post_of_the_old_release_is_put_right_at_the_first_look(tmp_path, pearls):
    async with opened("timers", tmp_path, EXPECTED["timers"]["now"]) as manager:
        downtime = manager.uptime.runs[-1].downtime
        to_look_at = await matches.timed_before_outage(manager.reader, downtime, 100)
        for match_id, expected in EXPECTED["timers"]["matches"].items():
            if "deadline" in expected and "paused" not in expected["name"]:
                assert match_id in to_look_at
                async with manager.at(match_id) as table:
                    pass
                [edit] = table.messages
                assert edit.message_id == table.match.post_id
                assert table.match.live_post.deadline == pytest.approx(
                    expected["deadline"], abs=MINUTE
                )


async def test_an_export_gives_back_the_holiday_that_was_charged_in_advance(club):
    """Its player had just left for six days, of a holiday of fourteen."""
    text = lzma.decompress((HERE / "away-in-1.1.0.json.xz").read_bytes()).decode()
    await archive.restore(club.manager, text, channel_id=club.channel.id)
    table = await club.table()
    left = timer.holiday_left(table, table.player(table.match.awaited_id))
    assert 13 * DAY < left <= 14 * DAY
    assert timer.deadline(table) == club.clock.time + 3 * DAY
