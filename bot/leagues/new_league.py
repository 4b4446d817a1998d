"""New league: terms that are put together from menus, which remember what was last chosen."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.actions import components
from bot.actions.access import moderators_only
from bot.actions.create import game_named
from bot.actions.new_game import USUAL_PACE
from bot.leagues import create, terms
from bot.leagues.records import USUAL_PROMOTED, Format, League
from bot.matches import options
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.refusals import Stale
from bot.storage import profiles
from rules.game import AnyGame
from rules.sets.editions import COMPONENTS
from rules.text import tr

_MATCH_OPTIONS = ("rated", "holiday", *USUAL_PACE)
_TERMS = {  # the default first
    "format": tuple(Format),
    "entrants": ("any", "8", "12", "16", "24"),
    "starts": ("never", "3d", "7d", "14d"),
    "rounds": ("any", "1", "2", "3", "4", "5", "6", "8", "10"),
    "divisions": ("1", "2", "3", "4", "5", "6"),
    "promote": (str(USUAL_PROMOTED), *map(str, range(5))),
    "season_break": ("never", "7d", "14d", "30d"),
    "final": ("no", "yes"),
    "all_at_once": ("no", "yes"),
    "slow": ("7d", "3d", "14d"),
}
_UNFIT = {
    Format.SWISS: ("all_at_once",),
    Format.KNOCKOUT: ("all_at_once", "rounds", "final", "divisions", "promote"),
}


class Menus(NamedTuple):
    game: AnyGame
    values: dict[str, Sequence[str]]  # of each choice that applies
    chosen: dict[str, str]
    stamp: int
    game_sets: components.GameSets


async def last_game(manager: Manager, member: Member) -> str:
    await moderators_only(manager, member)
    return (await profiles.load(manager.reader, member.id)).new_league.game


async def look(manager: Manager, member: Member, key: str) -> Menus:
    await moderators_only(manager, member)
    game, last = game_named(key), (await profiles.load(manager.reader, member.id)).new_league
    unfit = _UNFIT.get(Format(last.among("format", _TERMS["format"])), ())
    unfit += ("promote",) if last.among("divisions", _TERMS["divisions"]) == "1" else ()
    values: dict[str, Sequence[str]] = {k: each for k, each in _TERMS.items() if k not in unfit}
    for option in options.options_of(game):
        if option in game.options:
            fit = (v for v in option.values if terms.table_sizes(game, {option.key: v}))
            values[option.key] = tuple(fit) or option.values
        elif option.key in _MATCH_OPTIONS:
            values[option.key] = (USUAL_PACE.get(option.key, option.values[0]), *option.values)
    game_sets = await components.sets_of(manager.reader, member.server_id, game)
    if game_sets.names:
        values[COMPONENTS] = game_sets.keys
    chosen = {key: last.among(key, each) for key, each in values.items()}
    sizes = terms.table_sizes(game, chosen)
    usual = terms.usual_table(game, sizes)
    values["table"] = tuple(map(str, sizes))
    chosen["table"] = last.among("table", (str(usual), *values["table"]))
    return Menus(game, values, chosen, last.stamp, game_sets)


async def choose(manager: Manager, member: Member, key: str, settings: Mapping[str, str]) -> None:
    await moderators_only(manager, member)
    async with profiles.editing(manager.database, member.id) as profile:
        profile.new_league.choose(game_named(key).key, settings)


async def open_league(
    manager: Manager, member: Member, home: create.Home, key: str, stamp: int, name: str
) -> League:
    game, _, chosen, latest, _ = await look(manager, member, key)
    if stamp != latest:
        raise Stale(tr("That button is out of date, so it opened nothing. Go back and look again."))
    numbers = {key: int(value) for key, value in chosen.items() if value.isdecimal()}
    match_options = (*(option.key for option in game.options), *_MATCH_OPTIONS, COMPONENTS)
    asked = terms.NewLeague(
        game=game.key,
        name=name,
        format=Format(chosen["format"]),
        table=numbers["table"],
        rounds=numbers.get("rounds"),
        options=" ".join(f"{key}={chosen[key]}" for key in match_options if key in chosen),
        entrants=numbers.get("entrants"),
        starts=None if chosen["starts"] == "never" else chosen["starts"],
        final=chosen.get("final") == "yes",
        all_at_once=chosen.get("all_at_once") == "yes",
        slow=chosen["slow"],
        divisions=numbers.get("divisions", 1),
        promote=numbers.get("promote"),
        season_break=None if chosen["season_break"] == "never" else chosen["season_break"],
    )
    league = await create.create(manager, member, home, asked)
    await choose(manager, member, key, {COMPONENTS: ""})
    return league
