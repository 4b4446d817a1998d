"""The whole demo with the real bot, through the socket that its page uses."""

import asyncio
import lzma
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp
import pytest

from bot.demo import club
from bot.demo.folder import Folder
from bot.demo.stage import staged
from bot.demo.standin.address import listen
from bot.storage import upkeep
from rules import GAMES
from tests.bot.demo.helpers import AMBER, BASIL, CORAL
from tests.bot.demo.tab import Tab

TAJ_MAHAL = club.GAME_CHANNEL_IDS["taj-mahal"]


class StagedTab(Tab):
    def __init__(self, demo, socket):
        super().__init__(socket)
        self.demo, self.world = demo, demo.stand_in.world


@asynccontextmanager
async def open_tab(database):
    folder = Folder(database)
    upkeep.migrate(database)
    folder.prepare(is_new=False)
    async with (
        staged(database, folder, listen()) as demo,
        aiohttp.ClientSession(demo.stand_in.world.address) as session,
        session.ws_connect("/socket") as socket,
    ):
        yield StagedTab(demo, socket)


@pytest.fixture(autouse=True)
def nothing_goes_wrong(caplog):
    yield
    assert [record.getMessage() for record in caplog.get_records("call")] == []


@pytest.fixture
def database(tmp_path):
    return tmp_path / "demo.sqlite3"


@pytest.fixture
async def tab(database):
    async with open_tab(database) as tab:
        yield tab


async def test_a_hand_is_sent_only_to_its_owner_and_survives_a_restart(database):
    async with open_tab(database) as tab:
        way_in = await tab.ask("start", game="taj-mahal", alone=False)
        assert way_in == {"user": str(AMBER), "channel": str(TAJ_MAHAL)}
        await tab.ask("visit", **way_in)
        await tab.press_play()
        panel, before = tab.last, list(tab.messages)

        await tab.visit(BASIL, TAJ_MAHAL)
        assert list(tab.messages) == before[:-1]
        assert await tab.ask("delete", message=panel["id"]) == "That message is gone."
        assert "Missing Permissions" in await tab.ask("delete", message=before[0])
        in_a_thread = await tab.ask("start", game="taj-mahal", alone=True)
        assert tab.world.channels[int(in_a_thread["channel"])].parent_id == TAJ_MAHAL

    async with open_tab(database) as tab:
        await tab.ask("visit", **way_in)
        assert tab.messages[panel["id"]]["attachments"] != []
        assert list(tab.messages)[:-1] == before  # and the thread's notice
        assert (await tab.ask("games"))[0]["stored"] == in_a_thread


async def test_a_wound_day_counts_towards_a_turn_limit_and_is_remembered(database):
    async with open_tab(database) as tab:
        await tab.visit(AMBER, TAJ_MAHAL)
        players = {"player1": "Amber", "player2": "Basil", "player3": "Coral"}
        options = {"game": "taj-mahal", "options": "seating=listed limit=1d overdue=skip"}
        await tab.ask("run", command="match create", options=players | options)
        await tab.ask("wind", hours=1)
        assert (await tab.ask("games"))[0]["stored"]["user"] == str(AMBER)
        await tab.ask("wind", hours=24)
        assert (await tab.ask("games"))[0]["stored"]["user"] == str(BASIL)
        assert str(BASIL) in {each["user"] for each in tab.overview["tray"]}
    assert Folder(database).notes.ahead == 25 * 3600


async def test_a_database_of_the_first_release_opens_with_its_matches(database):
    released = Path(__file__).with_name("demo-of-1.0.0.xz")
    database.write_bytes(lzma.decompress(released.read_bytes()))
    for _ in range(2):
        async with open_tab(database) as tab:
            offers = {offer["key"]: offer["stored"] for offer in await tab.ask("games")}
            for key in ("taj-mahal", "amyitis", "after-the-flood", "botanical"):
                await tab.ask("visit", **offers[key])
                assert len(tab.messages) == 1
                assert GAMES[key].title in tab.words
                assert "carries on" in tab.words
    async with open_tab(database) as tab:
        await tab.visit(AMBER, TAJ_MAHAL)
        await tab.press_play()
        assert "lt:step:" in str(tab.last["components"])


async def test_a_member_sees_and_does_only_what_discord_would_let_them(tab):
    named = {channel.name: channel.id for channel in tab.world.channels.values()}
    await tab.visit(BASIL, named["moderators"])
    assert "may not see it" in await tab.ask("say", text="Hello")
    assert "moderators" not in [channel["name"] for channel in tab.overview["channels"]]
    await tab.visit(BASIL, named["news"])
    assert "Missing Permissions" in await tab.ask("say", text="Hello")

    await tab.visit(BASIL, named["general"])
    assert "Missing Permissions" in await tab.ask("deletechannel")
    assert "Only the moderator" in await tab.ask("settings", notifies_all=True)
    assert "1 to 2,000 characters" in await tab.ask("say", text="x" * 2001)
    assert "cannot take that" in await tab.ask("wind", hours=10**6)
    await tab.ask("say", text="Hello @coral")

    for channel_id, mentions in ((named["news"], 1), (named["general"], 0)):
        await tab.visit(CORAL, channel_id)
        assert sum(channel["mentions"] for channel in tab.overview["channels"]) == mentions


async def test_only_the_demos_own_page_is_answered(tab):
    port = tab.demo.stand_in.port

    async def status(path, **headers):
        async with session.get(path, headers=headers) as answer:
            return answer.status

    async with aiohttp.ClientSession(tab.world.address) as session:
        assert await status("/") == await status("/", Host=f"localhost:{port}") == 200
        assert await status("/", Host=f"elsewhere.invalid:{port}") == 403
        assert await status("/api/users/@me") == 401
        for origin in ("http://elsewhere.invalid", f"http://127.0.0.1:{port + 1}", "null"):
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await session.ws_connect("/socket", origin=origin)
        covers = [status(f"/covers/{key}.jpg") for key in ("amyitis", "chess")]
        assert await asyncio.gather(*covers) == [200, 404]
