"""Beginning a match: with players named, as a lobby, for practice, or as a rematch."""

from collections.abc import Sequence
from typing import Protocol

from bot.actions import access
from bot.matches import lobby, options, seats
from bot.matches.manager import CHANNEL_TAKEN, Manager
from bot.model.actors import Member
from bot.model.match import Match, Status
from bot.model.refusals import Refusal
from bot.model.seats import Person
from bot.storage import matches, servers
from bot.storage.database import Connection
from rules import GAMES
from rules.game import AnyGame
from rules.wording import listed

MOST_OPEN_MATCHES = 500  # on one server
MOST_PRACTICE = 5  # open at once, for one user

_DM_TAKEN = (
    "Our DM already holds a practice match. Finish it, close it with /resign, or use /practice "
    "on a server, which opens a thread."
)


class Venue(Protocol):
    """Where a match is to be played: a channel that exists, or one that is made for it."""

    async def channel_for(self, match: Match) -> int:
        """Refuses if the match could not be played there."""


def game_named(text: str | None) -> AnyGame:
    if game := GAMES.get("-".join((text or "").lower().split())):
        return game
    raise Refusal(f"Choose {listed((game.title for game in GAMES.values()), 'or')}.", text or "")


async def create(
    manager: Manager, host: Member, venue: Venue, game: str, people: Sequence[Person], chosen: str
) -> Match:
    """Start a match with the people named, or open a lobby if there are none."""
    access.require_starter(host, await access.config_for(manager, host))
    match = await _new_match(manager, host, game_named(game).key)
    for person in people:
        seats.add(match, person)
    options.configure(match, chosen)
    return await _open(manager, host, venue, match, start=bool(people))


async def practice(manager: Manager, host: Member, venue: Venue, game: str, chosen: str) -> Match:
    match = await _new_match(manager, host, game_named(game).key)
    match.practice = True
    seats.add(match, host.person)
    options.configure(match, chosen)
    return await _open(manager, host, venue, match, start=True)


async def rematch(manager: Manager, host: Member, venue: Venue, match_id: str) -> Match:
    """The same game, options and computers, with only the proposer seated so far."""
    table = await manager.look(match_id)
    table.seat_of(host.id)
    table.require(Status.FINISHED, Status.ABANDONED)
    old, new = table.match, await _new_match(manager, host, table.match.game)
    new.options, new.turn_limit, new.overdue = old.options, old.turn_limit, old.overdue
    new.level, new.practice, new.rematch = old.level, old.practice, True
    seats.add(new, host.person)
    for player in old.players:
        if player.is_computer and not player.substitute:
            seats.add(new, player.holder)
    return await _open(manager, host, venue, new, start=new.practice)


async def require_room(db: Connection, server_id: int | None) -> None:
    if server_id and await matches.count_open(db, server_id) >= MOST_OPEN_MATCHES:
        raise Refusal(
            f"This server has {MOST_OPEN_MATCHES} open matches, which is the limit. "
            "/match list shows the idle ones, and /match end closes them."
        )


async def _new_match(manager: Manager, host: Member, game: str) -> Match:
    config, now = await access.config_for(manager, host), manager.clock.now()
    match = lobby.new_match(game, host.server_id, host.channel_id, host.person, config, now)
    match.host_moderates = host.moderates(config)
    return match


async def _open(manager: Manager, host: Member, venue: Venue, match: Match, start: bool) -> Match:
    """Everything that could refuse is tried before a channel is made, so none is left empty."""
    async with manager.lock(f"user {host.id}"), manager.lock(f"server {host.server_id or host.id}"):
        if match.practice:
            await _require_room_to_practise(manager.reader, host)
        if start:
            lobby.deal(match)
        await require_room(manager.reader, match.server_id)
        match.channel_id = await venue.channel_for(match)
        if (there := await matches.in_channel(manager.reader, match.channel_id)) and there.open:
            raise Refusal(CHANNEL_TAKEN if match.server_id else _DM_TAKEN)
        async with manager.creating(match) as table:
            if start:
                lobby.start(table)
            else:
                table.show_lobby()
    return match


async def _require_room_to_practise(db: Connection, host: Member) -> None:
    if not (await servers.config(db, host.server_id)).practice:
        raise Refusal("This server has switched practice matches off. Use /practice in my DM.")
    if sum(match.practice for match in await matches.played_by(db, host.id)) >= MOST_PRACTICE:
        raise Refusal(
            f"You have {MOST_PRACTICE} practice matches open, which is the limit. "
            "/games finds them, and closes any that you are done with."
        )
