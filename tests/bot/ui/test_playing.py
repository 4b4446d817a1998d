"""Drafts, typing, buttons and secrets, mostly on the small example game."""

import asyncio
import re
from dataclasses import replace

import pytest
from longtable_pearls import game as example

from bot.matches import turn
from bot.model.refusals import Stale
from bot.times.clock import DAY, MINUTE
from bot.ui import drawing
from render import ARTISTS
from rules import GAMES
from rules.contract import Choice
from tests.bot.club import Screen
from tests.bot.ui.test_orders_and_computers import take_turn


@pytest.fixture
async def trio(club, monkeypatch):
    """Pearls, with hands of (3, 3, 1), (2,) and (1,)."""

    def deal(players, chance, options):
        state = example.deal(players, chance, options)
        state.hands, state.sea = [[3, 3, 1], [2], [1]], [1, 1, 2, 2, 2, 3, 3]
        return state

    monkeypatch.setitem(GAMES, "pearls", replace(example.GAME, deal=deal))
    return await club.begin()


async def test_a_turn_is_private_until_confirmed_and_then_makes_one_post(club, trio):
    asha, bruno, _ = trio
    panel = await asha.press(club.post, "Play")
    panel = await asha.press(panel, "Sell a 3: +3")
    panel = await asha.press(panel, "Sell a 3: +6")
    assert "**Asha** sells a 3: +6." in panel
    assert len(club.posts()) == 1
    assert "sells" not in await bruno.use("log")
    assert "**Asha**: 0 points" in await bruno.use("board", text=True)

    assert "Your turn is saved" in await asha.press(panel, "Confirm")
    assert len(club.posts()) == 2
    assert "**Asha** sells a 3: +3.\n**Asha** sells a 3: +6." in club.post
    assert club.post.pings == [bruno.id]
    assert "Asha: 9 points" in club.post.alts[0]
    assert club.post.files[0].startswith(b"\x89PNG")
    assert "Play" in club.post.buttons


async def test_undo_takes_back_the_last_chosen_step_with_the_forced_one_after_it(club, trio):
    asha = trio[0]
    assert "Confirm" in (panel := await asha.type("sell 3, sell 3")).buttons
    assert list((await asha.press(panel, "Undo")).steps) == ["sell 3", "done"]
    assert list((await asha.type("undo")).steps) == ["sell 3", "sell 1", "dive"]


async def test_a_step_marked_final_commits_and_cannot_be_undone(club, trio):
    asha = trio[0]
    panel = await asha.use("play")
    assert panel.steps == {"sell 3": "Sell a 3: +3", "sell 1": "Sell a 1: +1", "dive": "🔒 Dive"}
    assert "dives and finds a" in await asha.press(panel, "🔒 Dive")
    assert "It is **Bruno**'s turn" in await asha.type("undo")


async def test_undo_after_a_draw_in_the_middle_of_a_turn_is_refused_with_the_reason(club):
    await club.begin("taj-mahal")
    member = await club.awaited()
    assert "It is your move again" in await member.type("withdraw, confirm")
    assert "drew, rolled or revealed" in await member.type("undo")
    assert len(club.posts()) == 1
    assert "withdraws" in await club.moderator.use("log")


async def test_a_typed_draw_waits_for_confirm_and_shows_nothing_of_its_outcome(club, trio):
    asha = trio[0]
    before = await asha.use("play")
    sealed = await asha.type("dive")
    assert "Confirm to see the result" in sealed
    assert "finds" not in sealed
    assert (sealed.files, sealed.alts) == (before.files, before.alts)
    assert "must be confirmed" in await asha.type("sell 1")
    assert "dive" in (await asha.type("undo")).steps


async def test_a_draw_is_told_in_full_only_to_the_drawer(club, trio):
    asha, bruno, _ = trio
    await asha.type("dive confirm")
    assert "**Asha** dives." in club.post
    assert "finds a" in await asha.use("log")
    for screen in (
        await bruno.use("log"),
        await bruno.use("play"),
        await asha.use("replay", entry=1),
    ):
        assert "**Asha** dives." in screen
        assert "finds" not in screen


async def test_rivals_see_the_same_whatever_the_secret_cards(club, monkeypatch):
    seen = []
    for hand, name in (([1, 1], "one"), ([3, 2], "two")):

        def deal(players, chance, options, hand=hand):
            state = example.deal(players, chance, options)
            state.hands = [[2], list(hand), [1]]
            return state

        monkeypatch.setitem(GAMES, "pearls", replace(example.GAME, deal=deal))
        club.channel = club.server.create_text_channel(name)
        asha, _, chen = await club.begin()
        screens = [club.post, await asha.use("play"), await chen.use("board", text=True)]
        offers = [await member.suggestions("play", "move", "") for member in (asha, chen)]
        seen.append(([(s.text, s.files, s.alts, list(s.buttons)) for s in screens], offers))
    assert seen[0] == seen[1]


@pytest.mark.parametrize(
    "line",
    [
        "SELL 3, Sell 3, CONFIRM",
        "sell3;sell  3 then confirm",
        "s 3,3,confirm",
        "sell 3 sell 3 done confirm",
    ],
)
async def test_typing_forgives_case_spacing_abbreviations_and_forced_steps(club, trio, line):
    assert "Your turn is saved" in await trio[0].type(line)
    assert (await club.table()).state.scores == (9, 0, 0)


@pytest.mark.parametrize(
    ("line", "explanation"),
    [
        ("juggle", "I can't read the word “juggle”."),
        ("sell", "Which do you mean?"),
        ("sell 2", "You can sell only a pearl that you hold"),
        ("sell 3, sell 1", "You can keep the part before it"),
        ("sell 3, confirm", "Your turn isn't finished yet"),
        ("sell 1, dive", "already complete"),
        ("dive, confirm, dive", "`confirm` must come last"),
        ("undo", "nothing to undo"),
        (",,,", "found no move"),
        ("sell 3," * 200, "1000 characters at most"),
        ("a," * 61, "60 steps at most"),
    ],
    ids=lambda value: value[:20],
)
async def test_each_kind_of_bad_line_has_its_own_explanation(club, trio, line, explanation):
    before = (await club.table()).match
    assert explanation in await trio[0].type(line)
    assert (await club.table()).match == before


async def test_autocomplete_lists_what_is_legal_now(club, trio):
    asha, bruno, _ = trio

    async def offers(typed):
        return list(await asha.suggestions("play", "move", typed))

    assert await offers("") == ["sell 3", "sell 1", "dive"]
    assert await offers("di") == ["dive"]
    assert await offers("sell 3, ") == ["sell 3, sell 3", "sell 3, done"]
    assert await offers("sell 1 [Sell a 1: +1], c") == ["sell 1, done, confirm"]
    await asha.type("sell 1 [Sell a 1: +1]")
    assert await offers("") == ["confirm", "undo"]
    assert await bruno.suggestions("play", "move", "") == {}


async def test_a_lobby_a_board_and_a_half_built_turn_survive_a_restart(club, trio):
    asha = trio[0]
    board, half_built = club.post, await asha.type("sell 3")
    other = club.server.create_text_channel("other")
    await club.moderator.use("match create", other, game="pearls")
    await club.restart()
    assert "You have a seat" in await asha.press(club.posts(other)[0], "Join")
    assert "sells a 3: +3" in await asha.press(board, "Play")
    assert "Confirm" in (await asha.press(half_built, "Stop selling")).buttons


async def test_a_panel_still_works_three_days_later(club, trio):
    panel = await trio[0].use("play")
    await club.env.advance_time(3 * DAY)
    club.clock.time += 3 * DAY
    assert "sells a 1" in await trio[0].press(panel, "Sell a 1: +1")


async def test_a_stale_button_only_refreshes(club, trio):
    asha = trio[0]
    old, new = await asha.use("play"), await asha.use("play")
    await asha.press(new, "Sell a 3: +3")
    refreshed = await asha.press(old, "Sell a 3: +3")
    assert "out of date" in refreshed
    assert list(refreshed.steps) == ["sell 3", "done"]
    assert (await club.table()).match.players[0].draft == ["sell 3"]


async def test_a_doubled_press_is_taken_once(club, trio):
    match = (await club.table()).match

    async def press():
        async with club.manager.at(match.id) as table:
            turn.check_fresh(table, trio[0].id, match.stamp)
            turn.press(table, trio[0].id, "sell 3", marked_final=False)

    first, second = await asyncio.gather(press(), press(), return_exceptions=True)
    assert first is None
    assert isinstance(second, Stale)


async def test_those_who_cannot_move_are_told_why_and_what_to_do(club, trio):
    stranger, elsewhere = club.members[4], club.server.create_text_channel("chat")
    assert "It is **Asha**'s turn" in await trio[1].type("dive")
    assert "Waiting for" in await trio[1].press(club.post, "Play")
    assert "To watch, press **Board**" in await stranger.press(club.post, "Play")
    assert "Waiting for" in await stranger.press(club.post, "Board")
    assert "You have no seat in this match" in await stranger.use("hand")
    assert "There is no match here" in await trio[0].use("play", elsewhere)


async def test_the_panel_lists_just_what_happened_since_your_last_turn(club, trio):
    asha, bruno, chen = trio
    await asha.use("settings", dms=True)
    await asha.type("sell 1 confirm")
    await bruno.type("sell 2 confirm")
    await chen.type("dive confirm")
    await club.tick()
    for screen in (await asha.use("play"), asha.dms[-1]):
        assert "**Bruno** sells a 2: +2.\n**Chen** dives." in screen.text.replace("-# ", "")
        assert "**Asha** sells" not in screen


@pytest.mark.parametrize("count", [60, 600])
async def test_every_one_of_many_choices_can_be_reached(club, monkeypatch, count):
    many = [Choice(f"sell {number}", f"Number {number}") for number in range(count)]
    crowded = replace(example.GAME, legal=lambda state: many, perform=lambda state, words: None)
    monkeypatch.setitem(GAMES, "pearls", crowded)
    asha, *_ = await club.begin()
    await asha.use("settings", text_boards=True)
    panel = await asha.use("play")
    reached = []
    for batch in panel.options:
        reached += (inside := await asha.press(await asha.use("play"), batch)).steps
    assert (await asha.press(inside, "‹ Back")).options == panel.options
    assert reached == [choice.move for choice in many]
    assert f"sell {count - 1}" in await asha.suggestions("play", "move", f"sell {count - 1}")


async def test_a_player_with_one_move_is_asked_only_if_skipping_would_betray_a_secret(club, trio):
    asha, bruno, chen = trio
    await asha.type("sell 1 confirm")
    await bruno.type("sell 2 confirm")
    await chen.type("dive confirm")
    await asha.type("dive confirm")
    assert "**Bruno** dives. *(only move)*" in club.post
    assert club.post.pings == [chen.id]


async def test_play_goes_on_after_a_rules_fix_outlaws_a_move_already_made(club, trio, monkeypatch):
    asha, bruno, _ = trio
    await asha.type("sell 3 sell 3 confirm")
    await bruno.type("sell 2")
    no_sales = replace(example.GAME, legal=lambda state: [Choice("dive", "Dive")])
    monkeypatch.setitem(GAMES, "pearls", no_sales)
    await club.restart()
    assert "Your turn is saved" in await bruno.type("dive confirm")
    assert (await club.table()).state.scores == (9, 0, 0)
    assert "Asha: 9 points" in (await bruno.use("replay", entry=1)).alts[0]


@pytest.mark.usefixtures("nothing_drawn_yet")
async def test_a_picture_that_fails_gives_the_text_board(club, trio, monkeypatch):
    club.expects_errors = True
    broken = replace(ARTISTS["pearls"], board=lambda scene: 1 / 0)
    monkeypatch.setitem(ARTISTS, "pearls", broken)
    await trio[0].type("sell 1 confirm")
    assert "**Asha**: 1 point" in club.post
    assert club.post.files == []
    assert club.post.pings == [trio[1].id]


@pytest.mark.usefixtures("nothing_drawn_yet")
async def test_when_drawing_is_swamped_panels_come_as_text_but_posts_keep_theirs(
    club, trio, monkeypatch
):
    monkeypatch.setattr(drawing.PANELS, "_longest_queue", 0)
    panel = await trio[0].use("play")
    assert ("You hold 1, 3 and 3" in panel, panel.files) == (True, [])
    await trio[0].press(panel, "🔒 Dive")
    assert club.post.files


async def test_dms_are_offered_during_the_first_turn_only(club, trio):
    asha, bruno, chen = trio
    offer = "🔔 DM me when it is my turn"
    await asha.press(await asha.type("dive confirm"), offer)
    assert offer in (await bruno.type("dive confirm")).buttons
    assert offer not in (await bruno.use("play")).buttons
    await chen.type("dive confirm")
    await club.tick()
    (notice,) = asha.dms
    assert notice.buttons["Go to the match"].endswith(f"/{club.channel.id}/{club.post.stored.id}")
    assert bruno.dms == []


async def test_stop_dms_is_far_from_a_panels_answers_and_can_be_undone(club, trio):
    asha = trio[0]
    await asha.use("settings", dms=True)
    for member in trio:
        await member.type("dive confirm")
    await club.tick()
    notice = asha.dms[-1]
    assert list(notice.buttons)[:2] == ["Go to the match", "Stop DMs"]
    stopped = await asha.press(notice, "Stop DMs")
    assert "No more DMs" in stopped
    assert "DM you when it is your turn" in await asha.press(stopped, "Undo")


async def test_notes_are_private_and_shown_on_the_panel(club, trio):
    asha, bruno, _ = trio
    await asha.use("notes", text="keep the threes")
    assert "keep the threes" in await asha.use("play")
    assert "keep the threes" not in await bruno.use("notes")
    assert "Notes can have 600 characters" in await asha.use("notes", text="x" * 600)
    await asha.press(await asha.press(await asha.use("notes"), "Clear"), "Erase them")
    assert "keep the threes" not in await asha.use("play")


async def test_presses_past_the_limit_do_nothing_until_the_next_minute(club):
    club.presses_per_minute = 2
    await club.restart()
    asha, bruno, _ = await club.begin()
    await asha.use("hand")
    panel = await asha.use("play")
    assert "The limit is 2 in a minute" in await asha.press(panel, "🔒 Dive")
    assert "The limit is 2 in a minute" in await asha.type("dive confirm")
    assert "You hold" in (await bruno.use("hand")).alts[0]
    club.clock.time += MINUTE
    assert "Your turn is saved" in await asha.press(Screen(club, panel.handle), "🔒 Dive")


async def test_the_log_can_be_paged_back_to_the_deal(club):
    await club.begin("taj-mahal", options="computers=2", players=1)
    for _ in range(8):
        await take_turn(club)
    page, numbers = await club.moderator.use("log"), []
    while True:
        numbers = [int(number) for number in re.findall(r"(?m)^`(\d+)`", page.text)] + numbers
        if "‹ Earlier" not in page.buttons:
            break
        page = await club.moderator.press(page, "‹ Earlier")
    assert numbers == list(range((await club.table()).match.position + 1))
    assert len(numbers) > 24


@pytest.mark.parametrize("key", GAMES)
async def test_help_leads_to_every_rules_page(club, key):
    asha = club.members[0]
    page = await asha.press(await asha.go("Help", "Read the rules", at="dm"), GAMES[key].title)
    for title in list(page.buttons):
        page = await asha.press(page, title)
        assert f"{GAMES[key].title} · {title}" in page
    assert "House" in page
