"""Who listens for the end of a match, however it ends."""

from bot.actions import ratings
from bot.actions.club import records
from bot.leagues import results
from bot.matches import history, standing
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.match import Match
from bot.model.placeholders import mention
from bot.model.results import Placing
from bot.notices.messages import Invitation, Offer
from bot.storage.database import Connection, Database
from bot.times.clock import Clock
from rules.contract import Result, Seat
from rules.text import Text, Wording, layout, sentences, series, tr, trn

_YOU_LEFT = tr(
    "You count as having left it. You resigned or lost your seat, or a computer played "
    "more than a quarter of your turns."
)


async def settle_standing(db: Connection, table: Table) -> None:
    """It listens first, since the rest read what it writes."""
    match, turns = table.match, standing.turns_of(await history.whole_log(db, table))
    if match.ruling is None:  # or else a moderator has given it
        match.standing = standing.of(match, match.result, turns) if match.dealt else []


async def post_result(db: Connection, table: Table) -> None:
    match = table.match
    if not match.dealt:
        table.show_lobby()
        return
    table.wants_post = True
    if not match.allows.notifications:
        return
    if match.result:
        table.say_in_hall(_for_the_hall(match, match.result), Offer(Invitation.LOOK_BACK))
    for user_id in match.people:
        news = _news(match, table.seat_of(user_id))
        table.tell(user_id, news, offer=Offer(Invitation.RESULT))


def _for_the_hall(match: Match, result: Result) -> Text:
    placings = match.standing
    places = series(standing.in_brief(each, _name(match, each)) for each in placings)
    cup = "🏆" if any(placing.won for placing in placings) else "🏁"
    return sentences(cup, layout("{places}.", places=places), standing.remark(result, placings))


def _news(match: Match, seat: Seat) -> Text:
    if (result := match.result) is None:
        left = any(
            each.left and standing.user_of(match, each) == match.players[seat].user_id
            for each in match.standing
        )
        return sentences(standing.no_result(match), _YOU_LEFT if left else None)
    placings, over = match.standing, tr("The match is over.")
    own = next(each for each in placings if each.seat == seat and each.former is None)
    if own.left:
        return sentences(over, _YOU_LEFT)
    if own.place is None:
        return sentences(over, result.remark)
    score = result.scores[seat]
    if own.won:
        won = trn("You win with {count} point!", "You win with {count} points!", score)
        return sentences(over, won)
    winners = [_name(match, placing) for placing in placings if placing.won]
    points = trn("You have {count} point.", "You have {count} points.", score)
    return sentences(over, standing.who_wins(winners), points)


def _name(match: Match, placing: Placing) -> Wording:
    return mention(standing.holder_of(match, placing))


def new_manager(database: Database, clock: Clock) -> Manager:
    listeners = [settle_standing, ratings.settle, records.record, post_result, results.record]
    return Manager(database, clock, listeners)
