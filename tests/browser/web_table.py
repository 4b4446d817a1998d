"""The web table's own behaviour in a browser: gestures, updates, sheets and accessibility."""

import random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.page import DESKTOP, PHONE, PLAY, opened
from tests.browser.process import Process
from tests.browser.table import TablePage, link_in, seated

_PICTURES = """() => [...document.querySelectorAll("[data-sums]")].map((canvas) => {
    const small = new OffscreenCanvas(40, 40).getContext("2d");
    small.imageSmoothingQuality = "high";
    small.drawImage(canvas, 0, 0, 40, 40);
    return [...small.getImageData(0, 0, 40, 40).data];
}).flat()"""


@pytest.fixture(scope="module")
def amyitis(tmp_path_factory):
    with Process(
        tmp_path_factory.mktemp("web") / "demo.sqlite3", "amyitis", "--computers", "1"
    ) as p:
        yield p


@pytest.fixture
def table(browser, amyitis):
    with seated(browser, link_in(browser, amyitis.address)) as table:
        table.await_turn()
        yield table


def serious_faults(page):
    found = Axe().run(page).response["violations"]
    return [
        (fault["id"], fault["nodes"][0]["html"][:200])
        for fault in found
        if fault["impact"] in ("serious", "critical")
    ]


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(table, *frames, hold=0):
    """Each frame is where the fingers are."""
    device = table.page.context.new_cdp_session(table.page)
    for number, fingers in enumerate(frames):
        points = [{"x": x, "y": y} for x, y in fingers]
        kind = "touchMove" if number else "touchStart"
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    table.page.wait_for_timeout(hold)
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def board_width(table):
    return table.page.locator("[data-name=board]").bounding_box()["width"]


def test_one_press_on_the_panel_opens_it_and_the_token_leaves_the_address(browser, amyitis):
    with opened(browser, amyitis.address) as demo:
        demo.click(demo.page.locator(PLAY).last)
        with demo.page.expect_popup() as popup:
            demo.panel.get_by_role("link", name="Open the table").click()
        expect(popup.value.locator("h1")).to_contain_text("Amyitis")
        assert "#" not in popup.value.url


def test_the_heading_is_whole_on_a_narrow_phone(table):
    table.page.set_viewport_size({"width": 320, "height": 640})
    assert table.page.locator("h1").evaluate("h1 => h1.scrollWidth <= h1.clientWidth")


def test_a_stale_link_says_how_to_get_another(browser, amyitis):
    with seated(browser, link := link_in(browser, amyitis.address)), seated(browser, link) as late:
        expect(late.page.locator("main")).to_contain_text("press Play in Discord")
        expect(late.page.locator("main")).to_contain_text("Open the table")
        assert serious_faults(late.page) == []


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_axe_finds_nothing_serious_in_the_table_its_sheets_or_its_replay(table, size):
    table.page.set_viewport_size(size)
    assert serious_faults(table.page) == []
    for name in ("Log", "Scores", "Rules", "Icons", "Share"):
        table.press(name)
        expect(table.sheet.locator("h2")).to_have_text(name)
        assert serious_faults(table.page) == []
        table.photograph(f"table-{name.lower()}-{size['width']}")
        table.press("Close")
    table.press("Replay")
    assert serious_faults(table.page) == []


def test_a_long_press_or_a_hover_explains_and_plays_nothing(table):
    stamp, tip, piece = table.stamp, table.page.locator("#tip"), table.lit.first
    touch(table, [middle(piece)], hold=900)
    table.settle()
    expect(tip).to_contain_text(piece.get_attribute("aria-description"))
    assert table.stamp == stamp
    (piece := table.page.locator("[data-region='1d']")).hover()
    expect(tip).to_have_text(piece.get_attribute("aria-label"))


def test_two_fingers_zoom_and_one_pans(table):
    width, stage = board_width(table), table.page.locator("#stage")
    touch(table, *([(180 - reach, 250), (180 + reach, 250)] for reach in range(40, 125, 10)))
    assert board_width(table) > 2 * width
    assert table.page.evaluate("visualViewport.scale") == 1
    left = stage.evaluate("stage => stage.scrollLeft")
    touch(table, *([(x, 250)] for x in range(250, 100, -15)))
    assert stage.evaluate("stage => stage.scrollLeft") > left + 50


def test_a_target_that_is_too_small_zooms_first(table):
    stamp, target = table.stamp, table.page.locator(".lit[data-move]").first
    table.page.set_viewport_size({"width": 360, "height": 520})
    touch(table, *([(180 - reach, 150), (180 + reach, 150)] for reach in range(150, 20, -10)))
    assert target.bounding_box()["width"] < 24
    table.tap(target)
    assert (target.bounding_box()["width"] >= 24, table.stamp) == (True, stamp)
    table.tap(target)
    assert table.stamp != stamp
    table.press("Undo")


def test_arrow_keys_reach_what_is_not_lit(table):
    table.lit.first.focus()
    start = middle(table.lit.first)
    table.page.keyboard.press("ArrowUp")
    assert middle(table.page.locator(".region:focus"))[1] < start[1]


def test_patched_pictures_are_the_same_as_fresh_ones_and_the_slider_goes_back(table):
    dice = random.Random(1)
    for _ in range(8):
        table.take_step(dice)
        table.await_turn()
    table.press("Replay")
    table.page.get_by_role("slider").fill("0")
    expect(table.news).to_contain_text("The match began")
    table.press("Next move")
    expect(table.news).to_contain_text("Move 1 of")
    table.press("Back to the present")
    patched = table.page.evaluate(_PICTURES)
    table.page.reload()
    table.await_turn()
    fresh = table.page.evaluate(_PICTURES)
    assert max(abs(a - b) for a, b in zip(patched, fresh, strict=True)) < 12


def test_pictures_that_the_browser_has_emptied_are_painted_again(table):
    before = table.page.evaluate(_PICTURES)
    table.page.locator("[data-name=board]").evaluate("""(canvas) => {
        canvas.getContext("2d").reset();
        canvas.dispatchEvent(new Event("contextrestored"));
    }""")
    table.settle()
    after = table.page.evaluate(_PICTURES)
    assert max(abs(a - b) for a, b in zip(before, after, strict=True)) < 12


def test_a_spectator_follows_the_match_through_a_restart_until_the_link_is_withdrawn(
    browser, database
):
    dice = random.Random(1)
    with Process(database, "taj-mahal") as process:
        link = link_in(browser, process.address)
        with seated(browser, link) as player:
            player.press("Share")
            player.press("Publish a link")
            player.sheet.get_by_text("Withdraw the link").dispatch_event("click")  # a second tap
            player.settle()
            with seated(browser, player.sheet.locator("input").input_value()) as spectator:
                player.press("Close")
                process.stop()
                expect(spectator.page.locator("#toast")).to_contain_text("No connection")
                with Process(database):
                    expect(player.page.locator("#toast")).to_be_hidden()
                    waiting = spectator.question.text_content()
                    while player.stamp:
                        player.take_step(dice)
                    expect(spectator.question).not_to_have_text(waiting)
                    expect(spectator.page.locator("#toast")).to_be_hidden()
                    player.press("Share")
                    player.press("Withdraw the link")
                    expect(spectator.page.locator("main")).to_contain_text("withdrawn")
                    player.press("Sign out everywhere")
                    expect(player.page.locator("main")).to_contain_text("not signed in")
                    assert player.page.locator("canvas").count() == 0


def test_a_saved_match_replays_with_no_server(browser, database, tmp_path):
    with (
        Process(database, "botanical", "--computers", "1") as process,
        seated(browser, link_in(browser, process.address), DESKTOP) as table,
    ):
        dice = random.Random(1)
        while table.await_turn():
            table.take_step(dice)
        verdict = table.question.text_content().strip()
        table.press("Share")
        with table.page.expect_download(timeout=300_000) as download:
            table.press("Save as a web page")
        download.value.save_as(path := tmp_path / download.value.suggested_filename)
    page = browser.new_page(viewport=DESKTOP, offline=True)
    page.goto(path.as_uri())
    expect(page.locator("header")).to_contain_text(verdict)
    expect(canvas := page.locator("canvas")).to_have_attribute("width", "840")
    at_the_end = canvas.screenshot()
    TablePage(page).photograph("saved-match")
    page.get_by_role("slider").fill("0")
    expect(page.get_by_text("The match began")).to_be_visible()
    assert canvas.screenshot() != at_the_end
    assert serious_faults(page) == []
    page.close()
