"""A refusal is blamed only on what its error code proves, and a queue of DMs delays no post."""

import asyncio

import pytest

from bot.jobs import scheduler, tasks
from bot.model.profiles import Dms
from bot.storage import profiles
from bot.times.clock import HOUR
from tests.loopback.process import until

BLAME = {
    50013: "Send Messages",
    160005: "locked",
    160006: "too many open threads",
    200000: "AutoMod",
    10003: "deleted",
}


def refuse(club, channel, status, code):
    path = f"/channels/{channel.id}/messages"
    club.env.inject_error("POST", path, status=status, code=code, times=None)


@pytest.mark.parametrize(
    ("status", "code"),
    [(403, 50013), (403, 160005), (400, 160006), (400, 200000), (400, 50035), (403, 0), (404, 0)],
)
async def test_a_refused_post_names_the_one_cause_that_its_code_proves(club, status, code):
    asha, *_ = await club.begin()
    refuse(club, club.channel, status, code)
    await asha.type("dive confirm")
    await club.tick()
    listing = await club.moderator.use("match list")
    assert {each for each, words in BLAME.items() if words in listing} == {code} & BLAME.keys()
    assert ("operator's log" in listing) == (code not in BLAME)


@pytest.mark.parametrize(
    ("code", "closed"), [(50007, True), (50278, True), (20026, False), (50001, False), (0, False)]
)
async def test_dms_are_switched_off_only_by_the_members_own_settings(club, code, closed):
    asha = club.members[0]
    await asha.use("settings", dms=True)
    refuse(club, asha.actor.user.dm_channel, 403, code)
    await club.begin()
    await club.wait(HOUR)
    assert club.post.pings == [asha.id]
    assert ("Privacy Settings" in club.post) == closed
    stored = await profiles.load(club.manager.reader, asha.id)
    assert stored.dms is (Dms.CLOSED if closed else Dms.ON)


async def test_a_hold_up_is_told_in_the_server_when_the_hosts_dm_is_refused(club):
    general = club.server.create_text_channel("general")
    club.env.backend.edit_guild(club.server.id, {"system_channel_id": general.id})
    await club.moderator.use("settings", dms=True)
    asha, *_ = await club.begin()
    refuse(club, club.moderator.actor.user.dm_channel, 403, 20026)
    refuse(club, club.channel, 403, 50013)
    await asha.type("dive confirm")
    await club.wait(HOUR)
    (told,) = club.posts(general)
    assert f"The match in <#{club.channel.id}> is stuck" in told


async def test_no_post_waits_behind_a_queue_of_dms(club, monkeypatch):
    monkeypatch.setattr(tasks, "MOST_AT_ONCE", 2)
    monkeypatch.setattr(scheduler, "MOST_AT_ONCE", 2)
    waiting, posted, bucket = [], [], asyncio.Event()

    async def deliver(lane):
        if lane.startswith("@"):
            waiting.append(lane)
            await bucket.wait()
        else:
            posted.append(lane)

    monkeypatch.setattr(club.bot.scheduler._delivery, "deliver", deliver)
    for due_at, lane in enumerate([*(f"@{user_id}" for user_id in range(9)), "a match"]):
        sql = "INSERT INTO outbox (lane, nonce, created_at, due_at, body) VALUES (?, '', 0, ?, '')"
        await club.run_sql(sql, lane, due_at)
    await club.bot.scheduler.tick()
    await until(lambda: posted and waiting, seconds=10)
    assert (posted, waiting) == (["a match"], ["@0", "@1"])
    await club.run_sql("DELETE FROM outbox")
    bucket.set()
    await club.bot.scheduler.finish()
