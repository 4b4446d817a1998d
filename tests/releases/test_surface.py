import json
import lzma

import pytest

from bot import settings
from rules import GAMES
from tests.releases import RELEASES
from tests.releases.surface import surface

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


@each_release
def test_everything_that_a_release_offered_is_still_offered(release):
    promised = set((release / "surface.txt").read_text().splitlines())
    retired = {"button lt:choices:str:int:int"}  # which opens the present screen
    assert promised - surface() <= retired


@each_release
def test_its_moves_still_apply_to_its_saved_states(release):
    for sample in json.loads(lzma.decompress((release / "notation.json.xz").read_bytes())):
        game = GAMES[sample["game"]]
        state = game.load(sample["state"].encode())
        assert sample["move"] in [choice.move for choice in game.choices(state)]


def test_the_settings_keep_their_names(monkeypatch, tmp_path):
    monkeypatch.setenv("DISCORD_TOKEN", "token")
    monkeypatch.setenv("LONGTABLE_DATABASE", str(tmp_path))
    monkeypatch.setenv("LONGTABLE_PRESSES_PER_MINUTE", "7")
    assert settings.load(tmp_path / ".env") == settings.Settings("token", tmp_path, 7)
