"""Trying a club's set of components: some quick games, and every picture of them."""

from collections.abc import Iterator
from itertools import islice

from render import ARTISTS, board_png
from render.artist import Scene
from rules import GAMES
from rules.box import pages
from rules.contract import BaseState
from rules.game import AnyGame, clone
from rules.sets import files
from rules.sets.editions import COMPONENTS
from rules.sets.files import ClubSet
from rules.sets.syntax import BadSet
from rules.simulation import play_out
from rules.text import tr

MOST_STEPS = 5000  # of one game. With the standard sets, random play takes under a fifth of that
LONGEST_PAGE = 3000  # characters

_COMPUTERS_STEPS = 6
_NAMES = ("A", "B", "C", "D", "E")
_SHOWN_AT = 0.6  # of the way through a game


def checked(data: bytes) -> tuple[ClubSet, bytes]:
    """The set in a file, and a PNG of a game on it. Raises `BadSet`."""
    found = files.read(data, GAMES)
    return found, trial(GAMES[found.game], found.edition)


def trial(game: AnyGame, edition: str, seed: int = 0) -> bytes:
    """One game for each number of players."""
    options = {COMPONENTS: edition}
    for page in pages(game, options):
        if len(page.text) > LONGEST_PAGE:
            raise BadSet.because(tr("The rules page “{page}” is too long.", page=page.title))
    for players in game.player_counts:
        states = list(_random_game(game, game.setup(players, seed, options)))
        shown = states[round(_SHOWN_AT * (len(states) - 1))]
        for level in ("computer", "expert"):
            list(islice(play_out(game, clone(shown), [level] * players), _COMPUTERS_STEPS))
    for state in (shown, states[-1]):
        draw_everything(game, state)
    return board_png(game.key, game.view(shown, None), _NAMES[:players])


def draw_everything(game: AnyGame, state: BaseState) -> None:
    artist, view = ARTISTS[game.key], game.view(state, state.active or 0)
    scene = Scene(view, _NAMES[: len(state.seats)])
    details = map(artist.detail_picture, artist.details)
    for picture in (*artist.post_pictures(), *artist.panel_pictures(scene), *details):
        picture(scene)
        picture.alt(scene)
    str(artist.text(scene))


def _random_game(game: AnyGame, state: BaseState) -> Iterator[BaseState]:
    moves = play_out(game, state, ["random"] * len(state.seats))
    for _ in range(MOST_STEPS):
        yield clone(state)
        if state.active is None:
            return
        if not game.choices(state):
            raise BadSet.because(
                tr("In a test game, a player had no answer to this question:"), game.ask(state)
            )
        next(moves)
    raise BadSet.because(tr("A test game did not end in {number} steps.", number=MOST_STEPS))
