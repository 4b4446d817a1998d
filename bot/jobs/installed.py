"""Matches of a game whose package was removed. They wait, with no clock, until it is back."""

from typing import NoReturn

import msgspec

from bot import packages
from bot.matches import flow, trouble
from bot.matches.manager import Manager
from bot.model.refusals import Refusal
from bot.storage import facts, matches
from bot.storage.database import as_json
from render import ARTISTS
from render.artist import Artist
from rules import GAMES
from rules.contract import BaseState, Option
from rules.game import AnyGame, Game, Strategy

_GREY = 0x808080


class _Listing(msgspec.Struct):
    """As much of a game as a list of matches needs."""

    title: str
    player_counts: tuple[int, ...]
    options: tuple[Option, ...]
    removed: bool = False


class _Removed(Game[BaseState, NoReturn]):
    def load(self, data: bytes) -> NoReturn:
        raise Refusal(trouble.not_installed(self.title))


async def load_known(manager: Manager) -> dict[str, _Listing]:
    """Every game that was ever installed. One that is gone gets a stand-in, which refuses."""
    stored = await facts.load(manager.reader, "games", "{}")
    known = msgspec.json.decode(stored, type=dict[str, _Listing])
    for key in known.keys() - GAMES.keys():
        GAMES.removed[key], ARTISTS.removed[key] = _stand_in(key, known[key])
    return known


async def reconcile(manager: Manager) -> None:
    """At the start, before any job runs."""
    known = await load_known(manager)
    now = {key: msgspec.structs.replace(each, removed=True) for key, each in known.items()}
    for key in GAMES.keys() - packages.BUILT_IN:
        now[key] = _Listing(GAMES[key].title, GAMES[key].player_counts, GAMES[key].options)
    for key in (key for key in known if known[key].removed != now[key].removed):
        for match_id in await matches.open_at_game(manager.reader, key):
            async with manager.isolated(match_id), manager.at(match_id) as table:
                if now[key].removed:
                    trouble.damaged(table)
                else:
                    table.match.damaged = False
                    trouble.repost(table)
                    flow.advance(table)
    if now != known:
        async with manager.database.transaction() as db:
            await facts.save(db, "games", as_json(now))


def _stand_in(key: str, listing: _Listing) -> tuple[AnyGame, Artist[NoReturn]]:
    def refuse(*_: object) -> NoReturn:
        raise Refusal(trouble.not_installed(listing.title))

    game = _Removed(
        key=key,
        title=listing.title,
        credit="",
        player_counts=listing.player_counts,
        options=listing.options,
        verbs={"play": "play"},
        state_type=BaseState,
        strategy=Strategy(imagine=refuse, judge=refuse),
        deal=refuse,
        question=refuse,
        legal=refuse,
        perform=refuse,
        view=refuse,
        page_facts=refuse,
    )
    return game, Artist(
        accent=_GREY, board=refuse, text=refuse, headline=refuse, hand=refuse, hand_text=refuse
    )
