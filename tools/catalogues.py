"""Bring each catalogue in line with the English: `python -m tools.catalogues [NEW_CODE ...]`."""

import sys
from collections.abc import Iterator

from babel.messages.catalog import Catalog
from discord import app_commands

from bot.languages import FOLDER
from bot.ui.commands import COMMANDS
from rules import catalogues

ROOT = FOLDER.parent.parent
PACKAGES = ("rules", "render", "bot")


def template() -> Catalog:
    return catalogues.template(ROOT, PACKAGES)


def everything() -> Catalog:
    found = template()
    for description in _descriptions():
        note = "Describes a slash command or its option, in at most 100 characters."
        found.add(description, None, [("bot/ui/commands", 0)], auto_comments=[note])
    return found


def _descriptions() -> Iterator[str]:
    for top in COMMANDS:
        inner = top.walk_commands() if isinstance(top, app_commands.Group) else ()
        for command in (top, *inner):
            yield command.description
            yield from (option.description for option in getattr(command, "parameters", ()))


if __name__ == "__main__":
    catalogues.update(FOLDER, everything(), sys.argv[1:])
