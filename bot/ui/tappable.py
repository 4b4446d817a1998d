"""Slash commands named in a message, made into links that a tap types."""

import re

# By name, with its subcommand. The client fills it in at each start.
IDS: dict[str, int] = {}

_CODE_OR_COMMAND = re.compile(r"(?<!\\)`[^`]*`|(?<![^\s(*])/([a-z]+)( [a-z]+)?\b(?![/-])")


def linked(line: str) -> str:
    """A command inside backticks is an example to copy, and stays as it is."""

    def link(found: re.Match[str]) -> str:
        name, after = found[1], found[2] or ""
        if name and name + after in IDS:
            return f"</{name}{after}:{IDS[name + after]}>"
        return f"</{name}:{IDS[name]}>{after}" if name in IDS else found[0]

    return _CODE_OR_COMMAND.sub(link, line)
