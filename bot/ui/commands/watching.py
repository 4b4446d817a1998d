"""Looking at a match, for players and spectators alike: /board, /log and /replay."""

from discord import app_commands

from bot.actions import watch
from bot.model.refusals import Refusal
from bot.ui import buttons, drawing
from bot.ui.cards import watching
from bot.ui.cards.card import Card
from bot.ui.cards.pictures import scene_of
from bot.ui.handlers import command, pressed
from bot.ui.request import Request
from render import ARTISTS
from render.kit.encoding import gif


@command(description="See the board")
@app_commands.describe(text="In words, not as a picture")
async def board(request: Request, text: bool | None = None) -> Card:
    which = {None: "", True: watching.TEXT, False: watching.PICTURE}[text]
    seen = await watch.board(request.manager, request.member, None)
    return watching.board(seen, request.member.id, which)


@pressed(buttons.BOARD)
async def show_board(request: Request, match_id: str, which: str) -> Card:
    seen = await watch.board(request.manager, request.member, match_id)
    return watching.board(seen, request.member.id, which)


@command(description="Read what has happened")
async def log(request: Request) -> Card:
    page = await watch.log_page(request.manager, request.member, None, None)
    return watching.log(page, request.member.id)


@pressed(buttons.LOG)
async def show_log(request: Request, match_id: str, last: int) -> Card:
    page = await watch.log_page(
        request.manager, request.member, match_id, None if last < 0 else last
    )
    return watching.log(page, request.member.id)


@command(description="Step through this match's earlier positions")
@app_commands.describe(entry="Begin at this entry of /log")
async def replay(request: Request, entry: app_commands.Range[int, 0] = 0) -> Card:
    return watching.replay(await watch.replay(request.manager, request.member, None, entry))


@pressed(buttons.REPLAY)
async def show_position(request: Request, match_id: str, entry: int, _tag: str) -> Card:
    return watching.replay(await watch.replay(request.manager, request.member, match_id, entry))


@pressed(buttons.ANIMATE)
async def animate(request: Request, match_id: str) -> Card:
    if drawing.FILMS.crowded:
        raise Refusal("I am busy with other animations. Try again in a minute.")
    positions = await watch.frames(request.manager, request.member, match_id)
    match = positions[0].match
    frames = (ARTISTS[match.game].board(scene_of(position)).image for position in positions)
    return watching.animation(match, await drawing.FILMS.run(lambda: gif(frames)))
