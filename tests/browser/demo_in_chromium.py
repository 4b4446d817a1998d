"""`make browser-test`: play the demo by script, and leave pictures of it in screenshots/."""

import random
import time
from statistics import median

import pytest

from rules import GAMES
from tests.browser.page import demo

NOT_STEPS = {"", "Undo", "Board", "Orders", "Rules", "🔔 DM me when it is my turn"}


def take_turn(page, dice, name=""):
    """Returns how long each press took."""
    times, label = [], "Play"
    message = page.messages.filter(has_text=", it is your turn.").last
    while True:
        start = time.monotonic()
        page.press(message, label)
        times.append(time.monotonic() - start)
        message = page.messages.filter(has_text="Only you can see this").last
        if "Your turn is saved" in message.inner_text():
            return times
        if name:
            page.photograph(f"{name}-press-{len(times)}")
        steps = [label for label in page.labels(message) if label not in NOT_STEPS]
        label = dice.choice([label for label in steps if not set(label) & set("«‹›»")])


@pytest.mark.parametrize("game", GAMES)
def test_one_person_takes_every_seat_and_the_match_outlives_the_demo(game, tmp_path):
    dice = random.Random(1)
    for run in ("first", "second"):
        with demo(tmp_path / "demo.sqlite3", game) as page:
            assert ("carries on" in page.messages.last.inner_text()) == (run == "second")
            for turn in range(2):
                call = page.messages.filter(has_text=", it is your turn.").last.inner_text()
                page.become(call.partition(", it is your turn.")[0].rpartition("@")[2].strip())
                page.command("play", "juggle")
                assert "I can't read that as a move" in page.messages.last.inner_text()
                take_turn(page, dice, f"{game}-turn-{turn}" * (run == "second"))
            page.command("rules")
            assert "Page 1 of" in page.messages.last.inner_text()
            page.photograph(f"{game}-rules")


@pytest.mark.parametrize("game", GAMES)
def test_one_person_plays_computers_to_the_end(game, tmp_path):
    dice, times = random.Random(1), []
    with demo(tmp_path / "demo.sqlite3", game, "--computers", "2") as page:
        while not page.messages.filter(has_text="Seed:").count():
            times += take_turn(page, dice)
        page.photograph(f"{game}-end")
        assert "🏆" in page.messages.last.inner_text()
        assert page.messages.count() <= 5, "old pictures must go, or the page slows down"
    early, late = median(times[:20]), median(times[-20:])
    print(
        f"\n{game}: {len(times)} presses, {early:.2f} s each at first and {late:.2f} s at the end"
    )
