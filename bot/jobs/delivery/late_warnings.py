"""A warning of the turn's limit that could not be sent at once has not been given."""

from bot.jobs.delivery import channels
from bot.jobs.delivery.outgoing import Outgoing
from bot.matches.waits import timer
from bot.model.waits import Stage
from bot.notices.messages import Notice, Urgency


async def withdraw(outgoing: Outgoing, notice: Notice) -> bool:
    """Returns whether it was one. The timer gives it again, outside the player's quiet hours."""
    manager, queued = outgoing.manager, outgoing.queued
    late = manager.clock.now() - queued.created_at > timer.LATE
    sent = queued.begun is not None or queued.id in outgoing.receipts
    if not (late and notice.about and notice.urgency is Urgency.HIGH) or sent:
        return False
    async with manager.at(notice.match_id) as table:
        wait = table.match.still_waiting(notice.about)
        if wait is None or wait.timer.stage is not Stage.WARNED:
            return False
        timer.undo_warning(wait.timer)
        await channels.drop(outgoing, notice)
    return True
