"""A moderator's change to the result of a match. Its history, records and ratings all follow."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from bot.actions import access
from bot.actions.club import records
from bot.actions.moderation import note_moderator
from bot.matches import flow, history, standing
from bot.matches.manager import Manager
from bot.matches.standing import Who
from bot.matches.table import Table
from bot.model.actors import Member
from bot.model.match import Match, Ruling, Status
from bot.model.placeholders import mention
from bot.model.refusals import Refusal
from bot.model.results import Placing
from bot.model.rulings import LEFT, SAME_RESULT, Places, assigned
from bot.model.secrecy import redacted
from bot.notices.messages import Invitation, Offer
from bot.storage import leagues, results, revisions
from bot.storage.database import Connection
from bot.storage.revisions import Revision
from rules.contract import Result, Seat
from rules.text import Text, sentences, series, tr

NOT_OVER = tr("That match is not over, so it has no result to change.")

_REMARKS = {
    Ruling.SETTLED: tr("A moderator ended the match with its scores so far."),
    Ruling.CORRECTED: tr("A moderator chose these places."),
}


class Disputed(NamedTuple):
    match: Match
    players: list[Placing]  # who can be given a place, by seat. Nobody, if nobody was competing


async def look(manager: Manager, member: Member, match_id: str | None) -> Disputed:
    async with access.in_charge(manager, member, match_id) as table:
        players = await _players(manager.reader, table)
    return Disputed(redacted(table.match, member), players)


async def correct(manager: Manager, member: Member, match_id: str, places: Places | None) -> None:
    """`places` are for the players that `look` gives. With None, the match counts for nobody."""
    async with access.in_charge(manager, member, match_id) as table:
        match, db = table.match, manager.reader
        players = [(each.seat, each.former) for each in await _players(db, table)]
        if match.open:
            raise Refusal(NOT_OVER)
        league = await leagues.load(db, match.league or "")
        if league and league.counts(match.id):
            raise Refusal(tr("That match is a league's table. Change its result in the league."))
        was = _places(match.standing), match.status
        if places is None:
            await _rule(db, table, Ruling.VOIDED, {})
        else:
            await _rule(db, table, Ruling.CORRECTED, assigned(players, places))
        if (_places(match.standing), match.status) == was:
            raise Refusal(SAME_RESULT)
        moderator = note_moderator(table, member)
        _tell(table, tr("{moderator} changes the result.", moderator=moderator))


async def apply(db: Connection, table: Table, ruling: Ruling, by_seat: Mapping[Seat, int]) -> None:
    """A league's decision, with a place for each seat's first holder. It ends an open match."""
    match = table.match
    turns = standing.turns_of(await history.whole_log(db, table))
    have_a_part = {(each.seat, each.former) for each in standing.of(match, None, turns)}
    places = {
        (seat, former): by_seat[seat]
        for seat, former in standing.first_holders(match)
        if seat in by_seat and (by_seat[seat] != LEFT or (seat, former) in have_a_part)
    }
    was_open = match.open
    await _rule(db, table, ruling, places)
    if was_open:
        ends = tr("A moderator has decided this table, so the match ends.")
        table.announce(standing.no_result(match) if ruling is Ruling.VOIDED else ends)
    else:
        _tell(table, tr("A moderator changes the result."))


async def _players(db: Connection, table: Table) -> list[Placing]:
    match = table.match
    if not match.dealt or not match.allows.results:
        raise Refusal(tr("That match counts in no record, so it has no result to change."))
    entries = await history.whole_log(db, table)
    if len((await _as_played(db, table)).sides) == 1:
        return []
    placings = standing.of(match, None, standing.turns_of(entries))
    return sorted(placings, key=lambda each: (each.seat, each.former is None, each.former))


async def _rule(db: Connection, table: Table, ruling: Ruling, places: Mapping[Who, int]) -> None:
    match, entries = table.match, await history.whole_log(db, table)
    old = match.result
    counted = await results.is_counted(db, match.id)
    was = Revision(old if counted else None, match.standing)
    if ruling is Ruling.SETTLED or not (counted or match.ruling is Ruling.VOIDED):
        match.rated = False  # it was never played to its end here

    result, match.standing, match.ruling = None, [], ruling
    if ruling is not Ruling.VOIDED:
        played = await _as_played(db, table)
        match.standing = standing.of(match, played, standing.turns_of(entries), places)
        winners = tuple(each.seat for each in match.standing if each.won)
        result = replace(played, winners=winners, remark=_REMARKS[ruling])
    if match.open:
        flow.end(table, result)
        return
    match.status, match.result = Status.FINISHED if result else Status.ABANDONED, result
    match.ended_at = match.ended_at or await results.ended_at(db, match.id) or entries[-1].at
    parts = records.parts_of(match, entries, match.ended_at)
    rated = {standing.user_of(match, each) for each in match.standing if each.rated}
    table.writes.append(partial(results.replace, match_id=match.id, parts=parts, rated=rated))
    table.writes.append(partial(revisions.add, match=match, was=was))


async def _as_played(db: Connection, table: Table) -> Result:
    """By the scores so far, if it has no result."""
    match = table.match
    if match.result:
        return match.result
    if state := await history.state_at(db, match, match.position - len(table.entries)):
        return table.game.outcome(state)
    return standing.by_scores(await history.whole_log(db, table))


def _places(placings: list[Placing]) -> set[tuple[object, ...]]:
    return {(each.seat, each.former, each.place, each.left) for each in placings}


def _tell(table: Table, who_did_it: Text) -> None:
    match = table.match
    places = series(
        standing.in_brief(each, mention(standing.holder_of(match, each))) for each in match.standing
    )
    now = (
        tr("It is now: {places}.", places=places)
        if places
        else tr("The match now counts for nobody.")
    )
    news, offer = sentences(who_did_it, now), Offer(Invitation.LOOK_BACK)
    holders = [*match.holders(), *(former.holder for former in match.formers)]
    told = [user_id for user_id, who in match.everyone.items() if who in holders]
    table.log_and_say(news, told, offer)
    table.say_in_hall(news, offer)
