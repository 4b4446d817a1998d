"""The `options` of a new match: the game's own, and those that every game has."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from bot.matches import option_text, seats
from bot.matches.option_text import Checked, FreeText, written
from bot.matches.waits import clocks
from bot.model.match import LONGEST_NAME, Match, Overdue
from bot.model.refusals import Refusal
from bot.times import lengths
from bot.times.spelling import in_figures
from bot.times.unreadable import Doubt, Unreadable
from rules import GAMES
from rules.contract import BadSetup, Option
from rules.game import AnyGame
from rules.levels import Level
from rules.sets import files
from rules.sets.editions import COMPONENTS, STANDARD, key_of
from rules.text import Wording, either, english, sentences, tr

_MOST_UNFINISHED = 4  # words
_LIMITS = ("none", "1d", "2d", "3d", "1w")
_CLOCKS = ("none", *clocks.PRESETS, "3d+1d")
_HOLIDAYS = ("14d", "7d", "30d", "none")
_SHARES = ("any", "75%", "90%")
_COMPONENTS = FreeText(
    COMPONENTS, (STANDARD,), tr("The name of one of this server's own sets"), files.LONGEST_NAME
)


def options_of(game: AnyGame) -> Sequence[Option]:
    computers = tuple(map(str, range(game.player_counts[-1])))
    sizes = ("any", *map(str, game.player_counts))
    return (
        *game.options,
        *([_COMPONENTS] if game.own_sets else []),
        Checked(
            "players",
            sizes,
            tr("Start as soon as this many seats are filled"),
            partial(_size, game),
        ),
        FreeText("name", (), tr("A name for the match"), LONGEST_NAME),
        Option(
            "rated",
            ("yes", "no"),
            tr("Whether it changes ratings. A private match does only if you say so"),
        ),
        Option(
            "hints", ("no", "yes"), tr("Let every player use /hint, in a match that is not rated")
        ),
        Option("private", ("no", "yes"), tr("Play in a private thread, listed nowhere")),
        Checked(
            "finished",
            _SHARES,
            tr("Only for members who finish this share of their matches"),
            _share,
        ),
        Option("seating", ("random", "listed"), tr("Order of play")),
        Option("computers", computers, tr("How many computers play")),
        Option(
            "level", (Level.COMPUTER, Level.EASY, Level.EXPERT), tr("How well the computers play")
        ),
        Checked("limit", _LIMITS, tr("Time allowed for each turn"), option_text.turn_limit),
        Checked(
            "clock",
            _CLOCKS,
            tr("A time bank: the time that you start with, and gain each turn"),
            clocks.time_bank,
        ),
        Checked(
            "holiday",
            _HOLIDAYS,
            tr("How long each player may be away without losing time"),
            clocks.holiday,
        ),
        Option(
            "overdue",
            tuple(Overdue),
            tr("When time runs out: tell the moderators, or skip the turn"),
        ),
    )


def configure(match: Match, text: str) -> list[str]:
    """Set a new match's options from text such as `seating=listed limit=3d`. Returns their keys."""
    game = GAMES[match.game]
    chosen = _read(game, text)
    if "players" in chosen:
        chosen["players"] = _seats(game, chosen)
    if clash := _clash(chosen, len(match.players)):
        raise Refusal(clash, text)
    apply(match, chosen)
    return list(chosen)


def apply(match: Match, chosen: Mapping[str, str]) -> None:
    """Options that are known to be good, and to go together."""
    game = GAMES[match.game]
    for key, value in chosen.items():
        if key in _TERMS:
            term, read = _TERMS[key]
            setattr(match, term, read(value))
        elif key != "computers":
            match.options[key] = value
    match.rated_if_private = chosen.get("rated") == "yes"
    if match.hints:
        match.for_rating = False
    if match.bank:
        match.turn_limit = None  # the server's default gives way
    opponents = (match.size or max(2, game.player_counts[0])) - 1 if match.practice else 0
    for _ in range(int(chosen.get("computers", opponents))):
        seats.add(match, seats.new_computer(match, match.level))


def sizes_for(game: AnyGame, chosen: Mapping[str, str]) -> list[int]:
    """The numbers of players that make a game with these options."""
    variants = {option.key: chosen[option.key] for option in game.options if option.key in chosen}
    sizes = []
    for size in game.player_counts:
        with suppress(BadSetup):
            game.setup(size, "", variants)
            sizes.append(size)
    return sizes


def copy_terms(old: Match, new: Match) -> None:
    """Everything that options can set, so that a new option needs no thought here."""
    for term in ("options", "practice", "rated_if_private", *(term for term, _ in _TERMS.values())):
        setattr(new, term, getattr(old, term))
    if new.holiday is None:  # release 1.0.0 had no such limit
        new.holiday = clocks.USUAL_HOLIDAY


def set_asked(name: str) -> str:
    return "" if key_of(name) == STANDARD else name


def _size(game: AnyGame, text: str) -> int | None:
    """It may be too few for the game, if computers make up the number."""
    if text == "any":
        return None
    if (number := in_figures(text)) not in map(str, range(1, game.player_counts[-1] + 1)):
        example = tr("Write `{options}`, for example.", options=f"players={game.player_counts[-1]}")
        raise Refusal(sentences(_player_counts(game), example), text)
    return int(number)


def _seats(game: AnyGame, chosen: dict[str, str]) -> str:
    """A number of players that is too few for the game can only mean the people."""
    if (size := _size(game, chosen["players"])) is None:
        return "any"
    for count in (size, size + int(chosen.get("computers", 0))):
        if count in game.player_counts:
            return str(count)
    least = next(count for count in game.player_counts if count > size)
    advice = tr(
        "Computers can fill the other seats: write `{options}`.",
        options=f"players={least} computers={least - size}",
    )
    raise Refusal(sentences(_player_counts(game), advice))


def _player_counts(game: AnyGame) -> Wording:
    counts = either(map(str, game.player_counts))
    return tr("{game} is for {counts} players.", game=game.title, counts=counts)


def _clash(chosen: dict[str, str], people: int) -> Wording:
    """Why options that are each good make no sense together."""
    if option_text.turn_limit(chosen.get("limit", "none")) and clocks.time_bank(
        chosen.get("clock", "none")
    ):
        return tr("A match has a `limit` for each turn or a `clock`, but not both.")
    if chosen.get("hints") == chosen.get("rated") == "yes":
        return tr("A rated match has no hints. Leave out `rated=yes` or `hints=yes`.")
    seated, size = max(1, people) + int(chosen.get("computers", 0)), chosen.get("players", "any")
    if size.isdecimal() and seated > int(size):
        return tr(
            "That seats {seated}, but `players` is {size}. Computers count as players.",
            seated=seated,
            size=size,
        )
    return ""


def agree(one: Match, other: Match, keys: Iterable[str]) -> bool:
    """Whether two matches are of one game, and alike in these options."""
    return one.game == other.game and all(_value(one, key) == _value(other, key) for key in keys)


def _value(match: Match, key: str) -> object:
    if key == "computers":
        return len(match.players) - len(match.people)
    if key == COMPONENTS:
        return key_of(match.set_name)
    if key in _TERMS:
        return getattr(match, _TERMS[key][0])
    return GAMES[match.game].settle(match.options)[key]


def _share(text: str) -> int:
    if text == "any" or lengths.is_off(text):
        return 0
    if not (found := re.fullmatch(r"(100|[0-9]{1,2}) ?(%|percent)?", text)):
        raise Refusal(tr("`finished` is a percentage, such as `finished=75%`."), text)
    return int(found[1])


# For each option that every game has: where a match keeps it, and how it is read.
_TERMS: dict[str, tuple[str, Callable[[str], object]]] = {
    "players": ("size", lambda value: None if value == "any" else int(value)),
    "name": ("name", str),
    COMPONENTS: ("set_name", set_asked),
    "rated": ("for_rating", lambda value: value == "yes"),
    "hints": ("hints", lambda value: value == "yes"),
    "private": ("private", lambda value: value == "yes"),
    "finished": ("least_finished", _share),
    "seating": ("shuffle_seats", lambda value: value == "random"),
    "level": ("level", Level),
    "limit": ("turn_limit", option_text.turn_limit),
    "clock": ("bank", clocks.time_bank),
    "holiday": ("holiday", clocks.holiday),
    "overdue": ("overdue", Overdue),
}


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
        written(option, value): str(option.about)
        for option in options.values()
        if option.key not in chosen
        for value in _values_like(option, begun)
        if not _clash(chosen | {option.key: value}, people=0)
    }
    as_typed = [(done, str(tr("Just these")))] if done and not unfinished else []
    return as_typed + [(f"{done} {pair}".strip(), about) for pair, about in pairs.items()]


def _values_like(option: Option, begun: str) -> list[str]:
    if not begun:  # Discord shows 25, so every option could not show every value
        return list(option.values[1:2])
    values = [each for each in option.values if begun in f"{option.key}={each}".replace("_", "=")]
    _, named, typed = begun.partition(f"{option.key}=")
    if named and isinstance(option, Checked):
        with suppress(Refusal, Unreadable):
            try:
                option.check(typed.replace("=", " "))
            except Doubt as doubt:
                values += map(english, doubt.answers)
    return values


def _read(game: AnyGame, text: str) -> dict[str, str]:
    return option_text.read(options_of(game), game.title, text)
