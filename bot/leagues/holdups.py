"""Why a league cannot go on, in words, each with its remedy."""

from bot.actions.create import MOST_OPEN_MATCHES
from bot.leagues.records import Holdup, League
from bot.matches.trouble import EXPLANATIONS
from bot.model.match import Trouble
from bot.model.placeholders import channel
from rules.wording import listed

_MOST_NAMED = 5


def causes(league: League) -> list[str]:
    if not league.stuck:
        return []
    parent = channel(league.opening.parent_id if league.opening else league.parent_id)
    mend = "/league resume tries again. In another channel, `/league resume here:True` moves it."
    lost = [league.table_name(spot).lower() for spot in league.lost[:_MOST_NAMED]]
    explained = {
        Holdup.CANNOT_POST: (
            f"I can't post in {channel(league.channel_id)}. "
            f"{_why_refused(league, Holdup.CANNOT_POST)} {mend}"
        ),
        Holdup.CANNOT_OPEN: (
            f"I can't open a table in {parent}. {_why_refused(league, Holdup.CANNOT_OPEN)} {mend}"
        ),
        Holdup.NO_ROOM: (
            f"This server has {MOST_OPEN_MATCHES} open matches, which is the limit. The league's "
            "other tables open as some end. /match list shows the idle ones."
        ),
        Holdup.MATCH_LOST: (
            f"The match of {listed(lost)} can no longer be read. Give it a result with "
            "/league settle or /league correct."
        ),
        Holdup.FAILED: (
            "Something went wrong on my side, and it is in the operator's log. I try again every "
            "hour, or at once with /league resume."
        ),
    }
    return [explained[cause] for cause in league.holdups]


def _why_refused(league: League, holdup: Holdup) -> str:
    refusal = league.refusals.get(holdup, Trouble.REJECTED)
    if (holdup, refusal) == (Holdup.CANNOT_OPEN, Trouble.FORBIDDEN):
        return "I need Create Public Threads there, or in a forum Create Posts."
    return str(EXPLANATIONS[refusal])
