"""The real worker process."""

import asyncio
import fcntl
import os
import select
import signal
import sys
import time
from functools import partial
from unittest.mock import Mock

import pytest

from bot.worker.process import NICENESS, TIMEOUT, Worker, WorkerFault
from rules import GAMES, IllegalMove
from rules.levels import Level, whole_turn
from rules.search.analysis import analyse
from tests.loopback.process import until


@pytest.fixture
async def worker():
    yield (worker := Worker())
    await worker.stop()


def alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


async def test_every_game_is_played_there_as_here_at_low_priority(worker):
    for game in GAMES.values():
        turn = partial(whole_turn, Level.EASY, game, game.setup(3, 1))
        assert await worker.run("match", turn) == turn()
    assert await worker.run("match", os.getpid) != os.getpid()
    assert await worker.run("match", partial(os.nice, 0)) == min(19, os.nice(0) + NICENESS)


async def test_an_analysis_or_its_refusal_comes_back_whole(worker):
    state = (game := GAMES["amyitis"]).setup(3, 1)
    hint = partial(analyse, game, game.view(state, state.active))
    assert await worker.run("hints", hint) == hint()
    pid = await worker.run("hints", os.getpid)
    with pytest.raises(IllegalMove, match="can't read that") as refused:
        await worker.run("hints", partial(hint, also=[["juggle"]]))
    assert refused.value.nearest
    assert await worker.run("hints", partial(print, "noise")) is None
    assert await worker.run("hints", os.getpid) == pid


@pytest.mark.parametrize(("share", "order"), [(1, "abcaba"), (2, "aabbca")])
async def test_queues_take_turns(worker, share, order):
    served = []

    async def ask(queue):
        served.append(await worker.run(queue, partial(str, queue), share))

    await asyncio.gather(*map(ask, "aaabbc"))
    assert "".join(served) == order


async def test_it_works_on_while_the_event_loop_is_busy(worker, tmp_path):
    await worker.run("posts", os.getpid)
    os.mkfifo(bell := tmp_path / "bell")
    listening = os.open(bell, os.O_RDWR)
    calls = *[partial(bytes, 100_000)] * 3, partial(bell.write_text, "done")
    answers = asyncio.gather(*(worker.run("posts", call, share=4) for call in calls))
    await asyncio.sleep(0)
    assert select.select([listening], [], [], 20)[0]  # which holds up the loop
    assert await answers == [bytes(100_000)] * 3 + [4]
    os.close(listening)


async def test_it_starts_where_large_pipes_are_refused(worker, monkeypatch):
    monkeypatch.setattr(fcntl, "fcntl", Mock(side_effect=PermissionError))
    assert await worker.run("match", partial(bytes, 100_000)) == bytes(100_000)
    assert fcntl.fcntl.called


async def test_a_death_costs_only_the_call_that_caused_it(worker):
    calls = partial(abs, -1), partial(os._exit, 1), partial(abs, -3), partial(abs, -4)
    first, failed, *rest = await asyncio.gather(
        *(worker.run("posts", call, share=4) for call in calls), return_exceptions=True
    )
    assert (first, type(failed), rest) == (1, WorkerFault, [3, 4])


async def test_a_worker_that_dies_is_replaced(worker):
    with pytest.raises(WorkerFault, match="died"):
        await worker.run("match", partial(os._exit, 1))
    assert await worker.run("match", partial(abs, -2)) == 2


async def test_a_worker_that_overruns_is_ended_and_replaced(worker):
    pid = await worker.run("match", os.getpid)
    worker.timeout = 0.05
    with pytest.raises(WorkerFault, match=r"more than 0\.05 s"):
        await worker.run("match", partial(time.sleep, 60))
    assert not alive(pid)
    worker.timeout = 60
    assert await worker.run("match", partial(abs, -2)) == 2


async def test_a_worker_that_cannot_start_says_so(worker, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    with pytest.raises(WorkerFault, match="could not start"):
        await worker.run("match", os.getpid)


async def test_nobody_gets_the_answer_to_a_cancelled_call(worker):
    await worker.run("match", os.getpid)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(worker.run("hints", partial(time.sleep, 0.5)), 0.05)
    assert await worker.run("match", partial(abs, -2)) == 2


async def test_an_idle_worker_stops_and_the_next_call_starts_another(worker):
    worker.idle = 0.05
    pid = await worker.run("match", os.getpid)
    await until(lambda: not alive(pid))
    assert await worker.run("match", os.getpid) != pid


async def test_stopping_waits_for_the_call_that_is_under_way(worker):
    pid = await worker.run("match", os.getpid)
    answers = await asyncio.gather(worker.run("match", partial(abs, -2)), worker.stop())
    assert (answers[0], alive(pid)) == (2, False)


async def test_stopping_does_not_wait_for_a_cancelled_call(worker):
    pid = await worker.run("match", os.getpid)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(worker.run("match", signal.pause), 0.05)
    await asyncio.wait_for(worker.stop(), TIMEOUT / 2)
    assert not alive(pid)
    assert await worker.run("match", partial(abs, -2)) == 2


async def test_ctrl_c_is_left_to_the_bot(worker):
    os.kill(pid := await worker.run("match", os.getpid), signal.SIGINT)
    assert await worker.run("match", os.getpid) == pid
