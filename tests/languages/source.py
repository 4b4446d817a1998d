"""The messages in the source. `python -m tests.languages.source PATH...` lists unmarked ones."""

import ast
import re
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
MARKERS = {"tr": 1, "trn": 2, "trc": 2}  # with how many literals each begins

# What only the operator or a programmer reads stays English.
_ENGLISH_ONLY = (
    "bot/cli/",
    "bot/demo/",
    "bot/hosting/",
    "bot/storage/",
    "bot/worker/",
    "bot/packages.py",
    "bot/settings.py",
    "rules/catalogues.py",
    "rules/sets/standard.py",
    "rules/suite.py",
)
_NOT_FOR_MEMBERS = re.compile(
    r"logger\.\w+|\w*Error|BadState|StorageFault|if_possible|re\.\w+|TypeVar\w*|.*\.add_note"
    r"|command|app_commands\.(describe|Group)"  # translated when they are published
)
_SENTENCE = re.compile(r"(?<![\w`/])[A-Z][a-z]*('\w+)? [a-z]+\b|\b[a-z]+ [a-z]+[.?!](\s|$)")


def sources(*folders):
    for folder in folders or ("bot", "render", "rules"):
        place = ROOT / folder
        for path in sorted(place.rglob("*.py")) if place.is_dir() else [place]:
            yield path.relative_to(ROOT).as_posix(), ast.parse(path.read_bytes())


def marked(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKERS:
            yield node


def unmarked(*folders, like=_SENTENCE):
    return [
        f"{name}:{node.lineno}: {node.value[:70]!r}"
        for name, tree in sources(*folders)
        if not name.startswith(_ENGLISH_ONLY)
        for node in _literals(tree)
        if like.search(node.value)
    ]


def _literals(node):
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Call):
        called = ast.unparse(node.func)
        skipped = node.args[: MARKERS.get(called, 0)]
        children = (
            [] if _NOT_FOR_MEMBERS.fullmatch(called) else [c for c in children if c not in skipped]
        )
    for child in children:
        if not (isinstance(child, ast.Expr) and isinstance(child.value, ast.Constant)):
            yield from _literals(child)


if __name__ == "__main__":
    anything_wordy = re.compile(r"[A-Za-z]{2} [a-z]{2}|(?<!\w)[A-Z][a-z]{2}|[a-z]{2} $|^ [a-z]{2}")
    print(*unmarked(*sys.argv[1:], like=anything_wordy), sep="\n")
