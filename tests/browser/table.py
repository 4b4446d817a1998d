"""The web table in Chromium, used as a person would use it."""

from contextlib import contextmanager

from tests.browser.page import PHONE, PLAY, SCREENSHOTS, opened

# What takes a step or offers some, other than in the list that repeats the pictures' choices.
MOVES = ":is([data-move], [data-target]):not(#listed *, #choices *)"
OFFERED = "#choices:popover-open .step"


class TablePage:
    def __init__(self, page):
        self.page = page
        self.question = page.locator("#question")
        self.news = page.locator(".news")
        self.lit = page.locator(".lit")
        self.confirm = page.locator("[data-move=confirm]")
        self.sheet = page.locator("#sheet")
        self.touch = page.evaluate("navigator.maxTouchPoints")

    def settle(self):
        """Wait until every request has been answered."""
        self.page.locator("main[aria-busy=false]").wait_for()

    def tap(self, element):
        (element.tap if self.touch else element.click)()
        self.settle()

    def press(self, name):
        self.tap(self.page.get_by_role("button", name=name, exact=True))

    def await_turn(self):
        """Returns False if the match ends instead."""
        self.page.locator(".table[data-stamp], #dock .standing").wait_for()
        self.settle()
        return self.stamp is not None

    @property
    def stamp(self):
        return self.page.locator(".table").get_attribute("data-stamp")

    def take_step(self, dice):
        """Tap anything on offer: again if that only zoomed, and in its list if it opened one."""
        stamp, element = self.stamp, self._pick(dice)
        for _ in range(3):
            offered = self.page.locator(OFFERED).all()
            self.tap(dice.choice(offered) if offered else element)
            if self.stamp != stamp:
                return
        raise AssertionError(f"Nothing came of a tap on {element.get_attribute('aria-label')}")

    def take_step_by_keys(self, dice):
        stamp, keys, wanted = self.stamp, self.page.keyboard, self._pick(dice, ":not([tabindex])")
        handle = wanted.element_handle()
        for _ in range(400):
            if handle.evaluate("element => element === document.activeElement"):
                break
            keys.press("Tab")
        self.page.locator(":focus:not([aria-disabled])").wait_for()
        assert handle.evaluate("element => element === document.activeElement")
        keys.press("Enter")
        if offered := self.page.locator(OFFERED).count():
            for _ in range(dice.randrange(offered)):
                keys.press("Tab")
            keys.press("Enter")
        self.settle()
        assert self.stamp != stamp

    def photograph(self, name):
        self.page.screenshot(path=(path := SCREENSHOTS / f"{name}.png"), animations="disabled")
        return path

    def _pick(self, dice, also=""):
        return dice.choice(self.page.locator(f"{MOVES}{also}").all())


def link_in(browser, demo_address):
    """Press Play in the demo, and read the panel's link."""
    with opened(browser, demo_address) as demo:
        demo.click(demo.page.locator(PLAY).last)
        return demo.panel.get_by_role("link", name="Open the table").get_attribute("href")


@contextmanager
def seated(browser, link, size=PHONE, scale=1, **options):
    """The page, which must raise no error and break none of its own policy."""
    page = browser.new_page(
        viewport=size, device_scale_factor=scale, has_touch=size == PHONE, **options
    )
    page.set_default_timeout(60_000)
    faults = []
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
    try:
        page.goto(link)
        (table := TablePage(page)).settle()
        yield table
    except Exception:
        page.screenshot(path=SCREENSHOTS / "failure.png")
        raise
    finally:
        page.close()
        assert faults == []
