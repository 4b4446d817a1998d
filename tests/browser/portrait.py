"""`make pictures`: the demo on four phones for the README, and the web table for its manual."""

import random
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from rules import GAMES
from tests.browser.page import PLAY, chromium, opened
from tests.browser.process import Process
from tests.browser.table import link_in, seated

PORTRAIT = Path("docs/demo.webp")
TABLES = Path("docs/web.webp")
SCALE = 2
GAP, CORNER = 18 * SCALE, 22 * SCALE
TURNS = 24


def photographs(demo, folder):
    yield demo.photograph("welcome", folder)

    dice = random.Random(1)
    demo.start("Taj Mahal", "Every seat")
    for _ in range(TURNS):
        demo.await_call()
        demo.take_turn(dice)
    demo.await_call()
    yield demo.photograph("post", folder)

    demo.click(demo.post.locator(PLAY))
    yield demo.photograph("panel", folder)

    demo.say("/settings dms:True")
    demo.wind("+1 day")
    demo.open_tray()
    yield demo.photograph("tray", folder)


def table_of(browser, key, folder):
    """Some way into a match, when several things are lit."""
    with (
        Process(folder / f"{key}.sqlite3", key, "--computers", "2") as process,
        seated(browser, link_in(browser, process.address), scale=SCALE) as table,
    ):
        dice, steps = random.Random(1), 0
        while table.await_turn() and (steps < TURNS or table.lit.count() < 5):
            table.take_step(dice)
            steps += 1
        return Image.open(table.photograph(f"table-{key}"))


def side_by_side(screens):
    width, height = screens[0].size
    sheet = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    outline = Image.new("L", (width, height))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, width - 1, height - 1), CORNER, fill=255)
    for place, screen in enumerate(screens):
        sheet.paste(screen, (place * (width + GAP), 0), outline)
    return sheet


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Process(Path(folder) / "demo.sqlite3") as process,
        chromium() as browser,
        opened(browser, process.address, scale=SCALE) as demo,
    ):
        screens = [Image.open(path) for path in photographs(demo, Path(folder))]
        side_by_side(screens).save(PORTRAIT, quality=80)
        side_by_side([table_of(browser, key, Path(folder)) for key in GAMES]).save(
            TABLES, quality=80
        )
