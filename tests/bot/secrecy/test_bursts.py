"""However much one member asks for at once, one request of theirs competes with other tables."""

import asyncio
from contextlib import nullcontext

from bot import throttle
from bot.coaching import plans
from bot.throttle import OneAtATime


class Gate:
    """Stands in for slow work, and counts how much of it is under way."""

    def __init__(self):
        self.opened, self.entered = asyncio.Event(), []

    async def request(self, queues, user_id, name):
        async with queues.turn(user_id) as latest:
            self.entered.append((name, latest))
            await self.opened.wait()


async def everything_that_can_has_run():
    for _ in range(10):
        await asyncio.sleep(0)


async def test_a_burst_waits_in_order_and_holds_up_nobody_else():
    gate, queues = Gate(), OneAtATime()
    tasks = [asyncio.create_task(gate.request(queues, 1, number)) for number in range(4)]
    tasks.append(asyncio.create_task(gate.request(queues, 2, "other")))
    await everything_that_can_has_run()
    assert gate.entered == [(0, True), ("other", True)]
    tasks.pop(1).cancel()
    gate.opened.set()
    await asyncio.gather(*tasks)
    assert gate.entered[2:] == [(2, False), (3, True)]


async def test_a_slow_request_does_not_keep_its_user_from_moving(monkeypatch):
    monkeypatch.setattr(throttle, "LONGEST_TURN", 0)
    gate, queues = Gate(), OneAtATime()
    slow = asyncio.create_task(gate.request(queues, 1, "animation"))
    await everything_that_can_has_run()
    async with queues.turn(1):
        assert not slow.done()
    gate.opened.set()
    await slow


def watch(monkeypatch, action, queues):
    """Gives a list that says, for each call, whether its member's next request had to wait."""
    real, waited = getattr(plans, action), []

    async def watched(manager, member, *values):
        gate = Gate()
        following = asyncio.create_task(gate.request(queues, member.id, "next"))
        await everything_that_can_has_run()
        waited.append(not gate.entered)
        following.cancel()
        return await real(manager, member, *values)

    monkeypatch.setattr(plans, action, watched)
    monkeypatch.setattr(throttle, "LONGEST_TURN", 3600)
    return waited


async def test_commands_and_presses_share_one_queue(club, monkeypatch):
    asha, *_ = await club.begin()
    panel, waited = await asha.use("play"), watch(monkeypatch, "show", throttle.REQUESTS)
    await asha.use("plan")
    await asha.press_under_more(panel, "Plan")
    assert waited == [True, True]


async def test_suggestions_that_were_typed_past_are_not_worked_out(club, monkeypatch):
    asha, *_ = await club.begin()
    waited = watch(monkeypatch, "suggest", throttle.SUGGESTIONS)
    assert await asha.suggestions("plan", "move", "d")
    monkeypatch.setattr(throttle.SUGGESTIONS, "turn", lambda user_id: nullcontext(False))
    assert not await asha.suggestions("plan", "move", "d")
    assert waited == [True]
