"""The terms of a league: reading and checking them, and giving them to its matches."""

from dataclasses import dataclass

from msgspec.structs import replace

from bot.actions import components
from bot.actions.create import game_named
from bot.actions.new_game import USUAL_PACE
from bot.leagues.records import (
    MOST_DIVISIONS,
    MOST_PROMOTED,
    USUAL_PROMOTED,
    Format,
    Terms,
)
from bot.matches import lobby, option_text, options
from bot.matches.manager import Manager
from bot.matches.waits import clocks
from bot.model.match import Match
from bot.model.refusals import Refusal
from bot.model.servers import Config
from bot.times import lengths
from bot.times.clock import DAY, WEEK
from rules.game import AnyGame
from rules.sets.editions import COMPONENTS, name_of
from rules.text import either, listed, tr

# The match options that fill, name or hide a table, or give it hints.
NOT_FOR_LEAGUES = ("computers", "finished", "hints", "name", "players", "private", "seating")
_USUAL_TABLE = 4


@dataclass(frozen=True, kw_only=True)
class NewLeague:
    """A league as it was asked for, unchecked."""

    game: str
    name: str
    format: Format = Format.LEAGUE
    table: int | None = None
    rounds: int | None = None
    options: str = ""
    entrants: int | None = None
    starts: str | None = None
    final: bool = False
    all_at_once: bool = False
    slow: str | None = None
    divisions: int = 1
    promote: int | None = None
    season_break: str | None = None
    role_id: int | None = None


def read_terms(asked: NewLeague) -> Terms:
    game = game_named(asked.game)
    if asked.format is Format.KNOCKOUT and asked.rounds:
        raise Refusal(tr("A knockout has as many rounds as it needs. Leave `rounds` out."))
    if asked.all_at_once and asked.format is not Format.LEAGUE:
        raise Refusal(
            tr("In this format, each round depends on the one before. Leave `all_at_once` out.")
        )
    if asked.promote is not None and asked.divisions == 1:
        raise Refusal(tr("Players can only go up and down between divisions. Add `divisions`."))
    chosen = read_options(game, asked.options)
    if "hints" in chosen:
        raise Refusal(tr("A league's matches have no hints. Leave out `hints`."))
    if unfit := [f"`{key}`" for key in chosen if key in NOT_FOR_LEAGUES]:
        raise Refusal(
            tr(
                "A league fills and names its own tables, and anyone may watch them. "
                "Leave out {options}.",
                options=listed(unfit),
            )
        )
    sizes = table_sizes(game, chosen)
    usual = usual_table(game, sizes)
    table = asked.table or usual
    if table not in sizes:
        raise Refusal(
            tr(
                "A league of {game} has tables of {sizes}, not {size}.",
                game=game.title,
                sizes=either(map(str, sizes)),
                size=table,
            )
        )
    terms = Terms(
        game=game.key,
        format=asked.format,
        table=table,
        table_sizes=sizes,
        rounds=asked.rounds,
        final=asked.final and asked.format is not Format.KNOCKOUT,
        all_at_once=asked.all_at_once,
        full_at=asked.entrants,
        slow_after=_length(asked.slow) or WEEK,
        options=with_usual_time(game, chosen),
        divisions=asked.divisions,
        promote=USUAL_PROMOTED if asked.promote is None else asked.promote,
        season_break=_length(asked.season_break),
        role_id=asked.role_id,
    )
    sample_match(terms)  # to refuse options that do not go together now, and not at the start
    return checked(terms)


def checked(terms: Terms) -> Terms:
    if terms.divisions > 1 and terms.format is Format.KNOCKOUT:
        raise Refusal(tr("A knockout has no divisions. Choose another format."))
    if not (1 <= terms.divisions <= MOST_DIVISIONS and 0 <= terms.promote <= MOST_PROMOTED):
        raise Refusal(
            tr(
                "A league has 1 to {divisions} divisions, and up to {players} players go up.",
                divisions=MOST_DIVISIONS,
                players=MOST_PROMOTED,
            )
        )
    if terms.season_break is not None and not DAY <= terms.season_break <= lengths.LONGEST:
        longest = lengths.in_full(lengths.LONGEST)
        raise Refusal(tr("A break between seasons lasts from a day to {length}.", length=longest))
    return terms


async def with_set(manager: Manager, server_id: int, terms: Terms, config: Config) -> Terms:
    """So that every table has the same components, whatever is uploaded meanwhile."""
    match = lobby.new_match(terms.game, server_id, 0, None, config, 0)
    options.configure(match, terms.options)
    await components.attach(manager.reader, match)
    return replace(terms, edition=match.options.get(COMPONENTS, ""))


def sample_match(terms: Terms) -> Match:
    """With the options that each of the league's has."""
    match = lobby.new_match(terms.game, None, 0, None, Config(), 0)
    configure(match, terms)
    return match


def configure(match: Match, terms: Terms) -> None:
    options.configure(match, terms.options)
    match.set_name = name_of(terms.edition)
    if terms.edition:
        match.options[COMPONENTS] = terms.edition


def read_options(game: AnyGame, text: str) -> dict[str, str]:
    return option_text.read(options.options_of(game), game.title, text)


def with_usual_time(game: AnyGame, chosen: dict[str, str]) -> str:
    """Unless its organiser says otherwise, no silent player can hold a league up."""
    if "clock" not in chosen and "limit" not in chosen:
        chosen = chosen | {"clock": USUAL_PACE["clock"]}
    if clocks.time_bank(chosen.get("clock", "none")) or option_text.turn_limit(
        chosen.get("limit", "none")
    ):
        chosen = chosen | {"overdue": chosen.get("overdue", USUAL_PACE["overdue"])}
    offered = {option.key: option for option in options.options_of(game)}
    return " ".join(option_text.written(offered[key], value) for key, value in chosen.items())


def table_sizes(game: AnyGame, chosen: dict[str, str]) -> tuple[int, ...]:
    """Those at which everyone has opponents, and plays for themselves."""
    variants = {option.key: chosen[option.key] for option in game.options if option.key in chosen}
    return tuple(
        size
        for size in options.sizes_for(game, variants)
        if size > 1 and len(game.outcome(game.setup(size, "", variants)).sides) == size
    )


def usual_table(game: AnyGame, sizes: tuple[int, ...]) -> int:
    if not sizes:
        raise Refusal(
            tr(
                "A league needs everyone to play for themselves. With those options, {game} has "
                "teams or no opponents. Choose other options.",
                game=game.title,
            )
        )
    return min(sizes, key=lambda size: abs(size - _USUAL_TABLE))


def _length(typed: str | None) -> float | None:
    return lengths.duration(typed, shortest=DAY) if typed else None
