"""The /match commands that look after a match."""

import re

import discord
from discord import app_commands

from bot.actions import access, archive, interventions, seats, watch
from bot.leagues import results
from bot.model import placeholders
from bot.model.names import plain_names
from bot.ui import buttons, language
from bot.ui.autocomplete import Suggestions, labelled, suggester, unlabelled
from bot.ui.cards import words
from bot.ui.cards.card import Card
from bot.ui.cards.club import moderating
from bot.ui.cards.home.moderate import entry_label
from bot.ui.channels.venues import ChannelOption, Elsewhere, Here, Named
from bot.ui.handlers import command, pressed
from bot.ui.network import post_if_possible
from bot.ui.request import Request, as_player
from rules.text import listed, tr

_WHICH = "By default, the one in this channel"


@suggester
async def suggest_matches(request: Request, typed: str) -> Suggestions:
    offers = []
    for match in await watch.open_matches(request.manager, request.member):
        label = f"{words.title(match)}: {listed(plain_names(match))}"
        offers.append((match.id, f"⚠️ {label}" if match.stuck else label))
    return labelled(offer for offer in offers if typed.lower() in " ".join(offer).lower())


@suggester
async def suggest_seats(request: Request, typed: str) -> Suggestions:
    match = await access.in_channel(request.manager, request.member)
    if match is None:
        return []
    return labelled(
        (seats.shortest_name(match, seat), name)
        for seat, name in enumerate(plain_names(match))
        if typed.lower() in name.lower()
    )


@suggester
async def suggest_entries(request: Request, typed: str) -> list[app_commands.Choice[int]]:
    match, line = await watch.line_of_play(request.manager, request.member)
    return [
        app_commands.Choice(
            name=entry_label(match, entry),
            value=entry.number,
        )
        for entry in reversed(line[:-1])
        if str(entry.number).startswith(typed)
    ]


def _id(typed: str | None) -> str | None:
    return unlabelled(typed).strip() if typed else None


@command(description="Stop play, reminders and the turn limit")
async def pause(request: Request) -> Card:
    return moderating.done(await interventions.pause(request.manager, request.member, None))


@command(description="End a pause, or try again with a match that is stuck")
@app_commands.describe(match=_WHICH)
@app_commands.autocomplete(match=suggest_matches)
async def resume(request: Request, match: str | None = None) -> Card:
    return moderating.done(await interventions.resume(request.manager, request.member, _id(match)))


@command(description="Give a seat to someone else, or to a computer")
@app_commands.describe(seat="Whose seat", player="Who takes it. Leave this out for a computer")
@app_commands.autocomplete(seat=suggest_seats)
async def replace(request: Request, seat: str, player: discord.Member | None = None) -> Card:
    whose, new = seat_typed(seat), as_player(request, player) if player else None
    return moderating.done(await seats.replace(request.manager, request.member, None, whose, new))


def seat_typed(text: str) -> str:
    """A name keeps its brackets. Only a suggestion, a number, has a label in them."""
    if mentioned := re.fullmatch(r"<@!?([0-9]{1,19})>", text.strip()):
        return placeholders.person(int(mentioned[1]))
    suggested = re.fullmatch(r"(#?[0-9]) \[.*\]", text.strip())
    return suggested[1] if suggested else text


@command(description="Have a computer play the current turn")
@pressed(buttons.SKIP)
async def skip(request: Request, match_id: str | None = None, stamp: int | None = None, /) -> Card:
    return moderating.skipped(
        await interventions.skip(request.manager, request.member, match_id, stamp)
    )


@command(description="Go back to an earlier position")
@app_commands.describe(to="A number from /log. By default, just before the last player's move")
@app_commands.autocomplete(to=suggest_entries)
async def rewind(request: Request, to: int | None = None) -> Card:
    return moderating.done(await interventions.rewind(request.manager, request.member, None, to))


@command(description="Move a match to another channel")
@app_commands.describe(channel="Where to. By default, here", match=_WHICH)
@app_commands.autocomplete(match=suggest_matches)
async def move(
    request: Request,
    channel: app_commands.Transform[Named, ChannelOption] | None = None,
    match: str | None = None,
) -> Card:
    venue = Elsewhere(request.interaction, channel) if channel else Here(request.interaction)
    return await move_to(request, _id(match), venue)


async def move_to(request: Request, match_id: str | None, venue: Elsewhere | Here) -> Card:
    moved, old_channel_id = await interventions.move(
        request.manager, request.member, match_id, venue
    )
    # The old channel is often the very thing that is broken.
    async with language.for_posts(request.interaction.client, request.member.server_id):
        await post_if_possible(request.interaction.client, old_channel_id, moderating.moved(moved))
    return moderating.moved(moved)


@command(description="End a match early with no winner, or close an open table")
@app_commands.describe(match=_WHICH)
@app_commands.autocomplete(match=suggest_matches)
@pressed(buttons.CLOSE_LOBBY)
async def end(request: Request, match: str | None = None) -> Card:
    found = await interventions.to_end(request.manager, request.member, _id(match))
    return moderating.sure_to_end(found, await results.if_abandoned(request.manager, found))


@pressed(buttons.END)
async def really_end(request: Request, match_id: str) -> Card:
    await interventions.end(request.manager, request.member, match_id)
    return Card().text(tr("The match has ended."))


@command(description="Download a match. Hands and the seed are included only after it ends")
@app_commands.describe(match=_WHICH)
@app_commands.autocomplete(match=suggest_matches)
@pressed(buttons.EXPORT)
async def export(request: Request, match: str | None = None) -> Card:
    return moderating.export(*await archive.download(request.manager, request.member, _id(match)))
