"""The `options` of a new match: the game's own, and those that every game has."""

import re
from collections.abc import Sequence
from contextlib import suppress

from bot.matches import option_text, seats
from bot.matches.option_text import Checked, written
from bot.model.match import Match, Overdue
from bot.model.refusals import Refusal
from bot.times.unreadable import Doubt, Unreadable
from rules import GAMES
from rules.contract import Option
from rules.game import AnyGame
from rules.levels import Level

_MOST_UNFINISHED = 4  # words
_LIMITS = ("none", "1d", "2d", "3d", "1w")


def options_of(game: AnyGame) -> Sequence[Option]:
    computers = tuple(map(str, range(game.player_counts[-1])))
    return (
        *game.options,
        Option("seating", ("random", "listed"), "Order of play"),
        Option("computers", computers, "Computer players to seat"),
        Option("level", (Level.COMPUTER, Level.EASY, Level.EXPERT), "How well they play"),
        Checked("limit", _LIMITS, "Time allowed for a turn", option_text.turn_limit),
        Option("overdue", tuple(Overdue), "At the limit: call moderators, or skip the turn"),
    )


def configure(match: Match, text: str) -> None:
    """Set a new match's options from text such as `seating=listed limit=3d`."""
    game = GAMES[match.game]
    opponents = {"computers": str(max(2, game.player_counts[0]) - 1)} if match.practice else {}
    chosen = opponents | _read(game, text)
    match.level = Level(chosen.pop("level", match.level))
    for key, value in chosen.items():
        if key == "seating":
            match.shuffle_seats = value == "random"
        elif key == "computers":
            for _ in range(int(value)):
                seats.add(match, seats.new_computer(match, match.level))
        elif key == "limit":
            match.turn_limit = option_text.turn_limit(value)
        elif key == "overdue":
            match.overdue = Overdue(value)
        else:
            match.options[key] = value


def suggestions(game: AnyGame, text: str) -> list[tuple[str, str]]:
    """Ways to go on with half-typed options: each the whole text, and what its last part means."""
    words = text.split()
    for size in range(len(words), max(-1, len(words) - _MOST_UNFINISHED - 1), -1):
        with suppress(Refusal, Unreadable):
            return _ways_on(game, _read(game, " ".join(words[:size])), " ".join(words[size:]))
    return []


def _ways_on(game: AnyGame, chosen: dict[str, str], unfinished: str) -> list[tuple[str, str]]:
    options = {option.key: option for option in options_of(game)}
    done = " ".join(written(options[key], value) for key, value in chosen.items())
    begun = re.sub(r"[\s=:_]+", "=", unfinished.lower())
    pairs = {
        written(option, value): option.about
        for option in options.values()
        if option.key not in chosen
        for value in _values_like(option, begun)
    }
    as_typed = [(done, "Just these")] if done and not unfinished else []
    return as_typed + [(f"{done} {pair}".strip(), about) for pair, about in pairs.items()]


def _values_like(option: Option, begun: str) -> list[str]:
    values = [each for each in option.values if begun in f"{option.key}={each}".replace("_", "=")]
    _, named, typed = begun.partition(f"{option.key}=")
    if named and isinstance(option, Checked):
        with suppress(Refusal, Unreadable):
            try:
                option.check(typed.replace("=", " "))
            except Doubt as doubt:
                values += doubt.answers
    return values


def _read(game: AnyGame, text: str) -> dict[str, str]:
    return option_text.read(options_of(game), game.title, text)
