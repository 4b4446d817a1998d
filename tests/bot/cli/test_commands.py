import json
import shutil
from importlib.metadata import version
from types import SimpleNamespace

import pytest
from PIL import Image

from bot.cli import run
from bot.storage import upkeep
from rules import GAMES


@pytest.mark.parametrize("game", GAMES)
async def test_simulate_plays_whole_games_and_draws_the_last(longtable, tmp_path, game):
    line = f"simulate {game} --players 3 --games 3 --seed 5 --picture end.png --json"
    summary = json.loads((await longtable(line)).stdout)
    assert summary["games"] == 3
    assert (len(summary["wins"]), sum(summary["wins"])) == (3, pytest.approx(3))
    assert Image.open(tmp_path / "end.png").width == 1200


async def test_simulate_credits_wins_to_the_player_wherever_it_sat(longtable):
    line = "simulate taj-mahal --games 3 --seats random,computer,random"
    summary = json.loads((await longtable(f"{line} --json")).stdout)
    assert (summary["wins"], summary["wins_by_seat"]) == ([0, 3, 0], [1, 1, 1])
    assert "100.0%" in (await longtable(line)).stdout


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("simulate chess", "There is no game chess. Try taj-mahal"),
        ("simulate taj-mahal --players 2", "3, 4 or 5 players, not 2"),
        ("simulate taj-mahal --seats clever", "easy, computer, expert, greedy or random"),
        ("simulate taj-mahal --players 4 --seats random,random,random", "names 3 players"),
        ("simulate taj-mahal --picture nowhere/end.png", "could not be saved"),
        ("demo taj-mahal --computers 1", "2, 3 or 4 computers"),
        ("run", "DISCORD_TOKEN is not set"),
        ("backup copy", "There is no database"),
        ("import missing.json", "No such file"),
    ],
)
async def test_a_mistake_gets_one_sentence_and_a_failing_exit_code(longtable, line, reason):
    result = await longtable(line)
    assert (result.exit_code, reason in result.stderr) == (1, True)


async def test_without_a_token_make_run_says_so_and_starts_the_demo(longtable, monkeypatch):
    monkeypatch.setattr(run, "demo", lambda: print("the demo runs"))
    result = await longtable("run --or-demo")
    assert result.stdout.endswith("this is the demo and not the real bot.\nthe demo runs\n")


async def test_the_doctor_names_each_fault_with_its_remedy(longtable, club, monkeypatch):
    async def finds(words, exit_code):
        result = await longtable("doctor")
        return words in result.stdout and result.exit_code == exit_code

    assert await finds("DISCORD_TOKEN is not set", 1)
    monkeypatch.setenv("DISCORD_TOKEN", "a.token")
    asha, *_ = await club.begin()
    assert await finds("The bot is not running", 1)
    monkeypatch.setattr("bot.cli.upkeep.Clock", lambda: club.clock)
    with upkeep.claimed(club.path):
        await club.tick()
        assert await finds("No match is stuck", 0)

        path = f"/channels/{club.channel.id}/messages"
        club.env.inject_error("POST", path, status=503)
        await asha.type("dive confirm")
        club.clock.time += 1000
        await club.manager.save_heartbeat()
        assert await finds("1 post undelivered for over 15 minutes. Check the log", 1)
        club.env.inject_error("POST", path, status=403, code=50001)
        await club.wait(60)
        assert await finds("I may not post in the channel", 0)
        club.clock.time += 240
        assert await finds("The bot is hung, cut off from Discord", 1)

    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=2**20))
    assert await finds("Only 1 MB is free", 1)


@pytest.mark.parametrize("command", ["run", "doctor"])
async def test_a_misspelt_setting_is_named(longtable, tmp_path, monkeypatch, command):
    (tmp_path / ".env").write_text("DISCORD_BOT_TOKEN=a.secret\n")
    monkeypatch.setenv("LONGTABLE_WEBURL", "https://games.example.org")
    output = (await longtable(command)).output
    assert "DISCORD_BOT_TOKEN, so it is ignored. Did you mean DISCORD_TOKEN?" in output
    assert "LONGTABLE_WEBURL, so it is ignored. Did you mean LONGTABLE_WEB_URL?" in output
    assert "a.secret" not in output


async def test_a_damaged_database_is_found_and_cannot_be_restored_from(longtable, tmp_path):
    upkeep.migrate(path := tmp_path / "longtable.sqlite3")
    assert (await longtable("backup good")).exit_code == 0
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * (len(data) - 8192))
    assert "FAULT" in (await longtable("doctor")).stdout.splitlines()[-1]
    shutil.copy(path, tmp_path / "bad")
    assert (await longtable("restore bad")).exit_code == 1
    assert "replaced-1" in (await longtable("restore good")).stdout
    assert "passes its integrity check" in (await longtable("doctor")).stdout


async def test_backup_takes_a_folder_and_restore_lists_what_there_is(longtable, tmp_path):
    upkeep.migrate(tmp_path / "longtable.sqlite3")
    assert "There are no backups" in (await longtable("restore")).stderr
    (tmp_path / "stick").mkdir()
    await longtable("backup stick")
    assert len(list(tmp_path.glob("stick/longtable-*.sqlite3"))) == 1
    await longtable("backup")
    assert "0 matches, 0 open" in (await longtable("restore")).stdout


async def test_the_version_is_the_releases(longtable):
    assert (await longtable("--version")).stdout == f"longtable {version('longtable')}\n"
