"""A table's open proposal: putting it in words, and dropping it once it no longer fits."""

from bot.matches.table import Table
from bot.matches.waits import timer
from bot.model.log import BY_A_PERSON
from bot.model.match import Match, Status
from bot.model.messages import Invitation, Offer
from bot.model.placeholders import person
from bot.model.votes import Motion, Proposal
from bot.times.clock import DAY
from bot.times.lengths import in_full

WARNING = DAY  # for a player who is to be replaced


def in_words(proposal: Proposal) -> str:
    """To follow "proposes"."""
    match proposal.motion:
        case Motion.TAKEBACK:
            return "taking back their last turn"
        case Motion.PAUSE:
            return f"a pause of up to {in_full(proposal.length)}"
        case Motion.RESUME:
            return "ending the pause"
        case Motion.ABANDON:
            return "abandoning the match, with no winner"
        case Motion.EXTEND:
            return f"{in_full(proposal.length)} more for the present turn"
        case Motion.REPLACE:
            return f"offering {person(proposal.silent_id or 0)}'s seat to a substitute"


def review(table: Table) -> None:
    """It is called on every save."""
    if (proposal := table.match.proposal) and (why := _why_it_lapses(table, proposal)):
        close(table, proposal, f"has lapsed, since {why}")


def may_refuse(match: Match, proposal: Proposal, user_id: int) -> bool:
    """A silent player keeps the seat by moving. Only while they cannot, a refusal does as well."""
    if user_id == proposal.silent_id:
        return user_id != match.awaited_id
    return user_id in proposal.undecided


def put_off(table: Table, seconds: float) -> None:
    """Give away no seat for so long, since the table's posts are late."""
    if (proposal := table.match.proposal) and proposal.silent_id:
        proposal.not_before = max(proposal.not_before, table.uptime + seconds)


def note_late_post(table: Table, offer: Offer | None) -> None:
    """News of a proposal that was slow to reach the channel still gives its whole day."""
    if offer and offer.kind is Invitation.VOTE:
        put_off(table, WARNING)


def close(table: Table, proposal: Proposal, fate: str) -> None:
    table.match.proposal = None
    table.log_and_say(f"The proposal of {in_words(proposal)} {fate}.")


def _why_it_lapses(table: Table, proposal: Proposal) -> str | None:
    match, entries = table.match, [entry for entry, _ in table.entries]
    movers = {match.players[e.seat or 0].user_id for e in entries if e.by in BY_A_PERSON}
    if match.people != proposal.people:
        return "a seat has changed hands"
    if any(entry.back_to is not None for entry in entries):
        return "the match was rewound"
    match proposal.motion:
        case Motion.TAKEBACK if movers:
            return "play has moved on"
        case Motion.REPLACE if proposal.silent_id in movers:
            return "they have moved"
        case Motion.PAUSE | Motion.REPLACE if match.status is Status.PAUSED:
            return "the match is paused"
        case Motion.REPLACE if match.trouble or match.damaged:
            return "the match is held up"
        case Motion.REPLACE if not timer.is_silent(table, table.player(proposal.silent_id or 0)):
            return "they are no longer silent"
        case Motion.RESUME if match.resumes_at is None:
            return "the pause is over"
        case Motion.EXTEND if match.wait is None or match.wait.stamp != proposal.wait_stamp:
            return "that turn is over"
    return None
