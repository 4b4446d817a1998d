"""A language, and the one that is being read at the moment."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from gettext import NullTranslations

from babel import Locale


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    locale: Locale  # its way of writing lists, lengths and numbers
    catalogue: NullTranslations = field(default_factory=NullTranslations)


ENGLISH = Language("en", Locale("en", "GB"))

_CURRENT = ContextVar("language", default=ENGLISH)


def current() -> Language:
    return _CURRENT.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Inside this, `str(text)` is in that language. Only a front end uses it."""
    token = _CURRENT.set(language)
    try:
        yield
    finally:
        _CURRENT.reset(token)
