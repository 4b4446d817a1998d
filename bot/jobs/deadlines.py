"""Timers running out: a warning first, and then a call, a skipped turn or a closed lobby."""

from bot.actions import remedies
from bot.actions.club import votes
from bot.jobs.presence import look_for_player
from bot.jobs.sender import Sender
from bot.matches import flow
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


async def ring(manager: Manager, sender: Sender, match_id: str) -> None:
    async with manager.isolated(match_id):
        await look_for_player(manager, sender, (await manager.look(match_id)).match)
        async with manager.at(match_id) as table:
            await votes.keep_time(manager, table)
            timer.adjust(table)
            match, ringing = table.match, table.match.timer
            if ringing is None or not timer.is_ringing(table, ringing):
                return
            if table.wants_post or await outbox.is_behind(manager.reader, match_id, table.now):
                timer.put_off(table, ringing, _LOOK_AGAIN)  # they may not have been told yet
            elif (wait := match.wait) is None:
                _idle_lobby(table, ringing)
            elif match.practice:
                _idle_practice(table, wait)
            elif match.timed and ringing.stage is Stage.FRESH:
                _warn(table, wait)
            elif match.timed and match.overdue is Overdue.SKIP:
                await remedies.skip(manager, TheClock(), match_id)
            elif table.moderator_on_call:
                _call_moderators(table, wait)
            else:
                _call_the_table(table, wait)


def _idle_lobby(table: Table, ringing: Timer) -> None:
    if ringing.stage is not Stage.FRESH:
        flow.end(table)
        return
    timer.advance(table, ringing, Stage.WARNED)
    text = (
        f"This table has been idle for {spoken(timer.LOBBY_PATIENCE)}. It closes in "
        f"{spoken(timer.LOBBY_GRACE)}, unless it starts or someone joins."
    )
    if host_id := table.match.host_id:
        table.tell(host_id, text)
    else:
        table.say(text)


def _idle_practice(table: Table, wait: Wait) -> None:
    """It keeps nobody else waiting, so this pings nobody, and is said once."""
    timer.advance(table, wait.timer, Stage.OVERDUE)
    table.say("This practice match is kept for you. /play carries on, and /resign closes it.")


def _call_moderators(table: Table, wait: Wait) -> None:
    timer.advance(table, wait.timer, Stage.OVERDUE)
    remedy = "Skip the turn, or give the seat away with /match replace."
    table.call_moderators(f"{_waited(table, wait)} {remedy}", wait.ref)


def _call_the_table(table: Table, wait: Wait) -> None:
    timer.advance(table, wait.timer, Stage.OVERDUE)
    others = [user_id for user_id in table.match.people if user_id != wait.user_id]
    remedy = "You can /nudge them, or /propose more time or a substitute."
    table.say(f"{_waited(table, wait)} {remedy}", others, Offer(Invitation.REPLACE, wait.stamp))


def _waited(table: Table, wait: Wait) -> str:
    return f"This match has waited {spoken(table.now - wait.since)} for {person(wait.user_id)}."


def _warn(table: Table, wait: Wait) -> None:
    """The time after a warning is never cut short, so one held back by quiet hours extends it."""
    match = table.match
    if (held := timer.warnable_at(table, wait.user_id, table.now) - table.now) > 0:
        timer.put_off(table, wait.timer, held)
        return
    timer.advance(table, wait.timer, Stage.WARNED)
    then = "it is played for you" if match.overdue is Overdue.SKIP else "you are overdue"
    text = f"You have {spoken(timer.grace(match, wait.timer))} left for your turn, and then {then}."
    table.tell(wait.user_id, text, wait.ref, despite_absence=match.limits_absence)
