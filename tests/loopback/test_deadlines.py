"""The real process, editing the deadline on a post."""

from tests.loopback.process import Bot, until
from tests.loopback.stand_in import serving

GAMES = 301
PLAYERS = {"game": "taj-mahal", "player1": 1, "player2": 2, "player3": 3}


async def test_a_post_loses_its_deadline_and_keeps_its_pictures(tmp_path):
    async with serving() as discord:
        discord.channel(GAMES)
        async with Bot(discord, tmp_path) as bot:
            await discord.slash(1, GAMES, "match create", options="clock=steady", **PLAYERS)
            await until(bot.owes_nothing)
            [first] = discord.posts[GAMES]
            assert "<t:" in first.text
            pictures = list(first.message.attachments)
            assert pictures
            await discord.slash(1, GAMES, "match skip")
            await until(lambda: bot.match(GAMES).post_id != first.message.id and bot.owes_nothing())
            first, *_, latest = discord.posts[GAMES]
            assert "<t:" in latest.text
            assert "<t:" not in first.text
            assert first.message.attachments == pictures
