"""Asking for the review of a finished match, and reading it. `jobs/reviews.py` makes it."""

from typing import NamedTuple

from bot.actions import access
from bot.actions.profiles import prefers_text
from bot.matches import history
from bot.matches.history import Position
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.coaching.reviews import Review
from bot.model.log import Entry
from bot.model.match import Match
from bot.model.placeholders import moment
from bot.model.refusals import Refusal
from bot.model.secrecy import redacted
from bot.storage import profiles, results
from bot.storage.coaching import reviews as stored
from bot.times.clock import DAY
from rules.coaching.advice import Verdict
from rules.coaching.review import turning_points

A_DAY = 5  # new reviews for one user


class TurningPoint(NamedTuple):
    entry: Entry
    verdict: Verdict
    position: Position | None  # before the moves, as their player saw it; None if it is damaged
    public: Position | None  # and as a spectator did


class Reading(NamedTuple):
    """A review as one member reads it."""

    match: Match
    review: Review
    ahead: int  # reviews that will be made before it
    played: bool  # whether they made any move
    points: list[TurningPoint]  # their own, in the order of play
    prefers_text: bool


async def ask(manager: Manager, member: Member, match_id: str | None) -> Reading:
    """A player's asking begins it. Once it is there, anyone may read it, at no cost."""
    match = await _finished(manager, member, match_id)
    line = await history.played(manager.reader, match)
    if len(line) < 2:
        raise Refusal("This match ended before its first move, so there is nothing to review.")
    async with manager.at(match.id):
        review = await stored.load(manager.reader, match.id)
        if review is None or review.failed:
            review = await _begin(manager, member, match, line)
    return await _reading(manager, member, match, review, line)


async def look_again(manager: Manager, member: Member, match_id: str) -> Reading | None:
    """For showing progress: it begins nothing."""
    match = await _finished(manager, member, match_id)
    if (review := await stored.load(manager.reader, match.id)) is None:
        return None
    line = await history.played(manager.reader, match) if review.done else []
    return await _reading(manager, member, match, review, line)


async def _finished(manager: Manager, member: Member, match_id: str | None) -> Match:
    match = (
        await access.look_dealt(manager, member, match_id or await _meant(manager, member))
    ).match
    if match.open:
        raise Refusal(
            "A review opens once a match is over, since it would give away secrets and advice. "
            "/history has your finished ones."
        )
    return redacted(match, member)


async def _meant(manager: Manager, member: Member) -> str | None:
    """Where there is no match, the last one that they finished."""
    if here := await access.in_channel(manager, member):
        return None if member.server_id else here.id
    for match_id in await results.latest(manager.reader, member.id, member.server_id):
        return match_id
    raise Refusal("There is no match here. Use /review in the channel of one that has ended.")


async def _begin(manager: Manager, member: Member, match: Match, line: list[Entry]) -> Review:
    if not _played(member, match, line) and member.id not in match.people:
        raise Refusal("None of its players has asked for a review yet. /replay shows the match.")
    now = manager.clock.now()
    review = Review(match_id=match.id, asked_at=now, length=len(line))
    async with manager.database.transaction() as db:
        profile = await profiles.load(db, member.id)
        lately = [time for time in profile.reviews_asked if 0 <= now - time < DAY]
        if len(lately) >= A_DAY:
            raise Refusal(
                f"You can have {A_DAY} new reviews a day. Ask again after "
                f"{moment(lately[0] + DAY)}. Those that are made stay open to you."
            )
        profile.reviews_asked = [*lately, now]
        await profiles.save(db, member.id, profile)
        await stored.add(db, review)
    return review


async def _reading(
    manager: Manager, member: Member, match: Match, review: Review, line: list[Entry]
) -> Reading:
    db, places = manager.reader, {entry.number: place for place, entry in enumerate(line)}
    own = {
        number: verdict
        for number, verdict in review.verdicts.items()
        if review.done and history.chooser(match, line[places[number]]) == member.id
    }
    points = []
    for number in sorted(turning_points(own)):
        entry, before = line[places[number]], line[places[number] - 1].number
        views = [await history.view_at(db, match, before, seat) for seat in (entry.seat, None)]
        private, public = (Position(match.as_of(number), view) if view else None for view in views)
        points.append(TurningPoint(entry, own[number], private, public))
    ahead = await stored.due_before(db, review) if review.due else 0
    as_text = await prefers_text(manager, member)
    return Reading(match, review, ahead, _played(member, match, line), points, as_text)


def _played(member: Member, match: Match, line: list[Entry]) -> bool:
    return any(history.chooser(match, entry) == member.id for entry in line)
