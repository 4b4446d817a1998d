import re
from pathlib import Path

import pytest

from bot import settings
from bot.settings import BadSettings, Settings

PLAIN = "DISCORD_TOKEN=a.b-c\nLONGTABLE_DATABASE=/data/é.db\nLONGTABLE_PRESSES_PER_MINUTE=30\n"


@pytest.fixture
def load(tmp_path, monkeypatch):
    for line in PLAIN.splitlines():
        monkeypatch.delenv(line.partition("=")[0], raising=False)

    def load(data):
        (tmp_path / ".env").write_bytes(data)
        return settings.load(tmp_path / ".env")

    return load


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.encode(),
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.encode("utf-16-le"),
        PLAIN.replace("\n", "\r\n").encode(),
        PLAIN.replace("\n", "\r").encode(),
        PLAIN.replace("=", ' = "').replace("\n", '"  \n\n').encode(),
        PLAIN.replace("=", "=“").replace("\n", "”\n").encode(),
        PLAIN.replace("DISCORD_TOKEN=", "# mine\nexport discord_token=Bot ").encode(),
    ],
)
def test_a_dot_env_means_the_same_however_it_was_saved(load, saved):
    assert load(saved) == Settings("a.b-c", Path("/data/é.db"), 30)


@pytest.mark.parametrize(
    ("saved", "reason"),
    [
        (PLAIN.encode("cp1252"), "Save it as UTF-8"),
        (b"\n\nDISCORD_TOKEN: secret\n", "Line 3"),
        (b"secret\n", "Line 1"),
        (b"DISCORD_TOKEN=sec ret", "holds a space"),
        (b"LONGTABLE_WEB_URL=http://games.example.org", "must begin with https"),
        (b"LONGTABLE_WEB_URL=https://example.org/games", "no path"),
        (b"LONGTABLE_WEB_URL=https://me:secret@example.org", "an address such as"),
        (b"LONGTABLE_WEB_URL=games example", "an address such as"),
        (b"LONGTABLE_WEB_URL=https://[", "an address such as"),
        (b"LONGTABLE_WEB_URL=example.org\nLONGTABLE_WEB_PORT=80800", "port's number"),
        (b"LONGTABLE_PRESSES_PER_MINUTE=lots", "whole number"),
        (b'LONGTABLE_DATABASE="C:\\new\\table.db"', "single quotes"),
    ],
)
def test_a_dot_env_that_cannot_be_read_names_the_cause_but_not_the_token(load, saved, reason):
    with pytest.raises(BadSettings, match=reason) as refusal:
        load(saved)
    assert "secret" not in str(refusal.value)


def test_the_environment_wins_and_the_token_is_never_printed(load, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "'from.docker'")
    chosen = load(PLAIN.encode())
    assert chosen.token == "from.docker"
    assert "docker" not in repr(chosen)


def test_with_no_settings_of_its_own_a_command_finds_the_services(load, tmp_path, monkeypatch):
    monkeypatch.setattr(settings, "SERVICE_FILE", tmp_path / "longtable.env")
    settings.SERVICE_FILE.write_text("DISCORD_TOKEN=of.the-service\n")
    found = settings.load(tmp_path / "no.env")
    assert (found.token, found.database) == ("of.the-service", settings.SERVICE_DATABASE)


def test_a_dot_env_beside_the_service_must_name_its_database(load, tmp_path, monkeypatch):
    monkeypatch.setattr(settings, "SERVICE_FILE", tmp_path / "longtable.env")
    settings.SERVICE_FILE.write_text("DISCORD_TOKEN=of.the-service\n")
    with pytest.raises(BadSettings, match="settings in both"):
        load(b"DISCORD_TOKEN=mine")
    assert load(PLAIN.encode()).database == Path("/data/é.db")
    monkeypatch.setenv("DISCORD_TOKEN", "mine")
    assert load(b"").database != settings.SERVICE_DATABASE


def test_no_setting_of_the_example_is_taken_for_a_misspelling(load):
    example = (Path(__file__).parents[2] / ".env.example").read_text()
    every_setting = re.sub(r"(?m)^# (?=\w+=)", "", example)
    assert load(every_setting.encode()).warnings == ()


@pytest.mark.parametrize(
    ("typed", "url", "port"),
    [
        ("https://games.example.org", "https://games.example.org", 8080),
        ("HTTPS://Games.Example.org:443/", "https://games.example.org", 8080),
        ("games.example.org:8443", "https://games.example.org:8443", 8080),
        ("spiele.münchen.example", "https://spiele.xn--mnchen-3ya.example", 8080),
        ("http://localhost:9000", "http://localhost:9000", 9000),
    ],
)
def test_the_web_table_has_the_origin_that_a_browser_would_send(load, typed, url, port):
    assert load(f"LONGTABLE_WEB_URL={typed}".encode()).web == settings.Web(url, "127.0.0.1", port)


def test_a_dot_env_that_notepad_named_is_not_passed_over(load, tmp_path):
    (tmp_path / ".env.txt").write_text(PLAIN, encoding="utf-8")
    with pytest.raises(BadSettings, match=r"\.env\.txt\. Rename"):
        settings.load(tmp_path / ".env")
    assert load(PLAIN.encode()).token == "a.b-c"
