"""Every benchmark. Exits with 1 if one misses its target."""

import sys

from tests.benchmarks import (
    bursts,
    coach,
    demo,
    games,
    garden,
    leagues,
    lists,
    load,
    pictures,
    plans,
    ratings,
    report,
    sets,
    thinking,
    waits,
    web,
)

for benchmark in (
    games,
    garden,
    pictures,
    sets,
    waits,
    plans,
    bursts,
    coach,
    leagues,
    ratings,
    lists,
    load,
    thinking,
    demo,
    web,
):
    benchmark.main()
sys.exit(f"Missed: {'; '.join(report.missed)}" if report.missed else 0)
