"""How long one member's burst delays a move at another table, in the real process.

The member has a full plan at the largest table of Botanical, which every /plan must play again.
"""

import asyncio
import signal
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.coaching.sandbox import MOST_RUNS, Sandbox
from rules import GAMES
from rules.levels import Level, whole_turn
from tests.benchmarks.load import SERVERS, Template, first_post, play, store, take_turn
from tests.benchmarks.report import report
from tests.loopback.process import Bot
from tests.loopback.stand_in import serving

AT_ONCE = 70


def command(name, **options):
    return lambda discord, match: discord.slash(
        match.awaited_id, match.channel_id, name, match.server_id, **options
    )


def keystroke(discord, match):
    channel = discord.channel(match.channel_id)
    return discord.interactions.suggest(match.awaited_id, channel, "plan", {"move": "p"}, "move")


BURSTS = {
    "/plan": command("plan"),
    "keystrokes in /plan": keystroke,
    "refused moves": command("play", move="plant a rose by the old wall"),
    "/board": command("board"),
    "/replay": command("replay"),
    "/notes": command("notes", text="note"),
}


def with_full_plan():
    """The latest position from which a plan can be filled."""
    game = GAMES["botanical"]
    tables = play(game.key, 0, game.player_counts[-1])
    for template in reversed([Template(table) for table in tables if table.match.open][1::3]):
        match = template.match
        sandbox = Sandbox.of(game, game.view(template.state, match.active))
        while sandbox.start.active is not None and len(sandbox.played) < MOST_RUNS:
            sandbox = sandbox._playing(whole_turn(Level.EASY, game, sandbox.start))
        if sandbox.start.active is not None:
            match.players[match.active].plan = sandbox.stored(match.position, 1)
            return template
    raise AssertionError("no plan was full")


async def measure(folder):
    busy, other = with_full_plan(), next(map(Template, islice(play("taj-mahal", 0), 5, None)))
    match, others = busy.copy(0), [other.copy(number) for number in range(1, len(BURSTS) + 3)]
    async with serving(SERVERS) as discord:

        async def slowest_press():
            return max((await take_turn(discord, other, others.pop())).presses)

        bot = Bot(discord, folder)
        await store(bot.database, [(match, busy.entries), *((m, other.entries) for m in others)])
        await bot.start()
        try:
            await first_post(discord)
            await slowest_press()  # to warm it up
            usual = await slowest_press()
            assert "your plan" in (await BURSTS["/plan"](discord, match)).text
            for name, ask in BURSTS.items():
                await ask(discord, match)  # a game's art is drawn once after each start
                burst = asyncio.gather(*(ask(discord, match) for _ in range(AT_ONCE)))
                await asyncio.sleep(0.01)  # so that all of it is sent first
                slowest = await slowest_press()
                await burst
                note = f"its slowest press took {slowest:.2f} s, and {usual:.2f} s with no burst"
                title = f"Another table's delay: {AT_ONCE} {name}"
                report(title, slowest - usual, " s", at_most=1, note=note)
            assert "ERROR" not in bot.output, bot.output
        finally:
            await bot.stop(signal.SIGTERM)


def main():
    with TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder)))


if __name__ == "__main__":
    main()
