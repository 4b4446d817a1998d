"""Games from other packages: found, failing, and removed."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from gettext import NullTranslations
from importlib.metadata import EntryPoint

import pytest
from longtable_pearls import ARTIST, GAME

from bot import languages, packages
from bot.model.match import Status
from bot.times.clock import DAY, HOUR
from render import ARTISTS
from rules import GAMES
from rules.language import Language
from tests.bot.secrecy.walk import Walk
from tests.test_layout import ROOT


@pytest.fixture
def load(monkeypatch, tmp_path):
    """Load entry points to some modules, each written from its source."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(languages.INSTALLED, "de", Language("de", NullTranslations()))

    def loaded(**sources):
        for name, source in sources.items():
            if source:
                (tmp_path / f"{name}.py").write_text(source)
        found = [EntryPoint(name, name, packages.GROUP) for name in sources]
        monkeypatch.setattr(packages, "entry_points", lambda group: found)
        return packages.load.__wrapped__()

    yield loaded
    for registry in (GAMES, ARTISTS):
        registry.pop("pearls", None)


def test_a_game_registers_itself_and_brings_its_translations(load):
    assert load(longtable_pearls=None) == []
    assert (GAMES["pearls"], ARTISTS["pearls"]) == (GAME, ARTIST)
    question = GAME.ask(GAME.setup(2, 1))
    assert question.render(languages.INSTALLED["de"]) == "Tauchst du, oder verkaufst du eine Perle?"


CHANGED = (
    "from dataclasses import replace\nfrom longtable_pearls import *\nGAME = replace(GAME, {})"
)


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("absent", None, "ModuleNotFoundError"),
        ("garbled", "def (", "SyntaxError"),
        ("exiting", "raise SystemExit(3)", "SystemExit(3)"),
        ("empty", "GAME = 1", "needs a GAME and an ARTIST"),
        ("clashing", CHANGED.format("key='amyitis'"), "with the key amyitis already"),
        ("misnamed", CHANGED.format("key='a:b'"), "its key must be"),
        ("broken", CHANGED.format("key='broken', deal=lambda *_: 1 / 0"), "ZeroDivisionError"),
    ],
)
def test_one_that_fails_is_reported_and_the_others_load(load, name, source, cause):
    before = dict(GAMES)
    (failure,) = load(**{name: source}, longtable_pearls=None)
    assert name in failure
    assert cause in failure
    assert before | {"pearls": GAME} == GAMES


def test_pearls_is_found_by_its_entry_point_in_the_command_and_in_a_worker(tmp_path):
    example, site = ROOT / "examples/pearls", tmp_path / "site"
    shutil.copytree(example / "longtable_pearls", site / "longtable_pearls")
    declared = tomllib.loads((example / "pyproject.toml").read_text())["project"]["entry-points"]
    ((group, points),) = declared.items()
    (info := site / "longtable_pearls-1.0.0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: longtable-pearls\nVersion: 1.0.0\n")
    (info / "entry_points.txt").write_text(f"[{group}]\npearls = {points['pearls']}\n")
    paths = {"PYTHONPATH": os.pathsep.join(map(str, (site, ROOT)))}

    def python(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=os.environ | paths, text=True)

    played = python("-m", "bot", "simulate", "pearls", "--games", "2", "--json")
    assert sum(json.loads(played)["wins"]) == pytest.approx(2)
    in_a_worker = """
import asyncio
from bot.worker.process import Worker
def told():
    from bot.languages import INSTALLED
    from rules import GAMES
    return GAMES["pearls"].credit.render(INSTALLED["fr"])
async def ask():
    print(await (worker := Worker(120)).run("", lambda: told()))
    await worker.stop()
asyncio.run(ask())
"""
    assert python("-c", in_a_worker) == "Un jeu pour l'exemple\n"


@pytest.fixture
def uninstall(monkeypatch):
    def remove():
        for registry in (GAMES, ARTISTS):
            monkeypatch.setattr(registry, "removed", {})
            del registry["pearls"]

    yield remove
    install()


def install():
    GAMES["pearls"], ARTISTS["pearls"] = GAME, ARTIST


async def test_the_matches_of_a_removed_game_wait_unharmed(club, uninstall):
    asha, bruno = await club.begin(players=2, options="limit=1d overdue=skip")
    await asha.type("dive confirm")
    await club.wait(20 * HOUR)
    before = await club.table()

    await club.restart(meanwhile=uninstall)
    await club.wait(60 * DAY, step=DAY)
    assert any("Pearls is not installed" in post for post in club.posts())
    assert "Pearls is not installed" in await bruno.type("dive confirm")
    assert "Pearls" in await bruno.use("games")
    assert "pearls" not in await bruno.suggestions("practice", "game", "")

    await club.restart(meanwhile=install)
    await club.wait(3 * HOUR)
    after = await club.table()
    assert (after.match.status, after.match.stuck) == (Status.RUNNING, False)
    assert (after.saved, after.match.awaited_id) == (before.saved, bruno.id)
    await club.wait(2 * HOUR)
    assert (await club.table()).saved != before.saved  # his four hours ran out only now


async def test_nothing_that_a_player_does_fails_while_a_game_is_removed(club, uninstall):
    asha, bruno = await club.begin(players=2)
    match_id = (await club.table()).match.id
    await club.restart(meanwhile=uninstall)
    async for request, answer in Walk(club, asha, bruno, [match_id]).everything(club.channel):
        assert "went wrong" not in getattr(answer, "text", ""), request
    await club.wait(DAY)
