"""The clock's arithmetic, against a count of quarter hours."""

import random
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.matches.waits import counting
from bot.model.waits import Absence, Nights, Stop, Timer
from bot.times import spans
from bot.times.clock import DAY, HOUR, MINUTE
from bot.times.uptime import Run

STEP, STEPS = 15 * MINUTE, 6 * 96


def some_spans(luck, most):
    """In steps, in order and apart."""
    ends = sorted(luck.sample(range(1, STEPS), 2 * luck.randint(0, most)))
    return list(zip(ends[::2], ends[1::2], strict=True))


def within(step, some):
    return any(start <= step < end for start, end in some)


@pytest.mark.parametrize("seed", range(60))
def test_the_union_of_all_that_stops_a_timer_is_taken_off(seed):
    luck = random.Random(seed)
    # Berlin's clocks change in the first two of these.
    month, day = luck.choice([(3, 25), (10, 28), (6, 1)])
    zone = ZoneInfo(luck.choice(["Europe/Berlin", "Asia/Kathmandu"]))
    start = datetime(2027, month, day, 12, tzinfo=zone).timestamp()
    down, away = some_spans(luck, 2), some_spans(luck, 2)
    stopped = some_spans(luck, 1) + some_spans(luck, 1)
    dusk, holiday = luck.choice([20, 22, 0, 9]), luck.choice([0, 1, 2, 14]) * DAY

    def running(step):
        return start + STEP * sum(not within(each, down) for each in range(step))

    runs = [Run(running(since), start + since * STEP - running(since)) for since, _ in down]
    runs.append(Run(downtime=start + STEPS * STEP - running(STEPS)))
    timer = Timer(
        start=start,
        limit=DAY,
        stops=[Stop(running(since), running(until)) for since, until in stopped],
        absences=[Absence(running(since), until=start + until * STEP) for since, until in away],
        nights=Nights(start, (dusk * 60, (dusk + 8) % 24 * 60), zone.key),
    )

    expected, left = 0, holiday
    for step in range(STEPS):
        if within(step, down + stopped):
            continue
        if left and within(step, away):
            left -= STEP
        elif (datetime.fromtimestamp(start + step * STEP, zone).hour - dusk) % 24 >= 8:
            expected += STEP
            if expected == 5 * HOUR:
                assert spans.reached(expected, counting.counted(timer, runs, holiday)) == (
                    running(step + 1)
                )
    assert spans.length(counting.counted(timer, runs, holiday), running(STEPS)) == expected
    assert spans.length(counting.on_holiday(timer, runs, holiday), running(STEPS)) == holiday - left
