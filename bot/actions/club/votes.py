"""Proposing something to the rest of the table, answering, and nudging."""

from typing import NamedTuple

from bot.actions import access, interventions, seats
from bot.matches import proposals
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.matches.views import MatchView, view_of
from bot.model.actors import Member, TheClock, TheTable
from bot.model.match import UNDER_WAY, Status
from bot.model.placeholders import moment, person
from bot.model.profiles import absence_left
from bot.model.refusals import Refusal
from bot.model.votes import Motion, Proposal
from bot.notices import policy
from bot.notices.messages import Invitation, Offer, Urgency
from bot.times import lengths
from bot.times.clock import DAY, WEEK
from rules.text import Text, sentences, tr

_COOLDOWN = DAY  # between nudges, and before someone may ask again for what they did not get
_LONGEST = 2 * WEEK  # of a pause, or of more time


class Ballot(NamedTuple):
    view: MatchView
    possible: list[Motion]  # for its viewer to propose now


async def look(manager: Manager, member: Member, match_id: str | None) -> Ballot:
    table = await access.look(manager, member, match_id)
    table.seat_of(member.id)
    table.require(*UNDER_WAY)
    drafts = [await proposals.draft(manager.reader, table, member.id, each) for each in Motion]
    return Ballot(view_of(table, member), [d.motion for d in drafts if not _objection(table, d)])


async def propose(
    manager: Manager,
    member: Member,
    match_id: str | None,
    motion: Motion,
    length: str | None = None,
) -> MatchView:
    """With nobody else to ask, it passes at once."""
    async with access.at(manager, member, match_id) as table:
        match, player = table.match, table.player(member.id)
        table.require(*UNDER_WAY)
        proposal = await proposals.draft(manager.reader, table, member.id, motion)
        if objection := _objection(table, proposal):
            raise Refusal(objection)
        if length is not None:
            proposal.length = _length(motion, length)
        if proposal.is_agreed:
            await _apply(manager, table, proposal)
        else:
            match.proposal, player.proposed[motion] = proposal, table.uptime
            _ask_the_others(table, proposal)
    return view_of(table, member)


async def take_back(manager: Manager, member: Member, match_id: str, rewinds: int) -> None:
    """`rewinds` is how many the match had when it was offered, so a double tap takes back one."""
    async with access.at(manager, member, match_id) as table:
        if len(table.match.rewinds) != rewinds:
            raise Refusal(tr("A turn was already taken back. /play has a new button."))
        await propose(manager, member, match_id, Motion.TAKEBACK)


async def vote(
    manager: Manager, member: Member, match_id: str, number: int, agree: bool
) -> MatchView:
    async with access.at(manager, member, match_id) as table:
        table.seat_of(member.id)
        proposal = table.match.proposal
        if proposal is None or proposal.number != number:
            raise Refusal(tr("That proposal is closed. /log says what happened."))
        if not agree and proposals.may_refuse(table.match, proposal, member.id):
            proposals.refuse(table, proposal, member.id)
        elif member.id == proposal.silent_id:
            raise Refusal(tr("You have no vote on your own seat. Take a turn, and it stays yours."))
        elif member.id not in proposal.undecided:
            raise Refusal(tr("You have already agreed, and each person votes once."))
        else:
            proposal.agreed.append(member.id)
            if proposal.is_agreed:
                await _apply(manager, table, proposal)
    return view_of(table, member)


async def handle_due(manager: Manager, table: Table) -> None:
    """Act on a proposal or a pause whose time has come."""
    proposals.close_if_void(table)
    match, proposal = table.match, table.match.proposal
    if proposal and proposal.alarm_at <= table.uptime:
        if proposal.silent_id:
            await _apply(manager, table, proposal)
        else:
            proposals.cancel(table, proposal, tr("Not everyone answered in time."))
    if match.resumes_at is not None and match.resumes_at <= table.uptime:
        await interventions.resume(manager, TheClock(), match.id)


async def nudge(manager: Manager, member: Member, match_id: str | None) -> MatchView:
    async with access.at(manager, member, match_id) as table:
        match = table.match
        table.seat_of(member.id)
        table.require(Status.RUNNING)
        if (wait := match.wait) is None:
            raise Refusal(tr("It is a computer's turn, and it needs no reminder."))
        if wait.user_id == member.id:
            raise Refusal(tr("The others are waiting for you. /play shows your turn."))
        profile = table.profile(wait.user_id)
        if absence_left(profile.away_until, table.now):
            raise Refusal(
                tr(
                    "{player} is away until {time}, and gets no reminders.",
                    player=person(wait.user_id),
                    time=moment(profile.away_until),
                )
            )
        if time := _cooldown_ends(table, match.nudged_at):
            raise Refusal(
                tr("Players can send one reminder a day. Try again after {time}.", time=time)
            )
        # One that is held for the morning counts from then.
        match.nudged_at = table.uptime + policy.heard_at(profile, table.now) - table.now
        text = tr("{player} reminds you that it is your turn.", player=person(member.id))
        table.tell(wait.user_id, text, wait.ref)
    return view_of(table, member)


def _objection(table: Table, proposal: Proposal) -> Text | None:
    """Why it cannot be made now."""
    if undecided := table.match.proposal:
        return tr(
            "The players are still deciding on another proposal ({proposal}). /propose shows it.",
            proposal=proposals.name(undecided),
        )
    if why := proposals.obstacle(table, proposal):
        return why
    if time := _cooldown_ends(table, table.player(proposal.by).proposed.get(proposal.motion)):
        return tr("You asked for that not long ago. Ask again after {time}.", time=time)
    return None


def _cooldown_ends(table: Table, began: float | None) -> str | None:
    left = 0 if began is None else began + _COOLDOWN - table.uptime
    return moment(table.now + left) if left > 0 else None


def _length(motion: Motion, typed: str) -> float:
    if motion not in proposals.USUAL_LENGTH:
        raise Refusal(tr("Only `pause` and `extend` take a length."), typed)
    return lengths.duration(typed, longest=_LONGEST)


def _ask_the_others(table: Table, proposal: Proposal) -> None:
    text, offer = proposals.describe(table.match, proposal), Offer(Invitation.VOTE, proposal.number)
    if silent_id := proposal.silent_id:
        warning = tr(
            "In {length} you may lose your seat, and count as having left the match. To keep it, "
            "take your turn. If it is not your turn, press **Keep my seat**.",
            length=lengths.spoken(proposals.WARNING),
        )
        table.tell(silent_id, warning, offer=offer, urgency=Urgency.HIGH)
        when = tr(
            "That happens at {time}, unless {player} moves or someone refuses.",
            time=moment(table.now + proposal.not_before - table.uptime),
            player=person(silent_id),
        )
        text = sentences(text, when)
    table.log_and_say(text, proposal.undecided, offer)


async def _apply(manager: Manager, table: Table, proposal: Proposal) -> None:
    match, actor = table.match, TheTable()
    match.proposal = None
    table.player(proposal.by).proposed.pop(proposal.motion, None)
    match proposal.motion:
        case Motion.TAKEBACK:
            await interventions.rewind(manager, actor, match.id, proposal.back_to)
        case Motion.PAUSE:
            await interventions.pause(manager, actor, match.id, proposal.length)
        case Motion.RESUME:
            await interventions.resume(manager, actor, match.id)
        case Motion.EXTEND:
            await interventions.extend(manager, actor, match.id, proposal.length)
        case Motion.REPLACE:
            why = tr("Another player asked for a substitute, and nobody refused.")
            seats.unseat(table, proposal.silent_id or 0, why)
        case Motion.ABANDON:
            await interventions.end(manager, actor, match.id)
