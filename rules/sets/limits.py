"""How a game says what a club's set may hold.

The limits of one value go in its type, as `Annotated[int, between(1, 9)]`. Whatever concerns
several values is a `Check`.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, NamedTuple

from msgspec import Meta, Struct

from rules.phrases import typed_form
from rules.text import Text, Wording, either, from_data, layout, sentences, tr

# From the table to the value: keys, and for an entry of a list its name or its index.
Path = tuple[str | int, ...]

RENAME = tr("Choose another name.")

_LONGEST_QUOTE = 60
_MOST_OFFERED = 16


class Table(Struct, frozen=True):
    """A table of `components.toml`. A club's file need not say where its data comes from."""

    origin: Literal["published", "house", "club"]


class Mistake(NamedTuple):
    at: Path
    problem: Wording  # with the likely fix

    def worded(self) -> Wording:
        if not self.at:
            return self.problem
        table, *keys = (f"#{key + 1}" if isinstance(key, int) else _tame(key) for key in self.at)
        place = " › ".join([f"[{table}]", *keys])
        return layout("`{place}`: {problem}", place=place, problem=self.problem)


# It is given the tables that its parameters name, once they can be read.
Check = Callable[..., Iterable[Mistake]]


@dataclass(frozen=True)
class OwnSets:
    """For a game whose components a club may replace."""

    tables: type[Struct]  # what `components.toml` is read as
    checks: Sequence[Check] = ()


def between(least: int, most: int) -> Meta:
    return Meta(ge=least, le=most)


def entries(least: int, most: int | None = None) -> Meta:
    """Of a list: exactly `least`, unless there is a `most`."""
    return Meta(min_length=least, max_length=most or least)


def letters(most: int) -> Meta:
    """Of a name. Every string in a set is one, so holds no mark that could be taken for markup."""
    return Meta(max_length=most)


def keyed(*keys: object) -> Meta:
    """Of a dict that needs just these keys. One that is keyed by an enum needs all its members."""
    return Meta(extra={"keys": keys})


def shown_name(name: str, standard: Collection[str]) -> Text:
    """Only the game's own names are translated."""
    own = next((each for each in standard if each.casefold() == name.casefold()), None)
    return from_data(own) if own else layout("{name}", name=name)


def quoted(value: object) -> str:
    """Something from a club's file, made fit to stand in a message."""
    return f"`{_tame(str(value))}`"


def likeliest(wrong: str, known: Iterable[str]) -> str | None:
    forms = {typed_form(each): each for each in known}
    return next((forms[form] for form in get_close_matches(typed_form(wrong), forms, 1)), None)


def advice(wrong: str, known: Collection[str]) -> Wording:
    """What to write in place of a word that is none of those known."""
    if meant := likeliest(wrong, known):
        return tr("Did you mean {word}?", word=quoted(meant))
    if 0 < len(known) <= _MOST_OFFERED:
        return tr("Write {words}.", words=either(map(quoted, known)))
    return ""


def repeats(items: Iterable[object], at: Path) -> Iterator[Mistake]:
    """For a list that may hold nothing twice."""
    found = list(map(str, items))
    for item in dict.fromkeys(item for item in found if found.count(item) > 1):
        yield Mistake(at, tr("{word} is here twice. Remove one.", word=quoted(item)))


def verbs_in(names: Iterable[str], verbs: Collection[str], at: Path) -> Iterator[Mistake]:
    """For names that go into moves, where a verb would begin another step."""
    for name in names:
        for word in sorted({*verbs, "confirm", "undo", "then"} & {*typed_form(name).split()}):
            problem = tr("Players type the word {word} to give a move.", word=quoted(word))
            yield Mistake((*at, name), sentences(problem, RENAME))


def untypable(names: Sequence[str], verbs: Collection[str], at: Path) -> Iterator[Mistake]:
    """The same, where also no name may be read as short for another."""
    yield from verbs_in(names, verbs, at)
    words = [set(typed_form(name).split()) for name in names]
    for place, own in enumerate(words):
        for other, theirs in enumerate(words):
            if own < theirs or (own == theirs and other < place):
                problem = tr(
                    "When it is typed, this name could also mean {name}.", name=quoted(names[other])
                )
                yield Mistake((*at, names[place]), sentences(problem, RENAME))
                break


def too_few(held: int, needed: int, at: Path) -> Iterator[Mistake]:
    if held < needed:
        problem = tr("The game needs {needed}, and here are {held}.", needed=needed, held=held)
        yield Mistake(at, sentences(problem, tr("Add {number}.", number=needed - held)))


def not_rising(numbers: Sequence[int], at: Path) -> Iterator[Mistake]:
    if list(numbers) != sorted(set(numbers)):
        yield Mistake(at, tr("Make each number higher than the one before it."))


def _tame(text: str) -> str:
    kept = "".join(c if c.isalnum() or c in " _-.,'\"=[]()" else "·" for c in text.strip())
    return (kept if len(kept) <= _LONGEST_QUOTE else f"{kept[:_LONGEST_QUOTE]}…") or " "
