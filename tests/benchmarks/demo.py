"""The demo's page in Chromium: a press early and late in a match whose every post is kept.

The press is Play, which draws a panel and leaves the position as it is, so it can be repeated.
It is timed in the page, from the click until the panel and its pictures have been painted.
Two demos, one at each turn, are pressed alternately, so that a busy machine slows both alike.
"""

import json
import random
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from tests.benchmarks.report import report
from tests.browser.page import PLAY, chromium, find_chromium, opened
from tests.browser.process import Process

GAME = "amyitis"  # the only one that random play draws out so long
EARLY, LATE = 5, 150
REPEATS = 21

_TIMED_CLICK = """async (button) => {
    const main = document.querySelector("main");
    const answered = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            if (main.ariaBusy === "true") return;
            observer.disconnect();
            resolve();
        });
        observer.observe(main, { attributeFilter: ["aria-busy"] });
    });
    const start = performance.now();
    button.click();
    await answered;
    const pictures = document.querySelectorAll(".message:last-child img");
    await Promise.all([...pictures].map((picture) => picture.decode()));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - start;
}"""


class Table:
    """`wholes` and `added` are in milliseconds: each press, and the page's part of it."""

    def __init__(self, demo):
        self.wholes, self.added = [], []
        self._demo, self._frames = demo, []
        demo.page.on("websocket", self._listen)
        demo.page.reload()
        demo.settle()

    def play_to(self, turn):
        dice = random.Random(1)
        for _ in range(turn - 1):
            self._demo.take_turn(dice)
            assert self._demo.await_call(), "The match ended early."

    def time_press(self):
        self._frames.clear()
        whole = self._demo.post.locator(PLAY).evaluate(_TIMED_CLICK)
        (reply,) = [reply for frame in self._frames for reply in json.loads(frame)["replies"]]
        self.wholes.append(whole)
        self.added.append(whole - 1000 * reply["result"]["took"])
        self._demo.click(self._demo.panel.get_by_text("Dismiss"))

    def _listen(self, socket):
        socket.on("framereceived", lambda frame: self._frames.append(frame))


@contextmanager
def table_at(browser, turn):
    with (
        tempfile.TemporaryDirectory() as folder,
        Process(Path(folder) / "demo.sqlite3", GAME) as process,
        opened(browser, process.address) as demo,
    ):
        (table := Table(demo)).play_to(turn)
        yield table


def main():
    if not find_chromium():
        print("Demo: not measured. Put Chromium on the PATH, or its path in CHROMIUM.")
        return
    with chromium() as browser, table_at(browser, LATE) as late, table_at(browser, EARLY) as early:
        for _ in range(REPEATS):
            early.time_press()
            late.time_press()
    for turn, table in ((EARLY, early), (LATE, late)):
        name = f"Demo, turn {turn}: the page's part of a press"
        note = f"of {median(table.wholes):.0f} ms"
        report(name, median(table.added), " ms", at_most=150, note=note)
    ratio = median(late.wholes) / median(early.wholes)
    report(f"Demo: a press at turn {LATE} / at turn {EARLY}", ratio, "x", at_most=1.3)


if __name__ == "__main__":
    main()
