"""Taking a seat and giving it up, in a lobby or in the middle of a match."""

from math import ceil
from typing import NamedTuple

from bot.actions import access
from bot.actions.moderation import note_moderator
from bot.matches import flow, history, lobby, seats, standing
from bot.matches.manager import Manager
from bot.matches.standing import Turn
from bot.matches.table import Table
from bot.matches.views import MatchView, view_of
from bot.matches.waits import timer
from bot.model.actors import Member
from bot.model.match import OPEN, UNDER_WAY, Match, Status
from bot.model.placeholders import mention, person
from bot.model.refusals import Refusal
from bot.model.results import Placing
from bot.model.seats import Forgotten, Person
from bot.model.secrecy import redacted
from bot.notices.messages import Invitation, Offer, Urgency
from bot.storage import leagues, profiles
from bot.storage import results as stored_results
from rules.contract import Seat, who
from rules.game import clone
from rules.text import Text, either, percent, sentences, tr

COMPUTER_STANDS_IN = tr("A computer plays the seat until a substitute takes it.")
_YOU_LEFT = tr("You count as having left the match.")
_NOBODY_LEFT = tr("Nobody is left to play.")
_SEAT_TAKEN = tr("That seat has been taken. /tables shows those that are free.")


class Resignation(NamedTuple):
    """What giving up a seat would do."""

    match: Match  # as it is now
    own: Placing | None = None  # None if it costs nothing
    ends: bool = False
    winners: tuple[Seat, ...] = ()


async def join(
    manager: Manager, member: Member, match_id: str | None, seat: Seat | None = None
) -> Match:
    """Take a seat in a lobby, or one that waits for a substitute."""
    if match_id is None and not await access.in_channel(manager, member):
        raise Refusal(access.NO_MATCH_HERE)
    async with access.at(manager, member, match_id) as table:
        match = table.match
        if not match.wants_players:
            if seat is not None and match.open:
                raise Refusal(_SEAT_TAKEN)
            table.require(Status.LOBBY)
        if match.allows.results:
            await access.require_unbarred(manager, member, [member.person])
        await require_reliable(manager, match, member)
        await _require_impartial(manager, match, member)
        table.profiles[member.id] = await profiles.load(manager.reader, member.id)
        if member.id in match.people:
            raise Refusal(tr("Each player takes one seat, and you already have yours."))
        if match.dealt:
            _substitute(table, member, seat)
        else:
            seats.add(match, member.person)
            lobby.filled_a_seat(table)
    return redacted(match, member)


async def require_reliable(manager: Manager, match: Match, member: Member) -> None:
    if match.least_finished and member.id not in match.everyone:
        past = await stored_results.reliability(manager.reader, member.id, match.server_id or 0)
        if past.percent < match.least_finished:
            raise Refusal(
                tr(
                    "This table is for those who finish {share} of their matches. "
                    "You have finished {finished} and left {left}. /tables has others.",
                    share=percent(match.least_finished / 100),
                    finished=past.finished,
                    left=past.left,
                )
            )


async def leave(manager: Manager, member: Member, match_id: str) -> None:
    """Leave a lobby, or decline the seat that it keeps."""
    async with access.at(manager, member, match_id) as table:
        match = table.match
        if match.status in UNDER_WAY:
            raise Refusal(tr("This match has started. To give up your seat, use /resign."))
        table.require(Status.LOBBY)
        if match.is_invited(member.id):
            match.uninvite(member.id)
            table.show_lobby()
        else:
            await vacate(manager, table, member.id)


async def add_computer(manager: Manager, member: Member, match_id: str) -> None:
    async with access.at(manager, member, match_id) as table:
        _require_part_in_lobby(table, member)
        match = table.match
        if access.hosts(table, member) and seats.free(match) <= 0:
            match.invited = match.invited[:-1]  # so that nobody's silence holds up a rematch
        seats.add(match, seats.new_computer(match, match.level))
        lobby.filled_a_seat(table)


async def remove_computer(manager: Manager, member: Member, match_id: str) -> None:
    async with access.at(manager, member, match_id) as table:
        _require_part_in_lobby(table, member)
        computers = [player for player in table.match.players if player.is_computer]
        if not computers:
            raise Refusal(tr("No computer has a seat here."))
        table.match.players.remove(computers[-1])
        table.show_lobby()


async def start(manager: Manager, member: Member, match_id: str | None) -> None:
    async with access.at(manager, member, match_id) as table:
        table.require(Status.LOBBY)
        if not member.moderates(table.config):
            if not table.host_may_start or table.match.host_moderates:
                access.require_moderator(member, table.config)
            if not access.hosts(table, member):
                host = mention(table.match.host or Forgotten())
                raise Refusal(tr("Only the host ({host}) or a moderator can start it.", host=host))
        table.match.host, table.match.host_moderates = member.person, member.moderates(table.config)
        lobby.start(table)


async def to_resign_from(manager: Manager, member: Member, match_id: str | None) -> Resignation:
    return await if_resigned(manager, member, match_id, member.id)


async def if_resigned(
    manager: Manager, member: Member, match_id: str | None, user_id: int
) -> Resignation:
    """Resign from a copy that is never saved, so that the member can be told what would happen."""
    table = await access.look(manager, member, match_id)
    table.require(*OPEN)
    match, seat = table.match, table.seat_of(user_id)
    before = redacted(clone(match), member)
    if not match.dealt or _may_decline(match, seat, turns := await _turns(manager, table)):
        return Resignation(before)
    await vacate(manager, table, user_id)
    result = match.result
    if match.open:  # suppose that everyone else plays on, for long enough to outweigh any skips
        result = table.game.outcome(lobby.deal(match, len(match.players)))
        a_round = [Turn(each, match.position, True, False) for each in range(len(match.players))]
        turns += a_round * (1 + ceil(len(turns) / standing.MOST_BY_COMPUTER))
    placings = standing.of(match, result, turns)
    own = next(each for each in placings if standing.user_of(match, each) == user_id)
    winners = () if match.open else tuple(each.seat for each in placings if each.won)
    return Resignation(before, own, not match.open, winners)


async def resign(manager: Manager, member: Member, match_id: str) -> None:
    async with access.at(manager, member, match_id) as table:
        table.require(*UNDER_WAY)
        await vacate(manager, table, member.id)


async def to_decline(manager: Manager, member: Member, match_id: str) -> Match:
    async with access.at(manager, member, match_id) as table:
        table.require(*OPEN)
        if not _may_decline(table.match, table.seat_of(member.id), await _turns(manager, table)):
            raise Refusal(
                tr("You chose this seat yourself, or have already played. /resign gives it up.")
            )
    return redacted(table.match, member)


async def decline(manager: Manager, member: Member, match_id: str) -> None:
    async with access.at(manager, member, match_id) as table:
        await to_decline(manager, member, match_id)
        await vacate(manager, table, member.id)


async def replace(
    manager: Manager, actor: Member, match_id: str | None, whose: str, new: Person | None
) -> MatchView:
    """Give a seat to another person, or with None to a computer."""
    async with access.in_charge(manager, actor, match_id) as table:
        match, seat = table.match, _seat_named(table.match, whose)
        table.require(*UNDER_WAY)
        old = match.players[seat]
        if new is None and old.is_computer:
            raise Refusal(
                tr("A computer already has that seat. Name the person who is to take it.")
            )
        if new is None and match.people == [old.user_id]:
            raise Refusal(tr("That would leave only computers. End the match instead."))
        await access.require_unbarred(manager, actor, [new] if new else [])
        holder = new or seats.new_computer(match, seats.STAND_IN)
        own_wish = actor.id == old.user_id
        silent = not (old.is_computer or own_wish) and timer.is_silent(table, old)
        left = silent or (own_wish and not _may_decline(match, seat, await _turns(manager, table)))
        seats.hand_over(table, seat, holder, resigned=left, fell_silent=silent)
        match.players[seat].offered = silent and new is None  # as if the table had voted
        if new:
            match.players[seat].unasked = actor.id != new.id
            table.profiles[new.id] = await profiles.load(manager.reader, new.id)
        news = tr(
            "{moderator} gives {player}'s seat to {substitute}.",
            moderator=note_moderator(table, actor),
            player=mention(old.holder),
            substitute=mention(holder),
        )
        cost = tr("{player} counts as having left the match.", player=mention(old.holder))
        table.announce(sentences(news, cost if left else None))
        flow.advance(table)
        if old.user_id and not own_wish:
            taken = tr("A moderator gave your seat to {substitute}.", substitute=mention(holder))
            way_back = Offer(Invitation.RETURN, seat) if match.players[seat].offered else None
            table.tell(old.user_id, sentences(taken, _YOU_LEFT if left else None), offer=way_back)
        if new and new.id not in (actor.id, match.awaited_id):
            given = tr("A moderator gave you {player}'s seat.", player=mention(old.holder))
            table.tell(new.id, given, offer=Offer(Invitation.DECLINE))
    return view_of(table, actor)


async def vacate(manager: Manager, table: Table, user_id: int, why: Text | None = None) -> None:
    """Take someone out of an open match: by their own wish, unless there is a reason `why`."""
    match, seat = table.match, table.seat_of(user_id)
    if match.status is Status.LOBBY:
        if why:
            table.say(why)
        _leave_lobby(table, seat)
        return
    turns = await _turns(manager, table)
    resigned = not _may_decline(match, seat, turns)
    news = tr("{player} resigns.", player=person(user_id))
    if why:
        news = why
    elif not resigned:
        news = tr("{player} declines the seat.", player=person(user_id))
    if match.people == [user_id]:
        seats.note_leaving(match, seat, resigned)
        table.announce(sentences(news, _NOBODY_LEFT))
        flow.end(table)
        return
    seats.put_on_offer(table, seat, resigned)
    if not match.damaged and (result := standing.by_resignation(match, table.state, turns)):
        table.announce(news)
        flow.end(table, result)
        return
    table.announce(sentences(news, COMPUTER_STANDS_IN))
    if not match.damaged:
        flow.advance(table)


def unseat(table: Table, user_id: int, why: Text) -> None:
    """Take a silent player's seat. It counts as leaving."""
    news = sentences(tr("{player} loses the seat.", player=person(user_id)), why)
    if table.match.people == [user_id]:
        seats.note_leaving(table.match, table.seat_of(user_id), resigned=True, fell_silent=True)
        table.announce(sentences(news, _NOBODY_LEFT))
        flow.end(table)
        return
    seats.put_on_offer(table, seat := table.seat_of(user_id), resigned=True, fell_silent=True)
    table.announce(sentences(news, COMPUTER_STANDS_IN))
    lost = sentences(tr("You have lost your seat."), why, _YOU_LEFT)
    table.tell(user_id, lost, offer=Offer(Invitation.RETURN, seat), urgency=Urgency.HIGH)
    if not table.match.damaged:
        flow.advance(table)


def shortest_name(match: Match, seat: Seat) -> str:
    """Its number, marked as one if a player goes by that."""
    number = str(seat + 1)
    return number if seats.named(match, number) == [seat] else f"#{number}"


async def _require_impartial(manager: Manager, match: Match, member: Member) -> None:
    league = await leagues.load(manager.reader, match.league) if match.league else None
    entered = league is not None and league.open and league.entrant_of(member.id) is not None
    if entered and not seats.played_in(match, member.id):
        raise Refusal(
            tr("You play in this league, so you can't be a substitute in it. /tables has others.")
        )


def _leave_lobby(table: Table, seat: Seat) -> None:
    """A moderator's lobby stands empty. A member's passes to the next, or closes."""
    match = table.match
    leaver = match.players.pop(seat)
    members_own = match.rematch or not match.host_moderates
    if members_own and not match.people:
        flow.end(table)
        return
    if members_own and leaver.user_id == match.host_id:
        match.host, match.host_moderates = match.everyone[match.people[0]], False
    table.show_lobby()


def _substitute(table: Table, member: Member, wanted: Seat | None) -> None:
    match = table.match
    offered = [seat for seat, player in enumerate(match.players) if player.offered]
    earlier = seats.last_seat_left(match, member.id)
    if earlier and not earlier.fell_silent:  # or anyone could have `expert` play the hard part
        raise Refusal(tr("You have left this match. Only a moderator can give you your seat back."))
    if wanted is None:
        wanted = earlier.seat if earlier else offered[0]
    if wanted not in offered:
        raise Refusal(_SEAT_TAKEN)
    seats.hand_over(table, wanted, member.person)
    if earlier:
        table.announce(
            tr(
                "{player} takes the seat back, but still counts as having left.",
                player=person(member.id),
            )
        )
    else:
        table.announce(
            tr("{player} takes the free seat, as a substitute.", player=person(member.id))
        )
    if not match.damaged:
        flow.advance(table)


def _require_part_in_lobby(table: Table, member: Member) -> None:
    table.require(Status.LOBBY)
    if not (member.moderates(table.config) or access.hosts(table, member)):
        table.seat_of(member.id)


async def _turns(manager: Manager, table: Table) -> list[Turn]:
    return standing.turns_of(await history.whole_log(manager.reader, table))


def _may_decline(match: Match, seat: Seat, turns: list[Turn]) -> bool:
    return match.players[seat].unasked and not standing.has_moved(match, seat, turns)


def _seat_named(match: Match, text: str) -> Seat:
    match seats.named(match, text):
        case [seat]:
            return seat
        case []:
            raise Refusal(tr("No seat in this match has that name. Pick one from the list."), text)
        case several:
            ways = either(
                tr("`#{number}` for {player}", number=s + 1, player=who(s)) for s in several
            )
            raise Refusal(tr("Which seat do you mean? Write {answers}.", answers=ways), text)
