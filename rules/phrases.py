"""Matching ordinary English against a step: its words in any order, with small words and plurals.

A word that tells one step from another, such as a good or a place, is never passed over. It is
part of the move, or it stands beside the same word as in the step's title or one of its phrases,
or else it is left for the next step. So `buy wood for grain` is a purchase and then its price.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from rules.contract import Choice

Words = list[str]

MOST_REPEATS = 20  # of a step with a count, as in `bid 3 grain`
MOST_SLIPS = 3  # misspelt words that are worth looking up

ARTICLES = frozenset({"a", "an", "the"})
SMALL_WORDS = ARTICLES | {
    *("i", "me", "my", "we", "our", "your", "their", "it", "its", "this", "that", "some"),
    *("to", "at", "in", "on", "into", "onto", "from", "of", "for", "with", "by", "using", "and"),
    *("now", "please", "just", "also", "again", "more", "another", "will", "want", "would", "like"),
}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_FIGURES = {word: str(number) for number, word in enumerate(_NUMBERS, start=1)}


def words_of(text: str) -> Words:
    plain = re.sub(r"['’](s|ll|d)\b", "", unicodedata.normalize("NFKC", text).casefold())
    return [_FIGURES.get(word, word) for word in re.findall(r"[^\W_]+", plain)]


def is_number(word: str) -> bool:
    """Whether a word is a count that a game might have to answer for."""
    return re.fullmatch(r"0|[1-9][0-9]{0,3}", word) is not None


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """What `army` and `armies` have in common, or `trade`, `trades` and `trading`."""
    if len(word) <= 3 or not word.isalpha():
        return word
    word = re.sub(r"(?<=..)ies$", "y", word)
    word = re.sub(r"(?<=..)([dpt])\1ing$", r"\1", word)
    return re.sub(r"(?<=...)(ing|ed|es|e|(?<![isu])s)$", "", word)


class Wording(NamedTuple):
    """All that one step may be called, as stems."""

    move: str
    own: tuple[str, ...]  # the words of the move, whole
    title: frozenset[str]  # its label up to the colon, without small words
    names: frozenset[str]  # the title, and the words of its phrases
    asides: frozenset[str]  # the rest of its label and detail
    pairs: frozenset[tuple[str, str]]  # neighbours in the title or a phrase
    amounts: frozenset[tuple[str, str]]  # neighbours in any of those, for the sake of numbers


@lru_cache(maxsize=4096)
def wording(move: str, phrases: str, label: str = "", detail: str = "") -> Wording:
    def stems(text: str) -> frozenset[str]:
        return frozenset(stem(word) for word in words_of(text) if word not in SMALL_WORDS)

    def neighbours(text: str) -> frozenset[tuple[str, str]]:
        pairs: set[tuple[str, str]] = set()
        for clause in re.split(r"[:;,.]", text):
            words = [stem(word) for word in words_of(clause) if word not in ARTICLES]
            pairs.update(pairwise(words), pairwise(word for word in words if word != "1"))
        return frozenset(pairs)

    name, _, facts = label.partition(":")
    title, pairs = stems(name), neighbours(f"{phrases};{name}")
    if "1" not in move.split():
        title -= {"1"}  # `bid grain` is all of "Bid 1 grain"
    names, asides = title | stems(phrases), stems(f"{label} {detail}")
    amounts = pairs | neighbours(f"{facts};{detail}")
    return Wording(move, tuple(move.split()), title, names, asides, pairs, amounts)


class Fit(NamedTuple):
    """How well a step explains the first of some words. Better fits compare higher."""

    length: int
    titled: bool  # its whole title was said
    complete: bool  # so was every word of its move after the verb
    verb_said: bool
    verb_leads: bool  # before any other word that matters
    times: int


class Vocabulary:
    """The steps that can be named in one position, legal or not."""

    def __init__(
        self, verbs: Collection[str], choices: Sequence[Choice], phrasebook: Mapping[str, str]
    ) -> None:
        self.steps = {move: wording(move, phrases) for move, phrases in phrasebook.items()}
        for choice in choices:
            phrases = phrasebook.get(choice.move, "")
            self.steps[choice.move] = wording(choice.move, phrases, choice.label, choice.detail)
        steps = self.steps.values()
        self._verbs = {stem(verb) for verb in verbs}
        self._telling = {stem(word) for step in steps for word in step.own[1:]}
        self._telling |= SMALL_WORDS.intersection(verbs)
        self._spellings = sorted({*verbs, *(word for step in steps for word in step.own)})
        self._names = {name for step in steps for name in step.names}
        self._known = {*SMALL_WORDS, *self._verbs, *self._telling, *self._names}
        self._known.update(*(step.asides for step in steps))

    def knows(self, word: str) -> bool:
        if word in SMALL_WORDS or stem(word) in self._known or is_number(word):
            return True
        return any(self._shortens(word, whole) for whole in (*self._spellings, *self._names))

    def unknown(self, words: Words) -> Words:
        return [word for word in words if not self.knows(word)]

    def respelt(self, words: Words) -> Words:
        """With the first unknown words changed to the known ones most like them, or left out."""
        slips = self.unknown(words)[:MOST_SLIPS]
        mends = {slip: get_close_matches(slip, self._spellings, 1, 0.7) for slip in slips}
        return [mended for word in words for mended in mends.get(word, [word])]

    def best(self, words: Words, moves: Iterable[str]) -> tuple[Fit | None, list[str]]:
        """The best fit among these moves, and all that have it."""
        fits = {move: fit for move in moves if (fit := self._fit(self.steps[move], words))}
        best = max(fits.values(), default=None)
        return best, [move for move, fit in fits.items() if fit == best]

    def _fit(self, step: Wording, words: Words) -> Fit | None:
        unsaid, heard = list(step.own), set[str]()
        before, length, times, named, verb_leads = "", 0, 1, False, False
        for place, word in enumerate(words):
            root, after = stem(word), _following(words, place)
            if word in ("a", "an") and "1" in unsaid and ("1", stem(after)) in step.pairs:
                word = root = "1"  # `send a worker`
            in_phrase = not step.pairs.isdisjoint({(before, root), (root, stem(after))})
            may_say = step.title if _complete(step, unsaid) else step.names
            if own := self._among(word, unsaid):
                unsaid.remove(own)
                root = stem(own)
                verb_leads |= own == step.own[0] and SMALL_WORDS.issuperset(words[:place])
            elif is_number(word):
                if ((word, stem(after)) if after else (before, word)) not in step.amounts:
                    if not self._counts(word, after, step, unsaid):
                        break
                    times = int(word)
            elif root in self._telling:
                repeated = word not in SMALL_WORDS and self._among(word, step.own)
                if not in_phrase or (repeated and (before, root) not in step.pairs):
                    break
            elif root in self._verbs and (root in heard or not (in_phrase or root in may_say)):
                break  # it begins the next step
            elif root in step.names or (len(word) > 2 and self._among(word, step.names)):
                named = True
            elif word not in SMALL_WORDS and root not in step.asides:
                break
            heard.add(root)
            before, length = before if word in ARTICLES else root, place + 1
        verb_said = step.own[0] not in unsaid
        complete = _complete(step, unsaid)
        # Half a name is enough only at the end, where it cannot be the start of something else.
        half_named = len(unsaid) < len(step.own) and length == len(words)
        by_name = complete and not all(map(is_number, step.own[1:]))
        if not (verb_said or named or by_name or half_named):
            return None
        titled = bool(step.title) and step.title <= heard
        return Fit(length, titled, complete, verb_said, verb_leads, times)

    def _counts(self, number: str, noun: str, step: Wording, unsaid: Words) -> bool:
        """Whether a number says how often a step is taken."""
        if any(map(is_number, step.own)) or not 1 <= int(number) <= MOST_REPEATS:
            return False
        return self._among(noun, unsaid) not in (None, step.own[0])

    def _among(self, typed: str, words: Iterable[str]) -> str | None:
        root = stem(typed)
        return next((w for w in words if stem(w) == root or self._shortens(typed, w)), None)

    def _shortens(self, typed: str, word: str) -> bool:
        """No word with a meaning of its own is short for another, and no code is shortened."""
        if not typed or not word.startswith(typed):
            return False
        return word.isalpha() and typed not in SMALL_WORDS and stem(typed) not in self._known


def _complete(step: Wording, unsaid: Words) -> bool:
    return unsaid in ([], [step.own[0]]) and len(unsaid) < len(step.own)


def _following(words: Words, place: int) -> str:
    """The next word that is no article, if one comes soon."""
    return next((word for word in words[place + 1 : place + 3] if word not in ARTICLES), "")


def nearest(move: str, choices: Sequence[Choice]) -> list[Choice]:
    """The choices most like a refused move, best first: only those with its verb, if any has."""
    verb, *rest = move.split() or [""]

    def likeness(choice: Choice) -> tuple[int, int]:
        shared = set(rest).intersection(choice.move.split()[1:])
        same_start = takewhile(
            lambda pair: pair[0] == pair[1], zip(move, choice.move, strict=False)
        )
        return len(shared), len(list(same_start)) if alike else 0

    alike = [choice for choice in choices if choice.move.split()[0] == verb]
    return sorted(alike or choices, key=likeness, reverse=True)
