"""Which match an actor means, whether they may see it, and what they may do to it.

`look` and `at` are the only ways for an action to load a match for someone.
"""

from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager

from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.actors import Actor, Member
from bot.model.match import Match, Status
from bot.model.refusals import NoMatchHere, NoSuchMatch, Refusal, WhichMatch
from bot.model.results import Hidden
from bot.model.seats import Person
from bot.model.secrecy import is_among, may_see, redacted, was_among
from bot.model.servers import Config
from bot.storage import matches, moderation, results, servers
from bot.times.lengths import spoken
from rules.text import tr

NO_MATCH_HERE = tr(
    "There is no match here. /home can start one, find you a seat, or teach you a game."
)
# The same for a hidden match as for none, so that it gives nothing away.
NOT_FOUND = tr(
    "I can't find that match. It was deleted, or it is played where you can't see it. "
    "/games lists yours."
)


async def in_channel(manager: Manager, member: Member) -> Match | None:
    match = await matches.in_channel(manager.reader, member.channel_id)
    return match and redacted(match, member)


async def server_of(manager: Manager, match_id: str) -> int | None:
    """Where to look someone up who asks about a match from a DM."""
    match = await matches.load(manager.reader, match_id)
    return match.server_id if match else None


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
        raise WhichMatch(
            tr("There is no match here.") if actor.server_id else tr("You have several matches.")
        )
    if here is None:
        raise NoMatchHere(NO_MATCH_HERE)
    return here.id


async def find_turn(manager: Manager, member: Member, match_id: str | None) -> str:
    """As `find`, but in a DM a move is meant for the one match that waits for it."""
    if match_id is None and member.server_id is None and not member.picked:
        waiting = await matches.awaiting(manager.reader, member.id)
        if len(waiting) == 1:
            return waiting[0]
    return await find(manager, member, match_id)


async def look(manager: Manager, member: Member, match_id: str | None) -> Table:
    with _refusals_for(member):
        return _admit(member, await manager.look(await find(manager, member, match_id)))


async def look_dealt(manager: Manager, member: Member, match_id: str | None) -> Table:
    table = await look(manager, member, match_id)
    if not table.match.dealt and match_id is None and table.match.previous_id:
        return await look(manager, member, table.match.previous_id)
    if not table.match.dealt:
        table.require(Status.RUNNING)
    return table


@asynccontextmanager
async def at(manager: Manager, actor: Actor, match_id: str | None) -> AsyncIterator[Table]:
    """Lock and load a match. It is saved on leaving."""
    with _refusals_for(actor):
        async with manager.at(await find(manager, actor, match_id)) as table:
            yield _admit(actor, table)


@asynccontextmanager
async def in_charge(
    manager: Manager, actor: Actor, match_id: str | None, or_host: bool = False
) -> AsyncIterator[Table]:
    """Lock and load a match for a moderator. `or_host` lets in a lobby's host too."""
    if isinstance(actor, Member) and match_id is None and not await in_channel(manager, actor):
        await moderators_only(manager, actor)  # nobody else need go looking
        raise Refusal(tr("There is no match here. **Moderate**, in /home, lists them all."))
    async with at(manager, actor, match_id) as table:
        if isinstance(actor, Member) and not (or_host and hosts(table, actor)):
            if table.match.server_id != actor.server_id:
                raise Refusal(
                    tr("That match is not on this server. **Moderate**, in /home, lists ours.")
                )
            require_moderator(actor, table.config)
        yield table


async def config_for(manager: Manager, member: Member) -> Config:
    return await servers.config(manager.reader, member.server_id)


async def hidden_from(manager: Manager, member: Member) -> Hidden:
    """What a list of matches must leave out."""
    found = await results.audiences(manager.reader, member.server_id or 0)
    return Hidden(tuple(each for each in found if not is_among(member, each)), member.id)


async def uncounted_for(manager: Manager, member: Member) -> Hidden:
    """What ratings and numbers of wins must leave out."""
    found = await results.audiences(manager.reader, member.server_id or 0)
    config = await config_for(manager, member)
    return Hidden(tuple(each for each in found if not was_among(member, each, config)), member.id)


async def moderates(manager: Manager, member: Member) -> bool:
    return member.moderates(await config_for(manager, member))


async def moderators_only(manager: Manager, member: Member) -> None:
    require_moderator(member, await config_for(manager, member))


def require_moderator(member: Member, config: Config) -> None:
    if not member.moderates(config):
        raise Refusal(
            tr(
                "That is for moderators: members with Manage Server, or with the moderators' "
                "role. Ask one of them. /home shows what you can do yourself."
            )
        )


def hosts(table: Table, member: Member) -> bool:
    """Whether a lobby is theirs to look after."""
    return table.match.status is Status.LOBBY and table.match.host_id == member.id


async def require_unbarred(manager: Manager, asker: Member, players: Iterable[Person]) -> None:
    db, server_id, now = manager.reader, asker.server_id or 0, manager.clock.now()
    for each in players:
        until = await moderation.barred_until(db, server_id, each.id, now)
        if until and each.id != asker.id:
            raise Refusal(tr("That member can't play on this server just now."), each.name)
        if until:
            length = spoken(until - now)
            raise Refusal(
                tr(
                    "A moderator has barred you from this server's tables and leagues, "
                    "for another {length}. You can still practise.",
                    length=length,
                )
            )


def _admit(actor: Actor, table: Table) -> Table:
    if not may_see(actor, table.match, table.config):
        raise NoSuchMatch(NOT_FOUND)
    return table


@contextmanager
def _refusals_for(actor: Actor) -> Iterator[None]:
    """A refusal carries its match out of the action, to name its players."""
    try:
        yield
    except NoSuchMatch:
        raise NoSuchMatch(NOT_FOUND) from None
    except Refusal as refusal:
        refusal.match = refusal.match and redacted(refusal.match, actor)
        raise
