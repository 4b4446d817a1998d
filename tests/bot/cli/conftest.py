import asyncio

import pytest
from typer.testing import CliRunner

from bot.cli import app


@pytest.fixture
def longtable(tmp_path, monkeypatch):
    """Run the command line in an empty folder, on the club's database."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.delenv("LONGTABLE_PRESSES_PER_MINUTE", raising=False)
    monkeypatch.setenv("LONGTABLE_DATABASE", str(tmp_path / "longtable.sqlite3"))

    async def run(line):
        return await asyncio.to_thread(CliRunner().invoke, app, line, catch_exceptions=False)

    return run
