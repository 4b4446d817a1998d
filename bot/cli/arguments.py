"""What several commands share: reading a game's name, and stopping with a reason."""

from typing import NoReturn

import typer

from rules import GAMES
from rules.game import AnyGame
from rules.wording import listed


def stop(reason: object) -> NoReturn:
    typer.echo(str(reason), err=True)
    raise typer.Exit(1)


def game_named(key: str) -> AnyGame:
    return GAMES.get(key.lower()) or stop(f"There is no game {key}. Try {listed(GAMES, 'or')}.")
