"""The `longtable` command."""

import typer

from bot.cli.simulate import simulate

__all__ = ["app"]

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(simulate)


@app.callback()
def longtable() -> None:
    """Board games by post, on Discord."""
