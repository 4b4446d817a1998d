"""`longtable components`: a club's own set, with no Discord."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.actions.components import checked
from bot.cli.arguments import game_named, require_no_database, stop, stopping_on_faults
from rules import GAMES
from rules.sets import files
from rules.sets.editions import LARGEST
from rules.sets.syntax import BadSet

app = typer.Typer(help="Play with the components in your own box.", no_args_is_help=True)


@app.command()
def export(game: str, file: Path) -> None:
    """Write a game's components to a new file, for you to edit."""
    try:
        text = files.template(game_named(game))
    except BadSet as error:
        stop(error)
    if file.exists():
        stop(f"{file} is there already, and may hold your work. Name another file.")
    with stopping_on_faults():
        file.write_text(text, encoding="utf-8")
    typer.echo(f"Wrote {file}. Edit it, and then run: longtable components check {file}")


@app.command()
def check(
    file: Path,
    picture: Annotated[Path | None, typer.Option(help="Save a board here, as a PNG.")] = None,
) -> None:
    """Name every mistake in a set's file, and play some quick games with it."""
    with stopping_on_faults():
        with file.open("rb") as source:
            data = source.read(LARGEST + 1)
        if picture and picture.exists():
            require_no_database(picture)
            if picture.samefile(file):
                stop(f"{picture} is the set itself. Name another file for the picture.")
        try:
            found, board = asyncio.run(checked(data))
        except BadSet as error:
            stop(error)
        if picture:
            picture.write_bytes(board)
    typer.echo(f"“{found.name}” is ready to play {GAMES[found.game].title} with.")
    typer.echo(f"Tables that differ from the standard set: {', '.join(found.changed) or 'none'}.")
