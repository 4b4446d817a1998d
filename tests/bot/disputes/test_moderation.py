"""The moderators' record, and bars."""

import json

import discord

from bot.jobs import presence
from bot.times.clock import DAY
from tests.bot.disputes.test_results import forget
from tests.bot.leagues.conftest import season  # noqa: F401
from tests.bot.secrecy.places import open_hall


async def bar(club, member, length="7 days"):
    """Returns the question, and the answer to it."""
    moderator = club.moderator
    bars = await moderator.go("Moderate", "Barred members")
    question = await moderator.press(await moderator.pick(bars, "Bar a member", member), length)
    return question.text, await moderator.press(question, "Bar them")


async def test_acts_of_every_kind_are_in_one_record_with_their_reasons(club, season):  # noqa: F811
    asha, bruno = await club.begin(players=2)
    done = await club.moderator.use("match skip")
    await club.moderator.press(done, "Add a reason", "Asleep **again** @everyone {0}")
    await season.create(2)
    await season.manage("Remove a player", "Bruno")
    await club.moderator.use("match config", tidy=True)
    await season.catch_up()
    assert season.said("**Moderator** removes **Bruno** from the league")

    record = await club.moderator.go("Moderate", "Moderators' record")
    assert [line for line in record.text.splitlines()[1:] if not line.startswith("-#")] == [
        "**Moderator** changes the server's settings.",
        "**Moderator** removes **Bruno** from the league.",
        "**Moderator** opens the league.",
        "**Moderator** skips **Asha**. A computer plays the turn.",
        "> Asleep \\*\\*again\\*\\* @\N{ZERO WIDTH SPACE}everyone {0}",
    ]
    assert "for moderators" in await bruno.use("match record")
    assert not any("Asleep" in post for post in [*club.posts(), await asha.use("log")])


async def test_only_whoever_did_it_gives_the_reason_and_only_once(club):
    await club.begin(players=2)
    done = await club.as_it_was(await club.moderator.use("match pause"))
    role = club.server.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
    other = club.add_member("Other", roles=[role])
    assert "only give a reason for what you did" in await other.press(done, "Add a reason")
    await club.moderator.press(done, "Add a reason", "First")
    assert "cannot be changed" in await club.moderator.press(done, "Add a reason", "Second")


async def test_a_bar_takes_their_seats_openly_and_keeps_them_out_until_it_ends(club, season):  # noqa: F811
    await open_hall(club)
    await season.begin(3, rounds=2)
    asha, bruno, _ = await club.begin(options="clock=none")
    question, _ = await bar(club, asha)
    assert "Winter Cup" in question
    assert f"<#{club.channel.id}>: A computer plays the seat" in question
    await season.catch_up()
    assert asha.id not in (await club.table()).match.people
    assert (await season.league()).withdrawn == {0}
    assert len(season.said("A moderator bars **Asha**")) == 2
    [told] = season.said("has barred you")
    assert told.pings == [asha.id]

    await season.create(0, name="Spring")
    for refused in (
        await asha.use("seek", game="pearls"),
        await asha.use("league join", name="Spring"),
        await asha.use("match join"),
    ):
        assert "has barred you" in refused
    for refused in (
        await club.moderator.use("match replace", seat="Bruno", player=asha),
        await club.moderator.use("league invite", player=asha, name="Spring"),
        await club.moderator.use(
            "match create", game="pearls", player1=asha, player2=bruno, thread=True
        ),
    ):
        assert "can't play on this server" in refused
    assert "barred" not in await asha.use("practice", game="pearls")
    await club.restart(7 * DAY)
    assert "You have joined" in await asha.use("league join", name="Spring")


async def test_a_bar_can_be_lifted_but_not_escaped_by_being_forgotten(club, season):  # noqa: F811
    asha = club.members[0]
    await season.create(0)
    assert "for moderators" in await club.members[1].use("match bar", player=asha, days=1)
    _, done = await bar(club, asha)
    await club.moderator.press(done, "Add a reason", "Asha was rude")
    copy = json.loads((await asha.press(await asha.use("privacy"), "Send me a copy")).files[0])
    assert copy["barred_until_by_server"] == {str(club.server.id): club.clock.now() + 7 * DAY}
    assert copy["moderators_records"][0]["reason"] == "Asha was rude"

    await forget(asha)
    stored = str([await club.run_sql(f"SELECT * FROM {t}") for t in ("acts", "act_people", "bars")])
    assert "Asha" not in stored
    assert str(asha.id) not in stored
    assert "has barred you" in await asha.use("league join")
    await club.moderator.press(await club.moderator.use("match bar"), "Let Someone play")
    assert "You have joined" in await asha.use("league join")


async def test_the_purge_takes_the_record_and_the_bars(club, monkeypatch):
    await bar(club, club.members[0], "90 days")
    await presence.set_present(club.manager, club.server.id, False)
    monkeypatch.setattr(club.bot, "get_guild", lambda server_id: None)
    await club.wait(31 * DAY, step=5 * DAY)
    for table in ("acts", "act_people", "bars"):
        assert await club.run_sql(f"SELECT * FROM {table}") == []
