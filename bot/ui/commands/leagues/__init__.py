"""/league, and the buttons of its cards."""

from bot.ui.commands.leagues import managing, opening, playing, sharing
from bot.ui.handlers import for_moderators

__all__ = ["LEAGUE", "sharing"]  # which has only buttons

LEAGUE = for_moderators(
    "league",
    "Leagues and tournaments",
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
)
