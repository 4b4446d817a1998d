"""The languages that members can read: English, and one for each catalogue in `locales/`."""

import pickle
import re
from functools import cache, cached_property, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel import localedata

from rules.language import ENGLISH, Language

FOLDER = Path(__file__).parent / "locales"

# What a translation must leave as it is: values, the rules pages' facts, and slash commands.
_FIXED = re.compile(r"\{[^{}]*\}|\$\{?[a-z_]+\}?|(?<![^\s(*`])/[a-z]+\b")


@lru_cache(maxsize=2048)
def fits(translation: str, *english: str) -> bool:
    """Whether it has the placeholders of the English. A plural form may leave its count unsaid."""
    wanted, found = set(_FIXED.findall(" ".join(english))), set(_FIXED.findall(translation))
    return wanted - ({"{count}"} if len(english) > 1 else set()) <= found <= wanted


class Catalogue(NullTranslations):
    """An entry with the wrong placeholders is passed over for the English."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._of_games: NullTranslations | None = None  # those that are installed beside us

    @cached_property
    def _entries(self) -> GNUTranslations:
        """Read when first needed, which in a worker may be never."""
        entries = GNUTranslations(BytesIO(self._path.read_bytes()))
        if self._of_games:
            entries.add_fallback(self._of_games)
        return entries

    def add_fallback(self, fallback: NullTranslations) -> None:
        if self._of_games:
            self._of_games.add_fallback(fallback)
        else:
            self._of_games = fallback
        self.unload()

    def unload(self) -> None:
        vars(self).pop("_entries", None)

    def __reduce__(self) -> tuple[object, ...]:
        """A worker has its own copy."""
        return _catalogue, (self._path.stem,)

    def gettext(self, message: str) -> str:
        words = self._entries.gettext(message)
        return words if fits(words, message) else message

    def pgettext(self, context: str, message: str) -> str:
        words = self._entries.pgettext(context, message)
        return words if fits(words, message) else message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        words = self._entries.ngettext(msgid1, msgid2, n)
        return (
            words if fits(words, msgid1, msgid2) else ENGLISH.catalogue.ngettext(msgid1, msgid2, n)
        )


INSTALLED = {ENGLISH.code: ENGLISH} | {
    path.stem: Language(path.stem, Catalogue(path)) for path in sorted(FOLDER.glob("*.mo"))
}


def unload() -> None:
    """Each catalogue takes a megabyte, and is read again if a member needs it."""
    for language in INSTALLED.values():
        if isinstance(language.catalogue, Catalogue):
            language.catalogue.unload()


def closest(locale: str) -> Language:
    """For one of Discord's, such as `es-419`. English if there is none."""
    code = locale.replace("-", "_")
    return INSTALLED.get(code) or INSTALLED.get(code.partition("_")[0], ENGLISH)


@cache
def own_name(language: Language) -> str:
    """As its speakers write it: `Deutsch`."""
    code = language.code.partition("_")[0]
    # Not through a `Locale`, which would keep 2 MB for each language that nobody may be reading.
    data = pickle.loads(Path(localedata.resolve_locale_filename(code)).read_bytes())
    return str(data["languages"][code]).capitalize()


def _catalogue(code: str) -> object:
    return INSTALLED[code].catalogue
