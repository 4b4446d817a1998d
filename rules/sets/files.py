"""The file that a club edits: ours to start from, and theirs read back."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from inspect import signature
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from rules.box import source_of
from rules.contract import BadState
from rules.game import AnyGame
from rules.phrases import LETTERS, typed_form
from rules.sets import editions
from rules.sets.limits import Mistake, OwnSets, advice, quoted
from rules.sets.syntax import BadSet, decoded, parsed
from rules.sets.values import Reader
from rules.text import sentences, tr

LONGEST_NAME = 30

_SET_NAME = re.compile(rf"[{LETTERS}0-9][{LETTERS}0-9 '.&()-]*")
_HEADING = """\
# {title}: the components, for you to change to those in your own box.
#
# Edit this in any text editor, and save it as plain text. A line that begins with # is a note.
# Words go in "double quotes", and numbers do not. A list goes in [ ], with commas in it.
# Each heading in [ ] begins a table. If you remove a whole table, Longtable uses its own.
#
# Then upload the file in Discord, under Moderate and Components. Longtable checks it, tells you
# about every mistake, and plays some quick games with it.

game = "{key}"

# What players will call this set, in at most {longest} letters.
name = "Our box"

"""


class ClubSet(NamedTuple):
    game: str
    edition: str
    changed: tuple[str, ...]  # the tables that differ from the standard set's

    @property
    def name(self) -> str:
        return editions.name_of(self.edition)


def template(game: AnyGame) -> str:
    """The standard set, to be edited."""
    _rules_for(game)
    tables = re.sub(r"(?m)^origin = .*\n", "", source_of(game, "components.toml"))
    return _HEADING.format(title=game.title, key=game.key, longest=LONGEST_NAME) + tables


def read(data: bytes, games: Mapping[str, AnyGame]) -> ClubSet:
    """Raises `BadSet`."""
    raw = parsed(decoded(data))
    game = _game_named(raw.pop("game", None), games)
    return from_tables(game, raw.pop("name", None), raw)


def from_tables(game: AnyGame, name: object, raw: Mapping[str, Any]) -> ClubSet:
    """Raises `BadSet`."""
    rules, standard, reader = _rules_for(game), standard_tables(game), Reader()
    name = " ".join(name.split()) if isinstance(name, str) else ""
    tables = standard | _tables(reader, rules, raw)
    if mistakes := [*_misnamed(name), *reader.mistakes, *_check(rules, tables, reader)]:
        raise BadSet(*mistakes)
    changed = tuple(key for key in standard if tables[key] != standard[key])
    return ClubSet(game.key, editions.pack(name, tables), changed)


def verify(game: AnyGame, edition: str) -> None:
    """For one that comes back in an export, which anyone may have edited."""
    name, tables = editions.name_of(edition), editions.tables_of(edition)
    try:
        sound = from_tables(game, name, tables)
    except BadSet as error:
        raise BadState(f"its own set of components cannot be played. {error}") from None
    if (sound.name, editions.tables_of(sound.edition)) != (name, tables):
        raise BadState("its own set of components has been altered.")


@cache
def _standard(source: str, rules: OwnSets) -> dict[str, Any]:
    return _tables(Reader(), rules, parsed(source))


def standard_tables(game: AnyGame) -> dict[str, Any]:
    return _standard(source_of(game, "components.toml"), _rules_for(game))


def _rules_for(game: AnyGame) -> OwnSets:
    if game.own_sets is None:
        raise BadSet.because(tr("{game} has no components that you can change.", game=game.title))
    return game.own_sets


def _game_named(written: object, games: Mapping[str, AnyGame]) -> AnyGame:
    for game in games.values():
        if typed_form(str(written)) in (typed_form(game.key), typed_form(game.title)):
            return game
    if written is None:
        problem = tr("The file must begin with a line that names its game.")
    else:
        problem = tr("I don't know {word}.", word=quoted(written))
    known = [key for key, game in games.items() if game.own_sets]
    raise BadSet(Mistake(("game",), sentences(problem, advice(str(written or ""), known))))


def _misnamed(name: str) -> Iterator[Mistake]:
    if typed_form(name) == editions.STANDARD:
        yield Mistake(("name",), tr("That is the name of Longtable's own set. Choose another."))
    elif not _SET_NAME.fullmatch(name) or len(name) > LONGEST_NAME:
        fix = tr(
            "Give the set a name of at most {most} Latin letters or digits.", most=LONGEST_NAME
        )
        yield Mistake(("name",), fix)


def _tables(reader: Reader, rules: OwnSets, raw: Mapping[str, Any]) -> dict[str, Any]:
    kinds = {field.name: field.type for field in msgspec.structs.fields(rules.tables)}
    return {
        key: reader.read(table, inspect.type_info(kinds[key]), (key,))
        for key, table in reader.keys(raw, kinds, ()).items()
    }


def _check(rules: OwnSets, tables: Mapping[str, Any], reader: Reader) -> Iterator[Mistake]:
    readable = {
        field.name: msgspec.convert(tables[field.name], field.type, str_keys=True)
        for field in msgspec.structs.fields(rules.tables)
        if field.name not in reader.unreadable
    }
    for check in rules.checks:
        if (needed := signature(check).parameters.keys()) <= readable.keys():
            yield from check(**{name: readable[name] for name in needed})
