"""Noting who can view the channels where matches are played.

Deleting a hidden channel must not show everyone its wins and ratings. It can happen while the bot
is stopped, so the roles are noted beforehand.
"""

from collections.abc import Callable, Iterable

from bot.matches.manager import Manager
from bot.model.match import Match
from bot.model.secrecy import audience
from bot.storage import matches, results, servers

LookUp = Callable[[int], list[int] | None]  # as `Sender.viewers`


async def note_match(manager: Manager, look_up: LookUp, match: Match) -> None:
    if match.server_id:
        await _note(manager, look_up, match.server_id, [audience(match)])


async def note_finished(manager: Manager, look_up: LookUp, server_id: int) -> None:
    await _note(manager, look_up, server_id, await results.audiences(manager.reader, server_id))


async def note_all(manager: Manager, look_up: LookUp, server_id: int) -> None:
    playing = await matches.open_on_server(manager.reader, server_id)
    await _note(manager, look_up, server_id, set(map(audience, playing)))
    await note_finished(manager, look_up, server_id)


async def _note(manager: Manager, look_up: LookUp, server_id: int, channels: Iterable[int]) -> None:
    noted = (await servers.config(manager.reader, server_id)).viewers
    everyone = [server_id]  # which is also the id of @everyone
    changed = {
        channel_id: roles
        for channel_id in channels
        if (roles := look_up(channel_id)) is not None
        if roles != noted.get(channel_id, everyone)
    }
    if changed:
        async with servers.editing(manager.database, server_id) as config:
            config.viewers |= changed
