"""`longtable demo` as a process, and its page in Chromium at the width of a phone."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

SCREENSHOTS = Path("screenshots")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
_SETTLED = "window.simcordPreview?.ready && !window.simcordPreview.pendingAction"


class DemoPage:
    def __init__(self, page):
        self.page = page

    @property
    def messages(self):
        return self.page.locator("article:visible")

    def settle(self):
        # The page's security policy forbids the `eval` that `wait_for_function` uses.
        for _ in range(3000):
            if self.page.evaluate(_SETTLED):
                return
            self.page.wait_for_timeout(30)
        raise TimeoutError("the page did not settle")

    def labels(self, message):
        return [label.strip() for label in message.get_by_role("button").all_inner_texts()]

    def press(self, message, label):
        with self.page.expect_response(re.compile("/api/action")):
            message.get_by_role("button", name=label, exact=True).click()
        self.settle()

    def command(self, name, text=""):
        """A slash command, with `text` for its first option."""
        self.page.locator("#channel-composer-input").press_sequentially(f"/{name}")
        self.page.locator("[role=option]").first.click()
        if text:
            self.page.keyboard.press("Enter")
            self.page.locator(".command-pill input").fill(text)
            self.page.wait_for_timeout(1000)  # for its autocomplete
            self.settle()
        with self.page.expect_response(re.compile("/api/action")):
            self.page.locator("#send-message").click()
        self.settle()

    def become(self, name):
        if self.page.locator("#viewer-picker option:checked").inner_text() == name:
            return
        with self.page.expect_response(re.compile("/api/action")):
            self.page.locator("#viewer-picker").select_option(label=name)
        self.settle()

    def photograph(self, name):
        SCREENSHOTS.mkdir(exist_ok=True)
        self.page.screenshot(path=SCREENSHOTS / f"{name}.png")


@contextmanager
def demo(database, *arguments, python=sys.executable):
    command = [
        python,
        "-P",
        "-m",
        "bot",
        "demo",
        *arguments,
        "--database",
        database,
        "--no-browser",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\S+", process.stdout.readline())[0]
            with sync_playwright() as playwright:
                chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
                browser = playwright.chromium.launch(executable_path=chromium, args=_QUIET)
                page = browser.new_page(viewport={"width": 400, "height": 1500})
                page.set_default_timeout(30_000)
                page.goto(address)
                (shown := DemoPage(page)).settle()
                yield shown
        finally:
            process.send_signal(signal.SIGINT)
            process.wait(60)
    assert process.returncode == 0
