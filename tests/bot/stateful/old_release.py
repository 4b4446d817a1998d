"""`python -m tests.bot.stateful.old_release COMMIT [CLUBS] [STEPS]`

Sets the awkward members and their referee on an earlier commit, such as release 1.1.0's.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[3]
TEST = "tests/bot/stateful/test_awkward.py"
_BORROWED = [TEST, "tests/bot/stateful/awkward.py", "tests/bot/secrecy/places.py"]


def main(commit, clubs=20, steps=80):
    with TemporaryDirectory() as folder:
        old = Path(folder)
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "x"], input=archive, cwd=old, check=True)
        shutil.copytree(ROOT / "tests/model", old / "tests/model", dirs_exist_ok=True)
        for name in _BORROWED:
            (old / name).parent.mkdir(exist_ok=True)
            shutil.copy(ROOT / name, old / name)
        if not (snapshots := old / "bot/storage/snapshots.py").exists():
            snapshots.write_text("from zlib import decompress as unpacked\n")
        pytest = [sys.executable, "-m", "pytest", "-q", "--tb=no", "-k", "not model_finds", TEST]
        pytest += ["--override-ini", "markers=slow"]
        wishes = {"AWKWARD": f"{clubs} {steps}", "COLUMNS": "250"}
        return subprocess.run(pytest, cwd=old, env=os.environ | wishes, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
