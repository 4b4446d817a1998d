"""What can hold a match up, who is told, and how it is mended. The match is always kept."""

import logging

from bot.matches.table import Table
from bot.matches.waits import waiting
from bot.model.match import Match, Trouble
from bot.model.placeholders import channel, person
from bot.model.seats import Player
from bot.storage import outbox

logger = logging.getLogger(__name__)

DAMAGED = (
    "This match's saved position cannot be played on. A moderator can go back with "
    "/match rewind, keep the record with /match export, or close it with /match end."
)

_EXPLAINED = {
    Trouble.FORBIDDEN: (
        "I may not post in the channel. Give me View Channel, Send Messages, Send Messages in "
        "Threads and Attach Files there (in a private thread, mention me), or use /match move."
    ),
    Trouble.LOCKED: "The thread is locked. Unlock it and use /match resume, or use /match move.",
    Trouble.REJECTED: (
        "Discord refuses my posts there. Check AutoMod and use /match resume, or use /match move."
    ),
    Trouble.CHANNEL_GONE: "The channel was deleted. Use /match move to carry on in another.",
    Trouble.BOT_REMOVED: "I was removed from the server. Invite me again to carry on.",
}


def causes(match: Match) -> list[str]:
    """Why a match is stuck, each with its remedy."""
    if not match.stuck:
        return []
    found = [_why_missing(player) for player in match.players if player.departed or player.shut_out]
    if match.trouble:
        found.append(_EXPLAINED[match.trouble])
    if match.damaged:
        found.append(DAMAGED)
    return found


def cut_off(table: Table, cause: Trouble) -> None:
    """The channel is out of reach, so the news goes by DM, and failing that to the hall."""
    match = table.match
    if match.trouble in (cause, Trouble.BOT_REMOVED):
        return
    match.trouble = cause
    if not match.open or cause is Trouble.BOT_REMOVED:
        return
    logger.warning("Match %s is held up: %s", match.id, cause)
    for user_id in filter(None, {match.host_id, *match.people}):
        table.dm(user_id, f"This match is held up. {_EXPLAINED[cause]}")
    if not match.practice and not table.takes_dms(match.host_id):
        where = channel(match.channel_id)
        table.call_moderators_in_hall(f"The match in {where} is held up. {_EXPLAINED[cause]}")


def post_afresh(table: Table) -> None:
    """Owe the channel a post that cannot go out of date, so that there is always one to try."""
    if table.match.dealt:
        waiting.call_again(table)
        table.wants_post = True
    else:
        table.show_lobby()


def try_again(table: Table) -> None:
    """Hope that the channel is back. The next post will tell."""
    table.writes.append(lambda db: outbox.schedule(db, table.match.id, table.now))


def damaged(table: Table) -> None:
    if table.match.open and not table.match.damaged:
        table.match.damaged = True
        table.wants_post = table.match.posted < table.match.position
        table.call_moderators(DAMAGED)


def whereabouts(table: Table, user_id: int, departed: bool, shut_out: bool) -> None:
    player = table.player(user_id)
    if (player.departed, player.shut_out) != (departed, shut_out):
        player.departed, player.shut_out = departed, shut_out
        if departed or shut_out:
            table.call_moderators(_why_missing(player))


def _why_missing(player: Player) -> str:
    name = person(player.user_id or 0)
    if player.departed:
        return f"{name} has left the server. Give their seat away with /match replace."
    return f"{name} can't view this channel. Let them in, or use /match replace."
