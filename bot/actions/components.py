"""A server's own sets of components: checking, keeping and choosing them."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from bot.actions import access
from bot.matches.manager import Manager
from bot.model.actors import Member
from bot.model.match import Match
from bot.model.refusals import Refusal, Stale
from bot.storage import servers, sets
from bot.storage.database import Connection
from bot.worker.process import Worker, WorkerFault
from render import trial
from rules import GAMES
from rules.game import AnyGame
from rules.sets import files
from rules.sets.editions import COMPONENTS, STANDARD, key_of, name_of
from rules.sets.files import ClubSet
from rules.sets.syntax import BadSet, require_small
from rules.text import either, tr

logger = logging.getLogger(__name__)

TIMEOUT = 60  # seconds for a check
MOST_SETS = 10  # of one game, on one server

_GONE = tr("That set is no longer here. Go back and look again.")


class GameSets(NamedTuple):
    """A server's sets for one game."""

    game: AnyGame
    names: dict[str, str]  # by key
    usual: str  # a key, or STANDARD

    @property
    def keys(self) -> tuple[str, ...]:
        """The usual one first."""
        return tuple(dict.fromkeys([self.usual, STANDARD, *self.names]))


class Added(NamedTuple):
    new: ClubSet
    board: bytes  # a PNG of a game on it
    replaced: bytes | None  # the file of an earlier set of that name
    game_sets: GameSets


async def checked(data: bytes) -> tuple[ClubSet, bytes]:
    """The set in a file, and a PNG of a game on it. Raises `BadSet`."""
    require_small(len(data))
    worker = Worker(TIMEOUT, urgent=True)  # its own, to be stopped if it takes too long
    try:
        return await worker.run("set", partial(trial.checked, data))
    except BadSet:
        raise
    except WorkerFault:
        raise BadSet.because(
            tr("The check did not finish in {seconds} seconds.", seconds=TIMEOUT),
            tr("Try again, or make the set smaller."),
        ) from None
    except Exception:
        logger.exception("A set of components passed its checks, but broke a test game")
        raise BadSet.because(
            tr("A test game with this set failed. My fault is in the operator's log.")
        ) from None
    finally:
        await worker.stop()


async def sets_of(db: Connection, server_id: int | None, game: AnyGame) -> GameSets:
    """Any member may choose from it."""
    usual = (await servers.config(db, server_id)).usual_sets.get(game.key, STANDARD)
    return GameSets(game, await sets.names(db, server_id, game.key), usual)


async def attach(db: Connection, match: Match) -> None:
    """Give a new match its own copy of the set that it names, unless it has one."""
    if not match.set_name or COMPONENTS in match.options:
        return
    if found := await sets.load(db, match.server_id, match.game, key_of(match.set_name)):
        match.set_name, match.options[COMPONENTS] = name_of(found.edition), found.edition
        return
    known = [STANDARD, *(await sets.names(db, match.server_id, match.game)).values()]
    why = tr("There is no such set here. Choose {sets}.", sets=either(f"`{n}`" for n in known))
    raise Refusal(why, match.set_name)


async def games(manager: Manager, member: Member) -> list[AnyGame]:
    await access.moderators_only(manager, member)
    return [game for game in GAMES.values() if game.own_sets]


async def look(manager: Manager, member: Member, game_key: str) -> GameSets:
    for game in await games(manager, member):
        if game.key == game_key:
            return await sets_of(manager.reader, member.server_id, game)
    raise Stale(_GONE)


async def file_of(
    manager: Manager, member: Member, game_key: str, key: str
) -> tuple[GameSets, bytes]:
    found = await look(manager, member, game_key)
    if key == STANDARD:
        return found, files.template(found.game).encode()
    stored = await sets.load(manager.reader, member.server_id, game_key, key)
    if stored is None or key not in found.names:
        raise Stale(_GONE)
    return found, stored.file


async def add(manager: Manager, member: Member, fetch: Callable[[], Awaitable[bytes]]) -> Added:
    """It takes the place of a set of the same name. Raises `BadSet`."""
    await games(manager, member)
    assert member.server_id is not None, "only a server has moderators"
    if (checking := manager.lock("checking a set")).locked():
        raise Refusal(tr("I am checking another set just now. Upload yours again in a minute."))
    async with checking:
        new, board = await checked(data := await fetch())
    key, game = key_of(new.name), GAMES[new.game]
    async with manager.database.transaction() as db:
        old = await sets.load(db, member.server_id, game.key, key)
        if old is None and len(await sets.names(db, member.server_id, game.key)) >= MOST_SETS:
            raise Refusal(
                tr(
                    "This server has {limit} sets for {game}, which is the limit. Remove one.",
                    limit=MOST_SETS,
                    game=game.title,
                )
            )
        await servers.enrol(db, member.server_id)
        await sets.save(
            db, member.server_id, game.key, key, new.name, sets.Stored(new.edition, data)
        )
        return Added(
            new, board, old.file if old else None, await sets_of(db, member.server_id, game)
        )


async def make_usual(manager: Manager, member: Member, game_key: str, key: str) -> GameSets:
    async with manager.lock(f"sets {member.server_id}"):
        found = await look(manager, member, game_key)
        if key not in found.keys:
            raise Stale(_GONE)
        async with servers.editing(manager.database, member.server_id or 0) as config:
            config.usual_sets[game_key] = key
        return found._replace(usual=key)


async def remove(manager: Manager, member: Member, game_key: str, key: str) -> GameSets:
    """Matches and leagues that use it keep their copies."""
    async with manager.lock(f"sets {member.server_id}"):
        if (await look(manager, member, game_key)).usual == key:
            async with servers.editing(manager.database, member.server_id or 0) as config:
                config.usual_sets.pop(game_key, None)
        async with manager.database.transaction() as db:
            await sets.delete(db, member.server_id or 0, game_key, key)
        return await look(manager, member, game_key)
