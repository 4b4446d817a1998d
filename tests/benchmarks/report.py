"""Timing and printing for the benchmarks."""

import time
from statistics import median

missed = []


def cpu_seconds(work, repeats=15):
    """The median processor time of `work`, which a busy machine disturbs less than the clock."""
    times = []
    for _ in range(repeats):
        start = time.thread_time()
        work()
        times.append(time.thread_time() - start)
    return median(times)


def report(name, value, unit="", *, at_most=None, at_least=None, note=""):
    target = ""
    if at_most is not None or at_least is not None:
        met = value <= at_most if at_most is not None else value >= at_least
        bound = f"at most {at_most:g}" if at_most is not None else f"at least {at_least:g}"
        target = f"{bound}{unit}: {'ok' if met else 'MISSED'}"
        if not met:
            missed.append(name)
    figure = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    print(f"{name:<52}{figure + unit:>12}  {target:<26}{note}".rstrip(), flush=True)
