"""The panel's buttons and selects, and commands that can be tapped."""

import re

import pytest

from bot.ui import tappable
from bot.ui.cards.sent.alert import Alert
from tests.bot.ui.test_typing import begin, draft


async def test_a_select_survives_a_restart_and_its_pick_pays_the_cheapest_good(club):
    asha, *_ = await begin(club, "after-the-flood")
    panel = await asha.use("play")
    panel = await asha.press(panel, panel.steps["place,send 2"])
    egypt = panel.steps["to egypt,with textile"]
    (option,) = (o for o in panel.options[egypt][0]["options"] if o["label"] == egypt)
    assert "Sells gold. Empire in era 3" in option["description"]
    await club.restart()
    panel = await asha.press(panel, egypt)
    assert (await draft(club))[-1] == "with textile"
    panel = await asha.press(panel, "Pay 1 wood")
    assert (await draft(club))[-1] == "with wood"
    await asha.press(panel, "Undo")
    assert await draft(club) == ["place", "send 2"]


async def test_a_stale_pick_only_refreshes(club):
    asha, *_ = await begin(club, "after-the-flood")
    old = await asha.type("place, send 1")
    await asha.type("undo")
    assert "out of date" in await asha.press(old, next(iter(old.options)))
    assert await draft(club) == ["place"]


async def test_confirm_declines_to_do_more_and_shows_first_what_it_will_do(club):
    asha, *_ = await begin(club, "after-the-flood")
    panel = await asha.type("pass, bid grain")
    assert "**Asha** passes with a bid of 1: 1 grain." in panel
    assert "Your turn is saved" in await asha.press(panel, "Confirm: Pass with a bid of 1")
    assert "passes with a bid of 1: 1 grain" in club.post


async def test_an_action_that_is_not_offered_can_be_asked_why(club):
    asha, *_ = await begin(club, "after-the-flood")
    panel = await asha.use("play")
    assert "empire in this era" not in panel
    explained = await asha.press_under_more(panel, "Why not other moves?")
    assert "**Expand your empire.** You have not started an empire in this era." in explained
    assert explained.steps == panel.steps


async def test_any_spot_is_reached_by_area_and_cell(club):
    asha, *_ = await club.begin("botanical")
    panel = await asha.press(await asha.type("draw path, lay grass"), "Choose another cell…")
    await club.restart()
    await asha.press(await asha.press(panel, "1"), "A46")
    assert await draft(club) == ["draw path", "lay grass", "at a46"]


async def test_commands_are_tappable_after_a_restart_which_publishes_them_again(club):
    asha, bruno, _ = await club.begin()
    await club.restart()
    assert len(club.requests("PUT", f"/applications/{club.bot.application_id}/commands")) == 2
    assert re.search(r"with </orders:\d+>\.", (await bruno.type("dive")).markup)
    await asha.use("notes", text="try /resign")
    assert "</resign" not in (await asha.use("play")).markup


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("/play shows it, as does /play.", "</play:1> shows it, as does </play:1>."),
        ("Use /match skip (/play)", "Use </match skip:2> (</play:1>)"),
        ("`/play move:pass` or /play move:", "`/play move:pass` or </play:1> move:"),
        (
            "and/play, /player, /match, https://a.b/play",
            "and/play, /player, /match, https://a.b/play",
        ),
    ],
)
def test_only_a_command_named_in_prose_is_linked(monkeypatch, text, shown):
    monkeypatch.setattr(tappable, "IDS", {"play": 1, "match skip": 2})
    assert tappable.linked(text) == shown


async def test_a_plain_message_links_its_commands_unless_that_would_cut_it_short(monkeypatch):
    monkeypatch.setattr(tappable, "IDS", {"games": 12345})
    assert Alert("/games has the links.").build()[0] == "</games:12345> has the links."
    full = "/games " + "a" * 1993
    assert Alert(full).build()[0] == full
