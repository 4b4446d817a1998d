"""What can hold a match up, who is told, and how it is mended. The match is always kept."""

from bot.matches.table import Table
from bot.model.match import Match, Trouble
from bot.model.placeholders import person
from bot.storage import outbox

DAMAGED = (
    "This match's saved position cannot be played on. A moderator can go back with "
    "/match rewind, keep the record with /match export, or close it with /match end."
)

_EXPLAINED = {
    Trouble.FORBIDDEN: (
        "I may not post in the channel. Give me View Channel, Send Messages, Send Messages in "
        "Threads and Attach Files there and use /match resume, or use /match move."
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
    found = [_departure(p.user_id) for p in match.players if p.departed and p.user_id]
    if match.trouble:
        found.append(_EXPLAINED[match.trouble])
    if match.damaged:
        found.append(DAMAGED)
    return found


def cut_off(table: Table, cause: Trouble) -> None:
    """The channel is out of reach, so the news goes by DM."""
    match = table.match
    if match.trouble in (cause, Trouble.BOT_REMOVED):
        return
    match.trouble = cause
    if match.open and cause is not Trouble.BOT_REMOVED:
        for user_id in filter(None, {match.host_id, *match.people}):
            table.dm(user_id, f"This match is held up. {_EXPLAINED[cause]}")


def try_again(table: Table) -> None:
    """Hope that the channel is back. The next post will tell."""
    table.writes.append(lambda db: outbox.schedule(db, table.match.id, table.now))


def damaged(table: Table) -> None:
    if table.match.open and not table.match.damaged:
        table.match.damaged = True
        table.wants_post = table.match.posted < table.match.position
        table.call_moderators(DAMAGED)


def departed(table: Table, user_id: int) -> None:
    player = table.player(user_id)
    if not player.departed:
        player.departed = True
        table.call_moderators(_departure(user_id))


def _departure(user_id: int) -> str:
    return f"{person(user_id)} has left the server. Give their seat away with /match replace."
