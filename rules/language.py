"""A language, and the one that is being read at the moment."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from gettext import NullTranslations
from typing import TypeVar

from babel import Locale

T = TypeVar("T")


@dataclass(frozen=True)
class Language:
    code: str
    catalogue: NullTranslations = field(default_factory=NullTranslations, compare=False)

    @property
    def locale(self) -> Locale:
        """Its way of writing lists, lengths and numbers."""
        return _locale(self.code)


ENGLISH = Language("en")

_CURRENT = ContextVar("language", default=ENGLISH)


def current() -> Language:
    return _CURRENT.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Inside this, `str(text)` is in that language. Outside any, it is English."""
    token = _CURRENT.set(language)
    try:
        yield
    finally:
        _CURRENT.reset(token)


def speak(language: Language) -> None:
    """For the rest of this task, which serves one reader."""
    _CURRENT.set(language)


def spoken_in(language: Language, work: Callable[[], T]) -> T:
    """For a call in another process."""
    with speaking(language):
        return work()


@cache
def _locale(code: str) -> Locale:
    return Locale.parse("en_GB" if code == "en" else code)
