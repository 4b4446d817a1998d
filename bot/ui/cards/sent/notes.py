"""A few words in a channel: a reminder, a warning, a call for moderators."""

from math import inf

from bot.jobs import contents
from bot.matches.table import Table
from bot.matches.waits import timer
from bot.model.match import Match
from bot.model.votes import Motion
from bot.notices.messages import Invitation, Notice, Offer
from bot.times.clock import HOUR
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import posts, words
from bot.ui.cards.club import votes
from bot.ui.cards.sent.alert import Alert, which
from rules.text import Wording, listed, sentences, tr

ONLY_CONFIRM = tr("Your move is ready. You only need to press **Confirm**.")


def in_channel(table: Table, notice: Notice, drafted: bool) -> Alert:
    """`drafted` if the awaited player's turn lacks only its Confirm."""
    match, text = table.match, _with_mentions(table, notice)
    if notice.mentioned or notice.for_moderators:
        text = f"{which(match)}: {text}"
    if notice.about is None or match.wait is None:
        return Alert(text, [answers(match, notice)])
    if notice.for_moderators:
        skip = buttons.SKIP(tr("Skip this turn"), match.id, match.wait.stamp)
        return Alert(text, [[skip], offered(match, Offer(Invitation.REPLACE))])
    return to_awaited(table, text, drafted)


def to_awaited(table: Table, text: Wording, drafted: bool, *more: Button) -> Alert:
    match, left = table.match, (timer.deadline(table) or inf) - table.now
    confirm = buttons.CONFIRM(tr("Confirm"), match.id, match.stamp, style=buttons.GOOD)
    rows = [[posts.play_button(match), confirm if drafted else None, *more], snooze_buttons(left)]
    return Alert(sentences(text, ONLY_CONFIRM if drafted else None), rows)


def in_hall(table: Table, notice: Notice | None) -> Alert:
    """With no notice, it is of a stuck match that the hall's readers may not all know of."""
    match, role_id = table.match, table.config.role_id
    if notice is None:
        stuck = tr("A match is stuck. **Moderate** in /home tells which one, and why.")
        return Alert(sentences(words.role(role_id) if role_id else None, stuck), [[buttons.home()]])
    heading = words.title(match) if notice.for_moderators else which(match)
    text = f"{heading}: {_with_mentions(table, notice)}"
    return Alert(text, [answers(match, notice), [buttons.home()]])


def answers(match: Match, notice: Notice) -> list[Button | None]:
    """A notice for one person always has a button that works for them."""
    if notice.for_moderators and notice.offer == Offer(Invitation.FIX):
        return [buttons.MANAGE(tr("Moderate this match"), match.id)]
    found = offered(match, notice.offer, notice.user_id)
    if any(found) or not (notice.user_id and match.dealt):
        return found
    if not match.open:
        return offered(match, Offer(Invitation.LOOK_BACK))
    return [posts.back_to_play(match, notice.user_id) or buttons.BOARD(tr("Board"), match.id, "")]


def offered(match: Match, offer: Offer | None, reader: int | None = None) -> list[Button | None]:
    """`reader` is the one person for whom the message is meant, if it is for one."""
    match offer:
        case Offer(Invitation.JOIN):
            no = buttons.LEAVE(tr("No, thanks"), match.id) if match.invited else None
            return [buttons.JOIN(tr("Join"), match.id, style=buttons.PRIMARY), no]
        case Offer(Invitation.START):
            return [buttons.START(tr("Start"), match.id, style=buttons.GOOD)]
        case Offer(Invitation.DECLINE):
            return [posts.play_button(match), buttons.DECLINE(tr("Decline my seat"), match.id, 0)]
        case Offer(Invitation.RETURN, seat) if offer.stands(match):
            return [posts.return_button(match.id, seat)]
        case Offer(Invitation.SEAT, seat):
            return [posts.seat_button(match, seat), buttons.BOARD(tr("Board"), match.id, "")]
        case Offer(Invitation.VOTE) if (
            match.proposal and reader == match.proposal.silent_id and reader
        ):
            return [posts.play_button(match), votes.keep_seat(match, match.proposal, reader)]
        case Offer(Invitation.VOTE, number):
            return [*votes.answers(match, number)]
        case Offer(Invitation.REPLACE) if any(player.departed for player in match.players):
            return [buttons.PROPOSE(tr("Propose a substitute"), match.id, Motion.REPLACE)]
        case Offer(Invitation.REPLACE):
            more_time = buttons.PROPOSE(tr("Propose one more day"), match.id, Motion.EXTEND)
            return [
                posts.play_button(match),
                buttons.NUDGE(tr("Remind them"), match.id),
                more_time if match.timed else None,
                buttons.PROPOSE(tr("Propose a substitute"), match.id, Motion.REPLACE),
            ]
        case Offer(Invitation.LOOK_BACK):
            return [buttons.LOOK_BACK(tr("Look back"), match.id)]
    return []


def bare(match: Match, pinged: list[int]) -> Alert:
    """For when the real message cannot be made or is refused: no names, no pictures."""
    news = tr("{match} has changed. See /board and /log.", match=which(match))
    call = tr("{players}, please have a look.", players=listed(map(words.mention, pinged)))
    return Alert(sentences(news, call if pinged else None), [[posts.play_button(match)]])


def snooze_buttons(time_left: float = inf) -> list[Button | None]:
    """Never for a time when it will be too late."""
    return [
        buttons.SNOOZE(tr("Remind me in 3 hours"), 3) if time_left > 3 * HOUR else None,
        buttons.SNOOZE(tr("In 2 days"), 48) if time_left > 48 * HOUR else None,
        buttons.STOP_REMINDERS(tr("Stop reminders")),
    ]


def _with_mentions(table: Table, notice: Notice) -> str:
    """Whoever it is for comes first, unless its words name them. Any others come last."""
    pinged = contents.pinged(table, notice)
    addressed = [user_id for user_id in pinged if user_id not in notice.others]
    match = table.match.as_played(table.match.standing)
    text = words.filled(notice.text, match, pinged=addressed)
    first = list(map(words.mention, addressed))
    if role_id := contents.pinged_role(table, notice):
        first.append(words.role(role_id))
    unnamed = [mention for mention in first if mention not in text]
    return " ".join([*unnamed, text, *map(words.mention, notice.others)])
