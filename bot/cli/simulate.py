"""`longtable simulate`: whole games with no Discord, on every core."""

import json
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import fmean, pstdev
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

from bot import packages
from bot.cli.arguments import game_named, require_no_database, stop, stopping_on_faults
from render import board_png
from rules import GAMES
from rules.contract import BadSetup
from rules.simulation import LEVELS, play_out
from rules.wording import counted, listed

if TYPE_CHECKING:
    from rich.table import Table


class Played(NamedTuple):
    """One game. Its lists are in the order of --seats, wherever each player sat."""

    wins: list[float]
    scores: list[int]
    turns: list[int]
    seconds: list[float]
    wins_by_seat: list[float]
    end: bytes


def simulate(
    game: Annotated[str, typer.Argument(help=listed(GAMES, "or"))],
    players: Annotated[
        int | None, typer.Option(help="By default, one for each of --seats, or the most allowed.")
    ] = None,
    games: Annotated[int, typer.Option(min=1)] = 1,
    seed: Annotated[int, typer.Option(help="Of the first game; later ones count up.")] = 0,
    seats: Annotated[
        str, typer.Option(help=f"{listed(LEVELS, 'or')}: one for all, or one each, with commas.")
    ] = "random",
    picture: Annotated[Path | None, typer.Option(help="Save the last board here.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Play whole games between computers, moving each one seat along after every game."""
    rules = game_named(game)
    levels = [level.strip() for level in seats.lower().split(",")]
    if unknown := [level for level in levels if level not in LEVELS]:
        stop(f"A seat can be {listed(LEVELS, 'or')}, not {unknown[0]!r}.")
    if len(levels) == 1:
        levels *= rules.player_counts[-1] if players is None else players
    elif players not in (None, len(levels)):
        stop(f"--seats names {len(levels)} players, but --players is {players}.")
    try:
        rules.setup(len(levels), seed)
    except BadSetup as refusal:
        stop(refusal)
    if picture:
        with stopping_on_faults():
            require_no_database(picture)

    # Imported here, since the running bot has no use for these megabytes.
    from rich.console import Console
    from rich.progress import track

    progress = Console(stderr=True)
    with ProcessPoolExecutor(initializer=packages.load) as cores:
        playing = cores.map(partial(_play, rules.key, levels), range(seed, seed + games))
        played = list(track(playing, "Playing", games, console=progress, disable=games < 10))

    summary = _summarise(levels, played)
    if as_json:
        typer.echo(json.dumps({"game": rules.key, **summary}))
    else:
        Console().print(_table(rules.title, summary))
    if picture:
        names = [level.title() for level in _seated(levels, seed + games - 1)]
        view = rules.view(rules.load(played[-1].end), None)
        try:
            picture.write_bytes(board_png(rules.key, view, names))
        except OSError as error:
            stop(f"The picture could not be saved as {picture}: {error.strerror}.")


def _seated(levels: Sequence[str], seed: int) -> list[str]:
    return [levels[(seat - seed) % len(levels)] for seat in range(len(levels))]


def _play(key: str, levels: Sequence[str], seed: int) -> Played:
    game = GAMES[key]
    state = game.setup(len(levels), seed)
    turns, seconds = [0] * len(levels), [0.0] * len(levels)
    mover, turn, began = state.active, state.turn, time.process_time()
    for _ in play_out(game, state, _seated(levels, seed)):
        if state.turn != turn:
            turns[mover] += 1
            seconds[mover] += time.process_time() - began
            mover, turn, began = state.active, state.turn, time.process_time()
    result = game.outcome(state)
    wins = [(seat in result.winners) / len(result.winners) for seat in state.seats]
    seats = [(player + seed) % len(levels) for player in state.seats]
    return Played(
        wins=[wins[seat] for seat in seats],
        scores=[result.scores[seat] for seat in seats],
        turns=[turns[seat] for seat in seats],
        seconds=[seconds[seat] for seat in seats],
        wins_by_seat=wins,
        end=game.dump(state),
    )


def _summarise(levels: Sequence[str], played: Sequence[Played]) -> dict[str, Any]:
    players = range(len(levels))
    scores = [[game.scores[player] for game in played] for player in players]
    return {
        "games": len(played),
        "seats": levels,
        "wins": [sum(game.wins[player] for game in played) for player in players],
        "wins_by_seat": [sum(game.wins_by_seat[seat] for game in played) for seat in players],
        "mean_score": [fmean(own) for own in scores],
        "score_deviation": [pstdev(own) for own in scores],
        "mean_turns": fmean(sum(game.turns) for game in played),
        "ms_per_turn": [
            1000 * sum(g.seconds[player] for g in played) / sum(g.turns[player] for g in played)
            for player in players
        ],
    }


def _table(title: str, summary: dict[str, Any]) -> "Table":
    from rich.table import Table

    games = summary["games"]
    by_seat = ", ".join(f"{wins / games:.0%}" for wins in summary["wins_by_seat"])
    table = Table(
        "Player",
        "Wins (95% range)",
        "Score ± deviation",
        "CPU a turn",
        title=f"{title}: {counted(games, 'simulated game')}",
        caption=f"{summary['mean_turns']:.0f} turns a game. Wins by seat: {by_seat}.",
    )
    for player, level in enumerate(summary["seats"]):
        share = summary["wins"][player] / games
        low, high = wilson(share, games)
        table.add_row(
            level,
            f"{share:.1%} ({low:.0%}–{high:.0%})",
            f"{summary['mean_score'][player]:.1f} ± {summary['score_deviation'][player]:.1f}",
            f"{summary['ms_per_turn'][player]:.1f} ms",
        )
    return table


def wilson(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest at shares near 0 and 1."""
    weight = 1.96**2 / games
    middle = (share + weight / 2) / (1 + weight)
    reach = sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return max(0, middle - reach), min(1, middle + reach)
