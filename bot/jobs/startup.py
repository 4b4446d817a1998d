"""What the bot remembers from one start to the next about the commands that it has published."""

import json
from collections.abc import Awaitable, Callable

from bot.matches.manager import Manager
from bot.storage import facts

Ids = dict[str, int]


async def publish_commands(
    manager: Manager, digest: str, publish: Callable[[], Awaitable[Ids]]
) -> Ids:
    """Returns their ids. Discord limits updates, so they are sent only after a change."""
    ids: Ids = json.loads(await facts.recall(manager.reader, "command ids", "{}"))
    if not ids or digest != await facts.recall(manager.reader, "commands", ""):
        ids = await publish()
        async with manager.database.transaction() as db:
            await facts.remember(db, "commands", digest)
            await facts.remember(db, "command ids", json.dumps(ids))
    return ids
