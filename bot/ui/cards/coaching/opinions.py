"""`expert`'s opinion of a turn, in words: what happens, what comes of it, and what it gives up."""

from bot.model.match import Match
from bot.ui import emoji
from bot.ui.cards import words
from rules.coaching.advice import Opinion
from rules.coaching.reasons import Reason
from rules.contract import Seat, named
from rules.wording import counted, listed


def turn(reason: Reason, match: Match, seat: Seat | None) -> list[str]:
    return [*steps(reason, match, seat), facts(reason, match)]


def steps(reason: Reason, match: Match, seat: Seat | None) -> list[str]:
    names = words.names(match)
    told = (event.secret if seat in event.knowers else event.text for event in reason.events)
    lines = [named(emoji.illustrated(match.game, text), names) for text in told]
    if reason.untold:
        lines.append(f"{named(' › '.join(reason.untold), names)}.")
    return [f"> {line}" for line in lines or [f"`{', '.join(reason.moves)}`"]]


def facts(reason: Reason, match: Match) -> str:
    names = words.names(match)
    facts = [f"scores {reason.points}"] if reason.points > 0 else []
    if reason.wins:
        facts.append(f"gains {listed(reason.wins)}")
    points_lost = [counted(-reason.points, "point")] if reason.points < 0 else []
    if costs := [*points_lost, *reason.costs]:
        facts.append(f"costs {listed(costs)}")
    facts += [f"denies {names[rival]} {listed(lost)}" for rival, lost in reason.denies.items()]
    if not facts:
        return "It scores and costs nothing yet." if reason.sure else ""
    return f"{'It' if reason.sure else 'Most likely, the turn'} {'; '.join(facts)}."


def points_behind(turn: Opinion, best: Opinion) -> int:
    return max(0, round(best.lead - turn.lead))


def percent(chance: float) -> str:
    """An estimate is never certain."""
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"
