"""New game: a table that is put together from menus, which remember what was last chosen."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.actions import access, components, create
from bot.actions.club import tables
from bot.actions.create import Venue
from bot.matches import options, seats
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.match import LONGEST_NAME, Match
from bot.model.refusals import Refusal, Stale
from bot.model.seats import Person
from bot.model.secrecy import redacted
from bot.model.servers import Config
from bot.storage import profiles
from rules.game import AnyGame
from rules.sets.editions import COMPONENTS
from rules.text import tr, trn

USUAL_PACE = {"clock": "steady", "limit": "none", "overdue": "skip"}


class Against(StrEnum):
    ANYONE = "anyone"
    PEOPLE = "people"  # who are invited
    COMPUTERS = "computers"
    OTHERS = "others"  # who are seated without being asked. The host need not play

    @property
    def names_people(self) -> bool:
        return self in (Against.PEOPLE, Against.OTHERS)


_AMONG_PEOPLE = ("rated", "hints", "private", "level", "holiday", *USUAL_PACE)
_OPTIONS = {
    Against.ANYONE: (*_AMONG_PEOPLE, "finished", "computers"),
    Against.PEOPLE: _AMONG_PEOPLE,
    Against.COMPUTERS: ("level", "seating"),
    Against.OTHERS: _AMONG_PEOPLE,
}


class NewGame(NamedTuple):
    game: AnyGame
    against: Against
    possible: list[Against]  # for this member, here
    sizes: list[int]  # the numbers of players that suit the options
    chosen: dict[str, str]  # every option that applies, with its value
    unusual: list[str]  # the keys of those that are not at their defaults
    stamp: int
    game_sets: components.GameSets

    def size_for(self, people: int) -> int:
        """The fewest seats that hold so many people. Computers or anyone may take the rest."""
        if people > self.sizes[-1]:
            raise Refusal(
                trn(
                    "This game has only {count} seat. Choose fewer people.",
                    "This game has only {count} seats. Choose fewer people.",
                    self.sizes[-1],
                )
            )
        return next(size for size in self.sizes if size >= people)


async def last_game(manager: Manager, member: Member) -> str:
    """It refuses someone who could start no game at all."""
    _possible(member, await access.config_for(manager, member))
    return (await profiles.load(manager.reader, member.id)).new_game.game


async def look(manager: Manager, member: Member, key: str) -> NewGame:
    game, menus = create.game_named(key), (await profiles.load(manager.reader, member.id)).new_game
    possible = _possible(member, await access.config_for(manager, member))
    against = Against(menus.among("against", possible))
    keys = (*(option.key for option in game.options), *_OPTIONS[against])
    values = {each.key: each.values for each in options.options_of(game) if each.key in keys}
    game_sets = await components.sets_of(manager.reader, member.server_id, game)
    if game_sets.names:
        values[COMPONENTS] = game_sets.keys
    usual = {key: USUAL_PACE.get(key, each[0]) for key, each in values.items()}
    chosen = {key: menus.among(key, (usual[key], *each)) for key, each in values.items()}

    alone = against is Against.COMPUTERS
    sizes = [size for size in options.sizes_for(game, chosen) if size > 1 or alone]
    if not against.names_people:
        usual["players"] = str(tables.usual_size(sizes))
        chosen["players"] = menus.among("players", (usual["players"], *map(str, sizes)))
    if "computers" in chosen:  # a seat stays free for someone to join
        chosen["computers"] = str(min(int(chosen["computers"]), int(chosen["players"]) - 2))
    unusual = [key for key in usual if chosen[key] != usual[key]]
    if name := menus.chosen.get("name"):
        chosen["name"] = name[:LONGEST_NAME]
    return NewGame(game, against, possible, sizes, chosen, unusual, menus.stamp, game_sets)


async def choose(manager: Manager, member: Member, key: str, settings: Mapping[str, str]) -> None:
    async with profiles.editing(manager.database, member.id) as profile:
        profile.new_game.choose(create.game_named(key).key, settings)


async def preview(manager: Manager, member: Member, new: NewGame) -> Match:
    """The table as it would open, before anyone else is named."""
    return redacted(await _match(manager, member, new), member)


async def fitting_table(manager: Manager, member: Member, new: NewGame) -> Match | None:
    """One that they wait at already, or else the oldest that would take them."""
    if new.against is not Against.ANYONE:
        return None
    found = await tables.fitting(manager, member, await _match(manager, member, new), new.unusual)
    return next(iter(found), None)


async def open_table(
    manager: Manager,
    member: Member,
    venue: Venue,
    key: str,
    stamp: int,
    people: Sequence[Person],
    with_computers: bool,
) -> Match:
    """The stamp changes with every choice and every table, so a double tap opens only one."""
    async with manager.lock(f"new game {member.id}"):
        new = await look(manager, member, key)
        if stamp != new.stamp or new.against.names_people != bool(people):
            raise Stale(
                tr("That button is out of date, so it opened nothing. /home shows your games.")
            )
        match = await _match(manager, member, new)
        if people:
            _seat(match, member, new, people, with_computers)
        start = len(match.players) == match.size
        if not start:
            await tables.require_room_to_host(manager, member)
        opened = await create.open_match(manager, member, venue, match, start)
        await choose(manager, member, key, {"name": "", COMPONENTS: ""})
        return opened


def _possible(member: Member, config: Config) -> list[Against]:
    starts = member.server_id is not None and (config.anyone_starts or member.moderates(config))
    allowed = {
        Against.ANYONE: starts or config.hall_id,
        Against.PEOPLE: starts or config.hall_id,
        Against.COMPUTERS: config.practice,
        Against.OTHERS: starts,
    }
    if possible := [against for against in Against if allowed[against]]:
        return possible
    raise Refusal(
        tr(
            "Only moderators can start games on this server. Ask one of them, or use /home in a "
            "DM with me to play against computers."
        )
    )


async def _match(manager: Manager, member: Member, new: NewGame) -> Match:
    match = await create.new_match(manager, member, new.game.key)
    match.practice = new.against is Against.COMPUTERS
    if new.against is not Against.OTHERS:
        seats.add(match, member.person)
    options.apply(match, new.chosen)
    await components.attach(manager.reader, match)
    return match


def _seat(
    match: Match, host: Member, new: NewGame, people: Sequence[Person], with_computers: bool
) -> None:
    for person in people:
        if new.against is Against.OTHERS:
            seats.add(match, person, unasked=person.id != host.id)
        elif person.id != host.id:
            match.invited.append(person)
    match.size = new.size_for(len(match.players) + len(match.invited))
    for _ in range(seats.free(match) if with_computers else 0):
        seats.add(match, seats.new_computer(match, match.level))
