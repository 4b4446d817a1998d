"""Proposing something to the rest of the table, answering, and nudging."""

from bot.actions import access, remedies
from bot.matches import history, proposals
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.matches.views import MatchView, view_of
from bot.matches.waits import timer
from bot.model.actors import Member, TheClock, TheTable
from bot.model.match import UNDER_WAY, Match, Status
from bot.model.messages import Invitation, Offer
from bot.model.placeholders import mention, moment, person
from bot.model.profiles import absence_left
from bot.model.refusals import Refusal
from bot.model.seats import Person, Player
from bot.model.votes import Motion, Proposal
from bot.times import lengths
from bot.times.clock import DAY, WEEK
from rules.wording import counted

PATIENCE = 3 * DAY  # until an unanswered proposal lapses
_REST = DAY  # between nudges, and before someone may ask again for what they did not get
_LONGEST = 2 * WEEK  # of a pause, or of more time
_USUAL_LENGTH = {Motion.PAUSE: WEEK, Motion.EXTEND: DAY}


async def look(manager: Manager, member: Member) -> MatchView:
    table = await access.look(manager, member, None)
    table.seat_of(member.id)
    table.require(*UNDER_WAY)
    return view_of(table, member)


async def propose(
    manager: Manager,
    member: Member,
    match_id: str | None,
    motion: Motion,
    length: str | None = None,
) -> MatchView:
    """With nobody else to ask, it carries at once."""
    async with access.at(manager, member, match_id) as table:
        match, player = table.match, table.player(member.id)
        table.require(*UNDER_WAY)
        _require_the_floor(table, player, motion)
        proposal = Proposal(
            motion=motion,
            number=match.position + 1,
            by=member.id,
            people=match.people,
            lapses_at=table.uptime + PATIENCE,
            length=_length(motion, length),
        )
        remark = await _prepare(manager, table, proposal)
        text = f"{person(member.id)} proposes {proposals.in_words(proposal)}. {remark}".strip()
        match.proposal = proposal
        if proposal.undecided or proposal.silent_id:
            player.proposed[motion] = table.uptime
            table.log_and_say(text, proposal.undecided, Offer(Invitation.VOTE, proposal.number))
        else:
            await _carry(manager, table, proposal)
    return view_of(table, member)


async def take_back(manager: Manager, member: Member, match_id: str, rewinds: int) -> None:
    """`rewinds` is how many the match had when it was offered, so a double tap takes back one."""
    async with access.at(manager, member, match_id) as table:
        if len(table.match.rewinds) != rewinds:
            raise Refusal(
                "A turn was taken back since that button was made. /play has a fresh one."
            )
        await propose(manager, member, match_id, Motion.TAKEBACK)


async def vote(
    manager: Manager, member: Member, match_id: str, number: int, agree: bool
) -> MatchView:
    """A refusal by whoever proposed it withdraws it."""
    async with access.at(manager, member, match_id) as table:
        table.seat_of(member.id)
        proposal = table.match.proposal
        if proposal is None or proposal.number != number:
            raise Refusal("That proposal is closed. /log says what became of it.")
        if member.id == proposal.by and not agree:
            proposals.close(table, proposal, "is withdrawn")
        elif not agree and proposals.may_refuse(table.match, proposal, member.id):
            proposals.close(table, proposal, f"is refused by {person(member.id)}")
        elif member.id == proposal.silent_id:
            raise Refusal("You have no vote on your own seat. Take a turn, and it stays yours.")
        elif member.id not in proposal.undecided:
            raise Refusal("Your agreement is already counted, and each person votes once.")
        else:
            proposal.agreed.append(member.id)
            if not (proposal.undecided or proposal.silent_id):
                await _carry(manager, table, proposal)
    return view_of(table, member)


async def keep_time(manager: Manager, table: Table) -> None:
    """Act on a proposal or a pause whose time has come."""
    match, proposal = table.match, table.match.proposal
    if proposal and proposal.alarm_at <= table.uptime:
        if proposal.silent_id:
            await _carry(manager, table, proposal)
        else:
            proposals.close(table, proposal, "has lapsed, since not everyone answered")
    if match.resumes_at is not None and match.resumes_at <= table.uptime:
        await remedies.resume(manager, TheClock(), match.id)


async def nudge(manager: Manager, member: Member, match_id: str | None) -> MatchView:
    async with access.at(manager, member, match_id) as table:
        match = table.match
        table.seat_of(member.id)
        table.require(Status.RUNNING)
        if (wait := match.wait) is None:
            raise Refusal("A computer is to play, and it needs no nudge.")
        if wait.user_id == member.id:
            raise Refusal("The table is waiting for you. /play takes your turn.")
        awaited, until = person(wait.user_id), table.profile(wait.user_id).away_until
        if absence_left(until, table.now):
            raise Refusal(f"{awaited} is away until {moment(until)}, and is not to be pinged.")
        if match.nudged_at is not None and (rest := match.nudged_at + _REST - table.uptime) > 0:
            raise Refusal(
                f"A table has one nudge a day. The next is at {moment(table.now + rest)}."
            )
        # One that is held for the morning counts from then.
        match.nudged_at = table.uptime + table.profile(wait.user_id).wakes_at(table.now) - table.now
        table.tell(wait.user_id, f"A nudge from {person(member.id)}: it is your turn.", wait.ref)
    return view_of(table, member)


def _require_the_floor(table: Table, player: Player, motion: Motion) -> None:
    if proposal := table.match.proposal:
        raise Refusal(
            f"The table is still deciding on {proposals.in_words(proposal)}. "
            "/propose, with nothing after it, shows that."
        )
    if motion in player.proposed and (rest := player.proposed[motion] + _REST - table.uptime) > 0:
        raise Refusal(
            f"You asked for that not long ago. Ask again after {moment(table.now + rest)}."
        )


def _length(motion: Motion, typed: str | None) -> float:
    if typed is None:
        return _USUAL_LENGTH.get(motion, 0)
    if motion not in _USUAL_LENGTH:
        raise Refusal("Only `pause` and `extend` take a length.", typed)
    return lengths.duration(typed, longest=_LONGEST)


async def _prepare(manager: Manager, table: Table, proposal: Proposal) -> str:
    """Refuse what does not fit, and fill in the rest. Returns what the voters should know."""
    match = table.match
    match proposal.motion:
        case Motion.TAKEBACK:
            return await _prepare_takeback(manager, table, proposal)
        case Motion.PAUSE:
            table.require(Status.RUNNING)
        case Motion.RESUME if match.status is not Status.PAUSED:
            raise Refusal("This match is not paused.")
        case Motion.RESUME if match.resumes_at is None:
            raise Refusal("A moderator paused this match, so a moderator resumes it.")
        case Motion.EXTEND if not match.timed:
            raise Refusal("This match has no turn limit or clock, so there is nothing to extend.")
        case Motion.EXTEND:
            if match.wait is None:
                raise Refusal("A computer is to play. Ask when it is a person's turn.")
            proposal.wait_stamp = match.wait.stamp
            return f"It is {person(match.wait.user_id)}'s."
        case Motion.REPLACE:
            return _prepare_replacing(table, proposal)
    return ""


async def _prepare_takeback(manager: Manager, table: Table, proposal: Proposal) -> str:
    match, seat = table.match, table.seat_of(proposal.by)
    line = await history.played(manager.reader, match)
    own = [place for place, each in enumerate(line) if history.chooser(match, each) == proposal.by]
    if not own:
        raise Refusal("You have no turn to take back.")
    _require_every_rival(match, proposal)

    async def turn_before(place: int) -> int | None:
        state = await history.state_at(manager.reader, match, line[place - 1].number)
        return state.turn if state else None

    first, turn = own[-1], await turn_before(own[-1])
    while first - 1 in own and await turn_before(first - 1) == turn:
        first -= 1
    proposal.back_to, undone = line[first - 1].number, line[first:]
    others = sum(entry.seat != seat for entry in undone)
    remark = f"That also undoes {counted(others, 'later move')}. " if others else ""
    if any(entry.lucky for entry in undone):
        remark += "It goes back past a draw or a roll, which will come out afresh."
    return remark


def _require_every_rival(match: Match, proposal: Proposal) -> None:
    """Or someone could vote a rival out, and then undo their moves with nobody left to ask."""
    last_left = {
        each.holder.id if isinstance(each.holder, Person) else each.holder: each
        for each in match.formers
    }
    for former in last_left.values():
        if former.fell_silent and match.players[former.seat].offered:
            raise Refusal(
                f"A take-back needs the consent of {mention(former.holder)}, who can still "
                "return to their seat. Ask again when they or a substitute have taken it."
            )
    if match.rated and not proposal.undecided:
        raise Refusal("This match is rated, and no rival is left to agree to a take-back.")


def _prepare_replacing(table: Table, proposal: Proposal) -> str:
    match = table.match
    table.require(Status.RUNNING)
    if match.trouble or match.damaged:
        raise Refusal("This match is held up, so no seat can be given away. /board says why.")
    others = sorted(set(match.people) - {proposal.by}, key=lambda each: each != match.awaited_id)
    silent = next((each for each in others if timer.is_silent(table, table.player(each))), None)
    if silent is None:
        raise Refusal(
            "A player can be replaced only once they are overdue or have been silent for a week, "
            "and not while their holiday lasts. /nudge reminds whoever is awaited."
        )
    warned = table.profile(silent).wakes_at(table.now, despite_absence=True)
    ends = warned + proposals.WARNING
    proposal.silent_id, proposal.not_before = silent, table.uptime + ends - table.now
    warning = (
        f"The table may give your seat away in {lengths.spoken(proposals.WARNING)}. "
        "To keep it, take your turn. If it is not your turn, press **Keep my seat**."
    )
    table.tell(silent, warning, offer=Offer(Invitation.VOTE, proposal.number), despite_absence=True)
    return f"It carries at {moment(ends)}, unless they move or someone refuses."


async def _carry(manager: Manager, table: Table, proposal: Proposal) -> None:
    match, actor = table.match, TheTable()
    match.proposal = None
    table.player(proposal.by).proposed.pop(proposal.motion, None)
    match proposal.motion:
        case Motion.TAKEBACK:
            await remedies.rewind(manager, actor, match.id, proposal.back_to)
        case Motion.PAUSE:
            await remedies.pause(manager, actor, match.id, proposal.length)
        case Motion.RESUME:
            await remedies.resume(manager, actor, match.id)
        case Motion.ABANDON:
            await remedies.end(manager, actor, match.id)
        case Motion.EXTEND:
            await remedies.extend(manager, actor, match.id, proposal.length)
        case Motion.REPLACE:
            remedies.unseat(table, proposal.silent_id or 0, "by the table's vote")
