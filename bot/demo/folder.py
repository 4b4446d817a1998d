"""The folder beside the demo's database, where the stand-in's side of the story is kept."""

import shutil
from contextlib import suppress
from pathlib import Path

import msgspec


class Notes(msgspec.Struct):
    port: int = 0  # the last one used, so that an open tab finds the demo again
    table_port: int = 0  # likewise, for the web table
    ahead: float = 0  # how many seconds the clock has been wound on


class Folder:
    def __init__(self, database: Path) -> None:
        self.path = database.parent / f"{database.name}.stand-in"
        self.notes = Notes()
        self._notes_file = self.path / "notes.json"
        with suppress(OSError, msgspec.DecodeError):
            self.notes = msgspec.json.decode(self._notes_file.read_bytes(), type=Notes)

    def prepare(self, is_new: bool) -> None:
        """`is_new` is for a new database, to which the messages about an old one mean nothing."""
        if is_new and self._notes_file.exists():
            shutil.rmtree(self.path)
            self.notes.ahead = 0
        self.path.mkdir(mode=0o700, exist_ok=True)  # it holds pictures of every hand

    def save_notes(self) -> None:
        partial = self._notes_file.with_suffix(".partial")
        partial.write_bytes(msgspec.json.encode(self.notes))
        partial.replace(self._notes_file)
