"""Fuzz the readers, one after another. Exits with 1 if any fails."""

import asyncio
import sys
from argparse import ArgumentParser

from tests.fuzz import components, moves, options, times, web
from tests.fuzz.run import Run

READERS = {
    "moves": moves,
    "times": times,
    "options": options,
    "components": components,
    "web": web,
}

parser = ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
parser.add_argument("readers", nargs="*", metavar="READER", help=f"of {', '.join(READERS)}")
parser.add_argument("--seconds", type=float, default=600, help="for each reader (600)")
parser.add_argument("--seed", type=int, default=1, help="another seed gives other inputs (1)")
arguments = parser.parse_args()
if unknown := set(arguments.readers) - set(READERS):
    parser.error(f"no such reader: {', '.join(sorted(unknown))}")

failed = False
for name in arguments.readers or READERS:
    run = Run(arguments.seed, arguments.seconds, READERS[name].TIME_LIMIT)
    asyncio.run(READERS[name].fuzz(run))
    print(f"{name}: {run}", flush=True)
    failed |= bool(run.failures)
sys.exit(failed)
