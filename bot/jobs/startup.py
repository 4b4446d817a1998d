"""What the bot remembers from one start to the next about the commands that it has published."""

from collections.abc import Awaitable, Callable

from bot.matches.manager import Manager
from bot.storage import facts


async def publish_commands(
    manager: Manager, digest: str, publish: Callable[[], Awaitable[object]]
) -> None:
    """Discord limits command updates, so they are sent only when something has changed."""
    if digest != await facts.recall(manager.reader, "commands", ""):
        await publish()
        async with manager.database.transaction() as db:
            await facts.remember(db, "commands", digest)
