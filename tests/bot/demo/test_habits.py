"""The stand-in's awkward habits: rate limits, hidden channels, lost sessions and rare refusals."""

import asyncio

import aiohttp
import discord
import pytest
from discord import Permissions

from bot.demo import club
from bot.demo.standin import commands, payloads, rate_limits
from bot.demo.standin.gateway import Op
from bot.demo.standin.rate_limits import Limit, RateLimits, TooFast
from bot.demo.standin.records import Overwrite, Role
from tests.bot.demo.helpers import BASIL, picture, refused
from tests.loopback.process import until

VIEW = Permissions(view_channel=True).value


@pytest.fixture
async def session(stand_in):
    headers = {"Authorization": f"Bot {stand_in.token}"}
    async with aiohttp.ClientSession(stand_in.world.address, headers=headers) as session:
        yield session


def refusal(limits, route, resource="1", is_global=True):
    with pytest.raises(TooFast) as caught:
        limits.count(route, resource, is_global)
    return caught.value.headers["X-RateLimit-Scope"], caught.value.body["retry_after"]


def test_the_fifty_first_request_in_a_second_must_wait_unless_it_answers_an_interaction():
    now = 0
    limits = RateLimits(lambda: now)
    for channel in range(50):
        limits.count(rate_limits.SEND, str(channel), True)
    assert refusal(limits, rate_limits.SEND, "another") == ("global", 1)
    assert limits.count("POST /webhooks/{application}/{token}", "token", False)
    now = 1
    assert limits.count(rate_limits.SEND, "another", True)


def test_a_shared_limit_refuses_though_the_routes_own_bucket_has_room():
    now = 0
    limits = RateLimits(lambda: now)
    for now in range(10):  # noqa: B007
        assert limits.count(rate_limits.EDIT_CHANNEL, "1", True)["X-RateLimit-Remaining"] == "4"
    assert refusal(limits, rate_limits.EDIT_CHANNEL) == ("shared", 591)


async def test_threads_have_a_long_window_in_each_channel(stand_in, session):
    now = 0
    stand_in.rate_limits = RateLimits(lambda: now)

    async def open_thread(game):
        path = f"/api/channels/{club.GAME_CHANNEL_IDS[game]}/threads"
        answer = await session.post(path, json={"name": "Table", "type": 11})
        told = (answer.headers[f"X-RateLimit-{name}"] for name in ("Remaining", "Reset-After"))
        return answer.status, *map(float, told), answer.headers.get("X-RateLimit-Scope")

    assert await open_thread("amyitis") == (201, 49, 300, None)
    now = 100
    for _ in range(49):
        await open_thread("amyitis")
    assert await open_thread("amyitis") == (429, 0, 200, "user")
    assert await open_thread("botanical") == (201, 49, 300, None)
    now = 300
    assert await open_thread("amyitis") == (201, 49, 300, None)


async def test_a_test_can_narrow_a_bucket_and_a_refusal_has_headers_too(stand_in, session):
    stand_in.rate_limits.by_route[rate_limits.SEND] = Limit(1, 60)
    first, second = [await session.post("/api/channels/1/messages", json={}) for _ in range(2)]
    assert (first.status, first.headers["X-RateLimit-Remaining"]) == (404, "0")
    assert (second.status, (await second.json())["global"]) == (429, False)


async def test_a_channel_that_the_bot_cannot_view_is_obfuscated_until_it_can(world, client):
    channel, server = club.channel_for(world, "amyitis"), client.guilds[0]
    channel.overwrites[club.BOT_ROLE_ID] = Overwrite(deny=VIEW)
    world.put(channel)
    await until(lambda: server.get_channel(channel.id).name == "___hidden___")
    assert not server.get_channel(channel.id).permissions_for(server.default_role).view_channel
    assert payloads.channel_for_bot(world, channel)["flags"] == 1 << 17

    everything = Permissions(administrator=True).value
    world.put(Role(club.BOT_ROLE_ID, club.SERVER_ID, "Longtable", everything))
    await until(lambda: server.get_channel(channel.id).name == "amyitis")


@pytest.mark.parametrize(("seconds_down", "begins_with"), [(59, Op.RESUME), (61, Op.IDENTIFY)])
async def test_a_connection_can_be_resumed_for_a_minute(
    stand_in, world, session, seconds_down, begins_with
):
    async def connect(op, **data):
        async with session.ws_connect("/gateway") as socket:
            await socket.receive_json()
            await socket.send_json({"op": op, "d": {"token": stand_in.token} | data})
            return await socket.receive_json()

    world.now = lambda: 0
    ready = await connect(Op.IDENTIFY, intents=1)
    await until(lambda: not stand_in.gateway.ready.is_set())
    world.now = lambda: seconds_down
    answer = await asyncio.wait_for(
        connect(Op.RESUME, session_id=ready["d"]["session_id"], seq=1), 30
    )
    assert answer["op"] == (Op.DISPATCH if begins_with is Op.RESUME else Op.INVALID_SESSION)


async def test_a_quarantined_bot_sends_no_dm_but_still_posts(world, client, channels):
    dm = await client.create_dm(discord.Object(BASIL))
    world.quarantined = True
    with refused(20026):
        await dm.send("Hello")
    with refused(20026):
        await client.create_dm(discord.Object(club.MODERATOR_ID))
    assert (await channels["general"].send("Hello")).content == "Hello"


async def test_an_edit_that_adds_a_file_can_be_refused(world, channels):
    world.refuses_files_in_edits = True
    message = await channels["general"].send(file=picture())
    with refused(50035):
        await message.edit(attachments=[picture()])
    assert (await message.edit(content="Words")).content == "Words"


async def test_a_sync_may_not_leave_out_an_entry_point_command(world, client):
    commands.add_entry_point(world)
    with refused(50240):
        await discord.app_commands.CommandTree(client).sync()
