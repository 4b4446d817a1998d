"""What several commands share: reading a game's name, and stopping with a reason."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

import typer

from bot import settings
from bot.model.refusals import Refusal, StorageFault
from bot.settings import BadSettings
from bot.storage import upkeep
from rules import GAMES
from rules.game import AnyGame
from rules.wording import listed


def stop(reason: object) -> NoReturn:
    typer.echo(str(reason), err=True)
    raise typer.Exit(1)


@contextmanager
def stopping_on_faults() -> Iterator[None]:
    """An operator's mistake or a failing disk gets a sentence, not a traceback."""
    try:
        yield
    except (BadSettings, Refusal, StorageFault) as error:
        stop(error)
    except OSError as error:
        stop(f"{error.filename}: {error.strerror}." if error.filename else error)


def require_no_database(file: Path) -> None:
    """For a file that is about to be written over."""
    upkeep.require_spare(file, settings.load().database)
    if upkeep.is_database(file):
        stop(f"{file} is a database or a backup. Name another file.")


def game_named(name: str) -> AnyGame:
    """By its key or its title."""
    key = "-".join(name.lower().split())
    return GAMES.get(key) or stop(f"There is no game {name}. Try {listed(GAMES, 'or')}.")
