"""/settings and /away, and the buttons on reminders."""

from discord import app_commands

from bot.actions import access, profiles
from bot.actions.profiles import Changes
from bot.model.profiles import Profile
from bot.model.refusals import Refusal
from bot.model.saving import Report
from bot.times import hours
from bot.times.clock import DAY, HOUR
from bot.times.unreadable import Doubt
from bot.ui import buttons
from bot.ui.autocomplete import Suggestions, suggester, unlabelled
from bot.ui.cards.card import Card
from bot.ui.cards.settings import answers, saving, zones
from bot.ui.cards.settings import personal as cards
from bot.ui.handlers import command, pressed, submitted
from bot.ui.language import CHOICES, language_code
from bot.ui.request import Request
from rules.language import speak
from rules.text import Text, english, tr

Short = app_commands.Range[str, 1, buttons.LONGEST_SETTING]


@suggester
async def suggest_zones(request: Request, typed: str) -> Suggestions:
    now = request.manager.clock.now()
    return [
        app_commands.Choice(name=f"{p.name} [{_now_in(p.zone, now)}]", value=p.zone)
        for p in await profiles.places_like(request.manager, typed)
    ]


def _now_in(zone: str, now: float) -> Text:
    return tr("{time} now", time=zones.time_in(zone, now))


@command(description="Change your DMs, time zone, quiet hours, reminders and language")
@app_commands.describe(
    dms="Get a DM when it is your turn",
    time_zone="Your city or country, or a zone such as EST or UTC+2",
    quiet_hours="Such as 22-8 or 11pm to 7am, or off",
    first_reminder="Such as 12h or 2d, or default, or off",
    text_boards="Words instead of pictures, on your panels and DMs",
    language="The language of your own screens and DMs",
)
@app_commands.choices(language=CHOICES)
@app_commands.autocomplete(time_zone=suggest_zones)
async def settings(
    request: Request,
    dms: bool | None = None,
    time_zone: Short | None = None,
    quiet_hours: Short | None = None,
    first_reminder: Short | None = None,
    text_boards: bool | None = None,
    language: str | None = None,
) -> Card:
    changes = Changes(
        dms=dms,
        time_zone=time_zone and unlabelled(time_zone),
        quiet_hours=quiet_hours,
        first_reminder=first_reminder,
        text_boards=text_boards,
        language=language_code(language),
    )
    profile, report = await profiles.change(request.manager, request.member, changes)
    speak(profile.reads)
    if dms and not profile.has_zone and not report.unsaved:
        return await _with_clocks(
            request, cards.summary(profile, report, request.manager.clock.now())
        )
    return await _summary(request, profile, report)


@pressed(buttons.SETTINGS)
async def show(request: Request, page: str) -> Card:
    profile = await profiles.load(request.manager, request.member)
    match page:
        case "quiet_hours" if not profile.has_zone:
            return await _with_clocks(request, Card().text(tr("First I need your time zone.")))
        case "quiet_hours":
            return answers.quiet_hours(profile)
        case "first_reminder":
            return answers.first_reminder(profile)
        case "language":
            return answers.language(profile)
        case "away":
            return await _absence(request, profile)
    return await _summary(request, profile, Report())


@submitted(buttons.TYPE_ZONE)
async def type_zone(request: Request, typed: str) -> Card:
    changed = await profiles.change(request.manager, request.member, Changes(time_zone=typed))
    return await _summary(request, *changed)


@submitted(buttons.TYPE_QUIET_HOURS)
async def type_quiet_hours(request: Request, typed: str) -> Card:
    changed = await profiles.change(request.manager, request.member, Changes(quiet_hours=typed))
    return await _summary(request, *changed)


@pressed(buttons.SETTING)
async def answer(request: Request, setting: str, typed: str) -> Card:
    match setting:
        case "time_zone":
            changes = Changes(time_zone=typed)
        case "quiet_hours":
            changes = Changes(quiet_hours=typed)
        case "first_reminder":
            changes = Changes(first_reminder=typed)
        case "text_boards":
            changes = Changes(text_boards=typed == "yes")
        case "language":
            changes = Changes(language=typed)
        case _:
            raise Refusal(tr("I don't know that setting. /settings shows them all."))
    profile, report = await profiles.change(request.manager, request.member, changes, picked=True)
    speak(profile.reads)
    report = saving.still_open(report, request.interaction.message, buttons.SETTING)
    return await _summary(request, profile, report)


@pressed(buttons.QUIET_NIGHTS)
async def quiet_nights(request: Request) -> Card:
    return await answer(request, "quiet_hours", english(hours.written(hours.NIGHT)))


@pressed(buttons.DMS)
async def switch_dms(request: Request, on: int) -> Card:
    profile, report = await profiles.change(request.manager, request.member, Changes(dms=bool(on)))
    if not on:
        card = Card().text(tr("No more DMs. I will mention you in the channel instead."))
        return card.buttons(buttons.DMS(tr("Undo"), 1), answers.back())
    if profile.has_zone:
        return await _summary(request, profile, report)
    return await _with_clocks(request, cards.dms_on())


@pressed(buttons.CLOCKS)
async def show_clocks(request: Request, odd_minutes: int) -> Card:
    return await _with_clocks(request, Card(), odd_minutes=bool(odd_minutes))


@pressed(buttons.CLOCK)
async def pick_clock(request: Request, offset: int) -> Card:
    if places := await profiles.places_at(request.manager, offset):
        return zones.cities(offset, places, request.manager.clock.now())
    return await _with_clocks(request, Card().text(tr("The clocks have changed since I asked.")))


async def _summary(request: Request, profile: Profile, report: Report) -> Card:
    card = cards.summary(profile, report, request.manager.clock.now())
    here = await access.in_channel(request.manager, request.member)
    return cards.add_next_steps(card, profile, report, here)


async def _with_clocks(request: Request, card: Card, *, odd_minutes: bool = False) -> Card:
    manager = request.manager
    offsets = await profiles.present_offsets(manager)
    zones.add_clocks(card, offsets, manager.clock.now(), odd_minutes=odd_minutes)
    return card.buttons(
        cards.back_button(await access.in_channel(manager, request.member)) or answers.back()
    )


@pressed(buttons.SNOOZE)
async def snooze(request: Request, hours: int) -> Card:
    return cards.snoozed(await profiles.snooze(request.manager, request.member, hours * HOUR))


@pressed(buttons.STOP_REMINDERS)
async def stop_reminders(request: Request) -> Card:
    await profiles.stop_reminders(request.manager, request.member)
    return (
        Card()
        .text(tr("Reminders are off. I still tell you once when your turn begins."))
        .buttons(buttons.SETTINGS(tr("Turn them on again"), "first_reminder"))
    )


@command(description="Tell the other players that you are away, and stop your time")
@app_commands.describe(until="Such as 3d, friday, tomorrow 6pm or 5 January. Or back")
async def away(request: Request, until: Short | None = None) -> Card:
    return await (show(request, "away") if until is None else type_away(request, until))


@pressed(buttons.AWAY_FOR)
async def away_for(request: Request, days: int) -> Card:
    return await set_away(request, int(request.manager.clock.now() + days * DAY))


@submitted(buttons.TYPE_AWAY)
async def type_away(request: Request, until: str) -> Card:
    try:
        return await _absence(
            request, await profiles.go_away(request.manager, request.member, until)
        )
    except Doubt as doubt:
        return cards.when_back(doubt)


@pressed(buttons.AWAY)
async def set_away(request: Request, until: int) -> Card:
    return await _absence(request, await profiles.be_away(request.manager, request.member, until))


async def _absence(request: Request, profile: Profile) -> Card:
    too_short = await profiles.will_not_wait(request.manager, request.member)
    return cards.absence(profile, request.manager.clock.now(), too_short)
