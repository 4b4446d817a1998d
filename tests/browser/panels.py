"""How many panels fit a phone: `python -m tests.browser.panels`.

Whole games are played by the fewest presses that make the computer's moves, and the demo's page
lays out each panel on the way.
"""

import asyncio
import sys
from io import BytesIO
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from discord import PartialEmoji
from PIL import Image

from bot.demo.standin.components import walk
from bot.ui import emoji
from render import every_icon
from rules import GAMES
from rules.levels import Level, whole_turn
from tests.benchmarks import report
from tests.bot.club import GALLERY, open_club
from tests.browser.page import PHONE, chromium, opened
from tests.browser.process import Process
from tests.presses import label_of, presses_for

PLAYERS = 3

_HEIGHTS = """async (panels) => {
    const script = (path) => import(new URL(path, document.querySelector("script[src]").src));
    const { messageElement } = await script("chat/message.js");
    const { state } = await script("state.js");
    const reply = { author: { id: state.me }, at: 0, flags: 1 << 6, mentions: [], attachments: [] };
    await document.fonts.ready;
    return panels.map((components) => {
        const panel = messageElement({ ...reply, components });
        document.querySelector("#messages").append(panel);
        const height = panel.offsetHeight;
        panel.remove();
        return height;
    });
}"""


def laid_out(screen):
    """Its components, with the size of each picture."""
    components = screen.handle.components
    galleries = (part for part in walk(components) if part["type"] == GALLERY)
    for gallery, file in zip(galleries, screen.files, strict=True):
        width, height = Image.open(BytesIO(file)).size
        gallery["items"][0]["media"] = {
            "url": "http://127.0.0.1/",
            "width": width,
            "height": height,
        }
    return components


async def panels_of(game, folder):
    """Every panel on which a step is chosen or confirmed."""
    panels = []
    async with open_club(folder / f"{game.key}.sqlite3") as club:
        icons = enumerate(every_icon(), start=10**17)
        emoji.UPLOADED.update({i.name: PartialEmoji(name=i.name, id=n) for n, i in icons})
        await club.begin(game.key, PLAYERS, "clock=steady")
        while member := await club.awaited():
            state = (await club.table()).state
            screen = await member.use("play")
            for press in presses_for(game, state, whole_turn(Level.COMPUTER, game, state)):
                panels.append(laid_out(screen))
                screen = await member.press(screen, label_of(screen, press))
    return panels


def measure(folder, games):
    panels = {game: asyncio.run(panels_of(GAMES[game], folder)) for game in games}
    with (
        Process(folder / "demo.sqlite3") as demo,
        chromium() as browser,
        opened(browser, demo.address) as shown,
    ):
        shown.start(GAMES[games[0]].title)
        visible = shown.page.evaluate("document.querySelector('#scroller').clientHeight")
        for game, each in panels.items():
            heights = shown.page.evaluate(_HEIGHTS, each)
            note = f"{len(heights)} panels: median {median(heights):.0f} px, "
            note += f"90th percentile {quantiles(heights, n=10)[-1]:.0f} px"
            for room, aim in (PHONE["height"], 90), (visible, None):
                share = 100 * sum(height <= room for height in heights) / len(heights)
                title = f"{GAMES[game].title}: panels within {room} px"
                report.report(title, share, "%", at_least=aim, note=note if aim else "")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        measure(Path(temporary), sys.argv[1:] or list(GAMES))
    sys.exit(bool(report.missed))
