"""The speed of each game's rules and pictures, against yardsticks timed in the same run."""

import random
import sys
import time
from io import BytesIO
from math import ceil

import chess

from bot.jobs.computers import one_turn
from render import ARTISTS
from render.artist import Scene
from render.kit.encoding import png
from rules import GAMES
from tests.benchmarks.report import cpu_seconds, report
from tests.presses import Press, presses_for, taps
from tests.tables import NAMES, Table

CHESS_SHARE = {"botanical": 0.1}  # each of its steps searches a grid
MOST_PRESSES = {
    "taj-mahal": (4, 5),
    "amyitis": (4, 5),
    "after-the-flood": (5, 8),
    "botanical": (5, 8),
}
GAMES_PRESSED = 3  # at three players, and as many at the fullest table


def steps_a_second(begin, choices, apply, seconds=2):
    dice, steps, start = random.Random(1), 0, time.process_time()
    while time.process_time() - start < seconds:
        state = begin(steps)
        while moves := choices(state):
            apply(state, dice.choice(moves))
            steps += 1
    return steps / (time.process_time() - start)


def random_play(game):
    yardstick = steps_a_second(
        lambda seed: chess.Board(),
        lambda board: board.ply() < 200 and list(board.legal_moves),
        chess.Board.push,
    )
    speed = steps_a_second(
        lambda seed: game.setup(game.player_counts[-1], seed),
        game.choices,
        lambda state, choice: game.apply(state, choice.move),
    )
    report(
        f"{game.title}: random play / python-chess",
        speed / yardstick,
        "x",
        at_least=CHESS_SHARE.get(game.key, 0.5),
        note=f"{speed:,.0f} and {yardstick:,.0f} steps a second",
    )


def presses(game):
    """Along the computer's line, with Play and Confirm. A pick from a select is one press."""
    turns = []
    for seed, players in enumerate([3, game.player_counts[-1]] * GAMES_PRESSED):
        state = game.setup(players, seed)
        while state.active is not None:
            if forced := game.forced(state):
                game.take(state, forced)
                continue
            commit = one_turn(game, state)
            turns.append([Press("play"), *presses_for(game, state, commit.moves)])
            state = commit.state
    targets = zip(("median", "90th percentile"), (0.5, 0.9), MOST_PRESSES[game.key], strict=True)
    for name, share, most in targets:
        pressed, tapped = (sorted(map(n, turns))[ceil(share * len(turns)) - 1] for n in (len, taps))
        note = f"{tapped} if opening a select counts too; {len(turns)} turns"
        report(f"{game.title}: presses a turn, {name}", pressed, at_most=most, note=note)


def picture(game):
    states = Table(game.key, game.player_counts[-1]).positions()
    before, now = (game.view(states[len(states) // 2 - back], None) for back in (4, 0))
    scene = Scene(now, NAMES[: len(now.scores)], before)
    draw = ARTISTS[game.key].board
    image = draw(scene).image
    ours = cpu_seconds(lambda: png(draw(scene).image))
    default = cpu_seconds(lambda: image.save(BytesIO(), "PNG"))
    report(
        f"{game.title}: draw and encode / default save",
        ours / default,
        "x",
        at_most=0.75,
        note=f"{ours * 1000:.0f} and {default * 1000:.0f} ms",
    )
    report(f"{game.title}: picture", len(png(image)) / 1000, " KB", at_most=400)


def main(keys=()):
    for key in keys or GAMES:
        random_play(GAMES[key])
        presses(GAMES[key])
        picture(GAMES[key])


if __name__ == "__main__":
    main(sys.argv[1:])
