"""The `longtable` command."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from bot import packages
from bot.cli import components, demo, doctor, run, simulate, upkeep

__all__ = ["app"]

app = typer.Typer(
    help="Board games on Discord, a turn at a time.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, the token among them
)
app.command()(run.run)
app.command()(demo.demo)
app.command()(simulate.simulate)
app.command()(doctor.doctor)
app.command()(upkeep.backup)
app.command()(upkeep.restore)
app.command()(upkeep.export)
app.command("import")(upkeep.import_)
app.add_typer(components.app, name="components")


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"longtable {version('longtable')}")
        raise typer.Exit


@app.callback()
def _start(
    _: Annotated[
        bool,
        typer.Option("--version", help="Print the release.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # on Windows, a pipe is not UTF-8
    for failure in packages.load():
        typer.echo(failure, err=True)
