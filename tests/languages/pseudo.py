"""A made-up language, accented and 40% longer, in which any bare English stands out."""

import re
from gettext import NullTranslations
from math import ceil
from string import ascii_letters

from rules.language import Language

_ACCENTED = str.maketrans(ascii_letters, "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ")
# Placeholders, notation, commands and Discord's own markup are the same in every language.
_KEPT = re.compile(
    r"(\{[^{}]*\}|\$\{?\w+\}?|`[^`]*`|<[^<>]*>|https?://\S+|(?<!\w)/[a-z]+(?: [a-z]+)?)"
)


def accented(message):
    def longer(word):
        return word[0].translate(_ACCENTED) + "ï" * ceil(0.4 * len(word[0]) - 0.5)

    parts = _KEPT.split(message)
    return "".join(p if i % 2 else re.sub("[A-Za-z]+", longer, p) for i, p in enumerate(parts))


class Accents(NullTranslations):
    def gettext(self, message):
        return accented(message)

    def pgettext(self, context, message):
        return accented(message)

    def ngettext(self, one, several, count):
        return accented(one if count == 1 else several)


# It borrows Greek's lists and lengths, which have no Latin letters either.
PSEUDO = Language("el", Accents())


def bare_english(text, allowed=()):
    """The words of three letters or more that went through no catalogue."""
    for name in sorted(allowed, key=len, reverse=True):
        text = text.replace(name, " ")
    return re.findall(r"(?<![^\W\d])[A-Za-z]{3,}(?![^\W\d])", _KEPT.sub(" ", text))
