"""What comes in a game's box: its components and its rules pages."""

import re
from collections.abc import Iterator, Mapping
from importlib.resources import files
from string import Template
from typing import Literal, TypeVar

import msgspec

from rules.contract import BadState
from rules.game import AnyGame
from rules.text import from_data

T = TypeVar("T")

Origin = Literal["published", "house"]

_FIGURE = re.compile(r"^!\[(.+)\]\((\S+)\)\n*", re.MULTILINE)


def unpack(package: str, kind: type[T], edition: int, current: int) -> T:
    """A game's components: `components.toml` today, `components.N.toml` for an older edition."""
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


def pages(game: AnyGame, options: Mapping[str, str]) -> list[Page]:
    """The game's `rules.md`, a page for each `##` heading. `![caption](name)` adds a figure."""
    package = game.state_type.__module__.rpartition(".")[0]
    source = (files(package) / "rules.md").read_text(encoding="utf-8")
    facts = game.page_facts(game.settle(options))

    def shown(words: str) -> str:
        return Template(str(from_data(words))).substitute(facts)

    return [
        Page(
            title, shown(title), "\n\n".join(map(shown, paragraphs)).strip(), figure, shown(caption)
        )
        for title, paragraphs, figure, caption in sections(source)
    ]


def sections(source: str) -> Iterator[tuple[str, list[str], str, str]]:
    """Each page's title, paragraphs, figure and caption. A paragraph is translated whole."""
    for section in source.split("\n## ")[1:]:
        title, body = section.split("\n", 1)
        found = _FIGURE.search(body)
        caption, figure = found.groups() if found else ("", "")
        yield title, _FIGURE.sub("", body).strip().split("\n\n"), figure, caption
