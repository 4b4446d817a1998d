"""Opening a league for entries: a new one, or the next season of an old one."""

import secrets
from dataclasses import dataclass
from typing import Protocol, TypedDict, Unpack

from msgspec.structs import replace

from bot.actions import components
from bot.actions.create import game_named
from bot.leagues import access
from bot.leagues.change import Change, changing, lock
from bot.leagues.records import (
    LONGEST_NAME,
    MOST_DIVISIONS,
    MOST_PROMOTED,
    USUAL_PROMOTED,
    Format,
    Invitee,
    League,
    Phase,
    Terms,
)
from bot.matches import lobby, option_text, options
from bot.matches.manager import Manager
from bot.matches.waits import clocks
from bot.model.actors import Member
from bot.model.match import Match, Overdue
from bot.model.placeholders import person
from bot.model.refusals import Refusal
from bot.model.seats import Person
from bot.model.servers import Config
from bot.storage import leagues, moderation, profiles, servers
from bot.storage.database import Connection
from bot.times import dates, lengths
from bot.times.clock import DAY, WEEK
from bot.times.unreadable import Doubt
from rules import GAMES
from rules.game import AnyGame
from rules.sets.editions import COMPONENTS, name_of
from rules.text import either, listed, tr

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


class StartInDoubt(Refusal):
    """All else is in order, but the start could be one of several times."""

    def __init__(self, doubt: Doubt[float]) -> None:
        super().__init__(doubt.words, doubt.typed)
        self.doubt = doubt


class NewTerms(TypedDict, total=False):
    """Those that a moderator can change later."""

    divisions: int
    promote: int
    season_break: float | None
    role_id: int | None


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


async def create(manager: Manager, member: Member, home: Home, asked: NewLeague) -> League:
    await access.require_moderator(manager, member)
    if not 0 < len(asked.name) <= LONGEST_NAME:
        why = tr("Give the league a name of 1 to {most} characters.", most=LONGEST_NAME)
        raise Refusal(why, asked.name)
    assert member.server_id is not None, "only a server has moderators"
    terms, config = _terms(asked), await servers.config(manager.reader, member.server_id)
    terms = await _with_set(manager, member.server_id, terms, config)
    channel_id, parent_id = await home.channels(config.hall_id)
    league = League(
        id=_new_id(),
        server_id=member.server_id,
        channel_id=channel_id,
        parent_id=parent_id,
        private=home.private,
        name=asked.name,
        terms=terms,
        organiser=member.person,
        created_at=manager.clock.now(),
        seed=new_seed(),
    )
    if asked.starts:
        zone = (await profiles.load(manager.reader, member.id)).zone
        try:
            league.starts_at = dates.future_time(asked.starts, league.created_at, zone)
        except Doubt as doubt:
            raise StartInDoubt(doubt) from None
    async with manager.database.transaction() as db:
        await _require_room(db, league)
        await servers.enrol(db, league.server_id)
        change = Change(db, league, league.created_at, manager.uptime.now())
        change.record(
            member, tr("{moderator} opens the league.", moderator=person(member.id)), routine=True
        )
        change.show_sheet()
        await change.save()
    return league


async def next_season(manager: Manager, member: Member, league_id: str) -> League:
    """However often it is asked for, there is one."""
    last = await access.find(manager, member, league_id)
    access.require(last, Phase.FINISHED)
    moderates = await access.moderates(manager, member)
    async with lock(manager, last.id), changing(manager, last.id) as change:
        following = await leagues.load(change.db, change.league.next_season or "")
        if following and following.phase is not Phase.CALLED_OFF:
            return following
        if not moderates:
            raise Refusal(tr("The next season is not open yet. A moderator can open it."))
        await _require_room(change.db, last)
        text = tr("{moderator} opens the next season.", moderator=person(member.id))
        change.record(member, text, routine=True)
        return await open_next_season(change, member.person)


async def open_next_season(last: Change, organiser: Person | None) -> League:
    """With the same name and terms. Those who played to the end are invited."""
    old, game = last.league, GAMES[last.league.terms.game]
    league = League(
        id=_new_id(),
        server_id=old.server_id,
        channel_id=old.channel_id,
        parent_id=old.parent_id,
        private=old.private,
        name=old.name,
        terms=replace(old.terms, options=_with_usual_time(game, _read(game, old.terms.options))),
        organiser=organiser,
        created_at=last.now,
        starts_at=old.terms.season_break and last.now + old.terms.season_break,
        seed=new_seed(),
        season=old.season + 1,
        last_season=old.id,
    )
    old.next_season = league.id
    change = Change(last.db, league, last.now, last.uptime)
    league.invited = [
        Invitee(each.person)
        for each in old.entrants
        if each.person and not each.withdrawn
        if not await moderation.barred_until(last.db, old.server_id, each.person.id, last.now)
    ]
    change.show_sheet()
    last.followed_by = change
    return league


async def change_terms(
    manager: Manager, member: Member, league_id: str, **changes: Unpack[NewTerms]
) -> League:
    found = await access.in_charge(manager, member, league_id)
    async with lock(manager, found.id), changing(manager, found.id) as change:
        league = change.league
        access.require(league, Phase.ENTRY, Phase.RUNNING)
        if changes.keys() & {"divisions", "promote"}:  # players must know what is at stake
            access.require(league, Phase.ENTRY)
        league.terms = _checked(replace(league.terms, **changes))
        text = tr("{moderator} changes the league's settings.", moderator=person(member.id))
        change.record(member, text, routine=True)
        if league.phase is Phase.ENTRY:
            if league.last_season and "season_break" in changes:
                pause = league.terms.season_break
                league.starts_at = pause and change.now + pause
            change.show_sheet()
    return league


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


async def _with_set(manager: Manager, server_id: int, terms: Terms, config: Config) -> Terms:
    """So that every table has the same components, whatever is uploaded meanwhile."""
    match = lobby.new_match(terms.game, server_id, 0, None, config, 0)
    options.configure(match, terms.options)
    await components.attach(manager.reader, match)
    return replace(terms, edition=match.options.get(COMPONENTS, ""))


def new_seed() -> str:
    return secrets.token_hex(8)


def _new_id() -> str:
    return secrets.token_hex(6)


async def _require_room(db: Connection, league: League) -> None:
    others = await leagues.open_on_server(db, league.server_id)
    if len(others) >= MOST_OPEN_LEAGUES:
        raise Refusal(
            tr(
                "This server has {limit} open leagues, which is the limit. End one first.",
                limit=MOST_OPEN_LEAGUES,
            )
        )
    if any(other.name.casefold() == league.name.casefold() for other in others):
        raise Refusal(tr("An open league already has that name."), league.name)


def _terms(asked: NewLeague) -> Terms:
    game = game_named(asked.game)
    if asked.format is Format.KNOCKOUT and asked.rounds:
        raise Refusal(tr("A knockout has as many rounds as it needs. Leave `rounds` out."))
    if asked.all_at_once and asked.format is not Format.LEAGUE:
        raise Refusal(
            tr("In this format, each round depends on the one before. Leave `all_at_once` out.")
        )
    if asked.promote is not None and asked.divisions == 1:
        raise Refusal(tr("Players can only go up and down between divisions. Add `divisions`."))
    chosen = _read(game, asked.options)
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
        options=_with_usual_time(game, chosen),
        divisions=asked.divisions,
        promote=USUAL_PROMOTED if asked.promote is None else asked.promote,
        season_break=_length(asked.season_break),
        role_id=asked.role_id,
    )
    sample_match(terms)  # to refuse options that do not go together now, and not at the start
    return _checked(terms)


def _checked(terms: Terms) -> Terms:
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


def _length(typed: str | None) -> float | None:
    return lengths.duration(typed, shortest=DAY) if typed else None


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
