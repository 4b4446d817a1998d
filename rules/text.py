"""Words for a member to read: a whole English sentence with named values, translated when shown.

`tr`, `trn` and `trc` mark a sentence for the catalogues, so give them literal strings.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from babel.units import format_unit
from msgspec import Struct, field, structs

from rules.language import ENGLISH, Language, current

Value: TypeAlias = "int | float | str | Text | list[Text | str]"
Decorate = Callable[[str, str], str]  # given an icon's key and the words that it goes with
Style = Callable[[Any, Language], str]

FIELD = re.compile(r"\{([a-z_]+)(?::([a-z]+))?\}")  # a seat's `{0}` is no field, and stays


class Text(Struct, frozen=True, omit_defaults=True):
    """`str` gives it in the reader's language. Its fields are stored, under their short names."""

    message: str = field(name="m")
    values: dict[str, Value] = field(default={}, name="v")
    plural: str = field(default="", name="p")  # chosen by the value `count`
    context: str = field(default="", name="c")
    icon: str = field(default="", name="i")  # the key of the thing that it names

    def __str__(self) -> str:
        return self.render(current())

    def __bool__(self) -> bool:
        return bool(self.message)

    def __hash__(self) -> int:
        return hash(self.message)

    def with_icon(self, key: str) -> "Text":
        return structs.replace(self, icon=key)

    def render(self, language: Language, decorate: Decorate | None = None) -> str:
        words = self._translated(language)
        if self.values:
            pieces: list[str] = []
            for before, name, style, written in _fields(words):
                if name in self.values:
                    written = style(_shown(self.values[name], language, decorate), language)
                pieces += before, written
            words = "".join(pieces)
        return decorate(self.icon, words) if decorate and self.icon else words

    def _translated(self, language: Language) -> str:
        if self.plural and isinstance(count := self.values.get("count"), int):
            return language.catalogue.ngettext(self.message, self.plural, abs(count))
        if self.context:
            return language.catalogue.pgettext(self.context, self.message)
        return self.message and language.catalogue.gettext(self.message)


Wording = Text | str  # a plain string is shown as it is, in every language

NOTHING = Text("")


def tr(message: str, /, **values: Value) -> Text:
    """`tr("{player} builds in {city}.", player=who(seat), city=name)`."""
    return Text(message, values)


def trn(one: str, several: str, count: int, /, **values: Value) -> Text:
    """`trn("{count} camel", "{count} camels", 2)`."""
    return Text(one, {"count": count, **values}, several)


def trc(context: str, message: str, /, **values: Value) -> Text:
    """For words that mean several things in English, as a verb or a noun does."""
    return Text(message, values, "", context)


def from_data(message: str) -> Text:
    """A name or a paragraph from a game's data files, where the catalogues find it too."""
    return Text(message)


def english(words: Wording) -> str:
    """Whoever is reading: for exports, the operator's log and typed labels."""
    return words.render(ENGLISH) if isinstance(words, Text) else words


def listed(items: Iterable[Wording]) -> Text:
    """`a, b and c`. With no items it is empty, and false."""
    return _of_several("{items:and}", items)


def either(items: Iterable[Wording]) -> Text:
    """`a, b or c`."""
    return _of_several("{items:or}", items)


def series(items: Iterable[Wording]) -> Text:
    """`a, b, c`."""
    return _of_several("{items:commas}", items)


def sentences(*items: Wording | None) -> Text:
    """Whole sentences, one after another."""
    return _of_several("{items:spaces}", items)


def lines(*items: Wording | None) -> Text:
    return _of_several("{items:lines}", items)


def parts(words: Wording) -> Sequence[Wording]:
    """The sentences that `sentences` was given, or else just this one."""
    match words:
        case Text(message="{items:spaces}", values={"items": list(items)}):
            return items
    return [words]


def layout(pattern: str, /, **values: Value) -> Text:
    """Marks around words, with no word of its own to translate: `layout("**{name}**", name=…)`."""
    return Text(pattern, values)


def capitalised(words: Wording) -> Text:
    """For a name such as `red elephant`, where it stands alone or first."""
    return layout("{words:capital}", words=words)


def ordinal(number: int) -> Text:
    """`1st`."""
    return layout("{number:ordinal}", number=number)


def percent(share: float) -> Text:
    """`50%`, from 0.5."""
    return layout("{share:percent}", share=share)


def measured(count: int, unit: str) -> Text:
    """`3 days`. The unit is `week`, `day`, `hour`, `minute` or `second`."""
    return Text(f"{{count:{unit}}}", {"count": count})


@lru_cache(maxsize=2048)
def _fields(message: str) -> list[tuple[str, str, Style, str]]:
    """Each field with the words before it: its name, its style, and how it is written."""
    found, start = [], 0
    for each in FIELD.finditer(message):
        found.append(
            (message[start : each.start()], each[1], _STYLES.get(each[2], _plain), each[0])
        )
        start = each.end()
    return [*found, (message[start:], "", _plain, "")]


def _shown(value: Value, language: Language, decorate: Decorate | None) -> object:
    if isinstance(value, list):
        return [_shown(item, language, decorate) for item in value]
    return value.render(language, decorate) if isinstance(value, Text) else value


def _of_several(pattern: str, items: Iterable[Wording | None]) -> Text:
    present = [item for item in items if item]
    if len(present) == 1 and isinstance(present[0], Text):
        return present[0]  # which is less to store
    return Text(pattern, {"items": present}) if present else NOTHING


def _plain(value: object, language: Language) -> str:
    """A whole number is written as on the board, with nothing between its thousands."""
    return format_decimal(value, locale=language.locale) if isinstance(value, float) else str(value)


def _ordinal(number: int, language: Language) -> str:
    forms = {
        "one": trc("ordinal: one", "{number}st", number=number),
        "two": trc("ordinal: two", "{number}nd", number=number),
        "few": trc("ordinal: few", "{number}rd", number=number),
    }
    other = trc("ordinal: other", "{number}th", number=number)
    return forms.get(language.locale.ordinal_form(number), other).render(language)


def _length_in(unit: str) -> Callable[[int, Language], str]:
    return lambda count, language: format_unit(count, f"duration-{unit}", locale=language.locale)


_STYLES: dict[str, Style] = {
    "and": lambda items, language: format_list(items, "standard", language.locale),
    "or": lambda items, language: format_list(items, "or", language.locale),
    "commas": lambda items, language: ", ".join(items),
    "spaces": lambda items, language: " ".join(items),
    "lines": lambda items, language: "\n".join(items),
    "capital": lambda words, language: words[:1].upper() + words[1:],
    "ordinal": _ordinal,
    "percent": lambda share, language: format_percent(share, locale=language.locale),
    **{unit: _length_in(unit) for unit in ("week", "day", "hour", "minute", "second")},
}
