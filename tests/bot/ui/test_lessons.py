"""/learn, as a learner meets it."""

import json
import re

import pytest

from bot.model.profiles import Bookmark
from bot.storage import profiles
from bot.times.clock import HOUR
from rules import GAMES
from rules.coaching.lessons import lesson_of
from rules.levels import Level

REAL_GAMES = [key for key, game in GAMES.items() if lesson_of(game)]
# A slow reader, who stops to find each button.
WORDS_A_MINUTE, SECONDS_A_PRESS = 150, 5


def starting(labels, start):
    return next(label for label in labels if label.removeprefix("🔒 ").startswith(start))


async def as_hinted(learner, screen):
    """One press: the one that the lesson or its hint names."""
    assert "💬" not in screen
    assert "🔄" not in screen
    for onward in {"Next ›", "Try it ›"} & set(screen.buttons):
        return await learner.press(screen, onward)
    if "Press **Confirm**" in screen:
        return await learner.press(screen, starting(screen.buttons, "Confirm"))
    screen = await learner.press(screen, "Hint")
    verb, label = re.search(r"💡 .*(Press|choose) \*\*(.+)\*\*\.", screen.text).groups()
    labels = screen.buttons if verb == "Press" else screen.options
    return await learner.press(screen, starting(sorted(labels, key=len), label))


async def follow(learner, screen, until="You are ready"):
    while until not in screen:
        screen = await as_hinted(learner, screen)
    return screen


@pytest.mark.parametrize("game", REAL_GAMES)
async def test_every_lesson_is_played_by_its_buttons_in_under_ten_minutes(club, game):
    ann = club.members[0]
    screen = await ann.use("learn", "dm", game=game)
    read, presses = set(), 0
    while "You are ready" not in screen:
        assert screen.alts
        read |= set(screen.text.splitlines())
        screen, presses = await as_hinted(ann, screen), presses + 1
    read |= set(screen.text.splitlines())
    assert {step.text for step in lesson_of(GAMES[game]).steps} <= read
    words = sum(len(re.findall(r"\w+", re.sub(r"<.*?>", "", line))) for line in read)
    minutes = words / WORDS_A_MINUTE + presses * SECONDS_A_PRESS / 60
    print(f"{game}: {words} words, {presses} presses, {minutes:.1f} minutes")
    assert minutes < 10


async def test_another_move_gets_its_reason_and_another_try(club):
    ann = club.members[0]
    screen = await follow(ann, await ann.use("learn", game="taj-mahal"), until="👉 Play the red")
    screen = await ann.press(screen, starting(screen.buttons, "Play violet"))
    assert "💬 That is your only violet card" in screen
    assert "👉 Play the red Elephant+Princess." in screen
    screen = await ann.press(screen, starting(screen.buttons, "Withdraw"))
    assert "💬 That gives you an extra card" in screen
    screen = await ann.press(screen, starting(screen.buttons, "Play red Elephant+Princess"))
    assert "**Add a white card** · 4 of 12" in screen
    assert "💬" not in screen


async def test_a_lesson_resumes_in_the_middle_of_a_move_after_a_restart_and_elsewhere(club):
    ann, ben = club.members[:2]
    screen = await follow(ann, await ann.use("learn", game="amyitis"), until="👉 Hire the Peasant")
    await ann.press(screen, "Hire Peasant")
    await club.restart()
    menu = await ann.use("learn", "dm")
    screen = await ann.press(menu, "Amyitis: step 2 of 11")
    assert "Which good do you take from the fields?" in screen
    screen = await ann.press(screen, "Undo")
    assert "Hire Peasant" in screen.buttons
    assert "1 of 11" in await ben.use("learn", game="amyitis")


async def test_a_button_from_another_step_does_nothing(club):
    ann = club.members[0]
    screen = await follow(ann, await ann.use("learn", game="botanical"), until="👉 Draw")
    old = await club.as_it_was(screen)
    small = starting(screen.buttons, "Draw small")
    await ann.press(screen, small)
    again = await ann.press(old, small)
    assert "out of date" in again
    assert "**Lay a path** · 3 of 9" in again


async def test_a_learner_can_go_back_and_skip_only_what_they_have_done(club):
    ann = club.members[0]
    screen = await follow(ann, await ann.use("learn", game="botanical"), until="**Lay a path**")
    assert "Skip ›" not in screen.buttons
    screen = await ann.press(screen, "‹ Back")
    assert "**Draw a card**" in screen
    assert "**Lay a path**" in await ann.press(screen, "Skip ›")


async def test_a_hint_can_draft_the_move_and_leaves_the_confirming(club):
    ann = club.members[0]
    screen = await ann.use("learn", game="after-the-flood")
    screen = await ann.press(await follow(ann, screen, until="👉 Send 2 workers"), "Hint")
    assert "💡 Open **Send workers**, and choose **" in screen
    screen = await ann.press(screen, "Do it for me")
    assert "2 workers to Amorites" in screen
    assert "Press **Confirm**" in screen


@pytest.mark.parametrize("game", REAL_GAMES)
async def test_a_lesson_has_no_pictures_for_someone_who_prefers_words(club, game):
    ann = club.members[0]
    await ann.use("settings", text_boards=True)
    screen = await ann.use("learn", game=game)
    while "You are ready" not in screen:
        assert not screen.files
        screen = await as_hinted(ann, screen)


async def test_a_bookmark_is_in_the_copy_of_ones_data_and_is_forgotten(club):
    ann = club.members[0]
    await ann.press(await ann.use("learn", game="amyitis"), "Next ›")
    copy = await ann.press(await ann.use("privacy"), "Send me a copy")
    assert json.loads(copy.files[0])["settings"]["lessons"]["amyitis"]["step"] == 1
    await ann.press(await ann.press(await ann.use("privacy"), "Forget me"), "Forget me")
    assert "1 of 11" in await ann.use("learn", game="amyitis")


async def test_a_game_with_no_lesson_or_no_such_game_is_refused(club):
    ann = club.members[0]
    assert "has no lesson" in await ann.use("learn", game="pearls")
    assert "Choose Taj Mahal" in await ann.use("learn", game="chess")


async def finish(club, learner, game, at=None):
    async with profiles.editing(club.manager.database, learner.id) as profile:
        steps = len(lesson_of(GAMES[game]).steps)
        profile.lessons[game] = Bookmark(step=steps, reached=steps)
    return await learner.use("learn", at, game=game)


@pytest.mark.parametrize(
    ("game", "headline", "points"),
    [
        ("taj-mahal", "Visit 2 of 12", 1 + 1 + 1),  # rice, tea and a palace
        ("amyitis", "Round 2", 2 + 2 + 1 + 2),  # water, the tile, its quality and a Palace
        ("after-the-flood", "Era 2 of 5", 3 * 2 + 13),  # three regions, three luxuries
        ("botanical", "March", 2 + 4 + 4 + 3),
    ],
)
async def test_a_lesson_runs_on_into_a_match_against_easy(club, game, headline, points):
    ann = club.members[0]
    begun = await ann.press(await finish(club, ann, game, "dm"), "Continue this game")
    await club.wait(10, step=1)
    table = await club.table(ann.actor.user.dm_channel)
    assert table.match.practice
    assert {player.holder.level for player in table.match.players[1:]} == {Level.EASY}
    assert table.state.scores[0] == points
    assert table.state.chance.seed == table.match.seed
    panel = await ann.press(begun, "Play")
    assert headline in panel
    assert panel.steps
    assert panel.text.count("📝") == len(lesson_of(GAMES[game]).advice)
    assert "New to this game?" not in panel


async def test_a_lobby_offers_the_lesson_and_the_practice_gets_a_thread_of_its_own(club):
    ann = club.members[0]
    await club.moderator.use("match create", game="amyitis")
    await club.tick()
    assert "1 of 11" in await ann.press(club.post, "Learn to play")
    assert "1 of 11" in await ann.use("learn")
    begun = await ann.press(await finish(club, ann, "amyitis"), "Start a new match")
    assert "has begun" in begun
    assert "Round 1" in await ann.press(begun, "Play")
    assert not (await club.table()).match.dealt


async def test_a_first_turn_offers_the_lesson_to_those_who_have_not_taken_it(club):
    ann, ben = await club.begin("amyitis", 2)
    panel = await ann.use("play")
    assert "New to this game?" in panel
    assert "1 of 11" in await ann.press(panel, "Learn to play")
    assert "Play" in (await finish(club, ann, "amyitis")).buttons
    assert "Learn to play" not in (await ann.use("play")).buttons
    await ann.type("pass, confirm")
    assert "Learn to play" in (await ben.use("play")).buttons
    await ben.type("pass, confirm")
    assert "Learn to play" not in (await ben.use("play")).buttons


async def test_hint_answers_from_a_lesson_unless_a_match_here_waits_or_the_lesson_was_left(club):
    ann, _ = await club.begin("amyitis", 2)
    await follow(ann, await ann.use("learn", "dm", game="taj-mahal"), until="**Play a card**")
    assert "💡 Press **Play red Elephant+Princess" in await ann.use("hint", "dm")
    assert "rated" in await ann.use("hint")
    await club.wait(HOUR)
    assert "rated" in await ann.use("hint", "dm")


async def test_a_bookmark_that_a_changed_lesson_no_longer_fits_still_opens(club):
    ann = club.members[0]
    async with profiles.editing(club.manager.database, ann.id) as profile:
        profile.lessons["amyitis"] = Bookmark(step=1, draft=("hire priest 1",), reached=1)
        profile.lessons["botanical"] = Bookmark(step=99, reached=99)
    assert "Try it ›" in (await ann.use("learn", game="amyitis")).buttons
    assert "You are ready" in await ann.use("learn", game="botanical")
