"""/settings and /away, and the buttons on reminders."""

from discord import app_commands

from bot.actions import access, profiles
from bot.actions.profiles import Changes, WhichDay
from bot.times import zones
from bot.times.clock import HOUR
from bot.ui import buttons
from bot.ui.autocomplete import Suggestions, suggester
from bot.ui.cards import settings as cards
from bot.ui.cards.card import Card
from bot.ui.handlers import command, pressed
from bot.ui.request import Request

Short = app_commands.Range[str, 1, 60]


@suggester
async def suggest_zones(request: Request, typed: str) -> Suggestions:
    return [app_commands.Choice(name=zone, value=zone) for zone in zones.zones_like(typed)]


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
    request: Request,
    dms: bool | None = None,
    time_zone: Short | None = None,
    quiet_hours: Short | None = None,
    first_reminder: Short | None = None,
    text_boards: bool | None = None,
) -> Card:
    changes = Changes(
        dms=dms,
        time_zone=time_zone,
        quiet_hours=quiet_hours,
        first_reminder=first_reminder,
        text_boards=text_boards,
    )
    profile = await profiles.change(request.manager, request.member, changes)
    return cards.summary(profile, request.manager.clock.now())


@pressed(buttons.DMS)
async def switch_dms(request: Request, on: int) -> Card:
    await profiles.change(request.manager, request.member, Changes(dms=bool(on)))
    if on:
        return cards.dms_on(await access.in_channel(request.manager, request.member))
    return Card().text("No more DMs. You will be mentioned in the channel instead.")


@pressed(buttons.SNOOZE)
async def snooze(request: Request, hours: int) -> Card:
    return cards.snoozed(await profiles.snooze(request.manager, request.member, hours * HOUR))


@pressed(buttons.STOP_REMINDERS)
async def stop_reminders(request: Request) -> Card:
    await profiles.stop_reminders(request.manager, request.member)
    return Card().text(
        "Reminders are off. You are still told once when a turn begins. "
        "`/settings first_reminder:default` brings them back."
    )


@command(description="Tell your tables that you are away, and stop your clocks")
@app_commands.describe(until="Such as 3d, 2 weeks or 2027-01-05. Or back")
async def away(request: Request, until: Short | None = None) -> Card:
    manager, member = request.manager, request.member
    if until is None:
        return cards.absence(await profiles.load(manager, member), manager.clock.now())
    outcome = await profiles.go_away(manager, member, until)
    if isinstance(outcome, WhichDay):
        return cards.which_day(outcome)
    return cards.absence(outcome, manager.clock.now())


@pressed(buttons.AWAY)
async def set_away(request: Request, until: int) -> Card:
    profile = await profiles.be_away(request.manager, request.member, until)
    return cards.absence(profile, request.manager.clock.now())
