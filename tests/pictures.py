"""`make pictures`: the boards in the README, from simulated games."""

from pathlib import Path

from render import ARTISTS
from render.artist import Scene
from render.kit.canvas import WIDTH
from render.kit.encoding import png
from render.taj_mahal.atlas.sheet import MAP_HEIGHT
from rules import GAMES
from rules.simulation import play_out
from tests.maps import EXAMPLE
from tests.tables import NAMES

FOLDER = Path("docs/boards")
# Players, seed, and how far through the game.
SITTINGS = {
    "taj-mahal": (4, 2, 0.68),
    "amyitis": (3, 1, 0.7),
    "after-the-flood": (3, 1, 0.72),
    "botanical": (2, 3, 0.62),
}


def board(key, players, seed, share, options=None):
    game = GAMES[key]
    state = game.setup(players, seed, options)
    views = {}  # as each turn begins
    for _ in play_out(game, state, ["computer"] * players):
        views.setdefault(state.turn, game.view(state, None))
    before, view = list(views.values())[round(share * len(views)) :][:2]
    return ARTISTS[key].board(Scene(view, NAMES[:players], before)).image


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for key, sitting in SITTINGS.items():
        (FOLDER / f"{key}.png").write_bytes(png(board(key, *sitting)))
    example = board("taj-mahal", 4, 1, 0.55, EXAMPLE).crop((0, 0, WIDTH, MAP_HEIGHT))
    (FOLDER / "monsoon-sea.png").write_bytes(png(example))
