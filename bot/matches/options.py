"""The `options` of a new match: the game's own, and those that every game has."""

import re
from collections.abc import Sequence

from bot.matches import seats
from bot.model.match import Match, Overdue
from bot.model.refusals import Refusal
from bot.times import lengths
from rules import GAMES
from rules.contract import Option
from rules.game import AnyGame
from rules.wording import listed

_LIMIT = Option("limit", ("none", "1d", "2d", "3d", "1w"), "Time allowed for a turn")


def options_of(game: AnyGame) -> Sequence[Option]:
    computers = tuple(map(str, range(game.player_counts[-1])))
    return (
        *game.options,
        Option("seating", ("random", "listed"), "Order of play"),
        Option("computers", computers, "Computer players to seat"),
        _LIMIT,
        Option("overdue", tuple(Overdue), "At the limit: call moderators, or skip the turn"),
    )


def configure(match: Match, text: str) -> None:
    """Set a new match's options from text such as `seating=listed limit=3d`."""
    game = GAMES[match.game]
    opponents = {"computers": str(max(2, game.player_counts[0]) - 1)} if match.practice else {}
    for key, value in (opponents | _read(game, text)).items():
        if key == "seating":
            match.shuffle_seats = value == "random"
        elif key == "computers":
            for _ in range(int(value)):
                seats.add(match, seats.new_computer(match))
        elif key == "limit":
            match.turn_limit = turn_limit(value)
        elif key == "overdue":
            match.overdue = Overdue(value)
        else:
            match.options[key] = value


def turn_limit(text: str) -> float | None:
    return None if text.strip().lower() in lengths.OFF else lengths.duration(text)


def suggestions(game: AnyGame, text: str) -> list[tuple[str, str]]:
    """Ways to go on with half-typed options: each the whole text, and what its last part means."""
    *done, unfinished = re.split(r"[\s,]+", text.lower())
    pairs = [(o, f"{o.key}={value}") for o in options_of(game) for value in o.values]
    if unfinished in (pair for _, pair in pairs):
        done, unfinished = [*done, unfinished], ""
    given = {pair.partition("=")[0] for pair in done}
    as_typed = [(" ".join(done).strip(), "Just these")] if any(done) and not unfinished else []
    return as_typed + [
        (" ".join([*done, pair]).strip(), option.about)
        for option, pair in pairs
        if option.key not in given and unfinished in pair
    ]


def _read(game: AnyGame, text: str) -> dict[str, str]:
    known = {option.key: option for option in options_of(game)}
    before, *parts = re.split(r"([a-z_]+)\s*[=:]", text.lower())
    if before.strip(" ,;"):
        raise Refusal("Write options as name=value, such as `seating=listed limit=3d`.", text)
    chosen: dict[str, str] = {}
    for key, value in zip(parts[::2], (part.strip(" ,;") for part in parts[1::2]), strict=True):
        if key not in known:
            raise Refusal(f"{game.title}'s options are {_quoted(list(known), 'and')}.", key)
        if known[key] is not _LIMIT and value not in known[key].values:
            raise Refusal(f"`{key}` can be {_quoted(known[key].values, 'or')}.", value)
        if chosen.setdefault(key, value) != value:
            raise Refusal(f"`{key}` is given twice. Keep one.", text)
    return chosen


def _quoted(words: Sequence[str], joiner: str) -> str:
    return listed((f"`{word}`" for word in words), joiner)
