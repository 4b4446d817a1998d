"""What hints and reviews cost the worker. A hint can wait behind one call of a review."""

from statistics import median

from rules import GAMES
from rules.coaching import advice, review
from rules.coaching.chart import scale_of
from rules.game import clone
from rules.levels import Level, next_moves
from tests.benchmarks.report import cpu_seconds, report

PLAYERS = 3
HINT_EVERY = 5  # moves


def moves_of(game):
    state = game.setup(PLAYERS, 1)
    while state.active is not None:
        before, moves = (
            clone(state),
            next_moves(Level.EASY, game, game.view(state, state.active), ""),
        )
        for move in moves:
            game.apply(state, move)
        yield before, moves, clone(state)


def timed(seconds, work, *arguments):
    made = []
    seconds.append(cpu_seconds(lambda: made.append(work(*arguments)), repeats=1))
    return made[0]


def main():
    for game in GAMES.values():
        played, hints, calls = list(moves_of(game)), [], []
        for before, _, _ in played[::HINT_EVERY]:
            timed(hints, advice.advise, game, game.view(before, before.active))
        quick_looks = [timed(calls, review.quick_look, game, *each, True) for each in played]
        scale = scale_of(game, played[0][0])
        for seat in range(PLAYERS):
            own = {n: quick_looks[n] for n, each in enumerate(played) if each[0].active == seat}
            for number in review.candidates(scale, own, PLAYERS):
                timed(calls, review.close_look, game, *played[number][:2])
        report(f"{game.title}: a hint", median(hints), " s", note=f"longest {max(hints):.1f} s")
        report(f"{game.title}: a review", sum(calls), " s", note=f"longest call {max(calls):.1f} s")


if __name__ == "__main__":
    main()
