"""The second tap of a double tap lands on whatever has just appeared, and must do no harm."""

import pytest

from bot.model.match import Status
from tests.bot.ui.test_typing import begin, draft

ASKED = "That tap came very quickly"


async def after(club, seconds, member, screen, label):
    club.times_taps = True
    club.clock.time += seconds
    return await member.press(screen, label)


async def open_panel(club, member):
    return await after(club, 60, member, club.post, "Play")


@pytest.mark.parametrize(("game", "move"), [("taj-mahal", "withdraw"), ("botanical", "draw small")])
@pytest.mark.parametrize("seconds", [0.3, 1.4])
async def test_a_final_step_on_a_new_panel_asks_first_and_only_once(club, game, move, seconds):
    asha, *_ = await begin(club, game)
    panel, before = await open_panel(club, asha), (await club.table()).saved
    assert panel.steps[move].startswith("🔒")
    question = await after(club, seconds, asha, panel, panel.steps[move])
    assert ASKED in question
    assert "Undo" in question.buttons
    assert ((await club.table()).saved, await draft(club)) == (before, [move])
    assert "aved" in await after(club, 0.2, asha, question, "Confirm")


async def test_a_final_step_that_had_time_to_be_read_takes_one_press(club):
    asha, *_ = await begin(club, "botanical")
    panel = await open_panel(club, asha)
    assert "Saved" in await after(club, 1.6, asha, panel, panel.steps["draw small"])


async def test_someone_who_was_asked_and_went_away_is_asked_again_next_time(club):
    asha, *_ = await begin(club, "botanical")
    for _ in range(2):
        panel = await open_panel(club, asha)
        question = await after(club, 0.3, asha, panel, panel.steps["draw small"])
        assert ASKED in question
        await after(club, 5, asha, question, "Undo")


@pytest.mark.parametrize(("seconds", "saved"), [(0.3, False), (1, True)])
async def test_a_double_tap_on_a_step_does_not_confirm_it(club, seconds, saved):
    asha, *_ = await begin(club, "amyitis")
    panel = await open_panel(club, asha)
    panel = await after(club, 5, asha, panel, panel.steps["pass"])
    answer = await after(club, seconds, asha, panel, "Confirm")
    assert (ASKED not in answer, await club.awaited() is not asha) == (saved, saved)


async def test_a_stray_tap_does_not_answer_are_you_sure(club):
    await begin(club, "amyitis")
    club.times_taps = True
    question = await club.moderator.use("match end")
    assert ASKED in await after(club, 0.3, club.moderator, question, "End the match")
    assert (await club.table()).match.status is Status.RUNNING
    match_id = (await club.table()).match.id
    await after(club, 0.3, club.moderator, question, "End the match")
    assert not (await club.manager.look(match_id)).match.open


async def test_a_double_tap_on_the_answer_does_not_say_that_nothing_happened(club):
    asha, *_ = await begin(club, "amyitis")
    await asha.type("pass, confirm")
    question = await asha.use("resign")
    on_her_phone = question.stored.components
    assert "You have resigned" in await after(club, 5, asha, question, "Resign")
    question.stored.components = on_her_phone
    assert "Only the first tap counted" in await after(club, 0.2, asha, question, "Resign")


async def test_one_members_taps_do_not_hold_up_anothers(club):
    asha, bruno, _ = await begin(club, "botanical")
    panel = await open_panel(club, asha)
    await open_panel(club, bruno)
    assert "Saved" in await after(club, 0.1, asha, panel, panel.steps["draw small"])
