"""From the bytes of a file to its tables, however an editor saved it."""

import re
import tomllib
import unicodedata
from typing import Any

from rules.phrases import unaccented
from rules.sets.editions import LARGEST
from rules.sets.limits import Mistake, quoted
from rules.text import Text, Wording, lines, sentences, tr

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_MOST_DOTS = 100  # in a line. The parser's work grows with the square of a key's parts
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")
_PLAIN_MARKS = str.maketrans(
    dict.fromkeys("“”„«»", '"') | dict.fromkeys("‘’‚", "'") | dict.fromkeys("‐‑–−", "-")
) | dict.fromkeys(map(ord, "\ufeff\u200b\u00ad"), "")
_STRING_OR_COMMENT = re.compile(r"""("[^"]*"|'[^']*'|#.*)""")


class BadSet(ValueError):
    """A file that is no playable set, with every reason that was found."""

    def __init__(self, *mistakes: Mistake) -> None:
        super().__init__(*mistakes)
        self.mistakes = mistakes

    def __str__(self) -> str:
        return str(lines(*map(Mistake.worded, self.mistakes)))

    @classmethod
    def because(cls, *reasons: Wording) -> "BadSet":
        return cls(Mistake((), sentences(*reasons)))


def require_small(size: int) -> None:
    if size > LARGEST:
        raise BadSet.because(tr("A set's file can be at most {size} KB.", size=LARGEST // 2**10))


def decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes  # megabytes that a running bot seldom needs

    require_small(len(data))
    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False)
    if data.startswith(_DOCUMENTS) or (text := found.best()) is None or "\0" in str(text):
        raise BadSet.because(tr("This is not a text file. Save it as plain text, in UTF-8."))
    return str(text)


def parsed(text: str) -> dict[str, Any]:
    written = unicodedata.normalize("NFKC", text).translate(_PLAIN_MARKS).splitlines()
    try:
        return tomllib.loads("\n".join(map(_regular, written)))
    except (ValueError, RecursionError) as error:
        found = re.search(r"line (\d+)", str(error))
        number = min(int(found[1]), len(written)) if found else len(written)
        reason = tr(
            "I can't read line {number}: {line}.", number=number, line=_shown(written, number)
        )
        raise BadSet.because(reason, _likely_fix(str(error))) from None


def _regular(line: str) -> str:
    """Outside its quotes: in lower case, with `needs path` as one key."""
    pieces = _STRING_OR_COMMENT.split(line)
    pieces[::2] = [
        re.sub(r"(?<=[a-z])[ \t]+(?=[a-z])", "_", unaccented(piece)) for piece in pieces[::2]
    ]
    if "".join(pieces[::2]).count(".") > _MOST_DOTS:
        return "="  # which the parser refuses, by its line
    return "".join(pieces)


def _shown(written: list[str], number: int) -> str:
    """The line's longest part without braces, since a quote cannot hold them."""
    return quoted(max(re.split("[{}]", written[number - 1]), key=len))


def _likely_fix(complaint: str) -> Text:
    if re.search("twice|overwrite|Duplicate|redefine", complaint):
        return tr("A table or a key is written twice. Remove one.")
    if "Invalid value" in complaint:
        return tr("A word needs double quotes around it, and a list needs a bracket at its end.")
    return tr("A comma, a bracket or a quote may be missing here, or in the line before.")
