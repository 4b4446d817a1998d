"""Whole matches on the web table: each game by taps on a phone and a desktop, and one by keys."""

import random

import pytest

from rules import GAMES
from tests.browser.page import DESKTOP, PHONE
from tests.browser.process import Process
from tests.browser.table import TablePage, link_in, seated


def play_out(browser, database, key, size, take_step):
    computers = max(1, GAMES[key].player_counts[0] - 1)
    with (
        Process(database, key, "--computers", str(computers)) as process,
        seated(browser, link_in(browser, process.address), size) as table,
    ):
        dice, steps = random.Random(1), 0
        while table.await_turn():
            take_step(table, dice)
            steps += 1
        table.photograph(f"table-{key}-{size['width']}-end")
        assert steps > 20
        assert table.page.locator("#dock .standing li").count() == computers + 1


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.parametrize("key", GAMES)
def test_a_whole_match_by_taps(browser, database, key, size):
    play_out(browser, database, key, size, TablePage.take_step)


def test_a_whole_match_by_keyboard(browser, database):
    play_out(browser, database, "taj-mahal", DESKTOP, TablePage.take_step_by_keys)
