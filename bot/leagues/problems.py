"""Why a league cannot go on, in words, each with its remedy."""

from bot.actions.create import MOST_OPEN_MATCHES
from bot.leagues.records import League, Problem
from bot.matches.trouble import EXPLANATIONS
from bot.model.match import Trouble
from bot.model.placeholders import channel
from rules.text import Text, Wording, lines, sentences, tr

_MOST_NAMED = 5


def causes(league: League) -> list[Text]:
    return [_explained(league, problem) for problem in league.problems if league.open]


def _explained(league: League, problem: Problem) -> Text:
    remedy = tr("A moderator can press **Manage** to try again, or to move the league.")
    match problem:
        case Problem.CANNOT_POST:
            what = tr("I can't post in {channel}.", channel=channel(league.channel_id))
            return sentences(what, _why_refused(league, problem), remedy)
        case Problem.CANNOT_OPEN:
            parent = channel(league.opening.parent_id if league.opening else league.parent_id)
            what = tr("I can't open a table in {channel}.", channel=parent)
            return sentences(what, _why_refused(league, problem), remedy)
        case Problem.NO_ROOM:
            return tr(
                "This server has {limit} open matches, which is the limit. The league's other "
                "tables open when some matches end.",
                limit=MOST_OPEN_MATCHES,
            )
        case Problem.MATCH_LOST:
            lost = (
                tr("{table}: I can no longer read its match.", table=league.table_name(spot))
                for spot in league.lost[:_MOST_NAMED]
            )
            return lines(*lost, tr("A moderator can press **Manage** to give a table its result."))
        case Problem.FAILED:
            return tr(
                "Something went wrong on my side, and it is in the operator's log. I try again "
                "every hour."
            )


def _why_refused(league: League, problem: Problem) -> Wording:
    refusal = league.refusals.get(problem, Trouble.REJECTED)
    if (problem, refusal) == (Problem.CANNOT_OPEN, Trouble.FORBIDDEN):
        return tr("I need Create Public Threads there, or in a forum Create Posts.")
    return EXPLANATIONS[refusal]
