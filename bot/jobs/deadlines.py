"""Timers running out: a warning first, and then a call, a skipped turn or a closed lobby."""

from bot.actions import interventions, seats
from bot.actions.club import votes
from bot.jobs.presence import look_for_player
from bot.jobs.sender import Sender
from bot.matches import flow, proposals
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.matches.waits import reminders, timer
from bot.model.actors import TheClock
from bot.model.match import Overdue
from bot.model.placeholders import person
from bot.model.waits import Stage, Timer, Wait
from bot.notices.messages import Invitation, Offer, Urgency
from bot.storage import outbox
from bot.times.clock import MINUTE
from bot.times.lengths import spoken
from rules.text import sentences, tr

_RETRY = 10 * MINUTE
_MOST_LEAGUE_CALLS = 3  # for one turn, so that no absent player holds a league up


async def check(manager: Manager, sender: Sender, match_id: str) -> None:
    """An alarm only says when to look. After an outage there may be nothing to do yet."""
    async with manager.isolated(match_id):
        if timer.is_due(seen := await manager.look(match_id)):
            await look_for_player(manager, sender, seen.match)
        async with manager.at(match_id) as table:
            if behind := await outbox.is_behind(manager.reader, match_id, table.now - timer.LATE):
                proposals.postpone(table, _RETRY)
            await votes.handle_due(manager, table)
            timer.adjust(table)
            match, due = table.match, table.match.timer
            if due is None or not timer.is_due(table):
                return
            if table.wants_post or behind or await _is_unwarned(manager, table):
                timer.retry(table, due, _RETRY)  # they may not have been told yet
            elif (wait := match.wait) is None:
                _idle_lobby(table, due)
            elif not match.allows.clocks:
                _idle_practice(table, wait)
            elif match.timed and due.stage is Stage.FRESH:
                _warn(table, wait)
            elif match.timed and match.overdue is Overdue.SKIP:
                await interventions.skip(manager, TheClock(), match_id)
            elif match.league and due.calls >= _MOST_LEAGUE_CALLS:
                why = tr("The league waited too long for this turn.")
                seats.unseat(table, wait.user_id, why)
            else:
                _report_overdue(table, wait)


async def _is_unwarned(manager: Manager, table: Table) -> bool:
    if (wait := table.match.wait) is None or wait.timer.stage is not Stage.WARNED:
        return False
    return await outbox.has_warning(manager.reader, wait.user_id, table.match.id)


def _idle_lobby(table: Table, due: Timer) -> None:
    if due.stage is not Stage.FRESH:
        flow.end(table)
        return
    timer.note_warning(table, due)
    text = tr(
        "Nobody has joined this table for {idle}. It closes in {length}, "
        "unless it starts or someone joins.",
        idle=spoken(timer.LOBBY_IDLE),
        length=spoken(timer.LOBBY_GRACE),
    )
    # Always in the channel, since a post reopens a thread that the idle week has archived.
    table.say(text, list(filter(None, [table.match.host_id])))


def _idle_practice(table: Table, wait: Wait) -> None:
    """It keeps nobody else waiting, so this pings nobody, and is said once."""
    timer.note_call(table, wait.timer)
    table.say(tr("This practice match is kept for you. /play continues it, and /resign ends it."))


def _report_overdue(table: Table, wait: Wait) -> None:
    """Tell the moderators, or with none on call, the table."""
    match = table.match
    timer.note_call(table, wait.timer)
    waited = tr(
        "This match has waited {length} for {player}.",
        length=spoken(timer.waited(table)),
        player=person(wait.user_id),
    )
    if table.moderator_on_call:
        advice = tr("Skip the turn, or replace the player with **Moderate**, in /home.")
        table.call_moderators(sentences(waited, advice), wait.ref)
    else:
        others = [user_id for user_id in match.people if user_id != wait.user_id]
        advice = tr("You can remind them, or propose a substitute.")
        table.say(sentences(waited, advice), others, Offer(Invitation.REPLACE, wait.stamp))
    if match.league and wait.timer.calls == _MOST_LEAGUE_CALLS:
        text = tr("The league is waiting for you. Move within a week, or you lose your seat.")
        table.tell(wait.user_id, text, wait.ref, urgency=Urgency.HIGH)


def _warn(table: Table, wait: Wait) -> None:
    match = table.match
    timer.note_warning(table, wait.timer)
    left = reminders.time_left(wait.timer.grace)
    then = tr("After that, the others can ask for a substitute.")
    if match.overdue is Overdue.SKIP:
        then = tr("After that, it is played for you.")
        if table.player(wait.user_id).skips + 1 >= interventions.MOST_SKIPS:
            then = tr("After that, you lose your seat and count as having left the match.")
    table.tell(wait.user_id, sentences(left, then), wait.ref, urgency=Urgency.HIGH)
