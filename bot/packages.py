"""Games that are installed beside Longtable, each named by a `longtable.games` entry point."""

import re
from functools import cache
from gettext import GNUTranslations
from importlib.metadata import EntryPoint, entry_points
from importlib.resources import files
from io import BytesIO

from bot import languages
from rules import GAMES
from rules.box import pages
from rules.game import Game

GROUP = "longtable.games"
BUILT_IN = frozenset(GAMES)
MOST_GAMES = 15  # with ours. Each is a tag in a forum, which has 20

_KEY = re.compile(r"[a-z][a-z0-9-]{0,19}")


class UnfitGameError(Exception):
    pass


@cache
def load() -> list[str]:
    """Register every one, once in each process. Returns a sentence for each that failed."""
    failures = []
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: (entry.name, entry.value)):
        try:
            _register(entry)
        except (Exception, SystemExit) as error:
            cause = error if isinstance(error, UnfitGameError) else repr(error)
            failures.append(f"The game {entry.name} ({entry.value}) was not loaded: {cause}.")
    return failures


def _register(entry: EntryPoint) -> None:
    """Whatever can fail comes first, so that a game is there whole or not at all."""
    from render import ARTISTS  # only now, since a worker that thinks needs no pictures
    from render.artist import Artist

    package = entry.load()
    game, artist = getattr(package, "GAME", None), getattr(package, "ARTIST", None)
    if not isinstance(game, Game) or not isinstance(artist, Artist):
        raise UnfitGameError("its module needs a GAME and an ARTIST")
    if not _KEY.fullmatch(game.key):
        raise UnfitGameError("its key must be at most 20 lower-case letters, digits and hyphens")
    if game.key in GAMES:
        raise UnfitGameError(f"there is a game with the key {game.key} already")
    if len(GAMES) >= MOST_GAMES:
        raise UnfitGameError(f"there are {MOST_GAMES} games already, which is the limit")
    game.view(game.setup(game.player_counts[0], 0), None)
    pages(game, {})
    translations = {code: _translations(entry.module, code) for code in languages.INSTALLED}

    GAMES[game.key], ARTISTS[game.key] = game, artist
    for code, found in translations.items():
        if found:
            languages.INSTALLED[code].catalogue.add_fallback(found)


def _translations(package: str, code: str) -> GNUTranslations | None:
    """From its `.po` file, so that a game needs no step to build."""
    from babel.messages import mofile, pofile

    source = files(package) / "locales" / f"{code}.po"
    if not source.is_file():
        return None
    mofile.write_mo(compiled := BytesIO(), pofile.read_po(BytesIO(source.read_bytes())))
    return GNUTranslations(BytesIO(compiled.getvalue()))
