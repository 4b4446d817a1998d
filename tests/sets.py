"""Clubs' sets of components for tests: the standard one edited, and random ones."""

from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest
from msgspec import inspect, structs

from rules import GAMES
from rules.sets import files
from rules.sets.syntax import BadSet

CHANGEABLE = {key: game for key, game in GAMES.items() if game.own_sets}
each_changeable_game = pytest.mark.parametrize("game", CHANGEABLE.values(), ids=CHANGEABLE)

_SYLLABLES = ("ur", "uk", "ma", "rí", "wum", "ló", "ße", "ka", "d'a", "el-", "st. ", "ny ", "øm")


def edited(key, *edits):
    """A game's exported file, with each `old` replaced by the `new` after it."""
    text = files.template(GAMES[key])
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new, 1)
    return text


def options(key, *edits):
    """For a match on such a set."""
    return {"components": files.read(edited(key, *edits).encode(), GAMES).edition}


def mistakes(text):
    with pytest.raises(BadSet) as refused:
        files.read(text if isinstance(text, bytes) else text.encode(), GAMES)
    return str(refused.value).splitlines()


def random_edition(game, seed, changes=120):
    """Random changes within each value's limits, of which those that pass the checks are kept."""
    dice, tables = Random(seed), files.standard_tables(game)
    kinds = {f.name: inspect.type_info(f.type) for f in structs.fields(game.own_sets.tables)}
    for _ in range(changes):
        tried, key = deepcopy(tables), dice.choice(sorted(tables))
        tried[key] = _changed(dice, tried[key], kinds[key])
        with suppress(BadSet):
            files.from_tables(game, "Random", tried)
            tables = tried
    return files.from_tables(game, f"Random {seed}", tables).edition


def _changed(dice, value, kind):
    """With something changed at some depth, or made anew if it is None."""
    match kind:
        case inspect.Metadata(inner) | inspect.UnionType((inner, _)):
            return _changed(dice, value, inner)
        case inspect.StructType():
            fields = {f.encode_name: f for f in kind.fields if f.name != "origin"}
            if value is None:
                return {k: _changed(dice, None, f.type) for k, f in fields.items() if f.required}
            key = dice.choice(list(fields))
            return value | {key: _changed(dice, value.get(key), fields[key].type)}
        case inspect.DictType():
            keys = dice.sample(sorted(value), dice.choice([1, len(value)])) if value else []
            return (value or {}) | {k: _changed(dice, value[k], kind.value_type) for k in keys}
        case inspect.TupleType(items):
            pairs = zip(value or [None] * len(items), items, strict=True)
            return [_maybe_changed(dice, item, its) for item, its in pairs]
        case inspect.VarTupleType(item, least, most) | inspect.ListType(item, least, most):
            return _changed_list(dice, list(value or ()), item, least, most)
        case inspect.EnumType(members):
            return dice.choice(list(members)).value
        case inspect.IntType() | inspect.FloatType():
            return dice.choice([kind.ge, kind.le, dice.randint(int(kind.ge), int(kind.le))])
        case inspect.BoolType():
            return dice.random() < 0.5
    name = "".join(dice.choices(_SYLLABLES, k=dice.choice([1, 2, 3, 12])))
    return name.title()[: kind.max_length].strip()


def _maybe_changed(dice, value, kind):
    return _changed(dice, value, kind) if value is None or dice.random() < 0.3 else value


def _changed_list(dice, items, kind, least, most):
    size = dice.choice([least, most, len(items) - 1, len(items) + 1, *[len(items)] * 4])
    size = max(least, min(most, size))
    if size == len(items):
        return [_maybe_changed(dice, item, kind) for item in items]
    while len(items) > size:
        items.pop(dice.randrange(len(items)))
    return items + [_changed(dice, None, kind) for _ in range(size - len(items))]
