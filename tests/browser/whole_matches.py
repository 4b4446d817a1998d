"""Each game played to its end in the page, at the width of a phone. It takes some minutes."""

import random

import pytest
from playwright.sync_api import expect

from rules import GAMES


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_one_person_plays_computers_to_the_end(demo, game):
    dice, turns = random.Random(1), 0
    demo.start(game.title)
    opening = demo.post.get_attribute("id")
    while demo.await_call():
        demo.take_turn(dice)
        turns += 1
    expect(demo.post).to_contain_text("🏆")
    demo.photograph(f"{game.key}-end")

    # The whole match is still in the channel, for whoever scrolls up.
    while not demo.page.locator(f"#{opening}").count():
        demo.page.locator("#beginning").scroll_into_view_if_needed()
        demo.settle()
    assert demo.posts.count() > turns
