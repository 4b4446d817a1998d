"""`make strength`, `teams`, `seats`, `grades`, `rote`, `blunders` and `agreement`."""

import argparse
from collections import defaultdict
from itertools import islice
from statistics import NormalDist, fmean, stdev

from bot.cli.simulate import wilson
from rules import GAMES
from rules.botanical.components import GRADES
from rules.levels import Level
from tests.training.blunders import games_with_a_blunder, moves_of, turning_points
from tests.training.records import FIRST_SEED, Deal, add_arguments, mixed_deal, records_of

PERCENTILES = (15, 50, 85, 97, 99.5)  # at which Botanical's grades begin
SCRIPTS, REPLAYS = 5, 40


def strength(asked, key, players):
    """One seat of the level against `computer`, moving along a seat with each game."""
    deals = [
        Deal(key, tuple(_one_among(asked.level, seed % players, players)), str(seed))
        for seed in _seeds(asked)
    ]
    wins, leads, seconds = [], [], []
    for record in records_of(deals, asked):
        result, seat = record.result(), int(record.deal.seed) % players
        wins.append(_win(result, seat))
        leads.append(_lead(result, seat))
        seconds += [spent for mover, spent in record.turns if mover == seat]
    return (
        f"wins {_share(wins)}, leads the others' mean by {_mean(leads)}, "
        f"{1000 * fmean(seconds):.0f} ms a turn, longest {max(seconds):.1f} s"
    )


def teams(asked, key, players):
    """Two partners of the level against two of `computer`, changing sides with each game."""
    sides = [(asked.level, Level.COMPUTER) * 2, (Level.COMPUTER, asked.level) * 2]
    deals = [Deal(key, sides[seed % 2], str(seed), (("mode", "teams"),)) for seed in _seeds(asked)]
    wins, leads = [], []
    for record in records_of(deals, asked):
        result, side = record.result(), int(record.deal.seed) % 2
        wins.append(2 * _win(result, side))
        leads.append(2 * sum(result.scores[side::2]) - sum(result.scores))
    return f"wins {_share(wins)}, leads the other side by {_mean(leads)}"


def seats(asked, key, players):
    """The level in every seat: results by turn order."""
    places = [[] for _ in range(players)]
    for record in records_of(_self_play(asked, key, players), asked):
        result = record.result()
        order = dict.fromkeys(s.active for s in record.states() if s.active is not None)
        for place, seat in zip(places, order, strict=True):
            place.append((_win(result, seat), _lead(result, seat)))
    wins, leads = zip(*(zip(*place, strict=True) for place in places), strict=True)
    return (
        f"wins by turn order {', '.join(map(_share, wins))}; leads {', '.join(map(_mean, leads))}"
    )


def grades(asked, key, players):
    """From a normal curve through cooperative games, since few of them reach the top grades."""
    deals = _self_play(asked, key, players, mode="cooperative")
    scores = [fmean(record.result().scores) for record in records_of(deals, asked)]
    curve = NormalDist.from_samples(scores)
    floors = [round(curve.inv_cdf(percentile / 100)) for percentile in PERCENTILES]
    return f"{curve.mean:.1f} ± {curve.stdev:.1f} points a player; {', '.join(GRADES)} at {floors}"


def rote(asked, key, players):
    """The level goes first against `computer`, and its best first eras are then played by rote.

    `computer` plays the rest of the game for the script.
    """

    def first(seed):
        return GAMES[key].setup(players, seed).active

    def win_and_lead(record):
        result, seat = record.result(), first(record.deal.seed)
        return _win(result, seat), _lead(result, seat)

    deals = [
        Deal(key, tuple(_one_among(asked.level, first(seed), players)), str(seed))
        for seed in _seeds(asked)
    ]
    scripts = list(map(_first_era, sorted(records_of(deals, asked), key=win_and_lead)))
    levels, shares = (Level.COMPUTER,) * players, []
    for script in scripts[-SCRIPTS:]:
        replays = [Deal(key, levels, f"rote {n}", script=script) for n in range(REPLAYS)]
        shares.append(_share([win_and_lead(each)[0] for each in records_of(replays, asked)]))
    return f"{len(set(scripts))} different first eras; the best win {', '.join(shares)}"


def _first_era(record):
    """The first player's turns in it."""
    turns, first = defaultdict(list), record.deal.start().active
    for state, move in zip(record.states(), record.moves, strict=False):
        if state.era == 1 and state.active == first:
            turns[state.turn].append(move)
    return tuple(map(tuple, turns.values()))


def blunders(asked, key, players):
    """How often a review finds the one planted blunder, and how much else it points at."""
    games = islice(games_with_a_blunder(GAMES[key], players, asked.seed), asked.games)
    reviews = [(turning_points(GAMES[key], played), planted) for played, planted in games]
    found = sum(planted in points for points, planted in reviews)
    first = sum(points[:1] == [planted] for points, planted in reviews)
    others = fmean(len({*points} - {planted}) for points, planted in reviews)
    return f"found {found}, as the worst turn {first}; {others:.1f} other turning points a game"


def agreement(asked, key, players):
    """How many of the first seat's turning points a review finds again with other guesses."""
    found = again = 0
    for record in records_of([mixed_deal(key, players, (), s) for s in _seeds(asked)], asked):
        played = moves_of(record)
        one, other = (set(turning_points(GAMES[key], played, luck)) for luck in ("", "other"))
        found, again = found + len(one) + len(other), again + 2 * len(one & other)
    return f"{again} of {found} turning points are in both reviews"


def _one_among(level, own, players):
    return (level if seat == own else Level.COMPUTER for seat in range(players))


def _self_play(asked, key, players, **options):
    levels = (asked.level,) * players
    return [Deal(key, levels, str(seed), tuple(options.items())) for seed in _seeds(asked)]


def _seeds(asked):
    return range(asked.seed, asked.seed + asked.games)


def _win(result, seat):
    return (seat in result.winners) / len(result.winners)


def _lead(result, seat):
    scores = list(result.scores)
    return scores.pop(seat) - fmean(scores)


def _mean(values):
    return f"{fmean(values):.1f} ± {1.96 * stdev(values) / len(values) ** 0.5:.1f}"


def _share(wins):
    low, high = wilson(fmean(wins), len(wins))
    return f"{fmean(wins):.1%} ({low:.0%}–{high:.0%})"


FIGURES = {
    figure.__name__: figure
    for figure in (strength, teams, seats, grades, rote, blunders, agreement)
}


def _tables(figure):
    if figure is teams:
        return [("botanical", 4)]
    if figure is rote:
        return [("after-the-flood", 3)]
    if figure is grades:
        return [("botanical", players) for players in GAMES["botanical"].player_counts]
    return [(key, players) for key in GAMES for players in GAMES[key].player_counts if players > 1]


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=FIGURES)
    add_arguments(parser)
    parser.add_argument("--players", type=int, help="by default, each number that a game allows")
    parser.add_argument("--level", choices=list(map(str, Level)), default="expert")
    parser.add_argument("--games", type=int, default=120)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    asked = parser.parse_args(arguments)
    figure = FIGURES[asked.figure]
    for key, players in _tables(figure):
        if asked.game in (None, key) and asked.players in (None, players):
            said = figure(asked, key, players)
            print(f"{key} at {players}, {asked.games} games: {said}", flush=True)


if __name__ == "__main__":
    main()
