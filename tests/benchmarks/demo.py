"""The demo's page in Chromium: a press early and late in a match whose every post is kept.

The press is Play, which draws a panel and leaves the position as it is, so it can be repeated.
It is timed in the page, from the click until the panel and its pictures have been painted.
Two demos, one at each turn, are pressed alternately, so that a busy machine slows both alike.
"""

import asyncio
import json
import random
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import aiohttp

from bot.demo.standin import components
from bot.demo.standin.records import Flag
from tests.benchmarks.report import report
from tests.bot.demo.tab import Tab
from tests.browser.page import MOVE_IDS, PLAY, chromium, find_chromium, opened
from tests.browser.process import Process

GAME = "amyitis"  # the only one that random play draws out so long
EARLY, LATE = 5, 150
REPEATS = 21

TIMED_CLICK = """async (button) => {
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

    def time_press(self):
        self._frames.clear()
        whole = self._demo.post.locator(PLAY).evaluate(TIMED_CLICK)
        (reply,) = [reply for frame in self._frames for reply in json.loads(frame)["replies"]]
        self.wholes.append(whole)
        self.added.append(whole - 1000 * reply["result"]["took"])
        self._demo.click(self._demo.panel.get_by_text("Dismiss"))

    def _listen(self, socket):
        socket.on("framereceived", lambda frame: self._frames.append(frame))


async def play_to(turn, address):
    """Through the page's socket, which is quicker. Returns the address for the player called."""
    home, dice = address.partition("/#")[0], random.Random(1)
    async with aiohttp.ClientSession(home) as session, session.ws_connect("/socket") as socket:
        tab = Tab(socket)
        for _ in range(turn - 1):
            await tab.ask("visit", **await _way_in(tab))
            await _take_turn(tab, dice)
        return "{}/#{user}/{channel}".format(home, **await _way_in(tab))


async def _way_in(tab):
    return next(offer["stored"] for offer in await tab.ask("games") if offer["key"] == GAME)


async def _take_turn(tab, dice):
    await tab.ask("run", command="play")
    panel_id = next(i for i in reversed(tab.messages) if tab.messages[i]["flags"] & Flag.EPHEMERAL)
    while moves := _moves(tab.messages[panel_id]):
        move = dice.choice(moves)
        values = [dice.choice(move["options"])["value"]] if "options" in move else []
        await tab.ask("press", message=panel_id, custom_id=move["custom_id"], values=values)
    while tab.last["id"] == panel_id:  # until the turn is posted
        await tab.listen()


def _moves(panel):
    parts = [part for part in components.walk(panel["components"]) if not part.get("disabled")]
    return [part for part in parts if part.get("custom_id", "").startswith(MOVE_IDS)]


@contextmanager
def demo_at(turn):
    with (
        tempfile.TemporaryDirectory() as folder,
        Process(Path(folder) / "demo.sqlite3", GAME) as process,
    ):
        yield asyncio.run(play_to(turn, process.address))


def main():
    if not find_chromium():
        print("Demo: not measured. Put Chromium on the PATH, or its path in CHROMIUM.")
        return
    with (
        demo_at(EARLY) as early_address,
        demo_at(LATE) as late_address,
        chromium() as browser,
        opened(browser, early_address) as early_page,
        opened(browser, late_address) as late_page,
    ):
        early, late = Table(early_page), Table(late_page)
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
