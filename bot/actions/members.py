"""What follows a member from one request to the next: a half-asked command."""

from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.refusals import Refusal
from bot.storage import unfinished
from bot.storage.unfinished import Options
from rules.text import tr

__all__ = ["Options", "keep_options", "take_options"]

OUT_OF_DATE = tr("That question is out of date, so nothing was done. Use the command again.")


async def keep_options(manager: Manager, member: Member, options: Options) -> int:
    """Until the member has said which match they meant. Returns a ticket, or 0 for no options."""
    if not options:
        return 0
    async with manager.database.transaction() as db:
        return await unfinished.keep(db, member.id, options)


async def take_options(manager: Manager, member: Member, ticket: int) -> Options:
    if not ticket:
        return {}
    async with manager.database.transaction() as db:
        options = await unfinished.take(db, member.id, ticket)
    if options is None:
        raise Refusal(OUT_OF_DATE)
    return options
