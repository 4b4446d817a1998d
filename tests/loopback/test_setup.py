"""/setup and its self-test, in the real process, with just the permissions of the bot's invite."""

import pytest
from discord import Permissions

from bot.demo.standin.rate_limits import OPEN_THREAD, Limit
from bot.demo.standin.records import BOT_ID, Channel, ChannelType, Flag, Overwrite, Role
from bot.ui.channels.permissions import ASKED_FOR
from tests.loopback.process import Bot, until
from tests.loopback.stand_in import SERVER, TOKEN, Seen, serving

HALL, BOT_ROLE, MODERATOR = 300300, 77, 123456789
EVERY_CHECK = 9


@pytest.fixture
async def discord(tmp_path, monkeypatch):
    async with serving() as discord:
        monkeypatch.setattr(discord.world, "_uploads", tmp_path)  # so that the report is kept
        discord.world.put(Role(BOT_ROLE, SERVER, "Longtable", ASKED_FOR.value))
        discord.world.servers[SERVER].members[BOT_ID] = [BOT_ROLE]
        yield discord


def deny(discord, **permissions):
    hall = discord.channel(HALL)
    hall.overwrites[BOT_ID] = Overwrite(deny=Permissions(**permissions).value)
    discord.world.put(hall)


async def press(discord, seen, *labels):
    for label in labels:
        seen = await finished(discord, await discord.press(MODERATOR, seen, label))
    return seen


async def finished(discord, seen):
    """The test's first reply only says that it is running."""
    messages, reply_id = discord.world.messages, seen.message.id
    await until(lambda: Seen(messages[reply_id]).controls)
    return Seen(messages[reply_id])


async def self_test(discord, *answers, at=HALL):
    seen = await discord.slash(MODERATOR, at, "setup")
    return await press(discord, seen, "Test everything", *answers)


def litter(discord):
    world = discord.world
    posts = [each for each in world.messages.values() if not each.flags & Flag.EPHEMERAL]
    threads = [each for each in world.channels.values() if each.is_thread]
    return [*posts, *threads, *(e for e in world.emoji.values() if e.name.startswith("test"))]


def report_in(discord, seen):
    (file_id,) = seen.message.attachments
    return discord.world.file(file_id).read_text()


async def test_the_self_test_passes_clears_up_and_reports_nothing_private(discord, tmp_path):
    discord.channel(HALL)
    async with Bot(discord, tmp_path):
        question = await self_test(discord)
        assert "notification" in question.text
        (dm,) = discord.posts[MODERATOR]
        assert dm.message.attachments, "it was edited into a card, as a turn's DM is"
        await press(discord, question, "Yes")  # and again below, as a slow phone would
        summary = await press(discord, question, "Yes", "Yes", "I can't tell")
    assert summary.text.count("✅") == EVERY_CHECK
    assert "Every test passed" in summary.text
    assert litter(discord) == []
    report = report_in(discord, summary)
    assert report.count(": passed") == EVERY_CHECK
    assert "icon_shown: I can't tell" in report
    for private in (TOKEN, MODERATOR, HALL, SERVER, BOT_ID, "user", "games"):
        assert str(private) not in report


async def test_each_failure_gets_the_remedy_that_its_code_proves(discord, tmp_path):
    deny(discord, attach_files=True, create_private_threads=True, manage_threads=True)
    discord.world.quarantined = True
    discord.inject("/emojis$", 400, code=50138, times=2)
    async with Bot(discord, tmp_path):
        summary = await self_test(discord, "No", "Yes")
    failures = [line for line in summary.text.splitlines() if line.startswith("❌")]
    remedies = [
        "**Attach Files**",
        "**Create Private Threads**",
        "Discord has stopped my DMs",
        "error 50138",
        "**Manage Threads**",
        "Pictures are hard to read",
    ]
    assert all(remedy in line for remedy, line in zip(remedies, failures, strict=True))
    assert "Every test passed" not in summary.text
    assert [thread.archived for thread in litter(discord)] == [True, True]
    assert "dm: error 20026" in report_in(discord, summary)


async def test_a_spent_bucket_and_a_refused_edit_fail_only_their_own_checks(discord, tmp_path):
    discord.channel(HALL)
    discord.world.refuses_files_in_edits = True
    discord.rate_limits.by_route[OPEN_THREAD] = Limit(2, 300)
    async with Bot(discord, tmp_path):
        summary = await self_test(discord, "Yes", "Yes", "Yes")
        files = discord.world.attachments.values()
        await until(lambda: any(file.name.endswith(".txt") for file in files))
    unknown = "Discord answered with error 50035. If that happens again, please report it."
    assert [line for line in summary.text.splitlines() if line.startswith("❌")] == [
        f"❌ Add a picture to a private reply. {unknown}",
        f"❌ Add a picture to a post. {unknown}",
        "❌ Open a private thread. Discord limits how often I may do that. Try again later.",
    ]
    assert litter(discord) == []


async def test_a_forum_is_set_up_and_tested_with_no_litter_and_no_idle_advice(discord, tmp_path):
    discord.world.put(Channel(HALL, ChannelType.FORUM, "tables", SERVER))
    discord.channel(1)
    async with Bot(discord, tmp_path):
        seen = await discord.slash(MODERATOR, 1, "setup", hall=str(HALL))
        done = await press(discord, seen, "Next", "Moderators")
        assert "All set" in done.text
        assert "tags" not in done.text
        opening, standing, news = litter(discord)
        assert "New game" in Seen(standing).buttons
        summary = await press(discord, done, "Test everything", "Yes", "Yes", "Yes")
    assert "Every test passed" in summary.text
    assert [each.id for each in litter(discord)] == [opening.id, standing.id, news.id]


async def test_setup_names_a_missing_permission_until_it_is_given(discord, tmp_path):
    deny(discord, create_public_threads=True)
    async with Bot(discord, tmp_path):
        seen = await discord.slash(MODERATOR, HALL, "setup")
        seen = await press(discord, seen, "Use this channel", "Next", "Moderators")
        assert "❌ I need **Create Public Threads**" in seen.text
        assert "All set" not in seen.text
        deny(discord)
        assert "All set" in (await press(discord, seen, "Check again")).text


async def test_a_locked_thread_is_reported_though_the_bot_could_post_in_it(discord, tmp_path):
    discord.channel(HALL)
    async with Bot(discord, tmp_path) as bot:
        players = {"game": "taj-mahal", "player1": 1, "player2": 2, "player3": 3}
        await discord.slash(1, HALL, "match create", thread="True", **players)
        (thread,) = discord.world.threads_of(discord.channel(HALL))
        await until(bot.owes_nothing)
        thread.locked = True
        discord.world.put(thread)
        await discord.slash(1, thread.id, "match pause")
        await until(lambda: bot.match(thread.id).trouble == "locked")
