"""Which match an actor means, and what they may do to it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.actors import Actor, Member
from bot.model.match import Match, Status
from bot.model.placeholders import person
from bot.model.refusals import Refusal
from bot.model.servers import Config
from bot.storage import matches, servers


async def in_channel(manager: Manager, member: Member) -> Match | None:
    return await matches.in_channel(manager.reader, member.channel_id)


async def find(manager: Manager, actor: Actor, match_id: str | None) -> str:
    """In a DM, the match meant may be the one that awaits the user."""
    if match_id is not None:
        return match_id
    assert isinstance(actor, Member), "only a member stands anywhere"
    match = await in_channel(manager, actor)
    if actor.server_id is None and not (match and match.open):
        theirs = await matches.played_by(manager.reader, actor.id)
        waiting = [match for match in theirs if match.awaited_id == actor.id]
        if len(waiting or theirs) == 1:
            return (waiting or theirs)[0].id
    if match is None:
        raise Refusal(
            "There is no match here. /games lists yours, a moderator starts one with "
            "/match create, and /practice starts one against computers."
        )
    return match.id


async def look(manager: Manager, member: Member, match_id: str | None) -> Table:
    return await manager.look(await find(manager, member, match_id))


async def look_dealt(manager: Manager, member: Member, match_id: str | None) -> Table:
    table = await look(manager, member, match_id)
    if not table.match.dealt:
        table.require(Status.RUNNING)
    return table


@asynccontextmanager
async def at(manager: Manager, actor: Actor, match_id: str | None) -> AsyncIterator[Table]:
    async with manager.at(await find(manager, actor, match_id)) as table:
        yield table


@asynccontextmanager
async def in_charge(manager: Manager, actor: Actor, match_id: str | None) -> AsyncIterator[Table]:
    """Sit at a match with the right to step into it."""
    if isinstance(actor, Member):  # first, so that nobody else is sent looking for a match
        require_moderator(actor, await config_for(manager, actor))
    async with at(manager, actor, match_id) as table:
        if isinstance(actor, Member):
            if table.match.server_id != actor.server_id:
                raise Refusal("That match is not on this server. /match list shows those that are.")
            require_moderator(actor, table.config)
        yield table


async def config_for(manager: Manager, member: Member) -> Config:
    return await servers.config(manager.reader, member.server_id)


def require_moderator(member: Member, config: Config) -> None:
    if not member.moderates(config):
        raise Refusal(
            "That is for moderators: members with Manage Server, or with the role set in "
            "/match config. Ask one of them, or try /practice."
        )


def require_starter(member: Member, config: Config) -> None:
    if not config.anyone_starts:
        require_moderator(member, config)


def announce(table: Table, actor: Actor, deed: str, back_to: int | None = None) -> None:
    """Log and post what someone in charge has done."""
    match, subject = table.match, "The clock"
    if isinstance(actor, Member):
        match.moderators = [*(m for m in match.moderators if m.id != actor.id), actor.person]
        subject = person(actor.id)
    table.announce(f"{subject} {deed}", back_to)
