"""A guard on our own components. Running matches name them by a number, so they must not change."""

import json
from collections.abc import Iterator, Mapping
from hashlib import blake2b

from rules.box import source_of
from rules.game import AnyGame
from rules.sets.syntax import BadSet, parsed

# Of each game's present edition. New values need a new edition, with the old file kept.
FINGERPRINTS = {
    "taj-mahal": "433a519a4196",
    "amyitis": "9ef6cedd5a92",
    "after-the-flood": "ab7d9f405e34",
    "botanical": "4bb716a10785",
}


def fingerprint(game: AnyGame) -> str:
    """Of its values, whatever its notes say."""
    try:
        values = parsed(source_of(game, "components.toml"))
    except BadSet:
        return ""
    return blake2b(
        json.dumps(values, sort_keys=True, default=str).encode(), digest_size=6
    ).hexdigest()


def edits(games: Mapping[str, AnyGame]) -> Iterator[str]:
    """A sentence for the operator about each file that was edited."""
    for key, expected in FINGERPRINTS.items():
        if fingerprint(games[key]) != expected:
            yield (
                f"The components.toml of {games[key].title} was edited, which would change running "
                "matches. Put the original back. To play with your own components, upload them in "
                "Discord, under Moderate and Components."
            )
