"""What every reader does first: even out case, accents, dashes and numbers in words."""

import re
import unicodedata
from collections.abc import Container

from bot.times.unreadable import Unreadable
from rules.text import Text, sentences, tr

MOST_CHARACTERS = 100  # this is what bounds every reader's work

# These letters have no accent to take off.
_PLAIN = str.maketrans("łøđðı–—−‐", "loddi----", "`'‘’ʻ\"“”*")

_ONES = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_FIRSTS = "first second third fourth fifth sixth seventh eighth ninth"
_TENTHS = (
    "tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth "
    "nineteenth twentieth"
)
_ORDINALS = {word: n for n, word in enumerate(f"{_FIRSTS} {_TENTHS}".split(), 1)}
_ORDINALS["thirtieth"] = 30
_NUMBERS = {
    **{word: n for n, word in enumerate(f"zero {_ONES} {_TEENS}".split())},
    **{word: 10 * n for n, word in enumerate(_TENS.split(), 2)},
    **_ORDINALS,
}
_NUMBER = r"\b(?:({})[ -]?({})|({}))\b".format(
    *("|".join(words) for words in (_TENS.split(), f"{_ONES} {_FIRSTS}".split(), _NUMBERS))
)


def plain(text: str) -> str:
    text = " ".join(text.split())
    letters = unicodedata.normalize("NFKD", text.replace("½", " 1/2")).casefold()
    if len(letters) > MOST_CHARACTERS:
        raise Unreadable(
            tr("That is too long. I read up to {limit} characters.", limit=MOST_CHARACTERS), text
        )
    bare = "".join(
        str(unicodedata.decimal(letter, letter))
        for letter in letters
        if unicodedata.category(letter) not in ("Mn", "Cf")  # accents, and what is invisible
    )
    return " ".join(bare.translate(_PLAIN).split())


def in_figures(text: str) -> str:
    """Plain text, with `twenty-four` as `24` and `fifth` as `5th`."""

    def figure(found: re.Match[str]) -> str:
        words = [word for word in found.groups() if word]
        number = sum(_NUMBERS[word] for word in words)
        return f"{number}th" if words[-1] in _ORDINALS else str(number)

    return re.sub(_NUMBER, figure, plain(text))


def not_understood(text: str, known: Container[str], advice: Text, typed: str) -> Unreadable:
    """It names the first word that the reader does not know."""
    strange = next((word for word in re.findall(r"[^\W\d_]+", text) if word not in known), "")
    if strange:
        return Unreadable(sentences(tr("I can't read `{word}`.", word=strange), advice), typed)
    return Unreadable(sentences(tr("I can't read that."), advice), typed)
