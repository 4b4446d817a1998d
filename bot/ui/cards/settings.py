"""A user's settings and absence, and a server's configuration."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.actions.profiles import WhichDay
from bot.model.match import Match, Overdue
from bot.model.profiles import Dms, Profile
from bot.model.servers import Config
from bot.times.lengths import spoken
from bot.ui import buttons
from bot.ui.cards import posts, words
from bot.ui.cards.card import Card

_DMS = {Dms.ON: "on", Dms.CLOSED: "refused by your privacy settings"}


def summary(profile: Profile, now: float) -> Card:
    quiet = " to ".join(f"{minute // 60:02}:{minute % 60:02}" for minute in profile.quiet or ())
    first = f"after {spoken(profile.first_reminder)}" if profile.first_reminder else ""
    local = datetime.fromtimestamp(now, ZoneInfo(profile.zone))
    return Card().text(
        "### Your settings",
        f"**DMs:** {_DMS.get(profile.dms, 'off, so you are mentioned in the channel')}",
        f"**Time zone:** {words.literal(profile.zone)}, where it is {local:%H:%M}",
        f"**Quiet hours:** {quiet or 'none'}",
        f"**First reminder:** {(first or 'as the server sets') if profile.reminders else 'off'}",
        f"**Boards:** {'text' if profile.text_boards else 'pictures'}",
        "-# Change one by giving it to /settings.",
    )


def dms_on(here: Match | None) -> Card:
    card = Card().text("🔔 I'll DM you when it is your turn. /settings has quiet hours too.")
    return card.buttons(posts.play_button(here, "Back to the game") if here else None)


def snoozed(until: float | None) -> Card:
    if until is None:
        return Card().text("No match is waiting for you, so there is nothing to snooze.")
    comes = words.moment(until)
    return Card().text(f"💤 Your next reminder comes at {comes}. A turn limit still runs.")


def absence(profile: Profile, now: float) -> Card:
    if profile.away_until <= now:
        return Card().text("You are not away. To leave, use something like `/away until:3d`.")
    card = Card().text(
        f"🧳 You are away until {words.moment(profile.away_until)}. Till then nothing pings you "
        "and no turn limit runs. You can still play."
    )
    return card.buttons(buttons.AWAY("I'm back", 0))


def which_day(doubt: WhichDay) -> Card:
    days = {int(time): datetime.fromtimestamp(time, ZoneInfo(doubt.zone)) for time in doubt.times}
    card = Card().text("**That date could mean two days. When are you back?**")
    return card.buttons(*(buttons.AWAY(f"{day.day} {day:%B %Y}", t) for t, day in days.items()))


def server(config: Config) -> Card:
    role = f", and <@&{config.role_id}>" if config.role_id else ""
    limit = spoken(config.turn_limit) if config.turn_limit else "none"
    then = "skip the turn" if config.overdue is Overdue.SKIP else "call the moderators"
    return Card().text(
        "### Longtable on this server",
        f"**Moderators:** members with Manage Server{role}",
        f"**Matches are started by:** {'anyone' if config.anyone_starts else 'moderators'}",
        f"**Practice matches:** {'allowed' if config.practice else 'off'}",
        f"**First reminder:** after {spoken(config.first_reminder)}",
        f"**Turn limit for new matches:** {limit}",
        f"**At the limit:** {then}",
    )
