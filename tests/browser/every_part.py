"""Each part of a message, shown as Discord's documentation and its clients have it."""

import pytest
from playwright.sync_api import expect

from tests.browser import showcase
from tests.browser.page import DESKTOP, opened
from tests.browser.process import Process


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    showcase.prepare(database := tmp_path_factory.mktemp("showcase") / "demo.sqlite3")
    with Process(database) as process:
        yield process.address


@pytest.fixture
def demo(browser, address):
    with opened(browser, address) as page:
        yield page


def downloaded(demo, name):
    with demo.page.expect_download() as download:
        demo.page.get_by_text(name).click()
    assert download.value.suggested_filename == name
    return download.value.path().read_bytes()


def test_markdown_is_shown_and_markup_stays_text(demo):
    demo.visit("general")
    text = demo.post.locator(".text")
    shown = {
        "h3": "Heading",
        "strong": "bold",
        "em": "italic",
        "u": "underlined",
        "s": "struck",
        ".spoiler": "secret",
        "code": "**code**",
        ".subtext": "Subtext",
        "blockquote": "Quoted",
        "ul ul": "Nested",
        "ol[start='3']": "Third",
        "pre": "# listing",
        "time": ["in 3 hours", "1 January 1970"],
        ".mention": ["@Basil", "general", "/practice"],
        "a.link": "Back",
    }
    for selector, words in shown.items():
        expect(text.locator(selector)).to_have_text(words)
    expect(text).to_contain_text("**escaped** a_plain_name")
    expect(text).to_contain_text("<img src=x onerror=alert(1)> [label](javascript:alert(1))")
    expect(text.locator("img")).to_have_js_property("naturalWidth", 128)
    demo.photograph("markdown")

    demo.wind("+1 hour")
    expect(text.locator("time").first).to_have_text("in 2 hours")
    demo.click(text.get_by_text("/practice"))
    demo.click(demo.page.get_by_role("option", name="game:"))
    demo.click(demo.page.get_by_role("option", name="Amyitis"))
    expect(demo.page.locator("#line")).to_have_value("/practice game:Amyitis ")
    demo.photograph("command")

    demo.page.keyboard.press("Escape")
    expect(demo.page.get_by_text("The first message")).to_have_count(0)
    demo.click(text.get_by_text("Back"))
    expect(demo.page.get_by_text("The first message")).to_be_in_viewport()


def test_pictures_have_a_clients_box_and_open_on_a_tap(demo):
    def sizes():
        boxes = [each.bounding_box() for each in demo.page.locator(".picture").all()]
        return [(round(box["width"]), round(box["height"])) for box in boxes]

    demo.visit("news")
    assert sizes() == [(320, 400), (320, 107), (158, 158), (158, 158)]
    demo.page.set_viewport_size(DESKTOP)
    assert sizes() == [(280, 350), (600, 200), (298, 298), (298, 298)]
    demo.page.get_by_role("button", name="wide").click()
    expect(demo.page.locator("dialog img")).to_have_js_property("width", 1200)


def test_a_select_sends_its_choice_and_a_file_downloads(demo):
    sent = []
    demo.page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    demo.page.reload()
    demo.settle()
    demo.visit("moderators")
    demo.photograph("components")
    expect(demo.page.get_by_role("button", name="Off")).to_be_disabled()
    assert downloaded(demo, "standings.csv") == showcase.CSV

    demo.choose("Two camels")
    assert '"custom_id":"city","values":["ur"]' in sent[-1]
    expect(demo.toast).to_contain_text("did not respond")  # the bot knows no such select


def test_a_plain_message_has_buttons_and_files_and_its_words_reach_a_phone(demo):
    demo.visit("amyitis")
    expect(demo.post.locator(".button img")).to_have_js_property("naturalWidth", 128)
    assert downloaded(demo, "standings.csv") == showcase.CSV
    title = "Longtable (#amyitis, Longtable demo)"
    assert demo.notifications()[0] == ("Basil's phone", title, "@Basil, your turn :camel:")
    demo.photograph("plain")


def test_a_forum_lists_tagged_posts_and_the_moderator_can_lock_one(demo):
    demo.visit("tables")
    expect(demo.page.locator(".thread-card .chip")).to_have_text(["Taj Mahal", "Amyitis"])
    demo.photograph("forum")
    demo.click(demo.page.locator(".thread-card"))
    expect(demo.post).to_contain_text("Join us")
    demo.page.get_by_title("Threads and settings").click()
    demo.click(demo.page.get_by_label("Locked"))
    demo.photograph("thread-settings")
    demo.page.keyboard.press("Escape")
    demo.become("Basil")
    expect(demo.page.locator("#line")).to_be_disabled()
