"""Finding a game: the open tables, seeking one, and asking to hear of them."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from bot.actions import access, create, seats
from bot.actions.create import Venue
from bot.matches import options
from bot.matches import seats as seating
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.match import Match, Status
from bot.model.placeholders import channel
from bot.model.refusals import Refusal
from bot.model.secrecy import is_public_to, redacted
from bot.storage import matches, servers, subscriptions
from rules import GAMES
from rules.text import tr

MOST_HOSTED = 5  # lobbies that one member hosts
_USUAL_SIZE = 3


class SeekResult(NamedTuple):
    match: Match
    opened: bool


async def listed(manager: Manager, member: Member) -> list[Match]:
    """Lobbies first, then seats for a substitute, then the rest. The oldest of each come first."""
    found = await matches.open_on_server(manager.reader, member.server_id or 0)
    shown = (redacted(m, member) for m in found if is_public_to(member, m) and m.allows.publicity)
    return sorted(shown, key=lambda each: (each.dealt, not each.wants_players, each.created_at))


async def fitting(
    manager: Manager, member: Member, wanted: Match, keys: Collection[str]
) -> list[Match]:
    """Lobbies alike in these options: any that they wait at, then those that would take them."""
    found = []
    for lobby in await listed(manager, member):
        seated = member.id in lobby.people
        if lobby.status is Status.LOBBY and options.agree(lobby, wanted, keys):
            with suppress(Refusal):
                await seats.require_reliable(manager, lobby, member)
                found += [lobby] if seated or seating.has_room_for(lobby, member.id) else []
    return sorted(found, key=lambda lobby: member.id not in lobby.people)


async def seek(
    manager: Manager, member: Member, venue: Venue, game: str, chosen: str
) -> SeekResult:
    """Join the oldest lobby that fits whatever options are given, or open one in the hall."""
    if not (await access.config_for(manager, member)).hall_id:
        raise Refusal(
            tr(
                "This server has no games channel to open a table in. Ask a moderator to set one "
                "up. Until then, /tables shows any free seats."
            )
        )
    wanted = await create.new_match(manager, member, create.game_named(game).key)
    seating.add(wanted, member.person)
    given = options.configure(wanted, chosen)
    # One seeker at a time, or two would each open a table for the other.
    async with manager.lock(f"seeking {member.server_id}"):
        for lobby in await fitting(manager, member, wanted, given):
            if member.id in lobby.people:
                where = channel(lobby.channel_id)
                refusal = Refusal(
                    tr("You are already waiting for players in {channel}.", channel=where)
                )
                refusal.match = lobby
                raise refusal
            with suppress(Refusal):  # it has just filled
                return SeekResult(await seats.join(manager, member, lobby.id), opened=False)
        await require_room_to_host(manager, member)
        sizes = options.sizes_for(GAMES[wanted.game], wanted.options)
        wanted.size = wanted.size or usual_size([n for n in sizes if n >= len(wanted.players)])
        return SeekResult(await create.open_match(manager, member, venue, wanted), opened=True)


async def require_room_to_host(manager: Manager, member: Member) -> None:
    theirs = await matches.played_by(manager.reader, member.id)
    if sum(not each.dealt and each.host_id == member.id for each in theirs) >= MOST_HOSTED:
        raise Refusal(
            tr(
                "You have opened {count} tables that still wait for players, which is the limit. "
                "/games lists them.",
                count=MOST_HOSTED,
            )
        )


async def followed(manager: Manager, member: Member) -> list[str]:
    """The games whose new tables they hear of."""
    asked = await subscriptions.of_user(manager.reader, member.id)
    return [game for server_id, game in asked if server_id == member.server_id]


async def follow(manager: Manager, member: Member, game: str, on: bool) -> None:
    key, server_id = create.game_named(game).key, member.server_id or 0
    async with manager.database.transaction() as db:
        await servers.enrol(db, server_id)
        await subscriptions.switch(db, server_id, key, member.id, on)


def usual_size(sizes: Collection[int]) -> int:
    return min(sizes, key=lambda size: abs(size - _USUAL_SIZE))
