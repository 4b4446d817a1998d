"""A server's moderators and defaults."""

from bot.model.match import Overdue
from bot.model.saving import Report
from bot.model.servers import Config
from bot.times.lengths import in_full
from bot.ui import buttons
from bot.ui.cards.card import Card
from bot.ui.cards.settings import saving


def summary(config: Config, report: Report) -> Card:
    role = f", and <@&{config.role_id}>" if config.role_id else ""
    limit = in_full(config.turn_limit) if config.turn_limit else "none"
    then = "skip the turn" if config.overdue is Overdue.SKIP else "call the moderators"
    return saving.opening(report, buttons.SERVER_SETTING).text(
        "### Longtable on this server",
        f"**Moderators:** members with Manage Server{role}",
        f"**Hall:** {f'<#{config.hall_id}>' if config.hall_id else 'none'}",
        f"**Matches are started by:** {'anyone' if config.anyone_starts else 'moderators'}",
        f"**Practice matches:** {'allowed' if config.practice else 'off'}",
        f"**First reminder:** after {in_full(config.first_reminder)}",
        f"**Turn limit for new matches:** {limit}",
        f"**At the limit:** {then}",
        saving.language(config.language),
        f"**Older boards:** {'tidied away' if config.tidy else 'kept'}",
    )
