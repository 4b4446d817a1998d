"""Beginning a match: with players named, as a lobby, for practice, or out of an earlier one."""

from collections.abc import Sequence
from typing import Protocol

from bot.actions import access, components
from bot.actions import seats as seating
from bot.matches import lobby, options, seats
from bot.matches.manager import CHANNEL_TAKEN, Manager
from bot.matches.table import Table
from bot.model.actors import Member
from bot.model.match import Match, Status
from bot.model.placeholders import person
from bot.model.refusals import Refusal
from bot.model.seats import Computer, Holder, Person, Player
from bot.model.secrecy import redacted
from bot.notices.messages import Invitation, Offer
from bot.storage import matches, subscriptions
from bot.storage.database import Connection
from bot.times.clock import DAY
from rules import GAMES
from rules.chance import Chance
from rules.contract import BaseState
from rules.game import AnyGame
from rules.text import either, tr

MOST_OPEN_MATCHES = 500  # on one server
MOST_PRACTICE = 5  # open at once, for one user
_MOST_TOLD = 25  # of one new table. Each hears of one a day at most

_DM_TAKEN = tr(
    "Our DM already holds a practice match. Finish it, close it with /resign, or start the new "
    "one on a server, where it gets a thread."
)


class Venue(Protocol):
    """Where a match is to be played: a channel that exists, or one that is made for it."""

    async def channel_for(self, match: Match) -> int:
        """Refuses if the match could not be played there. It notes a thread's parent on it."""


def game_named(text: str | None) -> AnyGame:
    if game := GAMES.get("-".join((text or "").lower().split())):
        return game
    raise Refusal(
        tr("Choose {games}.", games=either(game.title for game in GAMES.values())), text or ""
    )


async def create(
    manager: Manager, host: Member, venue: Venue, game: str, people: Sequence[Person], chosen: str
) -> Match:
    """Start a match with the people named, or open a lobby if seats are left to fill."""
    if not (await access.config_for(manager, host)).anyone_starts:
        await access.moderators_only(manager, host)
    match = await new_match(manager, host, game_named(game).key)
    for named in people:
        seats.add(match, named, unasked=named.id != host.id)
    options.configure(match, chosen)
    return await open_match(manager, host, venue, match, start=bool(people) and not match.size)


async def practice(manager: Manager, host: Member, venue: Venue, game: str, chosen: str) -> Match:
    match = await new_practice(manager, host, game, chosen)
    return await open_match(manager, host, venue, match, start=True)


async def new_practice(manager: Manager, host: Member, game: str, chosen: str) -> Match:
    match = await new_match(manager, host, game_named(game).key)
    match.practice = True
    seats.add(match, host.person)
    options.configure(match, chosen)
    return match


async def rematch(manager: Manager, host: Member, venue: Venue, match_id: str) -> Match:
    """The first press invites the same people on the same terms, and the others' accept."""
    old = (await access.look(manager, host, match_id)).match
    holders = _next_holders(old)
    if not any(isinstance(each, Person) and each.id == host.id for each in holders):
        raise Refusal(
            tr(
                "A rematch is for those who played that match to its end, or resigned. "
                "/seek finds you another table."
            )
        )
    if old.open:
        raise Refusal(tr("That match is still being played."))
    async with manager.lock(f"rematch {old.id}"):
        for begun in await matches.open_on_server(manager.reader, old.server_id or 0):
            if begun.rematch_of == old.id and not begun.dealt and host.id in begun.everyone:
                return await seating.join(manager, host, begun.id)
        new = await new_match(manager, host, old.game)
        options.copy_terms(old, new)
        new.rematch, new.rematch_of, new.size = True, old.id, len(holders)
        seats.add(new, host.person)
        for holder in holders:
            if isinstance(holder, Computer):
                seats.add(new, holder)
            elif isinstance(holder, Person) and holder.id != host.id:
                new.invited.append(holder)
        return await open_match(manager, host, venue, new, start=new.practice)


async def play_on(manager: Manager, host: Member, venue: Venue, match_id: str) -> Match:
    """A match that was won by resignation goes on as practice, from where it stopped."""
    table = await access.look(manager, host, match_id)
    table.seat_of(host.id)
    table.require(Status.FINISHED)
    if table.state.active is None:
        raise Refusal(tr("That match was played to its end."))
    new = await new_match(manager, host, table.match.game)
    new.practice, new.options, new.set_name = True, table.match.options, table.match.set_name
    for player in table.match.players:
        own = player.user_id == host.id
        new.players.append(
            Player(holder=host.person if own else seats.new_computer(new, seats.STAND_IN))
        )
    table.state.chance = Chance(new.seed)  # the old seed is public now
    return await open_match(manager, host, venue, new, start=True, position=table.state)


async def require_room(db: Connection, server_id: int | None) -> None:
    if server_id and await matches.count_open(db, server_id) >= MOST_OPEN_MATCHES:
        raise Refusal(
            tr(
                "This server has {count} open matches, which is the limit. A moderator can end "
                "some with **Moderate**, in /home.",
                count=MOST_OPEN_MATCHES,
            )
        )


async def new_match(manager: Manager, host: Member, game: str) -> Match:
    config, now = await access.config_for(manager, host), manager.clock.now()
    match = lobby.new_match(game, host.server_id, host.channel_id, host.person, config, now)
    match.host_moderates = host.moderates(config)
    return match


async def open_match(
    manager: Manager,
    host: Member,
    venue: Venue,
    match: Match,
    start: bool = False,
    position: BaseState | None = None,
) -> Match:
    """Everything that could refuse is tried before a channel is made, so none is left empty."""
    async with manager.lock(f"user {host.id}"):
        if match.practice:
            await _require_practice(manager, host)
        else:
            seated = (each for each in match.holders() if isinstance(each, Person))
            await access.require_unbarred(manager, host, seated)
        await components.attach(manager.reader, match)
        if start or match.size:
            lobby.deal(match, len(match.players) if start else match.size or 0)
        await require_room(manager.reader, match.server_id)
        match.channel_id = await venue.channel_for(match)
        # Only now, so that a slow answer from Discord keeps nobody else on the server waiting.
        async with manager.lock(f"server {host.server_id or host.id}"):
            await require_room(manager.reader, match.server_id)
            if there := await matches.in_channel(manager.reader, match.channel_id):
                if there.open:
                    raise Refusal(CHANNEL_TAKEN if match.server_id else _DM_TAKEN)
                match.previous_id = there.id if there.dealt else there.previous_id
            async with manager.creating(match) as table:
                if start:
                    lobby.start(table, position)
                else:
                    lobby.filled_a_seat(table)
                if match.status is Status.LOBBY:
                    _invite(table, host)
    return redacted(match, host)


def _next_holders(match: Match) -> list[Holder | None]:
    """Who should have each seat again: not a stand-in, but whoever resigned it to one."""
    holders: list[Holder | None] = []
    for seat, player in enumerate(match.players):
        left = [former for former in match.formers if former.seat == seat]
        if player.is_computer and player.substitute:
            gave_up = left and left[-1].resigned and not left[-1].fell_silent
            holders.append(left[-1].holder if gave_up else None)
        else:
            holders.append(player.holder)
    return holders


def _invite(table: Table, host: Member) -> None:
    match, offer = table.match, Offer(Invitation.JOIN)
    if match.invited:
        invited = [each.id for each in match.invited]
        invitation = tr("{player} invites you to play.", player=person(host.id))
        if match.rematch:
            invitation = tr("{player} invites you to a rematch.", player=person(host.id))
        table.say(invitation, invited, offer)
    if match.private or seats.free(match) <= 0:
        return
    if match.parent_id == table.config.hall_id and not match.in_forum:
        table.say_in_hall(tr("{player} has opened a table.", player=person(host.id)), offer)

    async def tell_those_who_asked(db: Connection) -> None:
        server_id, now = match.server_id or 0, table.uptime
        for user_id in await subscriptions.next_to_tell(
            db, server_id, match.game, now, DAY, _MOST_TOLD
        ):
            if user_id not in match.everyone:
                table.tell(
                    user_id,
                    tr("A table has opened. To stop this news, press 🔔 in /tables."),
                    offer=offer,
                )

    table.writes.append(tell_those_who_asked)


async def _require_practice(manager: Manager, host: Member) -> None:
    if not (await access.config_for(manager, host)).practice:
        raise Refusal(
            tr("This server has switched practice matches off. You can play one in a DM with me.")
        )
    playing = await matches.played_by(manager.reader, host.id)
    if sum(match.practice for match in playing) >= MOST_PRACTICE:
        raise Refusal(
            tr(
                "You have {count} practice matches open, which is the limit. "
                "/games lists them, and lets you leave one.",
                count=MOST_PRACTICE,
            )
        )
