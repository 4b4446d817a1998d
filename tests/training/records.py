"""Simulated games, kept on disk as they end, so that a long run can be stopped and taken up."""

import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

import msgspec

from rules import GAMES
from rules.chance import Chance
from rules.contract import IllegalMove
from rules.game import clone
from rules.levels import Level, whole_turn
from rules.search.turns import Planner
from rules.simulation import play_out

FIRST_SEED = 1_000_000  # none from here on is used for tuning
OPENINGS = 6  # of the best turns, among which a varied opening chooses by lot


class Deal(msgspec.Struct, frozen=True):
    key: str
    levels: tuple[str, ...]  # by seat
    seed: str
    options: tuple[tuple[str, str], ...] = ()
    opening: int = 0  # turns that are chosen by lot, before the levels take over
    script: tuple[tuple[str, ...], ...] = ()  # or turns that the first player repeats by rote

    def start(self):
        return GAMES[self.key].setup(len(self.levels), self.seed, dict(self.options))


class Record(msgspec.Struct):
    deal: Deal
    moves: list[str]
    turns: list[tuple[int, float]] = []  # whose each was, and its processor time in seconds

    def states(self):
        """The deal, and then the same object after each move."""
        yield (state := self.deal.start())
        for move in self.moves:
            GAMES[self.deal.key].perform(state, move.split())
            state.events.clear()
            yield state

    def result(self):
        *_, end = self.states()
        return GAMES[self.deal.key].outcome(end)


def mixed_deal(key, players, options, seed):
    """The levels are drawn by lot, and so are each seat's first turns: none, one or two.

    `expert` is slow and there are many games to play, so between rivals it has one seat at most.
    """
    lot = Chance(f"{key} {players} {options} {seed}")
    if ("mode", "cooperative") in options:
        levels = [lot.draw(list(Level)) for _ in range(players)]
    else:
        levels = [lot.draw([Level.EASY, Level.COMPUTER]) for _ in range(players)]
        if lot.below(2):
            levels[lot.below(players)] = Level.EXPERT
    return Deal(key, tuple(map(str, levels)), str(seed), options, players * lot.below(3))


def add_arguments(parser):
    parser.add_argument("--game", choices=GAMES, help="by default, each in turn")
    parser.add_argument("--cores", type=int, help="by default, all")
    parser.add_argument("--keep", type=Path, help="a file of games to add to, and not play again")


def timed_game(deal):
    state = deal.start()
    record = Record(deal, [*_opening(deal, state), *_by_rote(deal, state)])
    mover, turn, began = state.active, state.turn, time.process_time()
    for move in play_out(GAMES[deal.key], state, deal.levels):
        record.moves.append(move)
        if state.turn != turn:
            record.turns.append((mover, round(time.process_time() - began, 4)))
            mover, turn, began = state.active, state.turn, time.process_time()
    return record


def _opening(deal, state):
    game, lot = GAMES[deal.key], Chance(f"opening {deal.seed}")
    planner = Planner(game, state)
    while state.turn < deal.opening:
        moves = lot.draw(planner.turns(state)[:OPENINGS]).moves
        planner.play(state, moves)
        yield from moves


def _by_rote(deal, state):
    """A scripted turn that is not legal when its time comes is left out."""
    game, first = GAMES[deal.key], state.active
    for turn in deal.script:
        while state.active != first:
            moves = whole_turn(Level(deal.levels[state.active]), game, state)
            yield from _played(game, state, moves)
        with suppress(IllegalMove):
            _played(game, clone(state), turn)
            yield from _played(game, state, turn)


def _played(game, state, moves):
    for move in moves:
        game.apply(state, move)
    return moves


def kept(path):
    if path is None or not path.exists():
        return []
    return msgspec.json.Decoder(Record).decode_lines(path.read_bytes())


def records_of(deals, asked, play=timed_game):
    records = {record.deal: record for record in kept(asked.keep)}
    with ProcessPoolExecutor(asked.cores) as cores:
        for record in cores.map(play, [deal for deal in deals if deal not in records]):
            records[record.deal] = record
            if asked.keep:
                with asked.keep.open("ab") as file:
                    file.write(msgspec.json.encode(record) + b"\n")
    return [records[deal] for deal in deals]
