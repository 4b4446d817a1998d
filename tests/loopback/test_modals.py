import signal

from tests.loopback.process import Bot
from tests.loopback.stand_in import serving
from tests.loopback.turns import HERE, PLAYERS


async def test_a_modal_that_is_open_during_a_kill_still_works(tmp_path):
    async with serving() as discord, Bot(discord, tmp_path) as bot:
        await discord.slash(1, HERE, "match create", **PLAYERS)
        opened = await discord.press(1, await discord.slash(1, HERE, "notes"), "Add a line")
        await bot.stop(signal.SIGKILL)
        await bot.start()
        assert "keep the monk" in (await discord.submit(opened, "keep the monk")).text
        match = bot.match(HERE)
        assert match.players[match.seat_of(1)].notes == "keep the monk"
