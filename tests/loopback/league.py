"""A league of one round at tables of two, in the real process."""

from collections import Counter

HOME, ELSEWHERE = 301, 302


async def enter(discord, entrants):
    options = {"game": "amyitis", "name": "Cup", "table": "2", "rounds": "1"}
    await discord.slash(1, HOME, "league create", **options)
    for user_id in range(1, entrants + 1):
        assert "You have joined" in (await discord.slash(user_id, HOME, "league join")).text


def is_open(discord, bot):
    return any("Round 1" in post.text for post in discord.posts[HOME]) and bot.owes_nothing()


def assert_each_table_is_open_once(discord, bot, tables):
    threads = [each for each in discord.world.channels.values() if each.parent_id == HOME]
    names = [f"Cup · Round 1, table {number}" for number in range(1, tables + 1)]
    assert [thread.name for thread in threads] == names
    assert bot.query("SELECT count(*) FROM matches WHERE channel_id != ?", ELSEWHERE) == [(tables,)]
    seated = Counter(user for thread in threads for user in bot.match(thread.id).people)
    assert seated == Counter(range(1, 2 * tables + 1))
    for thread in threads:
        assert set(bot.match(thread.id).people) <= set(thread.members)
        assert len(discord.posts[thread.id]) == 1
    assert sum("Round 1" in post.text for post in discord.posts[HOME]) == 1
    assert "Traceback" not in bot.output, bot.output
