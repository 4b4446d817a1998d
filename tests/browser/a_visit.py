"""A short visit to the demo, at the width of a phone. It leaves pictures in screenshots/."""

import random
import re

from playwright.sync_api import expect

from tests.browser.page import DESKTOP, MOVES, PLAY, opened
from tests.browser.process import Process


def test_one_click_leads_to_play_and_a_hand_is_shown_to_its_owner_alone(demo):
    for button in demo.page.locator("#welcome .button").all():
        expect(button).to_be_in_viewport(ratio=1)
    demo.photograph("welcome")
    demo.start("Taj Mahal", "Every seat")
    expect(demo.post.locator(PLAY)).to_be_in_viewport(ratio=1)
    demo.photograph("post")

    demo.press("Play")
    expect(demo.panel).to_contain_text("Only you can see this")
    demo.become("Basil")
    expect(demo.panel).to_have_count(0)
    expect(demo.page.locator("#hint")).to_contain_text("Be Amber")

    demo.say("/match pause")
    expect(demo.toast).to_have_text("There is no command /match pause here.")
    demo.say("/replay entry:soon")
    expect(demo.toast).to_have_text("entry takes a whole number.")

    demo.visit("general")
    demo.say("/practice game:Botanical")
    demo.click(demo.page.locator(".thread-link"))
    expect(demo.page.locator("h1")).to_contain_text("Botanical")
    expect(demo.post.locator(PLAY)).to_be_visible()
    demo.photograph("practice")


def test_a_notice_and_a_reminder_come_by_dm_and_the_turn_is_played_there(demo):
    dice = random.Random(1)
    demo.start("Taj Mahal", "Every seat")
    demo.become("Basil")
    demo.say("/settings dms:True")
    demo.become("Amber")
    demo.take_turn(dice)

    by_dm = demo.page.locator(".notification", has_text="Basil's phone").filter(
        has=demo.page.locator("b", has_text=re.compile("^Longtable$"))
    )
    demo.wind("+1 hour")
    expect(by_dm).to_have_count(1)
    demo.wind("+1 day")
    expect(by_dm).to_have_count(2)
    demo.open_tray()
    demo.photograph("tray")

    demo.click(by_dm.first)
    expect(demo.page.locator("h1")).to_have_text("Longtable")
    expect(demo.post).to_contain_text("waited 1 day")
    demo.photograph("reminder")
    demo.take_turn(dice)
    demo.visit("taj-mahal")
    expect(demo.page.locator("#hint")).to_contain_text("Be Coral")


def test_a_turn_by_keyboard_with_a_restart_in_the_middle(browser, database):
    with (first := Process(database, "Taj Mahal")), opened(browser, first.address, DESKTOP) as demo:
        keys = demo.page.keyboard
        demo.page.locator("#line").focus()
        keys.type("/pla")
        keys.press("ArrowDown")  # past /plan
        keys.press("Enter")
        expect(demo.page.locator("#line")).to_have_value("/play ")
        keys.press("Enter")
        expect(demo.panel.locator(MOVES).first).to_be_visible()

        first.stop()
        expect(demo.page.locator("#offline")).to_be_visible()
        with Process(database):
            expect(demo.page.locator("#offline")).to_be_hidden()
            demo.settle()
            key = "Shift+Tab"  # back from the box; after a press, on from the top of the panel
            while demo.panel.locator(MOVES).count():
                while not demo.panel.locator(f"{MOVES}:focus").count():
                    keys.press(key)
                keys.press("Enter")
                demo.settle()
                key = "Tab"
            expect(demo.page.locator("#hint")).to_contain_text("Be Basil")
