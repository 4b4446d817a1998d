"""`longtable demo` on the command line."""

import re
import shlex
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.demo.standin.address import listen
from tests.browser.process import Process
from tests.test_docs import MANUAL

EXAMPLES = re.findall(r"(?m)^longtable demo.*", MANUAL)
OPENINGS = ["The demo is at", "Taj Mahal is on the table", "Amyitis is on the table"]


@pytest.mark.parametrize(("example", "opening"), list(zip(EXAMPLES, OPENINGS, strict=True)))
def test_the_manuals_examples_start_as_written(tmp_path, example, opening):
    with Process(tmp_path / "demo.sqlite3", *shlex.split(example, comments=True)[2:]) as demo:
        assert demo.output.startswith(opening)
    assert "was not used" not in demo.output


def test_a_busy_port_gets_one_line_and_stores_nothing(tmp_path):
    with listen() as busy:
        port = busy.getsockname()[1]
        line = ["demo", "--port", str(port), "--database", str(tmp_path / "new" / "demo.sqlite3")]
        result = CliRunner().invoke(app, line, catch_exceptions=False)
    assert result.exit_code == 1
    assert result.output.startswith(f"Port {port} cannot be used")
    assert result.output.count("\n") == 1
    assert list(tmp_path.iterdir()) == []


def test_a_second_run_has_the_same_address_and_reports_a_flag_that_it_overrides(tmp_path):
    with Process(tmp_path / "demo.sqlite3", "Taj Mahal") as first:
        assert first.output.startswith("Taj Mahal is on the table at")
    with Process(tmp_path / "demo.sqlite3", "--computers", "3") as second:
        assert second.address == first.address
    assert "was not used" not in first.output
    assert "--computers 3 was not used" in second.output


def test_the_real_bot_loads_nothing_of_the_demo():
    code = "import sys, bot.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "bot.cli.run" in loaded.split()
    assert [name for name in loaded.split() if name.startswith(("bot.demo", "simcord"))] == []
