"""The manual's examples run, and what it lists is what the product has."""

import os
import re
import subprocess
import time
from pathlib import Path

import pytest

from bot.matches import options
from bot.times.clock import DAY
from rules import GAMES
from tests.releases.surface import surface

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
MANUAL = "\n".join(PAGES.values())
TITLES = {game.title: game for game in GAMES.values()}


@pytest.mark.parametrize("code", re.findall(r"(?s)```python\n(.*?)```", MANUAL), ids=len)
def test_python_examples_run(code):
    assert "assert" in code
    exec(code, {})


def test_the_table_of_options_is_complete_and_right():
    for game in GAMES.values():
        rows = re.findall(rf"\| (?:All|{game.title}) \| `(\w+)` \| `([^`]+)`", MANUAL)
        defaults = {each.key: each.values[:1] for each in options.options_of(game)}
        assert {key: () if key == "name" else (first,) for key, first in rows} == defaults


def test_every_command_and_flag_is_in_the_manual_and_no_other():
    offered = surface()
    commands = {line for line in offered if re.fullmatch(r"/[a-z ]+|longtable [a-z]+", line)}
    assert set(re.findall(r"`((?:/match |/league |/|longtable )[a-z]+)[ `]", MANUAL)) == commands
    flags = {line.split()[-1] for line in offered if " --" in line} - {"--browser"}
    assert flags <= set(re.findall(r"--[a-z-]+", PAGES[ROOT / "docs/operating.md"]))


@pytest.mark.parametrize(("ages", "left"), [({1, 27, 29}, {1, 27}), ({29, 40}, {29, 40})])
def test_old_off_site_copies_are_deleted_only_when_a_new_one_came(tmp_path, ages, left):
    (folder := tmp_path / "longtable-backups").mkdir()
    for days in ages:
        (copy := folder / f"{days}.sqlite3").touch()
        os.utime(copy, (time.time() - days * DAY,) * 2)
    (folder / "a new note.forgotten").touch()
    (after_fetching,) = re.findall(r"(?s)```sh\nrsync .*?&&(.*?)```", MANUAL)
    subprocess.run(["sh", "-c", after_fetching], cwd=tmp_path)
    assert {int(copy.stem) for copy in folder.glob("*.sqlite3")} == left


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    dead = []
    for name, anchor in re.findall(
        r'(?:\]\(|src=")([^):#"]*)#?([^):"]*)[)"]', page.read_text("utf-8")
    ):
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            dead.append(f"{name}#{anchor}")
    assert dead == []
