"""The operator's settings, from the environment or a `.env` file."""

import codecs
import os
import re
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream
from platformdirs import user_data_path

DATA_FOLDER = user_data_path("longtable")
PRESSES_PER_MINUTE = 120


class BadSettings(Exception):
    """The message names the setting and the fix, and never shows the token."""


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database: Path
    presses_per_minute: int


def load(env_file: Path = Path(".env")) -> Settings:
    """A variable that is set in the environment wins over the file."""
    values = _read(env_file) if env_file.exists() else {}

    def setting(name: str) -> str:
        return _unwrapped(os.environ.get(name, "")) or _unwrapped(values.get(name, ""))

    token = setting("DISCORD_TOKEN").removeprefix("Bot ")
    if not re.fullmatch(r"[\w.-]*", token, re.ASCII):
        raise BadSettings(
            "DISCORD_TOKEN holds a space or another character that no token has. "
            "Copy it again from the Bot page of the developer portal."
        )
    presses = setting("LONGTABLE_PRESSES_PER_MINUTE") or str(PRESSES_PER_MINUTE)
    if not re.fullmatch(r"[1-9][0-9]{0,8}", presses):
        raise BadSettings(
            f"LONGTABLE_PRESSES_PER_MINUTE must be a whole number such as {PRESSES_PER_MINUTE}."
        )
    database = setting("LONGTABLE_DATABASE") or str(DATA_FOLDER / "longtable.sqlite3")
    if not database.isprintable():
        raise BadSettings(
            "LONGTABLE_DATABASE holds a control character. Put a Windows path in single quotes."
        )
    return Settings(token, Path(database).expanduser(), int(presses))


def decoded(data: bytes) -> str:
    """A text file as editors really save it: with any byte-order mark, or in UTF-16."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    return data.decode("utf-8-sig")


def _read(path: Path) -> dict[str, str]:
    try:
        text = decoded(path.read_bytes())
    except OSError as error:
        raise BadSettings(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeError:
        raise BadSettings(
            f"{path} is in an encoding that I can't read. Save it as UTF-8."
        ) from None
    values = {}
    for line in parse_stream(StringIO(text.rstrip("\x1a\0"), newline=None)):
        if line.error or (line.key and line.value is None):
            number = line.original.line + re.split(r"\S", line.original.string)[0].count("\n")
            raise BadSettings(f"Line {number} of {path} is not of the form NAME=value.")
        if line.key:
            values[line.key.strip(_INVISIBLE).upper()] = line.value or ""
    return values


_INVISIBLE = "\N{ZERO WIDTH NO-BREAK SPACE}\N{ZERO WIDTH SPACE}"


def _unwrapped(value: str) -> str:
    """Without stray spaces, or the quotes that Docker's --env-file and word processors leave."""
    return value.strip().strip(f"\"'“”‘’{_INVISIBLE}").strip()
