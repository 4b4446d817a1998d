"""The panel is short, keeps the news beside the question, and follows the match by itself."""

import pytest

from bot.times.clock import MINUTE
from bot.ui.cards import phone
from bot.ui.updates import PAUSE
from rules import GAMES
from rules.levels import Level, whole_turn
from tests.bot.club import TEXT, Screen
from tests.bot.ui.test_typing import begin, draft
from tests.presses import label_of, presses_for

MOVES = ("step", "final", "route", "confirm", "menu")


def last_text(screen):
    return [part["content"] for part in screen.handle.components if part["type"] == TEXT][-1]


def now_showing(club, screen):
    return Screen(club, screen.stored)


async def play_turns(club, count):
    """Gives each panel on the way, with the press that was made on it."""
    for _ in range(count):
        member, table = await club.awaited(), await club.table()
        moves = whole_turn(Level.EASY, table.game, table.state)
        screen = await member.use("play")
        for press in presses_for(table.game, table.state, moves):
            yield member, screen, press
            screen = await member.press(screen, label_of(screen, press))


@pytest.mark.parametrize("game", list(GAMES))
async def test_at_most_six_controls_are_not_moves(club, game):
    await club.begin(game, options="hints=yes")
    async for _, screen, _ in play_turns(club, 3):
        assert sum(id_.split(":")[1] not in MOVES for id_ in screen.buttons.values()) <= 6


@pytest.mark.parametrize("game", ["after-the-flood", "botanical"])
@pytest.mark.parametrize("typed", [False, True], ids=["button", "typed"])
async def test_one_undo_takes_back_one_press(club, game, typed):
    asha, *_ = await begin(club, game)
    panel = await asha.use("play")
    shortcuts = [move for move in panel.steps if "," in move]
    assert shortcuts
    for move in shortcuts:
        panel = await asha.press(panel, panel.steps[move])
        assert len(await draft(club)) > 1
        panel = await (asha.type("undo") if typed else asha.press(panel, "Undo"))
        assert await draft(club) == []


async def test_steps_pressed_one_by_one_are_undone_one_by_one_after_a_restart(club):
    asha, *_ = await begin(club, "after-the-flood")
    panel = await asha.type("place, send 2, to egypt, with textile")
    await club.restart()
    await asha.press(panel, "Undo")
    assert await draft(club) == ["place", "send 2", "to egypt"]


async def test_a_half_made_action_is_told_in_the_words_of_its_buttons(club):
    asha, *_ = await begin(club, "after-the-flood")
    assert "Your draft so far: Send workers, Send 2 workers" in await asha.type("place, send 2")


async def test_the_drawn_card_is_told_beside_the_question(club):
    asha, *_ = await club.begin("botanical")
    panel = await asha.type("draw small, confirm")
    news, _, question = last_text(panel).splitlines()
    assert news.startswith("> **Asha** draws")
    assert question.endswith("?**")
    assert last_text(await asha.use("play")).splitlines() == [news, question]


async def test_what_was_missed_gives_way_on_a_phone_but_is_whole_under_more(club, monkeypatch):
    asha, bruno, chen = await club.begin()
    await asha.use("settings", dms=True)
    await asha.type("dive confirm")
    for member in bruno, chen:
        await member.type("dive confirm")
    await club.moderator.use("match pause")
    await club.moderator.use("match resume")
    roomy = await asha.use("play")
    first, *_, last = (line for line in roomy.text.splitlines()[2:] if line.startswith("-# **"))
    assert "Bruno" in first

    monkeypatch.setattr(phone, "ROOM", 0)
    panel = await asha.use("play")
    assert (first in panel, last in panel, "Press More" in panel) == (False, True, True)
    assert first in await asha.press(panel, "More")
    await asha.use("settings", text_boards=True)
    assert first in await asha.use("play")


async def test_every_button_under_more_answers(club):
    asha, bruno, _ = await begin(club, "amyitis")
    for member in asha, bruno:
        for label in (await member.press(await member.use("play"), "More")).buttons:
            answer = await member.press_under_more(await member.use("play"), label)
            assert answer.text
            assert "went wrong" not in answer
    assert (await club.table()).match.position == 0


async def test_the_board_shows_a_draft_to_its_owner_alone(club):
    asha, bruno, _ = await club.begin()
    panel = await asha.use("play")
    sale = next(move for move in panel.steps if move.startswith("sell"))
    await asha.press(panel, panel.steps[sale])
    own = await asha.use("board", text=True)
    assert f"**Asha**: {sale[-1]} point" in own
    assert "shows your draft" in own
    await asha.press(own, "Post in the channel")
    for screen in club.post, await bruno.use("board", text=True):
        assert "**Asha**: 0 points" in screen


async def test_a_waiting_panel_becomes_the_turn(club):
    asha, bruno = await club.begin(players=2)
    receipt = await asha.type("dive confirm")
    await club.wait(PAUSE)
    assert "Your turn is saved" in now_showing(club, receipt)
    await bruno.type("dive confirm")
    await club.tick()
    panel = now_showing(club, receipt)
    assert "**Bruno** dives." in panel

    club.times_taps = True  # it may have changed under her finger
    assert "very quickly" in await asha.press(panel, panel.steps["dive"])


@pytest.mark.parametrize("meanwhile", ["the token ran out", "she opened the board"])
async def test_a_panel_that_no_longer_waits_is_left_alone(club, meanwhile):
    asha, bruno = await club.begin(players=2)
    screen = await asha.type("dive confirm")
    if meanwhile == "the token ran out":
        await club.wait(15 * MINUTE)
    else:
        screen = await asha.press(screen, "Board")
    await bruno.type("dive confirm")
    await club.wait(PAUSE)
    assert now_showing(club, screen).text == screen.text
