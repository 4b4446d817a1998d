"""What a match costs on a club's set, against the same match on the standard one.

The set is the exported file, unchanged, so both matches have the very same moves.
"""

import sys
from statistics import median

from bot.storage import snapshots
from render import ARTISTS
from render.artist import Scene
from rules import GAMES
from rules.game import clone
from rules.levels import Level, whole_turn
from rules.sets.editions import without_set
from rules.simulation import play_out
from tests.benchmarks.report import cpu_seconds, report
from tests.sets import CHANGEABLE, options
from tests.tables import NAMES

EVERY = 10  # turns, for the computer and the pictures
ROUNDS = 5


class Played:
    def __init__(self, game, chosen):
        self.game, state, turns = game, game.setup(3, 1, chosen), {}
        for _ in play_out(game, state, ["random"] * 3):
            turns.setdefault(state.turn, clone(state))
        self.states = list(turns.values())[:-1]
        self.own_copy = len(chosen.get("components", ""))

    def rules(self):
        for state in self.states:
            loaded = self.game.load(self.game.dump(state))
            self.game.take(loaded, self.game.choices(loaded)[0])

    def computer(self):
        for state in self.states[::EVERY]:
            whole_turn(Level.COMPUTER, self.game, clone(state))

    def pictures(self):
        for state in self.states[::EVERY]:
            scene = Scene(self.game.view(clone(state), None), NAMES[:3])
            for picture in ARTISTS[self.game.key].post_pictures():
                picture.key(scene)
                picture(scene)

    def processor(self):
        return self.rules(), self.computer(), self.pictures()

    def snapshots(self):
        stored = [without_set(self.game.dump(state)) for state in self.states]
        own = snapshots.packed(stored[0]) if self.own_copy else b""
        return self.own_copy + len(own) + sum(len(snapshots.packed(each, own)) for each in stored)


def main(keys=()):
    for key in keys or CHANGEABLE:
        game = GAMES[key]
        ours, theirs = Played(game, {}), Played(game, options(key))
        for played in (ours, theirs):
            played.processor()  # to draw the backdrops
        ratios = (
            cpu_seconds(theirs.processor, 1) / cpu_seconds(ours.processor, 1) for _ in range(ROUNDS)
        )
        report(f"{game.title}: processor, own set / standard", median(ratios), "x", at_most=1.25)
        disk = theirs.snapshots() / ours.snapshots()
        report(f"{game.title}: snapshots, own set / standard", disk, "x", at_most=1.25)


if __name__ == "__main__":
    main(sys.argv[1:])
