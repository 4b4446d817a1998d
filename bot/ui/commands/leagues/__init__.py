"""/league, and the buttons of its cards."""

from discord import app_commands

from bot.ui.commands.leagues import managing, opening, playing, sharing
from bot.ui.handlers import Command

__all__ = ["LEAGUE", "sharing"]  # which has only buttons

LEAGUE = app_commands.Group(
    name="league",
    description="Leagues and tournaments",
    allowed_contexts=app_commands.AppCommandContext(
        guild=True, dm_channel=False, private_channel=False
    ),
)
_SUBCOMMANDS: list[Command] = [
    opening.create_,
    opening.start,
    opening.invite,
    playing.join,
    playing.leave,
    playing.standings_,
    playing.list_,
    playing.export_,
    managing.settle,
    managing.correct,
    managing.resume,
    managing.end,
]
for _subcommand in _SUBCOMMANDS:
    _subcommand.parent = LEAGUE
    LEAGUE.add_command(_subcommand)
