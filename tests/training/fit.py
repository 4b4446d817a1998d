"""`make fit`: refit each game's weights to games that its present weights play.

A game with no `weights.toml` yet starts from games between `computer` players.
"""

import argparse
from importlib import import_module
from pathlib import Path

from rules import GAMES
from rules.expertise import weights_of
from tests.training.records import Deal, add_arguments, records_of, timed_game
from tests.training.regression import Recipe, blend, fit, observe
from tests.training.selfplay import LEARNER, self_play

RECIPES = {
    "taj-mahal": Recipe(stages=5, players=(3, 3, 4, 3, 5)),
    "amyitis": Recipe(stages=6, players=(3, 3, 2, 3, 4, 2)),
    "after-the-flood": Recipe(stages=5, players=(3,)),
    "botanical": Recipe(stages=5, players=(3, 3, 2, 3, 4, 1)),
}
GENERATIONS_KEPT = 4  # older play steadies the fit, but describes a weaker player


def weights_file(key):
    return Path(import_module(f"rules.{key.replace('-', '_')}.expert").__path__[0], "weights.toml")


def as_toml(weights):
    lines = ["# Written by `make fit`. Each list runs from the start of a game to its end.", ""]
    lines += [f"doubt = {weights.doubt}", "", "[worth]"]
    lines += [f'"{name}" = {stages}' for name, stages in weights.worth.items()]
    return "\n".join(lines) + "\n"


def refit(key, asked):
    game, recipe, target, seen = GAMES[key], RECIPES[key], weights_file(key), []
    first = game.expertise.judgement.weights() if target.exists() else None
    for generation in range(asked.generations):
        level, play = (LEARNER, self_play) if target.exists() else ("computer", timed_game)
        tables = (recipe.players * asked.games)[: asked.games]
        deals = [
            Deal(key, (level,) * players, f"fitting {generation} {number}")
            for number, players in enumerate(tables)
        ]
        seen += map(observe, records_of(deals, asked, play))
        del seen[: -GENERATIONS_KEPT * asked.games]
        weights = fit(seen, recipe)
        if first:
            weights = blend(first, weights, len(seen) / (len(seen) + asked.head_start))
        target.write_text(as_toml(weights), encoding="utf-8")
        weights_of.cache_clear()
        print(f"{key}, generation {generation + 1}: fitted to {len(seen)} games", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    add_arguments(parser)
    parser.add_argument("--generations", type=int, default=4)
    parser.add_argument("--games", type=int, default=250, help="in each generation")
    parser.add_argument(
        "--head-start", type=int, default=200, help="games that the old fit is worth"
    )
    asked = parser.parse_args()
    for key in [asked.game] if asked.game else RECIPES:
        refit(key, asked)
