"""The operator's settings, from the environment or a `.env` file."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

from dotenv import set_key
from dotenv.parser import parse_stream
from platformdirs import user_data_path
from yarl import URL

DATA_FOLDER = user_data_path("longtable")
PRESSES_PER_MINUTE = 120
WEB_PORT = 8080
ENV_FILE = Path(".env")
# As longtable.service has them.
SERVICE_FILE = Path("/etc/longtable.env")
SERVICE_DATABASE = Path("/var/lib/longtable/longtable.sqlite3")

_NAMES = (
    "DISCORD_TOKEN",
    "LONGTABLE_DATABASE",
    "LONGTABLE_HEARTBEAT_URL",
    "LONGTABLE_PRESSES_PER_MINUTE",
    "LONGTABLE_WEB_URL",
    "LONGTABLE_WEB_HOST",
    "LONGTABLE_WEB_PORT",
)
_THIS_MACHINE = ("localhost", "127.0.0.1")
_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]  # any other would be a guess


class BadSettings(Exception):
    """The message names the setting and the fix, and never shows the token."""


@dataclass(frozen=True)
class Web:
    url: str  # an origin, as a browser writes it
    host: str
    port: int


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database: Path
    presses_per_minute: int
    heartbeat_url: str = field(default="", repr=False)
    web: Web | None = None
    warnings: tuple[str, ...] = field(default=(), compare=False)


def load(env_file: Path = ENV_FILE) -> Settings:
    """The environment wins over the file. With no settings in either, they are the service's."""
    default_database = DATA_FOLDER / "longtable.sqlite3"
    exported = any(map(os.environ.get, ("DISCORD_TOKEN", "LONGTABLE_DATABASE")))
    own = exported or env_file.exists()
    if not own and SERVICE_FILE.exists():
        env_file, default_database = SERVICE_FILE, SERVICE_DATABASE
    elif not own and (misnamed := Path(f"{env_file}.txt")).exists():  # as Notepad saves it
        raise BadSettings(f"The settings are in {misnamed}. Rename that file to {env_file}.")
    values = _read(env_file) if env_file.exists() else {}
    in_doubt = own and not exported and not values.get("LONGTABLE_DATABASE")
    if in_doubt and os.access(SERVICE_FILE, os.R_OK):  # as with sudo, in the clone
        raise BadSettings(
            f"There are settings in both {env_file} and {SERVICE_FILE}. For the service, use a "
            f"folder with no {env_file}. For another bot, set LONGTABLE_DATABASE in {env_file}."
        )

    def setting(name: str) -> str:
        return _unwrapped(os.environ.get(name, "")) or _unwrapped(values.get(name, ""))

    def address(name: str) -> str:
        if not re.fullmatch(r"(https?://[^\s/]\S*)?", setting(name)):
            raise BadSettings(f"{name} must be an address that begins with https:// or http://.")
        return setting(name)

    presses = setting("LONGTABLE_PRESSES_PER_MINUTE") or str(PRESSES_PER_MINUTE)
    if not re.fullmatch(r"[1-9][0-9]{0,8}", presses):
        raise BadSettings(
            f"LONGTABLE_PRESSES_PER_MINUTE must be a whole number such as {PRESSES_PER_MINUTE}."
        )
    database = setting("LONGTABLE_DATABASE") or str(default_database)
    if not database.isprintable():
        raise BadSettings(
            "LONGTABLE_DATABASE holds a control character. Put a Windows path in single quotes."
        )
    return Settings(
        token=_token(setting("DISCORD_TOKEN")),
        database=Path(database).expanduser(),
        presses_per_minute=int(presses),
        heartbeat_url=address("LONGTABLE_HEARTBEAT_URL"),
        web=_web(*(setting(f"LONGTABLE_WEB_{part}") for part in ("URL", "HOST", "PORT"))),
        warnings=tuple(_misspellings({*values, *os.environ})),
    )


def save_token(typed: str, env_file: Path = ENV_FILE) -> None:
    """In a file that only its owner can read. Its other lines stay."""
    token = _token(_unwrapped(typed))
    env_file.touch()
    env_file.write_text(decoded(env_file, env_file.read_bytes()), encoding="utf-8", newline="")
    env_file.chmod(0o600)
    set_key(env_file, "DISCORD_TOKEN", token, quote_mode="never")


def decoded(path: Path, data: bytes) -> str:
    from charset_normalizer import from_bytes  # megabytes that a running bot seldom needs

    text = from_bytes(data, cp_isolation=_UNICODE).best()
    if text is None:
        raise BadSettings(f"{path} is in an encoding that I can't read. Save it as UTF-8.")
    return str(text)


def _misspellings(names: Iterable[str]) -> Iterator[str]:
    for name in sorted(names):
        if name not in _NAMES and (near := get_close_matches(name.upper(), _NAMES, cutoff=0.8)):
            yield f"There is no setting {name}, so it is ignored. Did you mean {near[0]}?"


def _token(value: str) -> str:
    if not re.fullmatch(r"[\w.-]*", token := value.removeprefix("Bot "), re.ASCII):
        raise BadSettings(
            "DISCORD_TOKEN holds a space or another character that no token has. "
            "Copy it again from the Bot page of the developer portal."
        )
    return token


def _web(address: str, host: str, port: str) -> Web | None:
    if not address:
        return None
    try:
        url = URL(address if "://" in address else f"https://{address}")
        whole = url.scheme in ("http", "https") and url.path_qs == "/" and not url.user
    except ValueError:
        whole = False
    if not (whole and re.fullmatch(r"[\w.:-]+", url.raw_host or "")):
        raise BadSettings(
            "LONGTABLE_WEB_URL must be an address such as https://games.example.org, with no path."
        )
    local = url.scheme == "http"
    if local and url.host not in _THIS_MACHINE:
        raise BadSettings(
            "LONGTABLE_WEB_URL must begin with https://, or anyone on the way could read a hand."
        )
    port = port or str(url.port if local else WEB_PORT)
    if not (re.fullmatch(r"[1-9][0-9]{0,4}", port) and int(port) < 2**16):
        raise BadSettings(f"LONGTABLE_WEB_PORT must be a port's number, such as {WEB_PORT}.")
    return Web(str(url.origin()), host or "127.0.0.1", int(port))


def _read(path: Path) -> dict[str, str]:
    try:
        text = decoded(path, path.read_bytes())
    except OSError as error:
        remedy = " It holds the service's settings, so use sudo." if path == SERVICE_FILE else ""
        raise BadSettings(f"{path} cannot be read: {error.strerror}.{remedy}") from None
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
