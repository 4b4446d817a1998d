"""The web table: taps a turn, a first load, and a tap beside a press in the demo.

Both make the same step of the same match and take it back, by turns, so that a busy machine slows
them alike. Each is timed in its page, from the click until the answer has been painted.
"""

import random
import tempfile
from math import ceil
from pathlib import Path
from statistics import median

from bot.jobs.computers import one_turn
from rules import GAMES
from tests.benchmarks.demo import REPEATS, TIMED_CLICK
from tests.benchmarks.games import GAMES_PRESSED
from tests.benchmarks.report import report
from tests.browser.page import PLAY, chromium, find_chromium, opened
from tests.browser.process import Process
from tests.browser.table import link_in, seated
from tests.taps import taps_for

_LOADED = """() => performance.getEntries()
    .reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"""
_STEPS_FIRST = 12


def taps(game):
    """Along the computer's line, with Confirm."""
    turns = []
    for seed, players in enumerate([3, game.player_counts[-1]] * GAMES_PRESSED):
        state = game.setup(players, seed)
        while state.active is not None:
            if forced := game.forced(state):
                game.take(state, forced)
                continue
            commit = one_turn(game, state)
            turns.append(taps_for(game, state, commit.moves))
            state = commit.state
    for name, share, most in (("median", 0.5, 3), ("90th percentile", 0.9, 7)):
        count = sorted(turns)[ceil(share * len(turns)) - 1]
        report(
            f"{game.title}: taps a turn, {name}", count, at_most=most, note=f"{len(turns)} turns"
        )


def in_browser(browser, game, folder):
    with Process(folder / f"{game.key}.sqlite3", game.key, "--computers", "2") as process:
        with seated(browser, link_in(browser, process.address)) as table:
            dice, steps = random.Random(1), 0
            while table.await_turn() and (steps < _STEPS_FIRST or not _can_begin(table)):
                table.take_step(dice)
                steps += 1
        with (
            seated(browser, link_in(browser, process.address)) as table,
            opened(browser, process.address) as demo,
        ):
            table.page.wait_for_load_state("load")
            loaded = table.page.evaluate(_LOADED) / 1000
            report(f"{game.title}: the web table's first load", loaded, " KB", at_most=600)
            tapped, pressed = [], []
            for _ in range(REPEATS):
                demo.click(demo.page.locator(PLAY).last)
                step = demo.panel.locator("[data-id^='lt:step:']").first
                move = step.get_attribute("data-id").rpartition(":")[2]
                pressed.append(step.evaluate(TIMED_CLICK))
                demo.press("Undo")
                demo.click(demo.panel.get_by_text("Dismiss"))
                table.page.wait_for_timeout(300)  # for it to hear of that
                table.settle()
                step = table.page.locator(f"[data-move='{move}']").last
                tapped.append(step.evaluate(TIMED_CLICK))
                table.press("Undo")
    note = f"{median(tapped):.0f} and {median(pressed):.0f} ms"
    ratio = median(tapped) / median(pressed)
    report(f"{game.title}: a tap / a press in the demo", ratio, "x", at_most=1, note=note)


def _can_begin(table):
    return table.lit.count() and not table.page.locator(".closing").count()


def main():
    for game in GAMES.values():
        taps(game)
    if not find_chromium():
        print("Web table: not measured. Put Chromium on the PATH, or its path in CHROMIUM.")
        return
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        for game in GAMES.values():
            in_browser(browser, game, Path(folder))


if __name__ == "__main__":
    main()
