"""The standing of a match that has ended, in words."""

from collections.abc import Sequence

from bot.matches import standing
from bot.model.match import Match
from bot.model.results import Placing
from bot.model.seats import Person
from bot.ui.cards import words
from rules import GAMES
from rules.contract import Result, named
from rules.text import Wording, ordinal, sentences, tr


def verdict(match: Match) -> Wording:
    if (result := match.result) is None:
        return standing.no_result(match)
    if len(result.sides) == 1:
        return remark(match, result)
    names = words.bold_names(match)
    winners = [
        names[each.seat] if each.former is None else _name(match, each)
        for each in match.standing
        if each.won
    ]
    return sentences("🏆" if winners else None, standing.who_wins(winners), remark(match, result))


def remark(match: Match, result: Result) -> str:
    placings = match.standing
    names = words.bold_names(match.as_played(placings))
    return named(standing.remark(result, placings), names)


def places(match: Match) -> list[str]:
    """With no result, only the leavers."""
    placings = [each for each in match.standing if match.result or each.left]
    return [str(standing.in_brief(each, _name(match, each))) for each in placings]


def scores(match: Match, ledger: Sequence[dict[str, int]], result: Result) -> list[str]:
    """Each score with its sources, the best first, and then the leavers."""
    placings, lines = match.standing, []
    names = words.bold_names(match)
    for seat, starter in enumerate(match.holders(0)):
        if match.players[seat].is_computer and isinstance(starter, Person):
            names[seat] = _standing_in(names[seat], words.names(match, 0)[seat])
    unscored, source_name = set(range(len(ledger))), GAMES[match.game].source_name
    anyone_scored = any(points for earned in ledger for points in earned.values())
    for placing in placings:
        seat = placing.seat
        earned = ledger[seat] if anyone_scored else {}
        sources = [f"{source_name(key)} {points}" for key, points in earned.items()]
        if not placing.left:
            name = names[seat] if placing.former is None else _name(match, placing)
            place = f"{ordinal(placing.place)} " if match.ruling and placing.place else ""
            score = f"{place}{name}: **{result.scores[seat]}**"
            lines += [score, f"-# {' · '.join(sources)}"] if sources else [score]
        else:
            score = str(tr("The seat's score: {score}", score=result.scores[seat]))
            lines.append(str(tr("{player} left.", player=_name(match, placing))))
            lines += [f"-# {' · '.join([score, *sources])}"] if seat in unscored else []
        unscored.discard(seat)
    return lines


def _standing_in(computer: str, player: str) -> str:
    return str(tr("{computer} (for {player})", computer=computer, player=player))


def _name(match: Match, placing: Placing) -> str:
    if placing.former is None:
        return words.holders(match)[placing.seat]
    return words.holder(standing.holder_of(match, placing))
