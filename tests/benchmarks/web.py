"""The web table: taps a turn, a first load, and a tap beside a press in the demo.

At each turn of a match both make its first step and take it back, so that no picture has been drawn
before. Each is timed in its page, from the click until the answer has been painted.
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
from tests.browser.page import chromium, find_chromium, opened
from tests.browser.process import Process
from tests.browser.table import link_in, seated
from tests.taps import taps_for

_LOADED = """() => performance.getEntries()
    .reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"""
_HIDE = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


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
    with (
        Process(folder / f"{game.key}.sqlite3", game.key, "--computers", "2") as process,
        seated(browser, link_in(browser, process.address)) as table,
        opened(browser, process.address) as demo,
    ):
        loaded = table.page.evaluate(_LOADED) / 1000
        report(f"{game.title}: the web table's first load", loaded, " KB", at_most=600)
        dice, tapped, pressed = random.Random(1), [], []
        while len(tapped) < REPEATS and table.await_turn():
            if not table.page.locator("[data-undo]").count():
                for times, time in zip((tapped, pressed), _timed(table, demo), strict=False):
                    times.append(time)
            table.take_step(dice)
    note = f"{median(tapped):.0f} and {median(pressed):.0f} ms"
    ratio = median(tapped) / median(pressed)
    report(f"{game.title}: a tap / a press in the demo", ratio, "x", at_most=1, note=note)


def _timed(table, demo):
    """The panel's first step, as a tap and as a press. Nothing, if it has none to take back."""
    table.page.evaluate(_HIDE, True)  # so that it does not follow the demo, and slow it
    demo.say("/play")
    step, times = demo.panel.locator("[data-id^='lt:step:']").first, []
    if step.count():
        move = step.get_attribute("data-id").rpartition(":")[2]
        times.append(step.evaluate(TIMED_CLICK))
        demo.press("Undo")
    demo.click(demo.panel.get_by_text("Dismiss"))
    table.page.evaluate(_HIDE, False)
    table.settle()
    if times:
        times.insert(0, table.page.locator(f"[data-move='{move}']").last.evaluate(TIMED_CLICK))
        table.press("Undo")
    return times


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
