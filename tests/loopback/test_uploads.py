"""What the real process uploads: each icon once, and no picture that a panel has already."""

from render import every_icon
from tests.loopback.process import Bot, until
from tests.loopback.stand_in import serving

HERE = 301


async def first_panel(discord, bot):
    players = {"player1": 1, "player2": 2, "player3": 3}
    await discord.slash(1, HERE, "match create", game="taj-mahal", **players)
    await until(bot.owes_nothing)
    user_id = bot.match(HERE).awaited_id
    return user_id, await discord.slash(user_id, HERE, "play")


async def test_only_the_icons_that_discord_lacks_are_uploaded(tmp_path):
    async with serving() as discord:
        held = discord.world.emoji
        first, second, *others = held.values()
        discord.world.remove(first)
        discord.world.remove(second)
        async with Bot(discord, tmp_path) as bot:
            await until(lambda: len(held) == len(every_icon()))
            await first_panel(discord, bot)
        *kept, new, _ = held.values()
        assert kept == others
        assert f"<:seat_1:{new.id}>" in discord.posts[HERE][0].text


async def test_words_stand_alone_if_discord_takes_no_icons(tmp_path):
    async with serving() as discord:
        fault = discord.inject("/emojis", 403, times=10)
        async with Bot(discord, tmp_path) as bot:
            _, panel = await first_panel(discord, bot)
            assert "●" in discord.posts[HERE][0].text
            assert not any("emoji" in control for control in panel.controls.values())
            assert fault.hits == 1
            assert "icons are not uploaded" in bot.output


async def test_a_panel_keeps_the_picture_that_has_not_changed_unless_discord_refuses(tmp_path):
    async with serving() as discord, Bot(discord, tmp_path) as bot:
        user_id, _ = await first_panel(discord, bot)
        alone = await discord.slash(user_id, HERE, "hand")
        before = discord.uploaded
        panel = await discord.press(user_id, alone, "Play")
        hand, court = panel.message.attachments
        assert alone.message.attachments == [hand]
        assert discord.uploaded - before == discord.world.attachments[court].size

        alone = await discord.slash(user_id, HERE, "hand")
        discord.inject("/messages/@original", 400, code=50035)
        afresh = await discord.press(user_id, alone, "Play")
        assert len(set(afresh.message.attachments) - set(alone.message.attachments)) == 2
        assert "not delivered" not in bot.output
