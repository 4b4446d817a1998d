"""What the pictures of a middling turn cost: a panel for each press but Confirm, and a post."""

import random
import sys
import time
from collections import Counter
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import pairwise
from statistics import mean

from render import ARTISTS
from render.artist import Scene
from rules import GAMES
from rules.game import clone
from rules.simulation import play_out
from tests.benchmarks.games import MOST_PRESSES
from tests.benchmarks.report import cpu_seconds, report
from tests.render.test_every_artist import panel_scenes
from tests.tables import NAMES, Table


@cache
def whole_board():
    table = Table("taj-mahal", 5)
    states = table.positions()
    view = table.game.view(states[len(states) // 2], None)
    return ARTISTS[table.key].board(Scene(view, NAMES)).image


def default_save(repeats=15):
    image = whole_board()
    return cpu_seconds(lambda: image.save(BytesIO(), "PNG"), repeats)


def turns(table):
    """For each turn of a game between computers, the scenes of its panels and that of its post."""
    game, state = table.game, table.setup(1)
    states = [clone(state)]
    states += [clone(state) for _ in play_out(game, state, ["computer"] * table.players)]
    start, panels = states[0], []
    for state, following in pairwise(states):
        if not game.forced(state):
            before = game.view(start, state.active)
            panels += [replace(s, before=before) for s in panel_scenes(table, state, NAMES)]
        if following.turn != state.turn:
            now, before = game.view(following, None), game.view(start, None)
            yield panels, Scene(now, NAMES[: table.players], before)
            start, panels = following, []


def cost(scenes, pictures_of):
    """Seconds and bytes for one message, edited to show each scene in turn."""
    start, sent, showing = time.process_time(), 0, {}
    for scene in scenes:
        wanted = {picture.key(scene): picture for picture in pictures_of(scene)}
        for key, picture in wanted.items():
            picture.alt(scene)
            if key not in showing:
                sent += len(picture(scene).encoded()[1])
        showing = wanted
    return time.process_time() - start, sent


def costs(played):
    """For each game, the seconds and bytes of its panels and of its posts, and how many of each.

    Also the default save, timed among them because the machine's speed drifts.
    """
    totals, saves = {key: Counter() for key, _, _ in played}, []
    for number, (key, panels, post) in enumerate(played):
        if number % 5 == 0:
            saves.append(default_save(repeats=1))
        artist, total = ARTISTS[key], totals[key]
        for kind, scenes, pictures_of in (
            ("panel", panels, artist.panel_pictures),
            ("post", [post], lambda _, artist=artist: artist.post_pictures()),
        ):
            seconds, sent = cost(scenes, pictures_of)
            total.update({(kind, "seconds"): seconds, (kind, "bytes"): sent, kind: len(scenes)})
    return totals, mean(saves)


def main(keys=()):
    # In no order, as on a busy server, so that the games compete for the caches.
    tables = [Table(key, GAMES[key].player_counts[-1]) for key in keys or GAMES]
    played = [(table.key, *turn) for table in tables for turn in turns(table)]
    random.Random(1).shuffle(played)
    costs(played)
    totals, yardstick = costs(played)
    for table in tables:
        total, name = totals[table.key], f"{table.game.title}: a turn's pictures"
        presses, _ = MOST_PRESSES[table.key]
        seconds, sent = (
            (presses - 1) * total["panel", what] / total["panel"]
            + total["post", what] / total["post"]
            for what in ("seconds", "bytes")
        )
        note = f"{seconds * 1000:.0f} and {yardstick * 1000:.0f} ms"
        report(f"{name} / default save", seconds / yardstick, "x", at_most=0.625, note=note)
        report(name, sent / 1000, " KB", at_most=450)


if __name__ == "__main__":
    main(sys.argv[1:])
