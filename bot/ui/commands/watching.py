"""Looking at a match, for players and spectators alike: /board, /log and /replay."""

import asyncio
from collections.abc import Callable
from functools import partial

import discord
from discord import app_commands
from PIL.Image import Image

from bot import studio
from bot.actions import watch
from bot.model.match import Match
from bot.model.names import drawn_names
from bot.model.refusals import Refusal
from bot.ui import buttons, drawing, errors, language
from bot.ui.cards import watching, words
from bot.ui.cards.card import Card
from bot.ui.channels import permissions
from bot.ui.handlers import command, pressed
from bot.ui.network import NETWORK_FAULTS, promptly
from bot.ui.request import Request
from render import replay_frame
from render.kit.encoding import gif
from rules.language import current
from rules.text import sentences, tr

_MOST_ANIMATIONS = 5  # being drawn, or waiting to be


@command(description="See the board")
@app_commands.describe(
    text="In words, not as a picture", public="Post it for everyone in the channel"
)
async def board(request: Request, text: bool | None = None, public: bool = False) -> Card:
    which = {None: "", True: watching.TEXT, False: watching.PICTURE}[text]
    seen = await watch.board(request.manager, request.member, None, own=not public)
    if public:
        return await show_table(
            request, seen.position.match, partial(watching.public_board, seen, which)
        )
    return watching.board(seen, request.member.id, which)


@pressed(buttons.BOARD)
async def show_board(request: Request, match_id: str, which: str) -> Card:
    seen = await watch.board(request.manager, request.member, match_id, own=True)
    return watching.board(seen, request.member.id, which)


@pressed(buttons.SHOW_BOARD)
async def share_board(request: Request, match_id: str, which: str) -> Card:
    seen = await watch.board(request.manager, request.member, match_id)
    return await show_table(
        request, seen.position.match, partial(watching.public_board, seen, which)
    )


@command(description="Read what has happened")
@pressed(buttons.LOG)
async def log(request: Request, match_id: str | None = None, last: int = -1, /) -> Card:
    page = await watch.log_page(request.manager, request.member, match_id, last)
    return watching.log_before(page, request.member.id)


@pressed(buttons.LOG_BEFORE)
async def earlier(request: Request, match_id: str, entry: int, line: int) -> Card:
    last = max(0, entry if line else entry - 1)
    page = await watch.log_page(request.manager, request.member, match_id, last)
    return watching.log_before(page, request.member.id, (entry, line))


@pressed(buttons.LOG_FROM)
async def later(request: Request, match_id: str, entry: int, line: int) -> Card:
    page = await watch.log_from(request.manager, request.member, match_id, entry)
    return watching.log_from(page, request.member.id, (entry, line))


@command(description="Step through this match's earlier positions")
@app_commands.describe(
    entry="Begin at this entry of /log", public="Post it for everyone in the channel"
)
async def replay(
    request: Request, entry: app_commands.Range[int, 0] = 0, public: bool = False
) -> Card:
    seen = await watch.replay(request.manager, request.member, None, entry)
    if public:
        return await show_table(request, seen.match, partial(watching.public_replay, seen))
    return watching.replay(seen)


@pressed(buttons.REPLAY)
async def show_position(request: Request, match_id: str, entry: int, _tag: str) -> Card:
    return watching.replay(await watch.replay(request.manager, request.member, match_id, entry))


@pressed(buttons.SHOW_REPLAY)
async def share_position(request: Request, match_id: str, entry: int) -> Card:
    seen = await watch.replay(request.manager, request.member, match_id, entry)
    return await show_table(request, seen.match, partial(watching.public_replay, seen))


@pressed(buttons.ANIMATE)
async def animate(request: Request, match_id: str) -> Card:
    match = await watch.dealt(request.manager, request.member, match_id)
    return watching.animation(match, await _animation(request, match))


@pressed(buttons.SHOW_ANIMATION)
async def share_animation(request: Request, match_id: str) -> Card:
    match = await watch.dealt(request.manager, request.member, match_id)
    async with language.for_posts(request.interaction.client, match.server_id):
        film = await _animation(request, match)
    return await show_table(request, match, partial(watching.animation, match, film, public=True))


async def _animation(request: Request, match: Match) -> bytes:
    async def draw() -> studio.File:
        frames: list[Image] = []
        positions = await watch.frames(request.manager, request.member, match.id)
        for position in positions:  # posts go between them
            size = frames[0].size if frames else None
            frame = partial(replay_frame, match.game, position.scene, size)
            frames.append(await studio.BACKGROUND.run(frame))
        return "gif", await asyncio.to_thread(gif, frames)

    album = drawing.ANIMATIONS
    key = repr((match.id, match.position, drawn_names(match), current().code))
    if key not in album and album.in_the_making >= _MOST_ANIMATIONS:
        raise Refusal(tr("I am busy with other animations. Try again in a minute."))
    _, data = await album.get(key, draw)
    return data


async def show_table(request: Request, match: Match, make: Callable[[], Card]) -> Card:
    """Post a card that holds only what a spectator may see, and tell the asker so."""
    interaction, member = request.interaction, request.member
    if member.server_id is None or member.channel_id != match.channel_id:
        raise Refusal(tr("I can post that only from the match's own channel on a server."))
    in_thread = isinstance(interaction.channel, discord.Thread)
    theirs = interaction.permissions
    if not (theirs.send_messages_in_threads if in_thread else theirs.send_messages):
        raise Refusal(tr("You can't send messages here, so I can show that only to you."))
    permissions.require(interaction.app_permissions, in_thread)
    tap = member.id, (interaction.message or interaction).id, repr(interaction.data)
    if tap in interaction.client.just_shown:
        return watching.shown(match, member.id)
    interaction.client.showings.count(member.id)

    async with language.for_posts(interaction.client, match.server_id):
        card = make()
        card.text(words.small(tr("Posted by {member}", member=words.literal(member.person.name))))
        await drawing.PANELS.illustrate(card)
        view, files = card.build()
    channel = interaction.client.get_partial_messageable(member.channel_id)
    try:
        await promptly(interaction.client, channel.send(view=view, files=files, silent=True))
    except NETWORK_FAULTS as error:
        raise Refusal(sentences(tr("I could not post that."), errors.explain(error))) from None
    interaction.client.just_shown[tap] = None
    return watching.shown(match, member.id)
