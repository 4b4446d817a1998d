"""The notation of moves, however shortened, and the other names that are as exact."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import pairwise

from rules.contract import BaseState, Choice, Seat, UnreadableMove
from rules.game import AnyGame
from rules.phrases import Words, spelt_out, telling_words, unaccented, words_of
from rules.reading import guess_ahead
from rules.sets.editions import words_in
from rules.text import tr

CONFIRM, UNDO = "confirm", "undo"

_ARTICLES = ("a", "an")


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


def exact_fits(
    game: AnyGame, state: BaseState, step: str, choices: Sequence[Choice]
) -> list[Choice]:
    """The choices that `step` is notation for, or else another name of."""
    if fits := best_fits(game, step, choices, words_in(state.edition)):
        return fits
    move = game.typing.synonyms(state).get(" ".join(_words(step)))
    return [choice for choice in choices if choice.move == move]


def order_notation(game: AnyGame, state: BaseState, seat: Seat, part: str) -> list[str]:
    """A part of a line for a seat's later turn: itself if it is exact, or else a guess at it."""
    steps, book = split_steps(game, part), _phrasebook(game, state, part)
    if not book:
        if not all(spelt_out(step.split()[0], game.verbs) for step in steps):
            example = next(iter(game.verbs.values()))
            reason = tr("Begin each step of an order with its verb.")
            raise UnreadableMove.because(reason, [Choice(example, example.capitalize())])
        return [part]
    every_step = [Choice(move, move) for move in book]

    def is_exact(step: str) -> bool:
        # In `draw large plant`, the last word is no step of its own.
        stray_verb = step != part and step in game.verbs and step not in book
        return not stray_verb and bool(exact_fits(game, state, step, every_step))

    if is_exact(part) or all(map(is_exact, steps)):
        return [part]
    return guess_ahead(
        game, telling_words(part, game.verbs), book, game.typing.at_hand(state, seat)
    )


def order_completions(game: AnyGame, state: BaseState, seat: Seat, step: str) -> list[str]:
    """The steps that a half-typed one may become at a later turn, the likeliest first."""
    book = _phrasebook(game, state, step) or dict.fromkeys(game.verbs.values(), "")
    moves = dict.fromkeys([*game.typing.at_hand(state, seat), *book])
    fits = completions(game, step, [Choice(move, book.get(move, "")) for move in moves])
    return [choice.move for choice in fits]


def _phrasebook(game: AnyGame, state: BaseState, text: str) -> Mapping[str, str]:
    """With every number and code that the text may hold, however it is spaced."""
    atoms = _atoms(text)
    words = [*words_of(text), *atoms, *map("".join, pairwise(atoms))]
    unjoined = [word.removeprefix(verb) for word in words for verb in game.verbs]
    return game.phrasebook(state, list(dict.fromkeys([*words, *unjoined])))


def best_fits(
    game: AnyGame, step: str, choices: Sequence[Choice], names: Collection[str] = ()
) -> list[Choice]:
    """The choices that `step` is notation for, by the strictest test that any of them passes.

    A word among `names` is never short for another.
    """
    # A variant, such as `take caravaneer palm`, never takes `take p` from `take palace`.
    moves = {choice.move for choice in choices}
    plain = [choice for choice in choices if choice.move.rpartition(" ")[0] not in moves]
    fits = _fits(game, step, plain, names)
    return fits if fits or len(plain) == len(choices) else _fits(game, step, choices, names)


def _fits(
    game: AnyGame, step: str, choices: Sequence[Choice], names: Collection[str]
) -> list[Choice]:
    whole = {*game.verbs, *game.typing.whole_words, *names}
    if not set(_ARTICLES).isdisjoint(_words(step)[1:-1]):
        whole.update(_ARTICLES)  # `plant a rose` does not pick the autumn one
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
    return re.findall(r"[^\W_]+", unaccented(text))


def _atoms(text: str) -> Words:
    return re.findall(r"[^\W\d_]+|\d+", unaccented(text))


def _squeezed(text: str) -> str:
    """Without its spaces, except between numbers: `1 2` is not `12`."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(_words(text)))


def _within(typed: Words, move: Words, fits: Callable[[str, str], bool]) -> bool:
    """Whether the typed words are found in the move in order, with any others left out."""
    words = iter(move)
    return all(any(fits(word, part) for word in words) for part in typed)
