"""How and when a member hears of something. Features only say what happened, and to whom."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from bot.model.profiles import Dms, Profile, absence_left
from bot.notices.messages import BoardPost, Invitation, Message, Notice, Offer, Place, Urgency
from bot.times.clock import DAY, MINUTE
from bot.times.quiet import first_moment_outside

_STILL_AWAKE = 16 * MINUTE  # a quarter of an hour after a press, which is noted to the minute
_MOST_MENTIONS = 50  # in one post, so that they leave room for its words


class Way(Enum):
    DM = auto()
    MENTION = auto()
    SILENCE = auto()


class Held(NamedTuple):
    until: float


def way(profile: Profile, now: float, urgency: Urgency = Urgency.NORMAL) -> Way | Held:
    if urgency is Urgency.LOW and not takes_dms(profile):
        return Way.SILENCE
    if (later := heard_at(profile, now, urgency)) > now:
        return Held(later)
    return Way.DM if takes_dms(profile) else Way.MENTION


def takes_dms(profile: Profile) -> bool:
    return profile.dms is Dms.ON


def heard_at(profile: Profile, now: float, urgency: Urgency = Urgency.NORMAL) -> float:
    """The first moment from `now` on at which they may be disturbed."""
    back = _awake_at(profile, now + absence_left(profile.away_until, now))
    if urgency is Urgency.HIGH or (urgency is Urgency.DUTY and back - now > DAY):
        return _awake_at(profile, now)
    return back


def may_disturb(profile: Profile, now: float, urgency: Urgency = Urgency.NORMAL) -> bool:
    return heard_at(profile, now, urgency) <= now


def press_matters(profile: Profile, now: float) -> bool:
    """Whether to note that they are awake: in or just before quiet hours, once a minute."""
    if 0 <= now - profile.active_at < MINUTE or not (hours := profile.quiet):
        return False
    moments = now, now + _STILL_AWAKE
    return any(first_moment_outside(hours, profile.zone, then) > then for then in moments)


def for_outbox(
    messages: Sequence[Message], profiles: Mapping[int, Profile], now: float
) -> list[Message]:
    """What to queue for one change, with a board after any mention that it explains."""
    queue: list[Message] = []
    board = next((message for message in messages if isinstance(message, BoardPost)), None)
    for message in messages:
        if not isinstance(message, Notice):
            queue.append(message)
            continue
        for each in _addressed(message, profiles, now):
            if not (board and each.user_id and each.place is Place.CHANNEL):
                queue.append(each)
            elif each.offer == Offer(Invitation.RESULT):  # the last board says it all
                board.told = [*board.told, each.user_id]
            else:
                queue.insert(queue.index(board), each)
    return queue


def _awake_at(profile: Profile, time: float) -> float:
    if profile.quiet is None or 0 <= time - profile.active_at < _STILL_AWAKE:
        return time
    return first_moment_outside(profile.quiet, profile.zone, time)


def _addressed(notice: Notice, profiles: Mapping[int, Profile], now: float) -> list[Notice]:
    """A post mentions those whom that suits just now. Each of the others gets their own."""

    def by_mention(user_id: int) -> bool:
        return user_id in profiles and way(profiles[user_id], now, notice.urgency) is Way.MENTION

    if notice.place is Place.PRIVATE:
        return [notice.in_channel() if by_mention(notice.user_id) else notice]
    mentioned = [user_id for user_id in notice.others if by_mention(user_id)]
    posts = [
        replace(notice, others=mentioned[start : start + _MOST_MENTIONS])
        for start in range(0, len(mentioned) or 1, _MOST_MENTIONS)
    ]
    return posts + [notice.only_for(each) for each in notice.others if each not in mentioned]
