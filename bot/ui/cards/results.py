"""The standing of a match that has ended, in words."""

from bot.matches import standing
from bot.model.match import Match
from bot.model.results import Placing
from bot.model.seats import Person
from bot.ui.cards import words
from rules import GAMES
from rules.contract import BaseState, Result, named
from rules.wording import listed, ordinal


def verdict(match: Match, result: Result | None) -> str:
    if result is None:
        return "It was ended early, with no winner."
    if len(result.sides) == 1:
        return remark(match, result)
    names = words.bold_names(match)
    winners = [names[each.seat] for each in standing.of_ended(match, result) if each.won]
    if not winners:
        return "Nobody wins, because everyone left."
    cheer = f"🏆 {listed(winners)} {'wins' if len(winners) == 1 else 'win'}!"
    return f"{cheer} {remark(match, result)}".strip()


def remark(match: Match, result: Result) -> str:
    placings = standing.of_ended(match, result)
    names = words.bold_names(standing.as_played(match, placings))
    return named(standing.remark(result, placings), names)


def places(match: Match, result: Result | None) -> list[str]:
    """With no result, only the leavers."""
    lines = []
    for placing in standing.of_ended(match, result):
        if placing.left:
            lines.append(f"{_name(match, placing)} left")
        elif result:
            place = ordinal(placing.place) if placing.place else ""
            lines.append(f"{place} {_name(match, placing)} {placing.score}".strip())
    return lines


def scores(match: Match, state: BaseState, result: Result) -> list[str]:
    """Each score with its sources, the best first, and then the leavers."""
    placings, lines = standing.of_ended(match, result), []
    names = words.bold_names(match)
    played = words.names(standing.as_played(match, placings))
    for seat, starter in enumerate(match.holders(0)):
        if match.players[seat].is_computer and any(p.left and p.seat == seat for p in placings):
            names[seat] += f" (for {played[seat]})"
        elif match.players[seat].is_computer and isinstance(starter, Person):
            names[seat] += f" (for {words.names(match, 0)[seat]})"
    unscored, source_name = set(state.seats), GAMES[match.game].source_name
    for placing in placings:
        seat = placing.seat
        score = f"{names[seat]}: **{result.scores[seat]}**"
        sources = [f"{source_name(key)} {points}" for key, points in state.ledger[seat].items()]
        if not placing.left:
            lines += [score, f"-# {' · '.join(sources)}"]
        else:
            lines.append(f"{_name(match, placing)} left.")
            lines += [f"-# {' · '.join([score, *sources])}"] if seat in unscored else []
        unscored.discard(seat)
    return lines


def _name(match: Match, placing: Placing) -> str:
    if placing.former is None:
        return words.holders(match)[placing.seat]
    return words.holder(standing.holder_of(match, placing))
