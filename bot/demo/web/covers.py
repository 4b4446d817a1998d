"""A picture of each game for the first screen: its own board, some way into a match."""

from functools import cache
from io import BytesIO
from itertools import islice

from PIL import Image

from bot.actions.club.tables import usual_size
from bot.demo import club
from render import board_png
from rules import GAMES
from rules.simulation import play_out

_STEPS = 90
_WIDTH = 720


@cache
def cover(key: str) -> bytes:
    game = GAMES[key]
    players = usual_size(game.player_counts)
    state = game.setup(players, 1, {})
    list(islice(play_out(game, state, ["random"] * players), _STEPS))
    with Image.open(BytesIO(board_png(key, game.view(state, None), club.NAMES[:players]))) as board:
        picture = board.convert("RGB")
    picture.thumbnail((_WIDTH, picture.height))
    picture.save(file := BytesIO(), "JPEG", quality=88)
    return file.getvalue()
