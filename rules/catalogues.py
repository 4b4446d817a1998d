"""Keeping a package's translations in line with its English.

For a game's own: `python -m rules.catalogues FOLDER [NEW_CODE ...]`.
"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from tomllib import loads
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from rules import box

_KEYWORDS: Any = {"tr": (1,), "trn": (1, 2), "trc": ((1, "c"), 2)}
# The keys of the data files whose values members read.
_WORDED = {
    "components": {"name", "about"},
    "lesson": {"title", "text", "task", "otherwise", "instead_of", "advice"},
}


def template(root: Path, packages: Iterable[str]) -> Catalog:
    """Every message in some packages, with the files that use it."""
    found = Catalog(project="Longtable", fuzzy=False)
    for path in sorted(path for package in packages for path in (root / package).rglob("*.*")):
        where = [(path.relative_to(root).as_posix(), 0)]
        if path.suffix == ".py":
            for _, message, notes, context in extract_from_file(
                "python", path, _KEYWORDS, ["Translators:"], strip_comment_tags=True
            ):
                found.add(message, None, where, auto_comments=notes, context=context)
        for message in filter(None, _in_data(path)):
            found.add(message, None, where)
    return found


def update(folder: Path, english: Catalog, new_codes: Iterable[str]) -> None:
    folder.mkdir(exist_ok=True)
    for path in {*folder.glob("*.po"), *(folder / f"{code}.po" for code in new_codes)}:
        catalogue = read(path) if path.exists() else Catalog(path.stem, project="Longtable")
        catalogue.update(english, no_fuzzy_matching=True, update_creation_date=False)
        catalogue.fuzzy = False
        write(path, catalogue)
        missing = sum(not all(forms(message.string)) for message in catalogue if message.id)
        print(f"{path.name}: {missing} of {len(catalogue)} messages are still to be translated.")


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def write(path: Path, catalogue: Catalog) -> None:
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel takes our braces for Python's
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def _in_data(path: Path) -> Iterator[str]:
    if path.name == "rules.md":
        for title, paragraphs, _, caption in box.sections(path.read_text(encoding="utf-8")):
            yield from (title, *paragraphs, caption)
    elif path.suffix == ".toml" and (keys := _WORDED.get(path.name.partition(".")[0])):
        yield from _strings(loads(path.read_text(encoding="utf-8")), keys)


def _strings(value: object, keys: set[str], wanted: bool = False) -> Iterator[str]:
    match value:
        case str() if wanted:
            yield value
        case list():
            for item in value:
                yield from _strings(item, keys, wanted)
        case dict():
            for key, item in value.items():
                yield from _strings(item, keys, wanted or key in keys)


def forms(string: Any) -> list[Any]:
    return list(string) if isinstance(string, list | tuple) else [string]


if __name__ == "__main__":
    package = Path(sys.argv[1]).resolve()
    if not package.is_dir():
        sys.exit(f"There is no folder {package}. Name the one that holds the game's code.")
    update(package / "locales", template(package.parent, [package.name]), sys.argv[2:])
