"""Reading typed moves: as the notation, however shortened, or else as ordinary English."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from rules.contract import BaseState, Choice
from rules.game import AnyGame
from rules.phrases import Words, words_of
from rules.reading import Reader

CONFIRM, UNDO = "confirm", "undo"


def split_parts(line: str) -> list[str]:
    """Cut a line at commas, semicolons and `then`, and round each `confirm` and `undo`."""
    line = unicodedata.normalize("NFKC", line).casefold()
    parts = re.split(rf"[,;\n]|\bthen\b|\b({CONFIRM}|{UNDO})\b", line)
    return [" ".join(part.split()) for part in parts if part and words_of(part)]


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
    choices = game.choices(state)
    if len(fits := best_fits(game, step, choices)) == 1:
        return fits[0]
    if not choices:
        raise game.refusal(state, [])
    return Reader(game, state, choices, words_of(step)).only_step()


def best_fits(game: AnyGame, step: str, choices: Sequence[Choice]) -> list[Choice]:
    """The choices that `step` is notation for, by the strictest test that any of them passes."""
    # A variant, such as `take caravaneer palm`, never takes `take p` from `take palace`.
    moves = {choice.move for choice in choices}
    plain = [choice for choice in choices if choice.move.rpartition(" ")[0] not in moves]
    fits = _fits(game, step, plain)
    return fits if fits or len(plain) == len(choices) else _fits(game, step, choices)


def _fits(game: AnyGame, step: str, choices: Sequence[Choice]) -> list[Choice]:
    whole = {*game.verbs, *game.whole_words}
    spellings = [_words(step), _atoms(step)]  # `h e2` is `h e 2`, but `7c` is one word

    def stands_for(word: str, typed: str) -> bool:
        # Neither a number nor a place's code is ever shortened: 1 must not come to mean 12.
        shortens = word.isalpha() and typed not in whole
        return word.startswith(typed) if shortens else word == typed

    def from_the_verb(move: Words) -> bool:
        return any(
            stands_for(move[0], typed[0]) and _within(typed[1:], move[1:], stands_for)
            for typed in spellings
        )

    tests: list[Callable[[Words], bool]] = [
        lambda move: _squeezed(" ".join(move)) == _squeezed(step),
        from_the_verb,
        lambda move: any(_within(typed, move, stands_for) for typed in spellings),
    ]
    moves = [(choice, _words(choice.move)) for choice in choices if spellings[0]]
    for test in tests:
        if fits := [choice for choice, move in moves if test(move)]:
            return fits
    return []


def completions(game: AnyGame, step: str, choices: Sequence[Choice]) -> list[Choice]:
    """The choices that a half-typed step may become, by their moves or their labels."""
    typed = _atoms(step)
    loose = (c for c in choices if _within(typed, _atoms(f"{c.move} {c.label}"), str.startswith))
    return list(dict.fromkeys([*best_fits(game, step, choices), *loose]))


def _words(text: str) -> Words:
    return re.findall(r"[^\W_]+", text.casefold())


def _atoms(text: str) -> Words:
    return re.findall(r"[^\W\d_]+|\d+", text.casefold())


def _squeezed(text: str) -> str:
    """Without its spaces, except between numbers: `1 2` is not `12`."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(_words(text)))


def _within(typed: Words, move: Words, fits: Callable[[str, str], bool]) -> bool:
    """Whether the typed words are found in the move in order, with any others left out."""
    words = iter(move)
    return all(any(fits(word, part) for word in words) for part in typed)
