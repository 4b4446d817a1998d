"""Reading typed moves, forgivingly. The legal choices are the only grammar there is."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from rules.contract import AmbiguousMove, BaseState, Choice
from rules.game import AnyGame
from rules.wording import listed, spelt_out

CONFIRM, UNDO = "confirm", "undo"

Atoms = list[str]


def split_steps(game: AnyGame, line: str) -> list[str]:
    """Cut a line into steps, at commas, semicolons, `then` and each verb."""
    verbs = {*game.verbs, CONFIRM, UNDO}
    steps: list[list[str]] = []
    for part in re.split(r"[,;\n]|\bthen\b", unicodedata.normalize("NFKC", line).casefold()):
        for place, word in enumerate(re.findall(r"[^\s`'\"“”.!]+", part)):
            if place == 0 or word in verbs:
                steps.append([])
            steps[-1].append(word)
    return [" ".join(words) for words in steps]


def read(game: AnyGame, state: BaseState, step: str) -> Choice:
    """The one legal choice that `step` means."""
    fits = best_fits(step, game.choices(state))
    if len(fits) == 1:
        return fits[0]
    if fits:
        some = [f"`{choice.move}`" for choice in fits[:5]]
        rest = [f"{len(fits) - 5} more"] if len(fits) > 5 else []
        raise AmbiguousMove(f"That could be {listed(some + rest, 'or')}. Type a little more.")
    verb, *rest = step.split() or [""]
    raise game.refusal(state, [spelt_out(verb, game.verbs) or verb, *rest])


def best_fits(step: str, choices: Sequence[Choice]) -> list[Choice]:
    """The choices that fit `step` by the strictest test that any of them passes."""
    typed = _atoms(step)
    moves = [(choice, _atoms(choice.move)) for choice in choices if typed]
    for test in _TESTS:
        if fits := [choice for choice, move in moves if test(typed, move)]:
            return fits
    return []


def completions(step: str, choices: Sequence[Choice]) -> list[Choice]:
    """The choices that a half-typed step may become, by their moves or their labels."""
    typed = _atoms(step)
    loose = (c for c in choices if _within(typed, _atoms(f"{c.move} {c.label}"), str.startswith))
    return list(dict.fromkeys([*best_fits(step, choices), *loose]))


def _atoms(text: str) -> Atoms:
    return re.findall(r"[^\W\d_]+|\d+", text.casefold())


def _shortens(word: str, typed: str) -> bool:
    # A number is never an abbreviation: 1 must not come to mean 12.
    return word == typed if typed.isdigit() else word.startswith(typed)


def _within(typed: Atoms, move: Atoms, fits: Callable[[str, str], bool]) -> bool:
    """Whether the typed words are found in the move in order, with any others left out."""
    words = iter(move)
    return all(any(fits(word, atom) for word in words) for atom in typed)


_TESTS: tuple[Callable[[Atoms, Atoms], bool], ...] = (
    lambda typed, move: typed == move,
    # Spacing is forgiven between letters, but `1 2` is not `12`.
    lambda typed, move: (
        "".join(typed) == "".join(move)
        and [*filter(str.isdigit, typed)] == [*filter(str.isdigit, move)]
    ),
    lambda typed, move: _shortens(move[0], typed[0]) and _within(typed[1:], move[1:], _shortens),
    lambda typed, move: _within(typed, move, _shortens),
)
