"""The slash commands, each beside the buttons that belong to it. Every answer is private."""

from discord import app_commands

from bot.ui.commands import (
    config,
    creating,
    disputes,
    leagues,
    learning,
    lists,
    moderating,
    orders,
    playing,
    privacy,
    seat,
    settings,
    watching,
)
from bot.ui.commands.club import records, setup, tables, votes
from bot.ui.commands.coaching import hints, lessons, plans, reviews
from bot.ui.commands.home import (  # noqa: F401, for their buttons
    components,
    home,
    moderate,
    new_game,
    new_league,
)
from bot.ui.handlers import Command, for_moderators

MATCH = for_moderators(
    "match",
    "Start and look after matches",
    creating.create_,
    creating.join_,
    creating.start,
    lists.list_,
    moderating.pause,
    moderating.resume,
    moderating.replace,
    moderating.skip,
    moderating.rewind,
    moderating.move,
    moderating.end,
    moderating.export,
    disputes.correct,
    disputes.bar,
    disputes.record,
    config.config,
)

COMMANDS: list[Command | app_commands.Group] = [
    home.home,
    MATCH,
    leagues.LEAGUE,
    tables.tables,
    tables.seek,
    creating.practice,
    playing.play_,
    seat.hand,
    seat.notes,
    seat.resign,
    orders.orders_,
    plans.plan,
    votes.propose,
    votes.nudge,
    watching.board,
    watching.log,
    watching.replay,
    lessons.learn,
    hints.hint,
    reviews.review,
    learning.rules,
    home.help_,
    lists.games,
    settings.settings,
    settings.away,
    records.history,
    records.stats,
    setup.setup,
    privacy.privacy_,
]
