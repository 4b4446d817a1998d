"""/settings and /away, and the buttons on reminders."""

from datetime import datetime
from zoneinfo import ZoneInfo

from discord import app_commands

from bot.matches import reminders, when
from bot.matches.clock import HOUR
from bot.matches.refusal import Refusal
from bot.matches.table import mention
from bot.storage import matches, profiles
from bot.storage.profiles import Dms, Profile
from bot.ui import buttons, posts, words
from bot.ui.card import Card
from bot.ui.replies import Interaction, command

Short = app_commands.Range[str, 1, 60]

_DMS = {Dms.ON: "on", Dms.CLOSED: "refused by your privacy settings"}


async def suggest_zones(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=zone, value=zone) for zone in when.zones_like(typed)[:25]]


@command(description="Your DMs, time zone, quiet hours, reminders and text boards")
@app_commands.describe(
    dms="Get turn notices and reminders by DM",
    time_zone="Type your nearest big city",
    quiet_hours="Such as 22-8, or off",
    first_reminder="Such as 12h or 2d, or default, or off",
    text_boards="Words instead of pictures, on your panels and DMs",
)
@app_commands.autocomplete(time_zone=suggest_zones)
async def settings(
    interaction: Interaction,
    dms: bool | None = None,
    time_zone: Short | None = None,
    quiet_hours: Short | None = None,
    first_reminder: Short | None = None,
    text_boards: bool | None = None,
) -> Card:
    manager, user_id = interaction.client.manager, interaction.user.id
    async with profiles.editing(manager.database, user_id) as profile:
        if dms is not None:
            profile.dms = Dms.ON if dms else Dms.OFF
        if time_zone is not None:
            profile.zone = when.zone_named(time_zone)
        if quiet_hours is not None:
            profile.quiet = (
                None if _word(quiet_hours) in when.OFF else when.quiet_hours(quiet_hours)
            )
        if first_reminder is not None:
            profile.reminders = _word(first_reminder) not in when.OFF
            unset = _word(first_reminder) in (*when.OFF, "default", "on")
            profile.first_reminder = None if unset else when.duration(first_reminder)
        if text_boards is not None:
            profile.text_boards = text_boards
    await reminders.reschedule(manager, user_id, afresh=first_reminder is not None)
    return _summary(profile, manager.clock.now())


def _word(text: str) -> str:
    return text.strip().lower()


def _summary(profile: Profile, now: float) -> Card:
    quiet = " to ".join(f"{minute // 60:02}:{minute % 60:02}" for minute in profile.quiet or ())
    first = f"after {when.spoken(profile.first_reminder)}" if profile.first_reminder else ""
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


@buttons.DMS.pressed
async def switch_dms(interaction: Interaction, on: int) -> Card:
    async with profiles.editing(
        interaction.client.manager.database, interaction.user.id
    ) as profile:
        profile.dms = Dms.ON if on else Dms.OFF
    if on:
        card = Card().text("🔔 I'll DM you when it is your turn. /settings has quiet hours too.")
        here = await matches.in_channel(
            interaction.client.manager.reader, interaction.channel_id or 0
        )
        return card.buttons(posts.play_button(here, "Back to the game") if here else None)
    return Card().text("No more DMs. You will be mentioned in the channel instead.")


@buttons.SNOOZE.pressed
async def snooze(interaction: Interaction, hours: int) -> Card:
    manager = interaction.client.manager
    if not await reminders.snooze(manager, interaction.user.id, hours * HOUR):
        return Card().text("No match is waiting for you, so there is nothing to snooze.")
    until = words.moment(manager.clock.now() + hours * HOUR)
    return Card().text(f"💤 Your next reminder comes at {until}. A turn limit still runs.")


@buttons.STOP_REMINDERS.pressed
async def stop_reminders(interaction: Interaction) -> Card:
    async with profiles.editing(
        interaction.client.manager.database, interaction.user.id
    ) as profile:
        profile.reminders = False
    return Card().text(
        "Reminders are off. You are still told once when a turn begins. "
        "`/settings first_reminder:default` brings them back."
    )


@command(description="Tell your tables that you are away, and stop your clocks")
@app_commands.describe(until="Such as 3d, 2 weeks or 2027-01-05. Or back")
async def away(interaction: Interaction, until: Short | None = None) -> Card:
    manager = interaction.client.manager
    profile = await profiles.load(manager.reader, interaction.user.id)
    if until is None:
        card = _absence(profile.away_until, manager.clock.now())
    elif _word(until) in (*when.OFF, "back", "now"):
        card = await set_away(interaction, 0)
    elif len(times := when.return_times(until, manager.clock.now(), profile.zone)) == 1:
        card = await set_away(interaction, int(times[0]))
    else:
        days = {int(t): datetime.fromtimestamp(t, ZoneInfo(profile.zone)) for t in times}
        card = Card().text("**That date could mean two days. When are you back?**")
        card.buttons(*(buttons.AWAY(f"{day.day} {day:%B %Y}", t) for t, day in days.items()))
    return card


@buttons.AWAY.pressed
async def set_away(interaction: Interaction, until: int) -> Card:
    manager, user_id = interaction.client.manager, interaction.user.id
    now = manager.clock.now()
    if until and not now < until <= now + when.LONGEST:
        raise Refusal("An absence must end within the next 90 days, such as `/away until:3d`.")
    async with profiles.editing(manager.database, user_id) as profile:
        changed = max(profile.away_until, now) != max(until, now)
        profile.away_until = until
    if changed:
        news = f"is away until {words.moment(until)}" if until else "is back"
        await reminders.reschedule(manager, user_id, announcement=f"🧳 {mention(user_id)} {news}.")
    return _absence(until, now)


def _absence(until: float, now: float) -> Card:
    if until <= now:
        return Card().text("You are not away. To leave, use something like `/away until:3d`.")
    card = Card().text(
        f"🧳 You are away until {words.moment(until)}. Till then nothing pings you and no turn "
        "limit runs. You can still play."
    )
    return card.buttons(buttons.AWAY("I'm back", 0))
