"""Timers running out: a warning first, and then a call, a skipped turn or a closed lobby."""

from bot.actions import remedies
from bot.actions.club import votes
from bot.jobs.presence import look_for_player
from bot.jobs.sender import Sender
from bot.matches import flow, proposals
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.matches.waits import timer
from bot.model.actors import TheClock
from bot.model.match import Overdue
from bot.model.messages import Invitation, Offer
from bot.model.placeholders import person
from bot.model.waits import Stage, Timer, Wait
from bot.storage import outbox
from bot.times.clock import MINUTE
from bot.times.lengths import spoken

_LOOK_AGAIN = 10 * MINUTE
_MOST_LEAGUE_CALLS = 3  # for one turn, so that no absent player holds a league up


async def ring(manager: Manager, sender: Sender, match_id: str) -> None:
    """An alarm only says when to look. After an outage there may be nothing to do yet."""
    async with manager.isolated(match_id):
        if timer.is_due(seen := await manager.look(match_id)):
            await look_for_player(manager, sender, seen.match)
        async with manager.at(match_id) as table:
            if behind := await outbox.is_behind(manager.reader, match_id, table.now - timer.LATE):
                proposals.put_off(table, _LOOK_AGAIN)
            proposals.review(table)
            await votes.keep_time(manager, table)
            timer.adjust(table)
            match, ringing = table.match, table.match.timer
            if ringing is None or not timer.is_due(table):
                return
            if table.wants_post or behind:
                timer.retry(table, ringing, _LOOK_AGAIN)  # they may not have been told yet
            elif (wait := match.wait) is None:
                _idle_lobby(table, ringing)
            elif match.practice:
                _idle_practice(table, wait)
            elif match.timed and ringing.stage is Stage.FRESH:
                _warn(table, wait)
            elif match.timed and match.overdue is Overdue.SKIP:
                await remedies.skip(manager, TheClock(), match_id)
            elif match.league and ringing.calls >= _MOST_LEAGUE_CALLS:
                remedies.unseat(table, wait.user_id, "after keeping the league waiting")
            else:
                _call(table, wait)


def _idle_lobby(table: Table, ringing: Timer) -> None:
    if ringing.stage is not Stage.FRESH:
        flow.end(table)
        return
    timer.note_warning(table, ringing)
    text = (
        f"This table has been idle for {spoken(timer.LOBBY_PATIENCE)}. It closes in "
        f"{spoken(timer.LOBBY_GRACE)}, unless it starts or someone joins."
    )
    # Always in the channel, since a post reopens a thread that the idle week has archived.
    table.say(text, list(filter(None, [table.match.host_id])))


def _idle_practice(table: Table, wait: Wait) -> None:
    """It keeps nobody else waiting, so this pings nobody, and is said once."""
    timer.note_call(table, wait.timer)
    table.say("This practice match is kept for you. /play carries on, and /resign closes it.")


def _call(table: Table, wait: Wait) -> None:
    """Tell the moderators, or with none on call, the table."""
    match = table.match
    timer.note_call(table, wait.timer)
    waited = f"This match has waited {spoken(timer.waited(table))} for {person(wait.user_id)}."
    if table.moderator_on_call:
        remedy = "Skip the turn, or give the seat away with /match replace."
        table.call_moderators(f"{waited} {remedy}", wait.ref)
    else:
        others = [user_id for user_id in match.people if user_id != wait.user_id]
        remedy = "You can nudge them, or propose a substitute. /propose has more."
        table.say(f"{waited} {remedy}", others, Offer(Invitation.REPLACE, wait.stamp))
    if match.league and wait.timer.calls == _MOST_LEAGUE_CALLS:
        text = "The league is waiting for your turn. Take it within a week, or you lose your seat."
        table.tell(wait.user_id, text, wait.ref, despite_absence=True)


def _warn(table: Table, wait: Wait) -> None:
    match = table.match
    timer.note_warning(table, wait.timer)
    then = "it is played for you" if match.overdue is Overdue.SKIP else "you are overdue"
    text = f"You have {spoken(wait.timer.grace)} left for your turn, and then {then}."
    table.tell(wait.user_id, text, wait.ref, despite_absence=True)
