"""Reading tables against their types, and noting every mistake on the way."""

import re
from collections.abc import Collection, Mapping, Sequence
from math import nan
from typing import Any

from msgspec import inspect

from rules.phrases import LETTERS, typed_form
from rules.sets.limits import Mistake, Path, Table, advice, likeliest, quoted
from rules.text import Wording, sentences, tr, trn

_NAME = re.compile(rf"[{LETTERS}][{LETTERS} '.-]*")


class Reader:
    """A slip whose fix is plain is noted and mended, so that later checks can still be made."""

    def __init__(self) -> None:
        self.mistakes: list[Mistake] = []
        self.unreadable: set[str | int] = set()  # the tables that could not be mended

    def read(self, raw: Any, kind: inspect.Type, at: Path) -> Any:
        match kind:
            case inspect.Metadata(inspect.DictType() as inner, _, {"keys": keys}):
                return self._dict(raw, inner, keys, at)
            case inspect.DictType(inspect.EnumType(members)):
                return self._dict(raw, kind, list(members), at)
            case inspect.DictType():
                return self._dict(raw, kind, None, at)
            case inspect.StructType():
                return self._struct(raw, kind, at)
            case inspect.VarTupleType(item, least, most) | inspect.ListType(item, least, most):
                return self._list(raw, [item], least or 0, most, at)
            case inspect.TupleType(items):
                return self._list(raw, items, len(items), len(items), at)
            case inspect.UnionType((inner, inspect.NoneType())):
                return self.read(raw, inner, at)
            case inspect.EnumType(members):
                return self._word(raw, [member.value for member in members], at)
            case inspect.IntType() | inspect.FloatType():
                return self._number(raw, kind, at)
            case inspect.BoolType():
                return self._word(raw, ["true", "false", "yes", "no"], at) in ("true", "yes")
            case inspect.StrType():
                return self._name(raw, kind.max_length, at)
        raise TypeError(f"A set cannot hold {kind}.")

    def keys(self, raw: Mapping[str, Any], known: Collection[str], at: Path) -> dict[str, Any]:
        """The entries of `raw`, under the known spellings of their keys."""
        spellings = {typed_form(key): key for key in known}
        found: dict[str, Any] = {}
        for written in sorted(raw, key=lambda key: typed_form(key) not in spellings):
            if (key := spellings.get(typed_form(written))) is None:
                free = [each for each in known if each not in found]
                key = likeliest(written, free)
                # One of several headings of a list, such as [[map.provinces]], can be misspelt.
                lists = [each for each in found if _are_tables(found[each], raw[written])]
                if listed := None if key else likeliest(written, lists):
                    found[listed] = [*found[listed], *raw[written]]
                fix = advice(written, [listed] if listed else free) or tr("Remove it.")
                self._note((*at, written), tr("I don't know this key."), fix)
            if key in found:
                self._note((*at, written), tr("This key is here twice. Remove one."))
            elif key:
                found[key] = raw[written]
        return found

    def _struct(self, raw: Any, kind: inspect.StructType, at: Path) -> Any:
        if not isinstance(raw, dict):
            return self._misshapen(at)
        fields = {field.encode_name: field for field in kind.fields}
        read = {}
        if issubclass(kind.cls, Table):
            raw = {key: value for key, value in raw.items() if key != "origin"}
            read[fields.pop("origin").name] = "club"
        found = self.keys(raw, fields, at)
        for key, field in fields.items():
            if key in found:
                read[key] = self.read(found[key], field.type, (*at, key))
            elif field.required:
                self._missing(key, at)
        return read

    def _dict(
        self, raw: Any, kind: inspect.DictType, keys: Sequence[object] | None, at: Path
    ) -> Any:
        if not isinstance(raw, dict):
            return self._misshapen(at)
        if keys is None:  # they are names
            wanted = [typed_form(key) for key in raw if self._name(typed_form(key), None, at)]
        else:
            wanted = list(map(str, keys))
        found = self.keys(raw, wanted, at)
        for key in wanted:
            if key not in found:
                self._missing(key, at)
        return {k: self.read(found[k], kind.value_type, (*at, k)) for k in wanted if k in found}

    def _list(
        self, raw: Any, kinds: Sequence[inspect.Type], least: int, most: int | None, at: Path
    ) -> list[Any]:
        assert most is not None, f"The list {at} needs a limit."
        items = raw if isinstance(raw, list) else [raw]
        if not least <= len(items) <= most:
            has = trn("This list has {count} entry.", "This list has {count} entries.", len(items))
            if least == most:
                self._give_up(at, has, tr("It needs exactly {number}.", number=least))
            else:
                self._give_up(
                    at, has, tr("It needs from {least} to {most}.", least=least, most=most)
                )
        return [
            self.read(item, kinds[index % len(kinds)], (*at, _called(item) or index))
            for index, item in enumerate(items[:most])
        ]

    def _word(self, raw: Any, known: Sequence[str], at: Path) -> str | None:
        written = typed_form(str(raw)) if isinstance(raw, str | bool) else None
        if word := next((each for each in known if typed_form(each) == written), None):
            return word
        problem = tr("I don't know {word}.", word=quoted(raw)), advice(written or "", known)
        meant = likeliest(written or "", known)
        (self._note if meant else self._give_up)(at, *problem)
        return meant

    def _number(self, raw: Any, kind: inspect.IntType | inspect.FloatType, at: Path) -> Any:
        least, most, whole = kind.ge, kind.le, isinstance(kind, inspect.IntType)
        assert least is not None and most is not None, f"The number {at} needs limits."  # noqa: PT018
        try:
            number = float(str(raw))
        except ValueError:
            number = nan
        if least <= number <= most and (number.is_integer() or not whole):
            return int(number) if whole else number
        if least == most:
            fix = tr("Write {words}.", words=quoted(least))
        elif whole:
            fix = tr("Write a whole number from {least} to {most}.", least=least, most=most)
        else:
            fix = tr("Write a number from {least} to {most}.", least=least, most=most)
        self._note(at, tr("The game can't use {value} here.", value=quoted(raw)), fix)
        return most if number > most else least

    def _name(self, raw: Any, most: int | None, at: Path) -> str:
        name = " ".join(raw.split()) if isinstance(raw, str) else ""
        if not _NAME.fullmatch(name):
            self._give_up(
                at,
                tr("The game can't use {value} here.", value=quoted(raw)),
                tr("Write a name in Latin letters. It can have spaces, hyphens and apostrophes."),
            )
            return ""
        if most and len(name) > most:
            self._note(at, tr("This name is too long. Use at most {most} letters.", most=most))
        return name[:most]

    def _missing(self, key: str, at: Path) -> None:
        self._give_up(at, tr("The key {key} is missing. Add it.", key=quoted(key)))

    def _misshapen(self, at: Path) -> None:
        self._give_up(at, tr("This needs keys and values. Write it as in the file that you got."))

    def _note(self, at: Path, *problem: Wording) -> None:
        self.mistakes.append(Mistake(at, sentences(*problem)))

    def _give_up(self, at: Path, *problem: Wording) -> None:
        self._note(at, *problem)
        self.unreadable.add(at[0])


def _called(entry: Any) -> str:
    name = entry.get("name") if isinstance(entry, dict) else None
    return name.strip() if isinstance(name, str) else ""


def _are_tables(*lists: Any) -> bool:
    return all(
        isinstance(each, list) and all(isinstance(item, dict) for item in each) for each in lists
    )
