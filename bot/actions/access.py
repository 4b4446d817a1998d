"""Which match an actor means, and what they may do to it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.actors import Actor, Member, TheTable
from bot.model.match import Match, Status
from bot.model.placeholders import person
from bot.model.refusals import Refusal, WhichMatch
from bot.model.servers import Config
from bot.storage import matches, servers

NO_MATCH_HERE = (
    "There is no match here. /tables shows those that have a seat, /practice starts one "
    "against computers, and /learn teaches a game."
)


async def in_channel(manager: Manager, member: Member) -> Match | None:
    return await matches.in_channel(manager.reader, member.channel_id)


async def find(manager: Manager, actor: Actor, match_id: str | None) -> str:
    """The match in a member's channel. A DM belongs to all of theirs alike."""
    if match_id is not None:
        return match_id
    assert isinstance(actor, Member), "only a member stands anywhere"
    if actor.picked:
        return actor.picked
    here = await in_channel(manager, actor)
    if here and actor.server_id:
        return here.id
    theirs = await matches.played_by(manager.reader, actor.id)
    if actor.server_id is None and len(theirs) == 1:
        return theirs[0].id
    if theirs:
        raise WhichMatch("There is no match here." if actor.server_id else "You have several.")
    if here is None:
        raise Refusal(NO_MATCH_HERE)
    return here.id


async def find_turn(manager: Manager, member: Member, match_id: str | None) -> str:
    """As `find`, but in a DM a move is meant for the one match that waits for it."""
    if match_id is None and member.server_id is None and not member.picked:
        waiting = await matches.awaiting(manager.reader, member.id)
        if len(waiting) == 1:
            return waiting[0]
    return await find(manager, member, match_id)


async def look(manager: Manager, member: Member, match_id: str | None) -> Table:
    return await manager.look(await find(manager, member, match_id))


async def look_dealt(manager: Manager, member: Member, match_id: str | None) -> Table:
    table = await look(manager, member, match_id)
    if not table.match.dealt and match_id is None and table.match.previous_id:
        return await manager.look(table.match.previous_id)
    if not table.match.dealt:
        table.require(Status.RUNNING)
    return table


@asynccontextmanager
async def at(manager: Manager, actor: Actor, match_id: str | None) -> AsyncIterator[Table]:
    async with manager.at(await find(manager, actor, match_id)) as table:
        yield table


@asynccontextmanager
async def in_charge(
    manager: Manager, actor: Actor, match_id: str | None, or_host: bool = False
) -> AsyncIterator[Table]:
    """Sit at a match with the right to step into it. `or_host` lets in a lobby's host too."""
    if isinstance(actor, Member) and match_id is None and not await in_channel(manager, actor):
        require_moderator(actor, await config_for(manager, actor))  # nobody else need go looking
        raise Refusal("There is no match here. /match list shows where they are.")
    async with at(manager, actor, match_id) as table:
        if isinstance(actor, Member) and not (or_host and hosts(table, actor)):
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
            "/match config. Ask one of them. /tables and /practice are open to all."
        )


def require_starter(member: Member, config: Config) -> None:
    if not config.anyone_starts:
        require_moderator(member, config)


def hosts(table: Table, member: Member) -> bool:
    """Whether a lobby is theirs to look after."""
    return table.match.status is Status.LOBBY and table.match.host_id == member.id


def announce(table: Table, actor: Actor, deed: str, back_to: int | None = None) -> None:
    """Log and post what someone in charge has done."""
    match = table.match
    subject = "The table" if isinstance(actor, TheTable) else "The clock"
    if isinstance(actor, Member):
        match.moderators = [*(m for m in match.moderators if m.id != actor.id), actor.person]
        subject = person(actor.id)
    table.announce(f"{subject} {deed}", back_to)
