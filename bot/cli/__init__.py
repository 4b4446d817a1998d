"""The `longtable` command."""

import typer

from bot.cli import demo, doctor, run, simulate, upkeep

__all__ = ["app"]

app = typer.Typer(
    help="Board games by post, on Discord.",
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
