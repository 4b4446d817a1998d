"""When a player is told of their turn: enough that nobody forgets, and never in quiet hours."""

from bot.matches.table import Table
from bot.matches.waits import timer
from bot.model.match import Overdue
from bot.model.placeholders import person
from bot.model.waits import Reminders, Stage, Wait
from bot.notices import policy
from bot.notices.messages import Notice, Place
from bot.times.clock import HOUR, MINUTE, WEEK
from bot.times.lengths import spoken
from rules.text import Text, sentences, tr

_POST_TIMEOUT = 2 * MINUTE  # a notice follows its post, but does not wait for ever for it
_STILL_PLAYING = 15 * MINUTE  # then someone who saw their turn begin is told of it after all


def start(table: Table, wait: Wait) -> None:
    seen = table.mover_id == wait.user_id
    wait.reminders = Reminders(saw_it_begin=seen, post_was_silent=seen)
    if table.match.allows.notifications:
        wait.reminders.due_at = table.now + (_STILL_PLAYING if seen else _POST_TIMEOUT)


def post_arrived(table: Table, wait: Wait, silent: bool) -> None:
    reminders = wait.reminders
    if reminders.saw_it_begin or not table.match.allows.notifications:
        return
    reminders.post_was_silent = silent
    by_dm = policy.takes_dms(table.profile(wait.user_id))
    if by_dm and reminders.sent:
        return  # the post was so late that the DM went first
    if by_dm or silent:
        reminders.sent, reminders.due_at = 0, table.now
    else:
        reminders.sent = 1  # the post's own mention was the notice
        reminders.due_at = table.now + _interval(table, wait)


def take_due(table: Table, wait: Wait) -> bool:
    """Move on to the next due time, and return whether the player is to be told now."""
    reminders, profile = wait.reminders, table.profile(wait.user_id)
    if table.player(wait.user_id).departed or (reminders.sent and not profile.reminders):
        reminders.due_at = None
        return False
    reminders.held = not policy.may_disturb(profile, table.now)
    if reminders.held:
        reminders.due_at = policy.heard_at(profile, table.now)
        return False
    needless = reminders.sent and not reminders.snoozed and _is_told_anyway(table)
    reminders.sent, reminders.snoozed = reminders.sent + 1, False
    reminders.due_at = table.now + _interval(table, wait)
    return not needless


def snooze(table: Table, wait: Wait, seconds: float) -> float:
    """Returns when the reminder will come."""
    reminders = wait.reminders
    reminders.due_at, reminders.held, reminders.snoozed = table.now + seconds, False, True
    return policy.heard_at(table.profile(wait.user_id), reminders.due_at)


def apply_settings(table: Table, wait: Wait, restart: bool) -> None:
    """With `restart`, the gap to the next reminder is counted again from now."""
    if not table.match.allows.notifications:
        return
    if wait.reminders.held:
        wait.reminders.due_at = table.now
    elif restart and wait.reminders.sent:
        wait.reminders.due_at = table.now + _interval(table, wait)


def redate(table: Table, wait: Wait) -> None:
    reminders = wait.reminders
    if reminders.due_at is not None:
        gap = _interval(table, wait) if reminders.sent and not reminders.held else 0
        reminders.due_at = min(reminders.due_at, table.now + gap)


def in_channel(table: Table, reminder: bool) -> Notice | None:
    """The mention that stands in for a DM. A post that pinged needs none after it."""
    wait = table.match.wait
    if wait is None or table.match.trouble or not (reminder or wait.reminders.post_was_silent):
        return None
    turn = tr("{player}, it is your turn.", player=person(wait.user_id))
    text = sentences(turn, how_long(table) if reminder else None)
    return Notice(
        text=text,
        place=Place.CHANNEL,
        match_id=table.match.id,
        user_id=wait.user_id,
        about=wait.reminder_ref,
    )


def how_long(table: Table) -> Text:
    """After a warning, which they may have put off, it also says what is left."""
    waited, running = max(0, table.now - table.match.idle_since), table.match.timer
    left = running.limit - timer.waited(table) if running and running.stage is Stage.WARNED else 0
    return sentences(
        tr("The others have waited {length}.", length=spoken(waited)),
        time_left(left) if table.match.timed and left > 0 else None,
    )


def time_left(seconds: float) -> Text:
    return tr("You have {length} left for your turn.", length=spoken(seconds))


def _is_told_anyway(table: Table) -> bool:
    """By the warning, or by the news that their turn was played for them."""
    skips = table.match.timed and table.match.overdue is Overdue.SKIP
    return timer.warns_within(table, HOUR) or (skips and timer.is_out_of_time(table))


def _interval(table: Table, wait: Wait) -> float:
    """Each gap is twice the last, up to a week."""
    first = table.profile(wait.user_id).first_reminder or table.config.first_reminder
    return min(first * 2.0 ** min(wait.reminders.sent - 1, 10), max(first, WEEK))
