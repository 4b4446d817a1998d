"""A table's proposal: drafting it, whether it applies, and its words."""

from bot.matches import history
from bot.matches.table import Table
from bot.matches.waits import timer
from bot.model.log import BY_A_PERSON
from bot.model.match import Match, Status
from bot.model.placeholders import mention, person
from bot.model.seats import Holder, Person
from bot.model.votes import Motion, Proposal
from bot.notices import policy
from bot.notices.messages import Invitation, Offer, Urgency
from bot.storage.database import Connection
from bot.times.clock import DAY, WEEK
from bot.times.lengths import in_full
from rules.text import Text, sentences, tr, trn

LIFETIME = 3 * DAY  # of a proposal that is not answered
WARNING = DAY  # for a player who is to be replaced
USUAL_LENGTH = {Motion.PAUSE: WEEK, Motion.EXTEND: DAY}

NEW_LUCK = tr("A draw or a roll is undone. It may be different next time.")

_NAMES = {
    Motion.TAKEBACK: tr("take back a turn"),
    Motion.PAUSE: tr("pause the match"),
    Motion.RESUME: tr("end the pause"),
    Motion.EXTEND: tr("give more time"),
    Motion.REPLACE: tr("find a substitute"),
    Motion.ABANDON: tr("end the match"),
}


async def draft(db: Connection, table: Table, by: int, motion: Motion) -> Proposal:
    """What someone would be proposing just now. It may not apply."""
    match = table.match
    proposal = Proposal(
        motion=motion,
        number=match.position + 1,
        by=by,
        people=match.people,
        expires_at=table.uptime + LIFETIME,
        length=USUAL_LENGTH.get(motion, 0),
    )
    match motion:
        case Motion.TAKEBACK:
            await _find_last_turn(db, table, proposal)
        case Motion.EXTEND if match.wait:
            proposal.wait_stamp = match.wait.stamp
        case Motion.REPLACE:
            _find_silent_player(table, proposal)
    return proposal


def obstacle(table: Table, proposal: Proposal) -> Text | None:
    """Why it does not apply. Then it is not offered, cannot be made, and does not stay open."""
    match = table.match
    if match.people != proposal.people:
        return tr("The players have changed.")
    if any(entry.back_to is not None for entry, _ in table.entries):
        return tr("The match went back to an earlier turn.")
    match proposal.motion:
        case Motion.TAKEBACK:
            return _obstacle_to_takeback(table, proposal)
        case Motion.PAUSE | Motion.REPLACE if match.status is Status.PAUSED:
            return tr("The match is paused.")
        case Motion.RESUME if match.status is not Status.PAUSED:
            return tr("The match is not paused.")
        case Motion.RESUME if match.resumes_at is None:
            return tr("A moderator paused this match, so only a moderator can end the pause.")
        case Motion.EXTEND if not match.timed:
            return tr("This match has no time limit, so nobody needs more time.")
        case Motion.EXTEND if match.wait is None:
            return tr("It is a computer's turn.")
        case Motion.EXTEND if match.wait and match.wait.stamp != proposal.wait_stamp:
            return tr("That turn is over.")
        case Motion.REPLACE:
            return _obstacle_to_substitute(table, proposal.silent_id)
    return None


def close_if_void(table: Table) -> None:
    """Every save calls it."""
    if (proposal := table.match.proposal) and (why := obstacle(table, proposal)):
        cancel(table, proposal, why)


def cancel(table: Table, proposal: Proposal, why: Text) -> None:
    news = tr(
        "{player}'s proposal ({proposal}) has ended.",
        player=person(proposal.by),
        proposal=name(proposal),
    )
    _close(table, sentences(news, why))


def refuse(table: Table, proposal: Proposal, user_id: int) -> None:
    """A refusal by whoever proposed it withdraws it."""
    player, what = person(proposal.by), name(proposal)
    if user_id == proposal.by:
        news = tr("{player} withdraws their proposal ({proposal}).", player=player, proposal=what)
    else:
        news = tr(
            "{voter} refuses {player}'s proposal ({proposal}).",
            voter=person(user_id),
            player=player,
            proposal=what,
        )
    _close(table, news)


def may_refuse(match: Match, proposal: Proposal, user_id: int) -> bool:
    """A silent player keeps the seat by moving. Only while they cannot, a refusal does as well."""
    if user_id == proposal.silent_id:
        return user_id != match.awaited_id
    return user_id == proposal.by or user_id in proposal.undecided


def postpone(table: Table, seconds: float) -> None:
    """Give away no seat for so long, since the table's posts are late."""
    if (proposal := table.match.proposal) and proposal.silent_id:
        proposal.not_before = max(proposal.not_before, table.uptime + seconds)


def note_late_post(table: Table, offer: Offer | None) -> None:
    """News of a proposal that was slow to reach the channel still gives its whole day."""
    if offer and offer.kind is Invitation.VOTE:
        postpone(table, WARNING)


def name(proposal: Proposal) -> Text:
    return _NAMES[proposal.motion]


def describe(match: Match, proposal: Proposal) -> Text:
    """Who proposes what, with all that a voter should know."""
    player, length = person(proposal.by), in_full(proposal.length)
    match proposal.motion:
        case Motion.TAKEBACK:
            later = proposal.later_moves
            others = trn("{count} later move goes too.", "{count} later moves go too.", later)
            return sentences(
                tr("{player} proposes to take back their last turn.", player=player),
                others if later else None,
                NEW_LUCK if proposal.undoes_luck else None,
            )
        case Motion.PAUSE:
            return tr("{player} proposes a pause of up to {length}.", player=player, length=length)
        case Motion.RESUME:
            return tr("{player} proposes to end the pause.", player=player)
        case Motion.EXTEND:
            return tr(
                "{player} proposes to give {other} {length} more for this turn.",
                player=player,
                other=person(match.wait.user_id if match.wait else 0),
                length=length,
            )
        case Motion.REPLACE:
            return tr(
                "{player} proposes to give {other}'s seat to a substitute.",
                player=player,
                other=person(proposal.silent_id or 0),
            )
        case Motion.ABANDON:
            return sentences(
                tr("{player} proposes to end the match now, for good.", player=player),
                tr("Nobody wins, and no rating changes."),
                tr("In the league, all who have not left will tie.") if match.league else None,
            )


def _close(table: Table, news: Text) -> None:
    table.match.proposal = None
    table.log_and_say(news)


def _obstacle_to_takeback(table: Table, proposal: Proposal) -> Text | None:
    if proposal.back_to is None:
        return tr("You have no turn to take back.")
    if _just_moved(table):
        return tr("Someone has moved since then.")
    if absent := _who_may_return(table.match):
        return tr(
            "{player} must agree to a take-back, and can still return to their seat. "
            "Ask again when they or a substitute have taken it.",
            player=mention(absent),
        )
    if table.match.rated and len(proposal.people) == 1:
        return tr("This match is rated, and no rival is left to agree to a take-back.")
    return None


def _obstacle_to_substitute(table: Table, silent_id: int | None) -> Text | None:
    if table.match.trouble or table.match.damaged:
        return tr("A problem has stopped this match, so nobody can lose a seat.")
    if silent_id is None:
        return sentences(
            tr("A player can be replaced only once their time has run out."),
            None if table.match.timed else tr("With no time limit, that takes a week."),
            tr("Pauses and holidays do not count."),
        )
    if silent_id in _just_moved(table):
        return tr("{player} has moved.", player=person(silent_id))
    if not timer.is_silent(table, table.player(silent_id)):
        return tr("{player} has time again.", player=person(silent_id))
    return None


def _just_moved(table: Table) -> set[int | None]:
    """The people whose moves are about to be saved."""
    seats = (entry.seat or 0 for entry, _ in table.entries if entry.by in BY_A_PERSON)
    return {table.match.players[seat].user_id for seat in seats}


async def _find_last_turn(db: Connection, table: Table, proposal: Proposal) -> None:
    match, line = table.match, await history.played(db, table.match)
    own = [place for place, each in enumerate(line) if history.chooser(match, each) == proposal.by]
    if not own:
        return

    async def turn_before(place: int) -> int | None:
        state = await history.state_at(db, match, line[place - 1].number)
        return state.turn if state else None

    first, turn = own[-1], await turn_before(own[-1])
    while first - 1 in own and await turn_before(first - 1) == turn:
        first -= 1
    proposal.back_to, undone = line[first - 1].number, line[first:]
    proposal.later_moves = sum(entry.seat != undone[0].seat for entry in undone)
    proposal.undoes_luck = any(entry.lucky for entry in undone)


def _find_silent_player(table: Table, proposal: Proposal) -> None:
    """The one who is awaited, or else the first in seat order."""
    others = [each for each in table.match.people if each != proposal.by]
    silent = [each for each in others if timer.is_silent(table, table.player(each))]
    if silent:
        proposal.silent_id = min(silent, key=lambda each: each != table.match.awaited_id)
        warned_at = policy.heard_at(table.profile(proposal.silent_id), table.now, Urgency.HIGH)
        proposal.not_before = table.uptime + warned_at - table.now + WARNING


def _who_may_return(match: Match) -> Holder | None:
    """Without their say, someone could vote a rival out and then undo the rival's moves."""
    last_left = {
        each.holder.id if isinstance(each.holder, Person) else each.holder: each
        for each in match.formers
    }
    absent = (f for f in last_left.values() if f.fell_silent and match.players[f.seat].offered)
    return next((former.holder for former in absent), None)
