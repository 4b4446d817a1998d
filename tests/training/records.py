"""Simulated games, kept on disk as they end, so that a long run can be stopped and taken up."""

import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import msgspec

from rules import GAMES
from rules.simulation import play_out


class Deal(msgspec.Struct, frozen=True):
    key: str
    levels: tuple[str, ...]  # by seat
    seed: str
    options: tuple[tuple[str, str], ...] = ()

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


def add_arguments(parser):
    parser.add_argument("--game", choices=GAMES, help="by default, each in turn")
    parser.add_argument("--cores", type=int, help="by default, all")
    parser.add_argument("--keep", type=Path, help="a file of games to add to, and not play again")


def timed_game(deal):
    record, state = Record(deal, []), deal.start()
    mover, turn, began = state.active, state.turn, time.process_time()
    for move in play_out(GAMES[deal.key], state, deal.levels):
        record.moves.append(move)
        if state.turn != turn:
            record.turns.append((mover, round(time.process_time() - began, 4)))
            mover, turn, began = state.active, state.turn, time.process_time()
    return record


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
