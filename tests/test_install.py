"""The command as it is installed: beside other packages, and where Windows differs."""

import os
import shutil
import signal
import subprocess
import sys
from base64 import urlsafe_b64encode
from hashlib import sha256
from pathlib import Path

import pytest

import longtable

OURS = {"bot/cli.py": "def app(prog_name): print('Started ✅')"} | {
    f"{package}/__init__.py": "'Ours'" for package in longtable.PACKAGES
}
EACH_PACKAGE = pytest.mark.parametrize("package", longtable.PACKAGES)


def install(site, name, files):
    """As pip does: over whatever is there, with a record of each file."""
    record = []
    for file, text in files.items():
        (site / file).parent.mkdir(parents=True, exist_ok=True)
        (site / file).write_bytes(text.encode())
        digest = urlsafe_b64encode(sha256(text.encode()).digest()).decode().rstrip("=")
        record.append(f"{file},sha256={digest},{len(text)}")
    (about := site / f"{name.replace('-', '_')}-1.dist-info").mkdir()
    (about / "METADATA").write_text(f"Name: {name}\nVersion: 1\n")
    (about / "RECORD").write_text("\n".join(record))


def start(site, **environment):
    shutil.copy(longtable.__file__, site)
    return subprocess.run(
        [sys.executable, "-S", "-m", "longtable"],
        cwd=site.parent,
        env=os.environ | {"PYTHONPATH": str(site), "PYTHONIOENCODING": "utf-8"} | environment,
        capture_output=True,
        encoding="utf-8",
    )


def refusal(site):
    started = start(site)
    assert (started.returncode, started.stdout, started.stderr.count("\n")) == (1, "", 1)
    assert "pipx" in started.stderr
    return started.stderr


@pytest.fixture
def site(tmp_path):
    install(tmp_path / "site", "longtable", OURS)
    return tmp_path / "site"


def test_beside_unrelated_packages_it_starts_without_a_word(site):
    install(site, "robot", {"robot/__init__.py": "", "robot/rules/__init__.py": ""})
    started = start(site)
    assert (started.stdout, started.stderr) == ("Started ✅\n", "")


@EACH_PACKAGE
def test_a_package_that_wrote_over_ours_is_named(site, package):
    install(site, "some-other", {f"{package}/__init__.py": "print('Theirs')"})
    assert f"`{package}` was written over by “some-other”" in refusal(site)


@EACH_PACKAGE
def test_a_package_that_took_ours_away_with_it_is_explained(site, package):
    (site / package / "__init__.py").unlink()
    assert f"`{package}` is missing" in refusal(site)


@EACH_PACKAGE
def test_a_module_that_hides_ours_is_named_and_not_run(site, package):
    (theirs := site.parent / f"{package}.py").write_text("print('Theirs')")
    assert f"hidden by {theirs}" in refusal(site)


def test_a_package_that_ours_wrote_over_is_named_and_the_command_goes_on(site):
    install(site, "some-other", {"rules/__init__.py": "print('Theirs')"})
    (site / "rules/__init__.py").write_text(OURS["rules/__init__.py"])
    started = start(site)
    assert started.stdout == "Started ✅\n"
    assert "that of “some-other”, which will not work" in started.stderr


def test_output_that_a_code_page_lacks_is_no_crash(site):
    assert start(site, PYTHONIOENCODING="cp1252").stdout == "Started \\u2705\n"


def test_ctrl_c_is_heard_by_a_loop_that_takes_no_signal_handlers():
    code = f"""
import asyncio, signal
from bot.stopping import told_to_stop

def as_on_windows(*_):
    raise NotImplementedError

async def serve():
    asyncio.get_running_loop().add_signal_handler = as_on_windows
    told = told_to_stop()
    signal.raise_signal({signal.SIGINT.value})
    await told.wait()
    print("Wound down")

asyncio.run(serve())
"""
    root = Path(longtable.__file__).parent
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root) == b"Wound down\n"
