"""The /match commands that look after a match."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from math import ceil

import discord
from discord import app_commands

from bot.matches import archive, history, moderation, waiting
from bot.matches.refusal import Refusal
from bot.matches.table import Table
from bot.storage import matches
from bot.storage.outbox import Call
from bot.storage.records import Entry, Match, Status
from bot.ui import access, buttons, status, words
from bot.ui.card import WARNING, Card, Download
from bot.ui.replies import NETWORK_FAULTS, Interaction, command
from rules.contract import Seat
from rules.wording import listed

Suggestions = list[app_commands.Choice[str]]

_MATCHES_A_PAGE = 8
_WHICH = "By default, the one in this channel"


async def suggest_matches(interaction: Interaction, typed: str) -> Suggestions:
    if not await access.is_moderator(interaction):
        return []
    offers = [
        (match.id, f"{'⚠️ ' * match.stuck}{words.title(match)}: {listed(words.plain_names(match))}")
        for match in await _by_urgency(interaction)
    ]
    return access.labelled(o for o in offers if typed.lower() in " ".join(o).lower())


async def suggest_seats(interaction: Interaction, typed: str) -> Suggestions:
    match = await matches.in_channel(interaction.client.manager.reader, interaction.channel_id or 0)
    seats = enumerate(words.plain_names(match) if match else (), 1)
    return access.labelled((str(n), name) for n, name in seats if typed.lower() in name.lower())


async def suggest_entries(interaction: Interaction, typed: str) -> list[app_commands.Choice[int]]:
    db = interaction.client.manager.reader
    if (match := await matches.in_channel(db, interaction.channel_id or 0)) is None:
        return []
    names = words.plain_names(match)
    return [
        app_commands.Choice(
            name=words.clipped(f"{entry.number}: just after {_gist(entry, names)}", 100),
            value=entry.number,
        )
        for entry in reversed((await history.played(db, match))[:-1])
        if str(entry.number).startswith(str(typed))
    ][:25]


def _gist(entry: Entry, names: list[str]) -> str:
    return next(
        (f"“{event.words(names)}”" for event in entry.events),
        "a step" if entry.number else "the deal",
    )


async def _target(interaction: Interaction, match_id: str | None) -> Table:
    await access.require_moderator(interaction)
    match_id = (
        access.unlabelled(match_id).strip() if match_id else await access.match_here(interaction)
    )
    table = await interaction.client.manager.look(match_id)
    if table.match.server_id != interaction.guild_id:
        raise Refusal("That match is not on this server. /match list shows those that are.")
    return table


@asynccontextmanager
async def _moderating(
    interaction: Interaction, match_id: str | None = None
) -> AsyncIterator[Table]:
    target = await _target(interaction, match_id)
    async with interaction.client.manager.at(target.match.id) as table:
        yield table


def _done(table: Table) -> Card:
    return Card().text(f"Done. The news is going to {words.place(table.match)}.")


@command(description="Stop play, reminders and the turn limit")
async def pause(interaction: Interaction) -> Card:
    async with _moderating(interaction) as table:
        moderation.pause(table, interaction.user.id)
    return _done(table)


@command(description="Carry on after a pause, or once a hold-up is mended")
@app_commands.describe(match=_WHICH)
@app_commands.autocomplete(match=suggest_matches)
async def resume(interaction: Interaction, match: str | None = None) -> Card:
    async with _moderating(interaction, match) as table:
        moderation.resume(table, interaction.user.id)
    return _done(table)


@command(description="Give a seat to someone else, or to a computer")
@app_commands.describe(seat="Whose seat", player="Who takes it. Leave this out for a computer")
@app_commands.autocomplete(seat=suggest_seats)
async def replace(
    interaction: Interaction, seat: str, player: discord.Member | None = None
) -> Card:
    async with _moderating(interaction) as table:
        new = access.as_player(player) if player else None
        moderation.replace(table, interaction.user.id, _seat_named(table.match, seat), new)
    return _done(table)


def _seat_named(match: Match, text: str) -> Seat:
    """By its number, a mention or a name, since its player may have left the server."""
    wanted = access.unlabelled(text).strip().removeprefix("@").casefold()
    for keys in (
        [str(seat + 1) for seat in range(len(match.players))],
        [f"<@{player.user_id}>" for player in match.players],
        [player.account.casefold() for player in match.players],
        [player.name.casefold() for player in match.players],
    ):
        if keys.count(wanted) == 1:
            return keys.index(wanted)
    raise Refusal("That names no one seat in this match. Pick one from the list.", text)


@command(description="Have a computer play the current turn")
async def skip(interaction: Interaction) -> Card:
    async with _moderating(interaction) as table:
        moderation.skip(table, interaction.user.id)
    return _skipped(table)


@buttons.SKIP.pressed
async def skip_that_turn(interaction: Interaction, match_id: str, entry: int) -> Card:
    async with _moderating(interaction, match_id) as table:
        if not waiting.current(table.match, Call(entry)):
            raise Refusal("The match has moved on from that turn, so nobody was skipped.")
        moderation.skip(table, interaction.user.id)
    return _skipped(table)


def _skipped(table: Table) -> Card:
    announcement = words.happenings(table.match, [table.entries[0][0]])
    return Card().text(*announcement, "-# If that was the wrong player, use /match rewind.")


@command(description="Go back to an earlier position")
@app_commands.describe(to="An entry of /log. By default, to before the last player's move")
@app_commands.autocomplete(to=suggest_entries)
async def rewind(interaction: Interaction, to: int | None = None) -> Card:
    async with _moderating(interaction) as table:
        await moderation.rewind(interaction.client.manager.reader, table, interaction.user.id, to)
    return _done(table)


@command(description="Move a match to another channel")
@app_commands.describe(channel="Where to. By default, here", match=_WHICH)
@app_commands.autocomplete(match=suggest_matches)
async def move(
    interaction: Interaction,
    channel: discord.TextChannel | discord.Thread | None = None,
    match: str | None = None,
) -> Card:
    async with _moderating(interaction, match) as table:
        held = channel.permissions_for(channel.guild.me) if channel else interaction.app_permissions
        access.require_permissions(held, channel or interaction.channel, new_thread=False)
        old = interaction.client.get_partial_messageable(table.match.channel_id)
        channel_id = channel.id if channel else interaction.channel_id or 0
        moderation.move(table, interaction.user.id, channel_id)
    signpost = Card().text(f"{words.title(table.match)} has moved to {words.place(table.match)}.")
    with suppress(*NETWORK_FAULTS):  # the old channel is often the very thing that is broken
        await old.send(view=signpost.build()[0])
    return _done(table)


@command(description="End a match early, with no winner")
@app_commands.describe(match=_WHICH)
@app_commands.autocomplete(match=suggest_matches)
async def end(interaction: Interaction, match: str | None = None) -> Card:
    table = await _target(interaction, match)
    table.require(Status.LOBBY, Status.RUNNING, Status.PAUSED)
    card = Card(WARNING).text(
        f"**End {words.title(table.match)} in {words.place(table.match)}?**",
        "Nobody wins, and it can never be reopened. To stop for a while, use /match pause.",
    )
    sure = buttons.END("End the match", table.match.id, style=buttons.GRAVE)
    return card.buttons(sure, buttons.NEVER_MIND("Keep it"))


@buttons.END.pressed
async def really_end(interaction: Interaction, match_id: str) -> Card:
    async with _moderating(interaction, match_id) as table:
        moderation.end(table, interaction.user.id)
    return Card().text("The match is ended.")


@command(description="Download a match: its public record, or all of it once over")
@app_commands.describe(match=_WHICH)
@app_commands.autocomplete(match=suggest_matches)
async def export(interaction: Interaction, match: str | None = None) -> Card:
    async with _moderating(interaction, match) as table:
        moderation.note_export(table, interaction.user.id)
    found = table.match
    data = await archive.export_for_moderator(interaction.client.manager.reader, found)
    about = "The public record. Hands and the seed stay secret until the end."
    card = Card().text(about if found.open else "The whole match, hands and seed included.")
    return card.attach(Download(f"{found.game}-{found.id}.json", data))


@command(name="list", description="Every open match: who is awaited, and what is stuck")
async def list_(interaction: Interaction) -> Card:
    return await list_page(interaction, 0)


@buttons.MATCH_LIST.pressed
async def list_page(interaction: Interaction, page: int) -> Card:
    await access.require_moderator(interaction)
    found = await _by_urgency(interaction)
    if not found:
        return Card().text("No match is open on this server. Begin one with /match create.")
    pages = ceil(len(found) / _MATCHES_A_PAGE)
    page %= pages
    lines = []
    for match in found[page * _MATCHES_A_PAGE :][:_MATCHES_A_PAGE]:
        where = f"**{words.title(match)}** in {words.place(match)} (`{match.id}`)"
        lines += [f"{where}. {status.awaited(match)}", *status.warnings(match)]
    card = Card().text(f"### Open matches: {len(found)}").listing(lines)
    return card.buttons(
        buttons.MATCH_LIST("‹ Back", page - 1) if page else None,
        buttons.MATCH_LIST("More ›", page + 1) if page + 1 < pages else None,
    )


async def _by_urgency(interaction: Interaction) -> list[Match]:
    found = await matches.open_on_server(
        interaction.client.manager.reader, interaction.guild_id or 0
    )
    return sorted(found, key=lambda m: (not m.stuck, m.wait.since if m.wait else m.created_at))
