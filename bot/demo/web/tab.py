"""One open tab: its socket, and doing what it asks."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

import msgspec
from aiohttp import WSMsgType, web

from bot.actions.club.tables import usual_size
from bot.demo import club
from bot.demo.hosting import OpenMatch
from bot.demo.standin.chat.drafts import Upload
from bot.demo.standin.errors import Declined, Refused
from bot.demo.standin.records import Json
from bot.demo.standin.server import StandIn
from bot.demo.tables import Tables
from bot.demo.timekeeper import Timekeeper
from bot.demo.web import requests, views
from bot.demo.web.feed import Feed
from bot.demo.web.member import Member
from bot.times.clock import HOUR
from rules import GAMES
from rules.game import AnyGame

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Demo:
    stand_in: StandIn
    tables: Tables
    timekeeper: Timekeeper


class _Request(msgspec.Struct):
    number: int
    action: msgspec.Raw


class Tab:
    def __init__(self, demo: Demo, socket: web.WebSocketResponse) -> None:
        self._demo = demo
        self._world = demo.stand_in.world
        self._socket = socket
        self._feed = Feed(self._world)

    async def serve(self) -> None:
        self._world.watchers.append(self._feed.notice)
        tasks = {asyncio.create_task(self._send_news())}
        try:
            async for frame in self._socket:
                if frame.type is WSMsgType.TEXT:
                    tasks.add(task := asyncio.create_task(self._answer(frame.data)))
                    task.add_done_callback(tasks.discard)
        finally:
            self._world.watchers.remove(self._feed.notice)
            for task in tasks:
                task.cancel()

    async def _send_news(self) -> None:
        with suppress(ConnectionError):
            while True:
                news = await self._feed.next()
                await self._socket.send_json(news | {"ahead": self._demo.timekeeper.ahead})

    async def _answer(self, text: str) -> None:
        reply: Json = {}
        try:
            request = msgspec.json.decode(text, type=_Request)
            reply["number"] = request.number
            kinds = requests.Anywhere | requests.InChannel
            action = msgspec.json.decode(request.action, type=kinds, strict=False)
            if isinstance(action, requests.InChannel):
                reply["result"] = await self._in_channel(action)
            else:
                reply["result"] = await self._anywhere(action)
        except Declined as reason:
            reply["error"] = str(reason)
        except Refused as refusal:
            reply["error"] = f"Discord would refuse that: {refusal}."
        except msgspec.DecodeError as error:
            reply["error"] = f"The demo cannot take that: {error}."
        except Exception:
            logger.exception("A request from the page failed")
            reply["error"] = "Something went wrong in the demo. Its terminal says what."
        self._feed.reply(reply)

    async def _anywhere(self, action: requests.Anywhere) -> object:
        match action:
            case requests.Visit(user_id, channel_id, message_id):
                known = user_id if user_id in club.MEMBER_IDS else club.MODERATOR_ID
                self._feed.visit(known, channel_id, message_id)
            case requests.Games():
                return [await self._offer(game) for game in GAMES.values()]
            case requests.Start(key, alone):
                if key not in GAMES:
                    raise Declined(f"There is no game {key}.")
                computers = usual_size(GAMES[key].player_counts) - 1 if alone else 0
                return _where_to_go(await self._demo.tables.start_match(GAMES[key], computers))
            case requests.Wind(hours):
                await self._demo.timekeeper.wind(hours * HOUR)
            case requests.ClearTray():
                for notification in list(self._world.notifications.values()):
                    self._world.remove(notification)
            case requests.Settings():
                self._change_settings(action)
        return None

    async def _in_channel(self, action: requests.InChannel) -> object:
        user_id, channel = self._feed.user_id, self._feed.channel
        if channel is None:
            raise Declined("That channel is gone, or you may not see it.")
        member = Member(self._demo.stand_in, user_id, channel)
        match action:
            case requests.Earlier(before):
                return views.history(self._world, user_id, channel, before)
            case requests.Say(text):
                member.say(text)
            case requests.Run(command, options):
                return {"took": (await member.run(command, options)).took}
            case requests.Suggest(command, options, focused):
                return await member.suggest(command, options, focused)
            case requests.Press(message_id, custom_id, values):
                pressed = await member.press(message_id, custom_id, values)
                return {"took": pressed.took, "modal": pressed.modal}
            case requests.Submit(message_id, custom_id, typed, files):
                uploads = {key: Upload(*file) for key, file in files.items()}
                await member.submit(message_id, custom_id, {**typed, **uploads})
            case requests.Delete(message_id):
                member.delete(message_id)
            case requests.OpenThread():
                return {"channel": str(member.open_thread(action).id)}
            case requests.EditThread(archived, locked):
                member.edit_thread(archived, locked)
            case requests.Permit():
                member.permit(action)
            case requests.DeleteChannel():
                member.delete_channel()
        return None

    async def _offer(self, game: AnyGame) -> Json:
        matches = await self._demo.tables.of(game)
        return {
            "key": game.key,
            "title": game.title,
            "credit": str(game.credit),
            "stored": _where_to_go(matches[-1]) if matches else None,
        }

    def _change_settings(self, asked: requests.Settings) -> None:
        world = self._world
        user, server = world.users[self._feed.user_id], world.servers[club.SERVER_ID]
        if asked.notifies_all is not None:
            if user.id != club.MODERATOR_ID:
                raise Declined("Only the moderator can change the server's settings.")
            server.notifies_all = asked.notifies_all
        if asked.accepts_dms is not None:
            user.accepts_dms = asked.accepts_dms
        if asked.locale in views.LOCALES:
            user.locale = asked.locale
        if asked.on_server:
            server.members[user.id] = club.roles_of(user.id)
        elif asked.on_server is not None:
            if user.id == club.MODERATOR_ID:
                raise Declined("The moderator cannot leave the server.")
            server.members.pop(user.id, None)
        world.put(user)
        world.put(server)


def _where_to_go(match: OpenMatch) -> Json:
    """Who to be, and where, for it to be your turn."""
    return {"user": str(match.awaited_id or club.MODERATOR_ID), "channel": str(match.channel_id)}
