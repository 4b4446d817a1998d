"""The stand-in's memory between runs: a file with a line for each change."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from bot.demo.standin.records import Record
from bot.demo.standin.world import Change, World

_Line = tuple[Record, bool]  # and whether it was removed

_DECODER = msgspec.json.Decoder(_Line)


@contextmanager
def kept(folder: Path, now: Callable[[], float]) -> Iterator[World]:
    """The world as it was left in `folder`, where each change to it is then written."""
    path, uploads = folder / "journal.jsonl", folder / "uploads"
    uploads.mkdir(exist_ok=True)
    world = World(now, uploads)
    if path.exists():
        _replay(path, world)
    compact = path.with_suffix(".partial")
    compact.write_bytes(b"".join(_line(record, removed=False) for record in world))
    compact.replace(path)

    with path.open("ab", buffering=0) as file:

        def write(record: Record, change: Change) -> None:
            file.write(_line(record, change is Change.REMOVED))

        world.watchers.append(write)
        try:
            yield world
        finally:
            world.watchers.remove(write)


def _line(record: Record, removed: bool) -> bytes:
    return msgspec.json.encode((record, removed)) + b"\n"


def _replay(path: Path, world: World) -> None:
    for line in path.read_bytes().splitlines():
        with suppress(msgspec.DecodeError, UnicodeError):  # a crash can cut a line short
            record, removed = _DECODER.decode(line)
            if removed:
                world.remove(record)
            else:
                world.put(record)
