"""Asking for the review of a finished match, and reading it. `job.py` makes it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import structs

from bot.actions import access
from bot.actions.profiles import prefers_text
from bot.coaching.records import Review
from bot.matches import history
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.log import Entry
from bot.model.match import Match
from bot.model.placeholders import moment
from bot.model.refusals import Refusal
from bot.model.secrecy import redacted
from bot.storage import profiles, results
from bot.storage import reviews as stored
from bot.storage.database import Connection
from bot.times.clock import DAY
from rules import GAMES
from rules.coaching import review as coach
from rules.coaching.advice import Mistake
from rules.coaching.chart import Chart, Measure, Swing
from rules.coaching.reasons import Effects, before_luck, effects
from rules.contract import BaseView
from rules.text import tr, trn

DAILY_LIMIT = 5  # new reviews for one user


class Positions(NamedTuple):
    """One reader's views of a turning point."""

    before: BaseView
    played: BaseView  # at the end of the turn
    better: BaseView  # as far as the better turn goes without a draw or a roll


class TurningPoint(NamedTuple):
    entry: Entry
    turn: list[Entry]  # all of the turn that it is part of
    mistake: Mistake
    swing: Swing
    luck: int  # in points, over the whole turn
    shared: Sequence[Entry] = ()  # the start of the turn, if the better one is told with it
    # These are left out if a position is damaged.
    effects: Effects | None = None  # of the whole turn
    private: Positions | None = None  # as its player saw it
    public: Positions | None = None  # and as a spectator did


class LuckyMoment(NamedTuple):
    swing: Swing
    before: BaseView | None


class ReviewView(NamedTuple):
    """A review as one member reads it."""

    match: Match
    review: Review
    ahead: int  # reviews that will be made before it
    last_move: int | None  # the log entry of their own, if they made any
    prefers_text: bool
    measure: Measure = Measure.SCORES
    moments: Sequence[tuple[float, ...]] = ()  # of the chart
    points: Sequence[TurningPoint] = ()  # their own, in the order of play
    luck: Sequence[LuckyMoment] = ()

    @property
    def as_played(self) -> Match:
        """With the reader in their seat, though they may have left it since."""
        return self.match if self.last_move is None else self.match.as_of(self.last_move)


async def ask(manager: Manager, member: Member, match_id: str | None) -> ReviewView:
    """Only a player can start a review. Whoever may see the match can then read it."""
    match = await _finished(manager, member, match_id)
    line = await history.played(manager.reader, match)
    if len(line) < 2:
        raise Refusal(tr("This match ended before its first move, so there is nothing to review."))
    async with manager.at(match.id):
        review = await stored.load(manager.reader, match.id)
        if review is None or review.failed:
            review = await _begin(manager, member, match, line)
    return await _view(manager, member, match, review, line)


async def look_again(manager: Manager, member: Member, match_id: str) -> ReviewView | None:
    """For showing progress: it begins nothing."""
    match = await _finished(manager, member, match_id)
    if (review := await stored.load(manager.reader, match.id)) is None:
        return None
    line = await history.played(manager.reader, match) if review.done else []
    return await _view(manager, member, match, review, line)


async def _finished(manager: Manager, member: Member, match_id: str | None) -> Match:
    match = (
        await access.look_dealt(manager, member, match_id or await _default_match(manager, member))
    ).match
    if match.open:
        raise Refusal(
            tr(
                "You can have a review when the match is over, because it shows hidden cards and "
                "gives advice. /history lists your finished matches."
            )
        )
    return redacted(match, member)


async def _default_match(manager: Manager, member: Member) -> str | None:
    """The match here, or else the last one that they finished."""
    if here := await access.in_channel(manager, member):
        return None if member.server_id else here.id
    for match_id in await results.latest(manager.reader, member.id, member.server_id):
        return match_id
    raise Refusal(tr("There is no match here. Use /review in the channel of a finished match."))


async def _begin(manager: Manager, member: Member, match: Match, line: list[Entry]) -> Review:
    if _last_move(member, match, line) is None and member.id not in match.people:
        raise Refusal(
            tr("No player of this match has asked for a review yet. /replay shows the match.")
        )
    now = manager.clock.now()
    review = Review(match_id=match.id, asked_at=now, length=len(line))
    async with manager.database.transaction() as db:
        profile = await profiles.load(db, member.id)
        lately = [time for time in profile.reviews_asked if 0 <= now - time < DAY]
        if len(lately) >= DAILY_LIMIT:
            raise Refusal(
                trn(
                    "You can have {count} new review a day. Ask again after {time}. You can still "
                    "open your earlier reviews.",
                    "You can have {count} new reviews a day. Ask again after {time}. You can still "
                    "open your earlier reviews.",
                    DAILY_LIMIT,
                    time=moment(lately[0] + DAY),
                )
            )
        profile.reviews_asked = [*lately, now]
        await profiles.save(db, member.id, profile)
        await stored.add(db, review)
    return review


async def _view(
    manager: Manager, member: Member, match: Match, review: Review, line: list[Entry]
) -> ReviewView:
    db, as_text = manager.reader, await prefers_text(manager, member)
    ahead = await stored.due_before(db, review) if review.due else 0
    view = ReviewView(match, review, ahead, _last_move(member, match, line), as_text)
    if not (review.done and review.scale):
        return view
    chart = coach.chart(review.scale, review.readable, review.close_looks)
    own = {
        e.number: review.close_looks.get(e.number)
        for e in line
        if history.chooser(match, e) == member.id
    }
    points = sorted(coach.turning_points(chart, review.readable, own))
    earlier = {entry.number: previous.number for previous, entry in pairwise(line)}
    return view._replace(
        measure=review.scale.measure,
        moments=chart.moments,
        points=[await _turning_point(db, view, chart, line, number) for number in points],
        luck=[
            LuckyMoment(chart.luck[number], await history.view_at(db, match, earlier[number]))
            for number in coach.lucky_moments(review.scale, chart)
        ],
    )


async def _turning_point(
    db: Connection, view: ReviewView, chart: Chart, line: list[Entry], number: int
) -> TurningPoint:
    match, review, quick_looks = view.match, view.review, view.review.readable
    mistake, swing, game = review.close_looks[number], chart.mistakes[number], GAMES[match.game]
    assert mistake
    assert review.scale
    earlier = {entry.number: previous.number for previous, entry in pairwise(line)}
    same_turn = {
        n: each for n, each in quick_looks.items() if each.turn == quick_looks[number].turn
    }
    turn = [entry for entry in line if entry.number in same_turn]
    luck = sum(review.scale.lead(g.luck, swing.seat) for g in same_turn.values() if g.luck)
    entry = next(entry for entry in turn if entry.number == number)
    point = TurningPoint(entry, turn, mistake, swing, round(luck))

    numbers = earlier[turn[0].number], earlier[number], turn[-1].number
    start, before, played = [await history.state_at(db, match, each) for each in numbers]
    if not (start and before and played):
        return point
    states = before, played, before_luck(game, before, mistake.better)
    at_start = game.view(start, swing.seat)
    private = Positions(*(game.view(state, swing.seat) for state in states))
    if mistake.better.sure:  # both turns are then told and counted from the same start
        better = structs.replace(mistake.better, effects=effects(game, at_start, [private.better]))
        point = point._replace(
            mistake=structs.replace(mistake, better=better), shared=turn[: turn.index(entry)]
        )
    return point._replace(
        effects=effects(game, at_start, [private.played]),
        private=private,
        public=Positions(*(game.view(state, None) for state in states)),
    )


def _last_move(member: Member, match: Match, line: list[Entry]) -> int | None:
    own = (entry.number for entry in line if history.chooser(match, entry) == member.id)
    return max(own, default=None)
