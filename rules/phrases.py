"""Matching ordinary English against one step: the words of its move and its phrases, in any order.

Only small words are passed over. Any other word is part of the step, or ends it.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from rules.contract import Choice

Words = list[str]

MOST_SLIPS = 3  # misspelt words that are worth looking up

SMALL_WORDS = frozenset({
    *("a", "an", "the", "i", "me", "my", "we", "our", "your", "their", "it", "its", "this", "that"),
    *("to", "at", "in", "on", "into", "onto", "from", "of", "for", "with", "by", "using", "and"),
    *("some", "now", "please", "just", "also", "again", "more", "another", "will", "would"),
})  # fmt: skip
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_FIGURES = {word: str(number) for number, word in enumerate(_NUMBERS, start=1)}

LETTERS = "A-Za-zÀ-ÖØ-öø-ķĹ-ľŁ-ňŌ-ž"  # those that a name in a club's set may have
_BASE_LETTERS = str.maketrans(
    {code: unicodedata.normalize("NFKD", chr(code))[0] for code in range(0xC0, 0x180)}
) | str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th", "ĳ": "ij"} | dict(zip("ðđħıłøŧ", "ddhilot", strict=True))
)


def unaccented(text: str) -> str:
    """In lower case."""
    return text.replace("İ", "I").casefold().translate(_BASE_LETTERS)


@lru_cache(maxsize=1024)
def typed_form(name: str) -> str:
    """A name as it stands in a move: `St. John's` is `st johns`."""
    return " ".join(re.findall(r"[^\W_]+", unaccented(name).replace("'", "")))


def words_of(text: str) -> Words:
    text = unaccented(unicodedata.normalize("NFKC", text))
    plain = re.sub(r"['’](s|ll|d)\b|\b(want|like) to\b", "", text)
    return [_FIGURES.get(word, word) for word in re.findall(r"[^\W_]+", plain)]


def telling_words(text: str, verbs: Collection[str]) -> Words:
    """Without the small words, except those that are verbs of the game."""
    return [word for word in words_of(text) if word in verbs or word not in SMALL_WORDS]


def spelt_out(word: str | None, names: Iterable[str]) -> str | None:
    """The one name that `word` is or begins, so that a refusal can follow an abbreviation."""
    fits = {name for name in names if word and name.startswith(word)}
    return word if word in fits else fits.pop() if len(fits) == 1 else None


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


class Fit(NamedTuple):
    """How a step explains the first of some words."""

    length: int
    complete: bool  # every word of its move after the verb was said
    verb_said: bool
    called: bool  # by its verb or a phrase, and not by its details alone
    times: int  # as in `bid 3 grain`


class Vocabulary:
    """The steps that can be named in one position, legal or not."""

    def __init__(self, verbs: Collection[str], phrasebook: Mapping[str, str]) -> None:
        kept = SMALL_WORDS.intersection(verbs)
        self._phrases = {move: _phrases(text, kept) for move, text in phrasebook.items()}
        self._spellings = sorted({*verbs, *" ".join(phrasebook).split()})
        self._known = {stem(word) for word in self._spellings}
        self._known.update(*(phrase for each in set(self._phrases.values()) for phrase in each))

    def unknown(self, words: Words) -> Words:
        return [
            word
            for word in words
            if not (is_number(word) or stem(word) in self._known)
            and not self._among(word, self._spellings)
        ]

    def respelt(self, words: Words) -> Words:
        """With the first unknown words changed to the known ones most like them, or left out."""
        slips = self.unknown(words)[:MOST_SLIPS]
        mends = {slip: get_close_matches(slip, self._spellings, 1, 0.7) for slip in slips}
        return [mended for word in words for mended in mends.get(word, [word])]

    def fits(self, words: Words) -> dict[str, Fit]:
        """Each step that the first of these words name."""
        stems = tuple(map(stem, words))
        return {move: fit for move in self._phrases if (fit := self._fit(move, words, stems))}

    def _fit(self, move: str, words: Words, stems: tuple[str, ...]) -> Fit | None:
        verb, *details = unsaid = move.split()
        phrases, length, times, by_phrase = list(self._phrases[move]), 0, 1, False
        while length < len(words):
            own = self._among(words[length], unsaid)
            phrase = next((p for p in phrases if stems[length : length + len(p)] == p), ())
            if own and len(phrase) <= 1:
                used = [own]
            elif phrase:
                used = [word for word in unsaid if word.isalpha() and stem(word) in phrase]
                phrases.remove(phrase)
                by_phrase = True
            elif self._counts(words[length : length + 2], details, unsaid):
                used, times = [], int(words[length])
            else:
                break
            for word in used:  # said again, it would begin another step
                unsaid.remove(word)
                phrases = [p for p in phrases if is_number(word) or stem(word) not in p]
            length += len(phrase) or 1
        said = [word for word in details if word not in unsaid]
        called = verb not in unsaid or by_phrase
        # A number alone names nothing. Nor does a verb, if other words stand where its details go.
        named = called and (not details or length > 1 or length == len(words))
        if not named and all(map(is_number, said)):
            return None
        return Fit(length, unsaid in ([], [verb]), verb not in unsaid, called, times)

    def _counts(self, pair: Words, details: Words, unsaid: Words) -> bool:
        """Whether these are a number and a thing, for a step that is taken once for each."""
        if len(pair) < 2 or not is_number(pair[0]) or pair[0] == "0":
            return False
        return self._among(pair[1], unsaid) in details and not any(map(is_number, details))

    def _among(self, typed: str, words: Sequence[str]) -> str | None:
        """No word with a meaning of its own is short for another, and no code is shortened."""
        if (root := stem(typed)) in self._known:
            return next((word for word in words if stem(word) == root), None)
        return next((word for word in words if word.isalpha() and word.startswith(typed)), None)


@lru_cache(maxsize=4096)
def _phrases(text: str, verbs: frozenset[str]) -> tuple[tuple[str, ...], ...]:
    """As stems, the longest first."""
    phrases = (tuple(map(stem, telling_words(phrase, verbs))) for phrase in text.split(";"))
    return tuple(sorted(filter(None, phrases), key=len, reverse=True))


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
