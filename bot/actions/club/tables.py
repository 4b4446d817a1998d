"""Finding a game: the open tables, seeking one, and asking to hear of them."""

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
from rules.contract import BadSetup

MOST_SOUGHT = 5  # lobbies that one member hosts
_USUAL_SIZE = 3


class Sought(NamedTuple):
    match: Match
    opened: bool


async def listed(manager: Manager, member: Member) -> list[Match]:
    """Lobbies first, then seats for a substitute, then the rest. The oldest of each come first."""
    found = await matches.open_on_server(manager.reader, member.server_id or 0)
    shown = (redacted(m, member) for m in found if is_public_to(member, m) and not m.practice)
    return sorted(shown, key=lambda each: (each.dealt, not each.wants_players, each.created_at))


async def seek(manager: Manager, member: Member, venue: Venue, game: str, chosen: str) -> Sought:
    """Join the oldest lobby that fits whatever options are given, or open one in the hall."""
    if not (await access.config_for(manager, member)).hall_id:
        raise Refusal(
            "This server has no hall for tables to open in. A moderator makes one with /setup. "
            "Until then, /tables shows any open seats."
        )
    wanted = await create.new_match(manager, member, create.game_named(game).key)
    seating.add(wanted, member.person)
    given = options.configure(wanted, chosen)
    # One seeker at a time, or two would each open a table for the other.
    async with manager.lock(f"seeking {member.server_id}"):
        lobbies = [m for m in await listed(manager, member) if m.status is Status.LOBBY]
        fitting = [each for each in lobbies if options.agree(each, wanted, given)]
        if waiting := next((each for each in fitting if member.id in each.people), None):
            refusal = Refusal(
                f"You already wait at such a table, in {channel(waiting.channel_id)}."
            )
            refusal.match = waiting
            raise refusal
        for lobby in fitting:
            with suppress(Refusal):  # it is full, or asks for more than the member has finished
                return Sought(await seats.join(manager, member, lobby.id), opened=False)
        theirs = await matches.played_by(manager.reader, member.id)
        if sum(not each.dealt and each.host_id == member.id for each in theirs) >= MOST_SOUGHT:
            raise Refusal(
                f"You host {MOST_SOUGHT} open tables, which is the limit. /games lists them."
            )
        wanted.size = wanted.size or _usual_size(wanted)
        return Sought(await create.open_match(manager, member, venue, wanted), opened=True)


async def followed(manager: Manager, member: Member) -> list[str]:
    """The games whose new tables they hear of."""
    asked = await subscriptions.of_user(manager.reader, member.id)
    return [game for server_id, game in asked if server_id == member.server_id]


async def follow(manager: Manager, member: Member, game: str, on: bool) -> None:
    key, server_id = create.game_named(game).key, member.server_id or 0
    async with manager.database.transaction() as db:
        await servers.enrol(db, server_id)
        await subscriptions.switch(db, server_id, key, member.id, on)


def _usual_size(match: Match) -> int:
    """The nearest to three that makes a game with these options."""
    game = GAMES[match.game]
    for size in sorted(game.player_counts, key=lambda count: abs(count - _USUAL_SIZE)):
        with suppress(BadSetup):
            game.setup(size, match.seed, match.options)
            if size >= len(match.players):
                return size
    return game.player_counts[-1]
