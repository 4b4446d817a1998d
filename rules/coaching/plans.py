"""Positions to try moves in, and turns planned there. All of it is made from one seat's view."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple

import msgspec
from msgspec import Struct

from rules.computer import rng_for
from rules.contract import BaseView, IllegalMove, Seat
from rules.game import Game, S, V, clone
from rules.text import Text, tr, trn

GUESSES = 6  # that a planned turn must hold under


class Proviso(Struct, frozen=True, omit_defaults=True):
    """What a planned turn asks for, besides being legal."""

    position: str | None = None  # the digest of the view that it was planned for
    points: int | None = None  # the least that it must score


class SureTurn(NamedTuple):
    moves: list[str]
    points: int


def made_up(game: Game[S, V], view: V, guess: int = 0) -> S:
    """A position that looks like the view. Each `guess` has other secrets and other luck."""
    imagined = game.strategy.imagine(view, rng_for(view, f"plan {guess}"))
    return game.load(game.dump(imagined))  # without whatever a strategy notes in its own states


def holds_secrets(game: Game[S, V], view: V, seat: Seat) -> bool:
    """Whether a seat can see something that the view does not show."""
    first, *others = (game.view(made_up(game, view, guess), seat) for guess in range(GUESSES))
    return any(other != first for other in others)


def supposing(game: Game[S, V], state: S, viewer: Seat, moves: Sequence[str]) -> S:
    """A made-up position in which a rival holds what these moves need, as far as they could."""
    if state.active is None or not (game.hands and game.hands.is_secret(state, viewer)):
        return state
    game.hands.suppose(state := clone(state), viewer, moves)
    return state


def holding_everything(game: Game[S, V], state: S, viewer: Seat) -> S | None:
    """For reading which cards a line names: a rival whose hand is hidden has the whole deck."""
    if not (game.hands and game.hands.is_secret(state, viewer)):
        return None
    state = clone(state)
    game.hands.hand(state, state.mover)[:] = game.hands.deck(state)
    return state


def cannot_hold(game: Game[S, V], state: S, viewer: Seat, moves: Sequence[str]) -> str | None:
    """The first move whose card the viewer can tell is not in the mover's hand."""
    return game.hands.suppose(clone(state), viewer, moves) if game.hands else None


def digest(view: BaseView) -> str:
    plain = msgspec.to_builtins(view, str_keys=True)
    return blake2b(msgspec.json.encode(plain, order="sorted"), digest_size=12).hexdigest()


def sure_part(game: Game[S, V], view: V, moves: Sequence[str]) -> SureTurn:
    """As much of the active seat's turn as is legal under every guess, and the least it scores."""
    trials = [_gains(game, made_up(game, view, guess), moves) for guess in range(GUESSES)]
    length = min(map(len, trials)) - 1
    return SureTurn(list(moves[:length]), min(gains[length] for gains in trials))


def unmet(game: Game[S, V], view: V, moves: Sequence[str], proviso: Proviso) -> Text | None:
    """Why a planned turn is not to be played now. The real luck is never tried."""
    if proviso.position not in (None, digest(view)):
        return tr("The position is not the one that you planned for.")
    sure = sure_part(game, view, moves)
    if len(sure.moves) < len(moves):
        return tr("The step `{move}` may no longer be allowed.", move=moves[len(sure.moves)])
    if proviso.points is not None and sure.points < proviso.points:
        return trn(
            "It would now score {count} point, not {planned}.",
            "It would now score {count} points, not {planned}.",
            sure.points,
            planned=proviso.points,
        )
    return None


def _gains(game: Game[S, V], state: S, moves: Sequence[str]) -> list[int]:
    """The mover's points so far in this turn: at its start, and after each move that is legal."""
    seat, turn = state.mover, state.turn
    before, gains = state.scores[seat], [0]
    for move in moves:
        try:
            game.apply(state, move)
        except IllegalMove:
            break
        gains.append(state.scores[seat] - before)
        if state.turn != turn:
            break
    return gains
