"""Where the `longtable` command starts.

`bot`, `render` and `rules` are common names, and installers let one package write over another
without a word. This module stands outside all three, so that it is left to say what happened.
"""

import io
import sys
from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import distributions
from importlib.util import find_spec
from pathlib import Path

PACKAGES = ("bot", "render", "rules")

_HOME = Path(__file__).resolve().parent
_APART = (
    "Give Longtable an environment of its own: uninstall it here, and install it with "
    "`pipx install` or `uv tool install`."
)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # on Windows, a pipe is not UTF-8
    for package in PACKAGES:
        _require_our_own(package)

    from bot.cli import app

    app(prog_name="longtable")


def _require_our_own(package: str) -> None:
    """It imports nothing, since a stranger's `bot.py` might start another bot."""
    ours, spec = _HOME / package / "__init__.py", find_spec(package)
    stop = f"Longtable cannot start, because its package `{package}`"
    if not ours.is_file():
        sys.exit(
            f"{stop} is missing from {_HOME}. Uninstalling another package of that name does "
            f"that. {_APART}"
        )
    if spec and spec.origin and not ours.samefile(spec.origin):
        sys.exit(
            f"{stop} is hidden by {spec.origin}. Run it from another folder, or take that one off "
            "PYTHONPATH. If it is neither, install Longtable with `pipx` or `uv tool`."
        )
    claims = _claims(f"{package}/__init__.py")
    our_hash = claims.pop("longtable", None)
    if claims and our_hash:
        rivals = " and ".join(f"“{name}”" for name in sorted(claims))
        if our_hash != _hash(ours):
            sys.exit(
                f"{stop} was written over by {rivals}, which has one of that name too. {_APART}"
            )
        print(
            f"Longtable's package `{package}` was written over that of {rivals}, which will not "
            f"work until it is installed again. {_APART}",
            file=sys.stderr,
        )


def _claims(file: str) -> dict[str, str]:
    """Each distribution that installed the file here, and the hash that it recorded."""
    return {
        distribution.name: line.split(",")[1]
        for distribution in distributions(path=[str(_HOME)])
        for line in (distribution.read_text("RECORD") or "").splitlines()
        if line.startswith(f"{file},")
    }


def _hash(file: Path) -> str:
    digest = urlsafe_b64encode(sha256(file.read_bytes()).digest())
    return f"sha256={digest.decode().rstrip('=')}"


if __name__ == "__main__":
    main()
