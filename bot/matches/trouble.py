"""What can get a match stuck, who is told, and how it is fixed. The match is always kept."""

import logging

from bot.matches.table import Table
from bot.matches.waits import waiting
from bot.model.match import Match, Trouble
from bot.model.placeholders import channel, person
from bot.model.seats import Player
from bot.notices.messages import Invitation, Offer, Place, Urgency
from bot.storage import outbox
from rules import GAMES
from rules.text import Text, sentences, tr

logger = logging.getLogger(__name__)

_FIX = Offer(Invitation.FIX)

DAMAGED = tr(
    "This match's saved position cannot be played on. A moderator can take back moves, "
    "download the record or end the match, with **Moderate** in /home."
)

EXPLANATIONS = {
    Trouble.HIDDEN: tr("I can't view the channel. Give me View Channel there."),
    Trouble.FORBIDDEN: tr(
        "I may not post in the channel. I need Send Messages there, or in a thread Send Messages "
        "in Threads. To let me into a private thread, mention me in it."
    ),
    Trouble.LOCKED: tr("The thread is locked. Unlock it."),
    Trouble.TOO_MANY_THREADS: tr("This server has too many open threads. Close some."),
    Trouble.AUTOMOD: tr("This server's AutoMod blocks me. Exempt my role from that rule."),
    Trouble.REJECTED: tr("Discord refuses my requests there. Its answer is in the operator's log."),
    Trouble.CHANNEL_GONE: tr("The channel was deleted."),
    Trouble.BOT_REMOVED: tr("I was removed from the server. Invite me again to carry on."),
}


def causes(match: Match) -> list[Text]:
    """Why a match is stuck, each with its remedy."""
    if not match.stuck:
        return []
    found = [_why_missing(player) for player in match.players if player.departed or player.shut_out]
    if match.trouble:
        found.append(_with_remedy(match.trouble))
    if match.damaged:
        found.append(_why_unplayable(match))
    return found


def cut_off(table: Table, cause: Trouble) -> None:
    """The channel is out of reach, so the news goes by DM, and failing that to the hall."""
    match = table.match
    if match.trouble in (cause, Trouble.BOT_REMOVED):
        return
    match.trouble = cause
    if not match.open or cause is Trouble.BOT_REMOVED:
        return
    logger.warning("Match %s is stuck: %s", match.id, cause)
    for user_id in filter(None, {match.host_id, *match.people}):
        text = sentences(tr("This match is stuck."), _with_remedy(cause))
        table.tell(user_id, text, offer=_FIX, urgency=Urgency.LOW)
    if not match.host_id:
        tell_hall(table)


def tell_hall(table: Table) -> None:
    """Say why the channel is out of reach, if it is, for a host whom no DM can tell."""
    match = table.match
    if not (match.open and match.allows.publicity):
        return
    if match.trouble not in (None, Trouble.BOT_REMOVED):
        stuck = tr("The match in {channel} is stuck.", channel=channel(match.channel_id))
        text = sentences(stuck, _with_remedy(match.trouble))
        table.call_moderators(text, offer=_FIX, place=Place.HALL)


def repost(table: Table) -> None:
    """Queue a post that cannot go out of date, so that there is always one to try."""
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
        table.call_moderators(_why_unplayable(table.match), offer=_FIX)


def member_status(table: Table, user_id: int, departed: bool, shut_out: bool) -> None:
    player = table.player(user_id)
    if (player.departed, player.shut_out) != (departed, shut_out):
        player.departed, player.shut_out = departed, shut_out
        if departed or shut_out:
            _report_missing(table, player)


def _report_missing(table: Table, player: Player) -> None:
    """With no moderator on call, the other players can bring in a substitute themselves."""
    wait, why = table.match.running_wait, _why_missing(player)
    if table.moderator_on_call or wait is None or not player.departed:
        table.call_moderators(why, offer=_FIX)
    else:
        others = [user_id for user_id in table.match.people if user_id != player.user_id]
        table.say(why, others, Offer(Invitation.REPLACE, wait.stamp))


def not_installed(title: str) -> Text:
    return tr(
        "{game} is not installed just now. Its matches are kept, and their clocks are stopped. "
        "Ask the bot's operator to put it back.",
        game=title,
    )


def _why_unplayable(match: Match) -> Text:
    return DAMAGED if match.game in GAMES else not_installed(GAMES[match.game].title)


def _with_remedy(cause: Trouble) -> Text:
    if cause is Trouble.BOT_REMOVED:
        return EXPLANATIONS[cause]
    if cause is Trouble.CHANNEL_GONE:
        return sentences(
            EXPLANATIONS[cause], tr("A moderator can move the match, with **Moderate** in /home.")
        )
    remedy = tr("**Moderate**, in /home, can try again or move the match.")
    return sentences(EXPLANATIONS[cause], remedy)


def _why_missing(player: Player) -> Text:
    name = person(player.user_id or 0)
    if player.departed:
        return tr("{player} has left the server. A substitute can take the seat.", player=name)
    return tr("{player} can't view this channel. A moderator can let them in.", player=name)
