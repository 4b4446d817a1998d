"""How much slower other people's turns are while fifty matches wait on `expert`.

Every seat of those matches is a computer's, so they never stop thinking. Quiet and busy spells
alternate, so that a change in the machine's speed touches both.
"""

import asyncio
import tempfile
from pathlib import Path
from statistics import fmean, median

from bot.model.seats import Computer
from bot.worker.process import NICENESS
from rules import GAMES
from rules.levels import Level
from tests.benchmarks.load import SERVERS, first_post, store, take_turn, templates_of
from tests.benchmarks.report import report
from tests.loopback.process import Bot
from tests.loopback.stand_in import serving

THINKING = 50
EARLY = 8  # positions of each game, none so late that its match could end in a spell
SPELLS = 3
WARM_UP, TURNS = 12, 40  # in each spell
PAUSE = 0.1  # seconds between turns


def left_to_experts(match):
    match.practice, match.wait = True, None
    for number, player in enumerate(match.players, 1):
        player.holder = Computer(f"Computer {number}", Level.EXPERT)
    return match


async def timed_turn(discord, template, match):
    """The seconds that a press takes, and from the last press of a turn until its post."""
    turn = await take_turn(discord, template, match)
    await asyncio.sleep(PAUSE)
    return fmean(turn.presses), turn.presses[-1] + turn.lateness


async def spell(templates, thinking, folder):
    kinds = (templates * (thinking + WARM_UP + TURNS))[: thinking + WARM_UP + TURNS]
    copies = [(template, template.copy(number)) for number, template in enumerate(kinds)]
    played, busy = copies[: WARM_UP + TURNS], copies[WARM_UP + TURNS :]
    for _, match in busy:
        left_to_experts(match)
    await store(folder / "longtable.sqlite3", [(match, kind.entries) for kind, match in copies])
    async with (
        serving(SERVERS) as discord,
        Bot(discord, folder, WORKER_NICENESS=str(NICENESS)) as bot,
    ):
        await first_post(discord)
        times = [await timed_turn(discord, *turn) for turn in played]
        now = [(bot.match(match.channel_id), match) for _, match in busy]
        assert all(match.thinking for match, _ in now)
        assert "ERROR" not in bot.output, bot.output
    return times[WARM_UP:], [match.position - before.position for match, before in now]


async def run():
    early = [templates_of(key)[:EARLY] for key in GAMES]
    templates = [template for alike in zip(*early, strict=True) for template in alike]
    assert all(template.presses for template in templates)  # worked out before the clock runs
    times, moved = {0: [], THINKING: []}, []
    for thinking in [0, THINKING] * SPELLS:
        with tempfile.TemporaryDirectory() as folder:
            taken, entries = await spell(templates, thinking, Path(folder))
        times[thinking] += taken
        moved += entries
    for place, name in enumerate(("a press", "a post")):
        quiet, busy = (median(pair[place] for pair in taken) for taken in times.values())
        note = f"{1000 * busy:.0f} ms against {1000 * quiet:.0f} ms"
        report(f"{THINKING} matches thinking: {name}", busy / quiet, "x", at_most=1.5, note=note)
    note = f"and at most {max(moved)}"
    report(f"{THINKING} matches thinking: turns each", min(moved), at_least=1, note=note)


def main():
    asyncio.run(run())


if __name__ == "__main__":
    main()
