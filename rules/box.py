"""What comes in a game's box: its components and its rules pages."""

import re
from collections.abc import Iterator, Mapping
from importlib.resources import files
from string import Template
from typing import Literal, TypeVar

import msgspec

from rules.contract import BadState, Edition
from rules.game import AnyGame
from rules.sets import editions
from rules.text import Text, from_data, tr

T = TypeVar("T")

Origin = Literal["published", "house"]

_FIGURE = re.compile(r"^!\[(.+)\]\((\S+)\)\n*", re.MULTILINE)
# A paragraph that is true only of the standard components.
_STANDARD_ONLY = re.compile(r"^<!-- standard set -->\n((?:.+\n)+\n?)", re.MULTILINE)


def source_of(game: AnyGame, name: str) -> str:
    """A file of the game's package."""
    package = game.state_type.__module__.rpartition(".")[0]
    return (files(package) / name).read_text(encoding="utf-8")


def unpack(package: str, kind: type[T], edition: Edition, current: int) -> T:
    """A game's components: `components.toml` today, `components.N.toml` for an older edition."""
    if isinstance(edition, str):
        return msgspec.convert(editions.tables_of(edition), kind, str_keys=True)
    source = files(package) / f"components{'' if edition == current else f'.{edition}'}.toml"
    if not source.is_file():
        raise BadState(f"This release does not have edition {edition} of the game's components.")
    return msgspec.toml.decode(source.read_bytes(), type=kind)


class Page(msgspec.Struct, frozen=True):
    key: str  # its heading in the file
    title: str
    text: str
    figure: str = ""  # the name of one of the game's artist's figures
    caption: str = ""


def own_set(name: str) -> Text:
    """For the terms of a table or a league."""
    return tr("The club's own components: “{name}”", name=name)


def pages(game: AnyGame, options: Mapping[str, str]) -> list[Page]:
    """The game's `rules.md`, a page for each `##` heading. `![caption](name)` adds a figure."""
    facts, club = game.page_facts(game.settle(options)), options.get(editions.COMPONENTS)

    def shown(words: str) -> str:
        return Template(str(from_data(words))).substitute(facts)

    first, *others = (
        Page(key, shown(key), "\n\n".join(map(shown, paragraphs)).strip(), figure, shown(caption))
        for key, paragraphs, figure, caption in sections(source_of(game, "rules.md"), not club)
    )
    if club:
        note = tr(
            "This match uses a club's own components: “{name}”. These pages follow them.",
            name=editions.name_of(club),
        )
        first = msgspec.structs.replace(first, text=f"{first.text}\n\n{note}")
    return [first, *others]


def sections(source: str, standard: bool = True) -> Iterator[tuple[str, list[str], str, str]]:
    """Each page's title, paragraphs, figure and caption. A paragraph is translated whole."""
    source = _STANDARD_ONLY.sub(r"\1" if standard else "", source)
    for section in source.split("\n## ")[1:]:
        title, body = section.split("\n", 1)
        found = _FIGURE.search(body)
        caption, figure = found.groups() if found else ("", "")
        yield title, _FIGURE.sub("", body).strip().split("\n\n"), figure, caption
