"""A few words in a channel: a reminder, a warning, a call for moderators."""

from bot.matches.table import Table
from bot.model.match import Match
from bot.model.messages import HallPost, Invitation, Offer, TextPost
from bot.model.votes import Motion
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import posts, words
from bot.ui.cards.club import votes
from bot.ui.cards.sent.alert import Alert, which
from rules.text import Wording, listed, sentences, tr

ONLY_CONFIRM = tr("Your move is ready. You only need to press **Confirm**.")


def in_channel(table: Table, post: TextPost, drafted: bool) -> Alert:
    """`drafted` if the awaited player's turn lacks only its Confirm."""
    match = table.match
    text = " ".join(
        [words.filled(post.text, match, pinged=[post.user_id]), *map(words.mention, post.others)]
    )
    if post.user_id or post.role_id or post.others:
        text = f"{which(match)}: {text}"
    if post.about is None or match.wait is None:
        return Alert(text, [offered(match, post.offer, post.user_id)])
    if post.for_moderators:
        skip = buttons.SKIP(tr("Skip this turn"), match.id, match.wait.stamp)
        return Alert(text, [[skip], offered(match, Offer(Invitation.REPLACE))])
    return to_awaited(match, text, drafted)


def to_awaited(match: Match, text: Wording, drafted: bool, *more: Button) -> Alert:
    confirm = confirm_button(match) if drafted else None
    rows = [[posts.play_button(match), confirm, *more], snooze_buttons()]
    return Alert(sentences(text, ONLY_CONFIRM if drafted else None), rows)


def in_hall(match: Match, post: HallPost) -> Alert:
    text = words.filled(post.text, match, pinged=[post.user_id])
    if not (post.offer or post.for_moderators):
        return Alert(text, [[buttons.home()]])  # it is about a match that the hall may not hear of
    heading = which(match) if post.offer else words.title(match)
    return Alert(f"{heading}: {text}", [offered(match, post.offer), [buttons.home()]])


def offered(match: Match, offer: Offer | None, reader: int | None = None) -> list[Button | None]:
    """`reader` is the one person for whom the message is meant, if it is for one."""
    match offer:
        case Offer(Invitation.JOIN):
            no = buttons.LEAVE(tr("No, thanks"), match.id) if match.invited else None
            return [buttons.JOIN(tr("Join"), match.id, style=buttons.PRIMARY), no]
        case Offer(Invitation.START):
            return [buttons.START(tr("Start"), match.id, style=buttons.GOOD)]
        case Offer(Invitation.DECLINE):
            return [buttons.DECLINE(tr("Decline my seat"), match.id, 0)]
        case Offer(Invitation.SEAT, seat):
            return [posts.seat_button(match, seat), buttons.BOARD(tr("Board"), match.id, "")]
        case Offer(Invitation.VOTE) if (
            match.proposal and reader == match.proposal.silent_id and reader
        ):
            return [posts.play_button(match), votes.keep_seat(match, match.proposal, reader)]
        case Offer(Invitation.VOTE, number):
            return [*votes.answers(match, number)]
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


def confirm_button(match: Match) -> Button:
    return buttons.CONFIRM(tr("Confirm"), match.id, match.stamp, style=buttons.GOOD)


def snooze_buttons() -> list[Button | None]:
    return [
        buttons.SNOOZE(tr("Remind me in 3 hours"), 3),
        buttons.SNOOZE(tr("In 2 days"), 48),
        buttons.STOP_REMINDERS(tr("Stop reminders")),
    ]
