import pytest
from PIL import Image

from bot.actions import components
from rules import GAMES
from rules.box import source_of
from rules.sets import standard
from tests.sets import edited


async def test_a_set_is_exported_edited_checked_and_drawn(longtable, tmp_path):
    assert (await longtable("components export Amyitis box.toml")).exit_code == 0
    file = tmp_path / "box.toml"
    file.write_text(file.read_text("utf-8").replace("Susa", "Élam"), "utf-16")
    checked = await longtable("components check box.toml --picture board.png")
    assert checked.exit_code == 0
    assert checked.stdout.endswith("differ from the standard set: ring.\n")
    assert Image.open(tmp_path / "board.png").width == 1200


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("check box.toml --picture board.png", "Did you mean `camels`?"),
        ("check box.toml --picture box.toml", "is the set itself"),
        ("check other.toml", "other.toml: No such file"),
        ("export amyitis box.toml", "is there already"),
        ("export chess new.toml", "There is no game chess"),
    ],
)
async def test_a_refusal_writes_nothing(longtable, tmp_path, line, told):
    text = edited("amyitis", "camels = 1", "camel = 1")
    (tmp_path / "box.toml").write_text(text, "utf-8")
    refused = await longtable(f"components {line}")
    assert refused.exit_code == 1
    assert told in refused.stderr
    assert [path.read_text("utf-8") for path in tmp_path.iterdir()] == [text]


async def test_a_check_that_takes_too_long_is_stopped(longtable, tmp_path, monkeypatch):
    monkeypatch.setattr(components, "TIMEOUT", 0)
    (tmp_path / "box.toml").write_text(edited("amyitis"), "utf-8")
    assert "did not finish in 0 seconds" in (await longtable("components check box.toml")).stderr


def test_our_own_components_are_those_of_their_editions():
    assert {key: standard.fingerprint(game) for key, game in GAMES.items()} == standard.FINGERPRINTS


async def test_the_bot_does_not_run_on_an_edited_copy_of_our_own_file(longtable, monkeypatch):
    def source(game, name):
        return source_of(game, name).replace("camels = 1", "camel = 1").replace("# ", "# Note: ")

    monkeypatch.setattr(standard, "source_of", source)
    monkeypatch.setattr("bot.cli.run._connect", pytest.fail)
    monkeypatch.setenv("DISCORD_TOKEN", "not.a.token")
    assert "of Amyitis was edited" in (await longtable("run")).stderr
    assert (await longtable("doctor")).stdout.count("was edited") == 1
