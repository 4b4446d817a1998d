import asyncio
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.actions import archive
from bot.cli.upkeep import with_manager
from bot.model.refusals import Refusal


@pytest.fixture
async def exported(club, longtable, tmp_path, monkeypatch):
    """A running match's export. The match itself is then deleted."""
    monkeypatch.setattr("bot.cli.upkeep.Clock", lambda: club.clock)
    asha, bruno, _ = await club.begin()
    await asha.type("dive confirm")
    await bruno.use("notes", text="café")
    await bruno.type("dive")
    club.match = (await club.table()).match
    assert (await longtable(f"export {club.match.id} match.json")).exit_code == 0
    assert "already in this database" in (await longtable("import match.json")).stderr
    await club.run_sql("DELETE FROM matches")
    return (tmp_path / "match.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
async def test_an_import_carries_on_where_the_export_stopped(
    club, longtable, exported, tmp_path, encoding
):
    reformatted = json.dumps(json.loads(exported), indent=2, ensure_ascii=False)
    (tmp_path / "match.json").write_text(f"\n {reformatted} \n", encoding, newline="\r\n")
    old_post, bruno = club.post, club.members[1]
    assert "Imported" in (await longtable("import match.json")).stdout
    await club.tick()
    assert "restored from an export" in club.post
    assert club.post.pings == [bruno.id]
    assert (await club.table()).match.players == club.match.players
    assert "Your turn is saved" in await bruno.press(await bruno.press(old_post, "Play"), "Confirm")


async def test_an_import_can_go_to_another_channel_but_not_a_busy_one(club, longtable, exported):
    await club.begin()
    assert "already has a match" in (await longtable("import match.json")).stderr
    assert await club.run_sql("SELECT count(*) FROM log") == [(1,)]
    other = club.server.create_text_channel("other")
    await longtable(f"import match.json --channel {other.id}")
    assert await club.awaited(other) is club.members[1]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda text: text[:-50], "truncated"),
        (lambda text: text.replace('"longtable_export":', '"longtable_export":9'), "Upgrade"),
        (lambda text: text.replace('"sea"', '"lake"'), "missing required field `sea`"),
        (lambda text: text.replace('"number":1', '"number":5'), "out of order"),
        (lambda text: '{"longtable_public_record": 1}', "only a match's public record"),
        (lambda text: "[" * 100_000, "not a whole Longtable export"),
        (lambda text: " " * (archive.LARGEST + 1), "over 32 MB"),
    ],
)
async def test_a_bad_export_is_refused_whole(club, longtable, exported, tmp_path, spoil, reason):
    (tmp_path / "match.json").write_text(spoil(exported), encoding="utf-8")
    assert reason in (await longtable("import match.json")).stderr
    assert await club.run_sql("SELECT * FROM matches, log") == []


async def test_any_altered_export_is_refused_whole_or_imported_whole(exported):
    junk = st.sampled_from([None, -1, 0, 2, 99, 2**70, 1e30, "", "{7}", "lobby", [], [9], {}, True])

    @given(st.data())
    def check(data):
        node = document = json.loads(exported)
        while True:
            key = data.draw(
                st.sampled_from(list(node if isinstance(node, dict) else range(len(node))))
            )
            if not (
                isinstance(node[key], dict | list) and node[key] and data.draw(st.integers(0, 9))
            ):
                break
            node = node[key]
        node[key] = data.draw(junk)

        async def attempt(manager):
            try:
                expected = (await archive.restore(manager, json.dumps(document))).position + 1
            except Refusal:
                expected = 0
            assert await manager.reader.column("SELECT count(*) FROM log") == [expected]
            assert await manager.reader.column("SELECT count(*) FROM matches") == [bool(expected)]

        with TemporaryDirectory() as folder:
            with_manager(Path(folder) / "fresh.sqlite3", attempt)

    await asyncio.to_thread(check)


@pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit and sparse files")
def test_a_huge_file_is_refused_within_a_cap_on_memory_and_processor_time(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(8 * 2**30)
    capped = f"ulimit -v 600000; ulimit -t 20; {sys.executable} -m bot import huge.json"
    result = subprocess.run(["sh", "-c", capped], cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, "over 32 MB" in result.stderr) == (1, True)
