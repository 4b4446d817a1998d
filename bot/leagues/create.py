"""Opening a league for entries: a new one, or the next season of an old one."""

import re
import secrets
from dataclasses import dataclass
from typing import Protocol

from msgspec.structs import replace

from bot.actions.create import game_named
from bot.leagues import access
from bot.leagues.change import Change, look
from bot.leagues.records import LONGEST_NAME, Format, League, Phase, Terms
from bot.matches import lobby, option_text, options
from bot.matches.manager import Manager
from bot.matches.waits import clocks
from bot.model.actors import Member
from bot.model.match import Overdue
from bot.model.refusals import Refusal
from bot.model.servers import Config
from bot.storage import leagues, profiles, servers
from bot.times import dates, lengths
from bot.times.clock import DAY, WEEK
from rules import GAMES
from rules.contract import BadSetup
from rules.game import AnyGame
from rules.wording import listed

MOST_OPEN_LEAGUES = 10  # on one server
# The match options that fill, name or hide a table, or give it hints.
NOT_FOR_LEAGUES = ("computers", "finished", "hints", "name", "players", "private", "seating")

_USUAL_TABLE = 4


class Home(Protocol):
    """Where a league is to be run from."""

    @property
    def private(self) -> bool:
        """Whether it is a private thread."""

    async def channels(self, hall_id: int | None) -> tuple[int, int]:
        """The channel for its posts and the one for its threads. Refuses if either would fail."""


@dataclass(frozen=True, kw_only=True)
class Wishes:
    """A league as it was asked for, unchecked."""

    game: str
    name: str
    format: Format
    table: int | None
    rounds: int | None
    options: str
    entrants: int | None
    starts: str | None
    final: bool
    all_at_once: bool
    slow: str | None


async def create(manager: Manager, member: Member, home: Home, wishes: Wishes) -> League:
    await access.require_moderator(manager, member)
    if not 0 < len(wishes.name) <= LONGEST_NAME:
        raise Refusal(f"Give the league a name of 1 to {LONGEST_NAME} characters.", wishes.name)
    league = await _new(manager, member, home, wishes.name, _terms(wishes))
    if wishes.starts:
        zone = (await profiles.load(manager.reader, member.id)).zone
        league.starts_at = dates.future_time(wishes.starts, league.created_at, zone)
    await _open(manager, league)
    return league


async def next_season(manager: Manager, member: Member, home: Home, league_id: str) -> League:
    """On the same terms, with an empty sheet. However often it is asked for, there is one."""
    async with manager.lock(f"season after {league_id}"):
        last = await access.find(manager, member, league_id)
        access.require(last, Phase.FINISHED)
        if last.next_season:
            return await access.find(manager, member, last.next_season)
        await access.require_moderator(manager, member)
        game = GAMES[last.terms.game]
        terms = replace(last.terms, options=_with_usual_time(game, _read(game, last.terms.options)))
        league = await _new(manager, member, home, next_name(last.name), terms)
        await _open(manager, league, after=last.id)
    return league


def next_name(name: str) -> str:
    """`Winter Cup 2` follows `Winter Cup`, and `Season 4` follows `Season 3`."""
    stem, number = name + " ", 2
    if numbered := re.fullmatch(r"(.*?)([0-9]{1,4})", name):
        stem, number = numbered[1], int(numbered[2]) + 1
    return f"{stem[: LONGEST_NAME - len(str(number))]}{number}"


async def _new(manager: Manager, member: Member, home: Home, name: str, terms: Terms) -> League:
    assert member.server_id is not None, "the commands are for servers only"
    config = await servers.config(manager.reader, member.server_id)
    channel_id, parent_id = await home.channels(config.hall_id)
    return League(
        id=secrets.token_hex(6),
        server_id=member.server_id,
        channel_id=channel_id,
        parent_id=parent_id,
        private=home.private,
        name=name,
        terms=terms,
        organiser=member.person,
        created_at=manager.clock.now(),
        seed=new_seed(),
    )


def new_seed() -> str:
    return secrets.token_hex(8)


async def _open(manager: Manager, league: League, after: str | None = None) -> None:
    async with manager.database.transaction() as db:
        others = await leagues.open_on_server(db, league.server_id)
        if len(others) >= MOST_OPEN_LEAGUES:
            raise Refusal(
                f"This server has {MOST_OPEN_LEAGUES} open leagues, which is the limit. "
                "/league list shows them, and /league end closes one."
            )
        if any(other.name.casefold() == league.name.casefold() for other in others):
            raise Refusal("An open league has that name. Give /league create another.", league.name)
        if after:
            last = await look(db, after)
            last.next_season = league.id
            await leagues.save(db, last)
        await servers.enrol(db, league.server_id)
        change = Change(db, league, league.created_at, manager.uptime.now())
        change.show_sheet()
        await change.save()


def _terms(wishes: Wishes) -> Terms:
    game = game_named(wishes.game)
    if wishes.format is Format.KNOCKOUT and wishes.rounds:
        raise Refusal("A knockout has as many rounds as its field needs. Leave `rounds` out.")
    if wishes.all_at_once and wishes.format is not Format.LEAGUE:
        raise Refusal(
            f"A {wishes.format} draws each round from the one before. Leave `all_at_once` out, "
            "or choose the `league` format."
        )
    chosen = _read(game, wishes.options)
    if "hints" in chosen:
        raise Refusal("A league's matches have no hints. Leave out `hints`.")
    if unfit := [f"`{key}`" for key in chosen if key in NOT_FOR_LEAGUES]:
        raise Refusal(
            "A league seats and names its own tables, and anyone may watch them. "
            f"Leave out {listed(unfit)}."
        )
    sizes = _competitive_sizes(
        game, {o.key: chosen[o.key] for o in game.options if o.key in chosen}
    )
    table = wishes.table or min(sizes, key=lambda size: abs(size - _USUAL_TABLE))
    if table not in sizes:
        counts = listed(map(str, sizes), "or")
        raise Refusal(f"A league of {game.title} has tables of {counts}, not {table}.")
    terms = Terms(
        game=game.key,
        format=wishes.format,
        table=table,
        table_sizes=sizes,
        rounds=wishes.rounds,
        final=wishes.final and wishes.format is not Format.KNOCKOUT,
        all_at_once=wishes.all_at_once,
        full_at=wishes.entrants,
        slow_after=lengths.duration(wishes.slow, shortest=DAY) if wishes.slow else WEEK,
        options=_with_usual_time(game, chosen),
    )
    # Options that do not go together must be refused now, and not when the first table opens.
    options.configure(lobby.new_match(game.key, None, 0, None, Config(), 0), terms.options)
    return terms


def _read(game: AnyGame, text: str) -> dict[str, str]:
    return option_text.read(options.options_of(game), game.title, text)


def _with_usual_time(game: AnyGame, chosen: dict[str, str]) -> str:
    """Unless its organiser says otherwise, no silent player can hold a league up."""
    if "clock" not in chosen and "limit" not in chosen:
        chosen = chosen | {"clock": "steady"}
    if clocks.time_bank(chosen.get("clock", "none")) or option_text.turn_limit(
        chosen.get("limit", "none")
    ):
        chosen = chosen | {"overdue": chosen.get("overdue", Overdue.SKIP)}
    offered = {option.key: option for option in options.options_of(game)}
    return " ".join(option_text.written(offered[key], value) for key, value in chosen.items())


def _competitive_sizes(game: AnyGame, chosen: dict[str, str]) -> tuple[int, ...]:
    def each_plays_alone(players: int) -> bool:
        try:
            return len(game.outcome(game.setup(players, "", chosen)).sides) == players
        except BadSetup:
            return False

    if sizes := tuple(size for size in game.player_counts if size > 1 and each_plays_alone(size)):
        return sizes
    raise Refusal(
        f"A league needs everyone to play for themselves, and with those options {game.title} "
        "has teams or no rivals. Choose others."
    )
