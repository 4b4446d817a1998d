"""The slash commands, each beside the buttons that belong to it. Every answer is private."""

from discord import app_commands

from bot.ui.commands import (
    config,
    creating,
    games,
    learning,
    moderating,
    orders,
    playing,
    privacy,
    replay,
    settings,
    stats,
    watching,
)
from bot.ui.replies import Command

MATCH = app_commands.Group(
    name="match",
    description="Start and look after matches",
    allowed_contexts=app_commands.AppCommandContext(
        guild=True, dm_channel=False, private_channel=False
    ),
)
_SUBCOMMANDS: list[Command] = [
    creating.create,
    creating.start,
    moderating.list_,
    moderating.pause,
    moderating.resume,
    moderating.replace,
    moderating.skip,
    moderating.rewind,
    moderating.move,
    moderating.end,
    moderating.export,
    config.config,
]
for _subcommand in _SUBCOMMANDS:
    _subcommand.parent = MATCH
    MATCH.add_command(_subcommand)

COMMANDS: list[Command | app_commands.Group] = [
    MATCH,
    creating.practice,
    playing.play_,
    playing.hand,
    playing.notes,
    playing.resign,
    orders.orders_,
    watching.board,
    watching.log_,
    replay.replay,
    learning.rules,
    learning.help_,
    games.games,
    settings.settings,
    settings.away,
    stats.stats,
    privacy.privacy_,
]
