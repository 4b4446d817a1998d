"""The demo's page in Chromium, used as a person would use it."""

import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from bot.ui.taps import TO_READ

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
SCREENSHOTS = Path("screenshots")

# The controls that make a move, by their ids, which do not change with their wording.
MOVE_IDS = ("lt:step:", "lt:final:", "lt:confirm:", "lt:select:")
MOVES = ":is({}):enabled".format(", ".join(f"[data-id^='{start}']" for start in MOVE_IDS))
PLAY = "[data-id^='lt:play:']"

_TIMEOUT = 60_000  # milliseconds
_REMATCH = "[data-id^='lt:rematch:']"
_PUBLIC = "article.message:not([data-private])"
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
_PICTURES_SHOWN = """async () => {
    await document.fonts.ready;
    const inSight = (picture) => picture.getBoundingClientRect().bottom > 0 && picture.width;
    await Promise.allSettled([...document.images].filter(inSight).map((each) => each.decode()));
}"""


class DemoPage:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("article.message")
        self.panel = page.locator("article.message[data-private]").last
        self.posts = page.locator(_PUBLIC)
        self.post = self.posts.last
        self.toast = page.locator("#toast")
        self._played_from = None

    def settle(self):
        """Wait until every request has been answered."""
        self.page.locator("main[aria-busy=false]").wait_for()

    def click(self, element):
        element.click()
        self.settle()

    def start(self, title, how="Against computers"):
        """`how` may also be "Every seat" or "Carry on"."""
        if not self.page.locator("#welcome").is_visible():
            self.visit("Start a game")
        self.click(self.page.get_by_label(f"{title}: {how}"))

    def visit(self, name):
        """The last channel or thread with `name` in its name. The DM is "Longtable"."""
        with self._drawer("sidebar"):
            self.click(self.page.locator(".place", has_text=name).last)

    def become(self, name):
        select = self.page.get_by_label("Who you are")
        select.select_option(select.locator("option", has_text=name).get_attribute("value"))
        self.settle()

    def say(self, line):
        """Chat, or a command such as `/practice game:Taj Mahal`."""
        self.page.locator("#line").fill(line)
        self.settle()
        self.click(self.page.locator("#send"))

    def press(self, label, message=None):
        """The last button with this label, in `message` or else anywhere in the channel."""
        exactly = re.compile(rf"^\W*{re.escape(label)}$")
        button = (message or self.messages).locator(".button", has_text=exactly).last
        if {"danger", "success"} & set(button.get_attribute("class").split()):
            self.page.wait_for_timeout(1000 * TO_READ + 100)  # or it would be a stray tap
        self.click(button)

    def choose(self, label, message=None, menu=None):
        """An option of the last select, or of the one that now reads `menu`."""
        (message or self.messages).locator(".select", has_text=menu).last.click()
        self.click(self.page.locator("dialog .option", has_text=label).first)

    def submit(self, text):
        """Fill in the modal that is open."""
        self.page.locator("dialog input").fill(text)
        self.click(self.page.get_by_role("button", name="Submit"))

    def labels(self, message):
        return message.locator(".button, .select").all_inner_texts()

    def wind(self, label):
        """By "+1 hour" or "+1 day"."""
        with self._drawer("tray"):
            self.click(self.page.get_by_role("button", name=label))

    def open_tray(self):
        self.page.locator("[aria-controls=tray]").click()

    def notifications(self):
        """Newest first: whose phone, the title, and the words."""
        parts = (".owner > :nth-child(2)", "b", ".says")
        return [
            tuple(each.locator(part).text_content() for part in parts)
            for each in self.page.locator(".notification").all()
        ]

    def await_call(self):
        """Wait for a post that is newer than the last turn, and become the member whom it calls.

        Returns False if it ends the match instead.
        """
        later = f"#{self._played_from} ~ " if self._played_from else ""
        self._played_from = None
        self.page.locator(f"{later}{_PUBLIC} :is({PLAY}, {_REMATCH})").last.wait_for()
        if self.post.locator(_REMATCH).count():
            return False
        if (hint := self.page.locator("#hint a")).count():
            self.click(hint)
        return True

    def take_turn(self, dice):
        """Press Play, then moves at random until none is offered. Returns how many presses."""
        call = self.messages.filter(has=self.page.locator(PLAY)).last
        self._played_from = call.get_attribute("id")
        self.click(call.locator(PLAY).last)
        assert self.toast.is_hidden(), self.toast.text_content()
        presses = 1
        while moves := self.panel.locator(MOVES).all():
            self.click(dice.choice(moves))
            if options := self.page.locator("dialog .option").all():  # it was a select
                self.click(dice.choice(options))
            presses += 1
        return presses

    def photograph(self, name, folder=SCREENSHOTS):
        self.page.evaluate(_PICTURES_SHOWN)
        self.page.mouse.move(0, 0)
        self.page.screenshot(path=(path := folder / f"{name}.png"), animations="disabled")
        return path

    @contextmanager
    def _drawer(self, name):
        if not self.page.locator(f"#{name}").is_visible():
            self.page.locator(f"[aria-controls={name}]").click()
        yield
        self.page.keyboard.press("Escape")


def find_chromium():
    return os.environ.get("CHROMIUM") or shutil.which("chromium")


@contextmanager
def chromium():
    path = find_chromium()
    assert path, "Chromium is needed: put it on the PATH, or its path in CHROMIUM."
    expect.set_options(timeout=_TIMEOUT)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


@contextmanager
def opened(browser, address, size=PHONE, scale=1):
    """The page, which must raise no error and ask nothing of any other address."""
    page = browser.new_page(viewport=size, device_scale_factor=scale, timezone_id="UTC")
    page.set_default_timeout(_TIMEOUT)
    faults, home = [], address.partition("#")[0]
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("request", lambda sent: sent.url.startswith(home) or faults.append(sent.url))
    try:
        page.goto(address)
        (shown := DemoPage(page)).settle()
        yield shown
    except Exception:
        page.screenshot(path=SCREENSHOTS / "failure.png")
        raise
    finally:
        page.close()
        assert faults == []
