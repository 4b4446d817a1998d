"""What comes in a game's box: its components and its rules pages."""

import re
from collections.abc import Mapping
from importlib.resources import files
from string import Template
from typing import Literal, TypeVar

import msgspec

from rules.contract import BadState
from rules.game import AnyGame

T = TypeVar("T")

Origin = Literal["published", "house"]


def unpack(package: str, kind: type[T], edition: int, current: int) -> T:
    """A game's components: `components.toml` today, `components.N.toml` for an older edition."""
    source = files(package) / f"components{'' if edition == current else f'.{edition}'}.toml"
    if not source.is_file():
        raise BadState(f"This release does not have edition {edition} of the game's components.")
    return msgspec.toml.decode(source.read_bytes(), type=kind)


class Page(msgspec.Struct, frozen=True):
    title: str
    text: str
    figure: str = ""  # the name of one of the game's artist's figures
    caption: str = ""


def pages(game: AnyGame, options: Mapping[str, str]) -> list[Page]:
    """The game's `rules.md`, a page for each `##` heading. `![caption](name)` adds a figure."""
    package = game.state_type.__module__.rpartition(".")[0]
    source = Template((files(package) / "rules.md").read_text(encoding="utf-8"))
    sections = source.substitute(game.page_facts(game.settle(options))).split("\n## ")[1:]
    return [_page(*section.split("\n", 1)) for section in sections]


def _page(title: str, body: str) -> Page:
    if figure := re.search(r"^!\[(.+)\]\((\S+)\)\n*", body, re.MULTILINE):
        return Page(title, body.replace(figure[0], "").strip(), figure[2], figure[1])
    return Page(title, body.strip())
