"""Whole leagues, through the real bot."""

import csv
import io
import json
from zipfile import ZipFile

import pytest

from bot.actions import archive
from bot.leagues.records import Phase
from bot.times.clock import DAY, HOUR, WEEK


@pytest.mark.parametrize(
    ("form", "more"),
    [("league", {"rounds": 2, "final": True}), ("swiss", {"rounds": 2}), ("knockout", {})],
)
async def test_from_entry_to_champion_with_a_withdrawal_a_timeout_a_tie_and_a_restart(
    club, season, form, more
):
    await season.begin(9, format=form, options="limit=1d overdue=skip", **more)
    tables = await season.running()
    assert [len(people) for _, people in tables] == [3, 3, 3]
    asha = season.members[0]
    (hers, _), (tied, _), (left, people) = sorted(tables, key=lambda table: asha not in table[1])

    leaver = people[-1]
    await leaver.press(await leaver.use("league leave"), "Leave")
    await season.catch_up()
    assert leaver.id not in (await club.table(left)).match.people
    await season.play(hers, asha)
    await season.play(left, people[0])
    await club.wait(DAY + HOUR, step=6 * HOUR)
    assert any("Time is up" in post for post in club.posts(tied))
    await club.restart()
    await club.moderator.press(await club.moderator.use("match end", tied), "End the match")
    await season.catch_up()

    first = (await season.league()).rounds[0]
    places = sorted([finish.place for finish in table.finishes] for table in first.tables)
    assert places == [[1, 1, 3], [1, 2, 2], [1, 2, 3]]  # abandoned after a skip, tied, and left
    while (league := await season.league()).phase is Phase.RUNNING:
        assert all(leaver not in people for _, people in await season.running())
        await season.play_round()

    assert league.champion == 0
    [last] = season.said("🏆 **Asha** is the champion")
    assert last.pings == [asha.id]
    assert last.files[0]
    told = {member.id for member in season.members[1:9]} - {leaver.id}
    assert set(season.said("The season is over")[0].pings) == told
    assert "Champion of **Winter Cup**" in await leaver.use("stats", player=asha)
    assert "Champion" not in await leaver.use("stats")
    opened = [table for _, table in league.tables() if table.match_id]
    assert len(club.channel.threads) == len(opened)


async def test_a_round_opens_when_the_last_ends_and_the_standings_are_posted(club, season):
    schedule = await season.begin(4, table=2, rounds=3)
    assert all(f"**Round {number}**" in schedule for number in (1, 2, 3))
    assert [thread.name for thread in club.channel.threads] == [
        "Winter Cup · Round 1, table 1",
        "Winter Cup · Round 1, table 2",
    ]
    for thread, people in await season.running():
        match = (await club.table(thread)).match
        assert match.people == [member.id for member in people]
        assert match.seed != "seed"
    await season.play_round()
    assert "League points: **" in club.posts(club.channel.threads[0])[-1]
    [standings], tables = season.said("After round 1 of 3"), club.post
    assert "Asha: 12 points. Places: 1st" in standings.alts[0]
    assert "Round 2" in tables
    await season.play_round()
    await season.play_round()
    lines = (await season.standings()).text.splitlines()[-4:]
    assert [line.split(": ")[1].split()[0] for line in lines] == ["36", "24", "12", "0"]


async def test_one_table_opens_at_each_tick(club, season):
    await season.create(8, table=2)
    await club.moderator.use("league start")
    for opened in range(1, 5):
        await club.tick()
        assert len(club.channel.threads) == opened


async def test_all_rounds_at_once(club, season):
    await season.begin(3, rounds=3, all_at_once=True)
    assert len({people[0] for _, people in await season.running()}) == 3
    await season.play_round()
    assert (await season.league()).champion == 0


async def test_a_bye_and_a_computer_where_the_game_has_one_size(club, season):
    await season.begin(4, game="after-the-flood", rounds=1)
    assert season.said("- Free round: ")
    [free] = (await season.league()).rounds[0].byes
    assert season.said("You have no table in round 1")[0].pings == [season.members[free].id]
    await club.moderator.press(await club.moderator.use("league end"), "Cancel the league")
    await season.begin(2, game="after-the-flood")
    [(thread, _)] = await season.running()
    assert sum(player.is_computer for player in (await club.table(thread)).match.players) == 1


async def test_the_sheet_is_one_message_and_a_full_league_starts_itself(club, season):
    await season.create(0, entrants=3)
    asha, bruno, chen, dee = club.members[:4]
    sheet = club.post
    for member in (asha, dee, bruno):
        await member.press(sheet, "Join")
        if member is dee:
            assert "already joined" in await dee.press(sheet, "Join")
            assert "You have left" in await dee.press(sheet, "Leave")
    await season.catch_up()
    assert len(club.posts()) == 1
    assert "**2 have joined:** Asha and " in club.post
    assert "That is for moderators" in await asha.press(sheet, "Start")
    await chen.press(sheet, "Join")
    assert "is full" in await dee.press(sheet, "Join")
    await season.catch_up()
    assert len(club.channel.threads) == 1
    assert "already started" in await dee.use("league join")


@pytest.mark.parametrize("entrants", [1, 2])
async def test_it_starts_at_its_date_or_says_why_not(club, season, entrants):
    await season.create(entrants, starts="2 days")
    await club.wait(DAY, step=DAY)
    assert (await season.league()).phase is Phase.ENTRY
    await club.restart(2 * DAY)
    await season.catch_up()
    assert len(club.channel.threads) == entrants - 1
    assert len(season.said("needs two players")) == 2 - entrants


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"game": "chess"}, "Choose"),
        ({"table": 4}, "tables of 2 or 3, not 4"),
        ({"format": "knockout", "rounds": 2}, "Leave `rounds` out"),
        ({"format": "swiss", "all_at_once": True}, "Leave `all_at_once` out"),
        ({"options": "computers=1"}, "Leave out `computers`"),
        ({"game": "botanical", "options": "mode=teams"}, "play for themselves"),
        ({"game": "botanical", "options": "cooperative"}, "play for themselves"),
        ({"name": "\N{ZERO WIDTH SPACE}"}, "Give the league a name"),
        ({"starts": "whenever"}, "whenever"),
    ],
)
async def test_what_makes_no_league_is_refused(club, options, why):
    asked = {"game": "pearls", "name": "Cup"} | options
    assert why in await club.moderator.use("league create", **asked)
    assert await club.run_sql("SELECT * FROM leagues") == []


async def test_only_moderators_run_one_and_several_need_a_name(club, season):
    asha = club.members[0]
    await season.create(2)
    for command in ("start", "end", "settle", "resume"):
        assert "That is for moderators" in await asha.use(f"league {command}")
    assert "That is for moderators" in await asha.use("league create", game="pearls", name="Mine")
    assert "That is for moderators" in await asha.use(
        "league leave", player=club.members[1].mention
    )
    assert "already has that name" in await club.moderator.use(
        "league create", game="pearls", name="winter cup"
    )
    await season.create(0, name="Spring")
    assert "Say which" in await asha.use("league join")
    assert "joined **Spring**" in await asha.use("league join", name="spr")
    assert season.id in await asha.suggestions("league join", "name", "spr")


async def test_a_slow_table_is_reported_once_a_week_and_settled_as_it_stands(club, season):
    await season.begin(2, rounds=1, options="clock=none")
    [(thread, [first, _])] = await season.running()
    pearl = (await club.table(thread)).state.hands[0][0]
    await first.use("play", thread, move=f"sell {pearl}, confirm")
    await club.restart(40 * DAY)
    await club.wait(6 * DAY, step=DAY)
    assert not season.said("Nobody has moved")
    await club.wait(WEEK, step=DAY)
    [report] = season.said("Nobody has moved for 1 week")
    assert report.pings == [club.moderator.id]

    assert "That is for moderators" in await first.press(report, "Round 1, table 1")
    question = await club.moderator.press(report, "Round 1, table 1")
    assert f"1st {first.actor.name.title()}: {pearl}" in question
    assert list(question.buttons) == ["Let them play", "End it now"]
    await club.moderator.press(question, "End it now")
    await season.catch_up()
    assert not (await club.table(thread)).match.open
    assert season.said("table 1: **Moderator** ends the match with its scores so far")
    assert season.members[(await season.league()).champion] is first


async def test_no_move_can_follow_the_scores_by_which_a_table_was_settled(club, season):
    await season.begin(2, rounds=1)
    [(thread, [first, _])] = await season.running()
    pearl = (await club.table(thread)).state.hands[0][0]
    await club.moderator.press(await club.moderator.use("league settle", thread), "End it now")
    assert "over" in await first.use("play", thread, move=f"sell {pearl}, confirm")
    assert (await club.table(thread)).match.result.scores == (0, 0)


async def test_only_a_move_keeps_a_table_from_being_slow(club, season):
    await season.begin(2, rounds=1, slow="2d")
    [(thread, [first, _])] = await season.running()
    await club.wait(DAY, step=DAY)
    assert "proposes" in await first.use("propose", thread, what="abandon")
    await club.moderator.use("match export", thread)
    await club.wait(DAY, step=12 * HOUR)
    await season.catch_up()
    assert season.said("Nobody has moved for 2 days")


@pytest.mark.parametrize("moves", [False, True])
async def test_a_slow_table_is_reported_as_it_is_when_the_organiser_wakes(club, season, moves):
    await club.moderator.use("settings", quiet_hours="11-14")
    await season.begin(2, rounds=1, slow="2d")
    [(thread, [first, _])] = await season.running()
    await club.wait(2 * DAY, step=DAY)
    await season.catch_up()
    if moves:
        await first.use("play", thread, move="dive confirm")
    await club.wait(2 * HOUR)
    await season.catch_up()
    assert [report.silent for report in season.said("Nobody has moved")] == (
        [] if moves else [False]
    )


async def test_the_last_table_of_a_round_is_reported_though_it_moves(club, season):
    await season.begin(4, table=2, slow="2d")
    (done, _), (slow, people) = await season.running()
    await season.play(done)
    for mover in (*people, people[0]):
        await club.wait(20 * HOUR, step=10 * HOUR)
        await mover.use("play", slow, move="dive confirm")
    await season.catch_up()
    assert len(season.said("Its round has waited for it for 2 days")) == 1


async def test_a_correction_is_announced_and_logged_and_moves_the_title(club, season):
    await season.begin(3, rounds=1)
    await season.play_round()
    asha, second, third = season.members[:3]
    correct = club.moderator.use
    assert "each of the table's players" in await correct("league correct", places="Asha, asha")
    assert "Nobody there" in await correct("league correct", places="Asha, Zed")
    await correct("league correct", places=f"{second.mention}, asha = {third.mention}")
    await season.catch_up()
    assert season.said("table 1: **Moderator** corrects the result")
    assert "It was: 1st **Asha**, " in await asha.press(await asha.use("league standings"), "Log")
    assert "Champion" in await second.use("stats")
    assert "Champion" not in await asha.use("stats")


async def test_a_substitute_earns_nothing_and_whoever_they_replace_comes_last(club, season):
    await season.begin(3, rounds=2)
    [(thread, _)] = await season.running()
    outsider = club.members[3]
    await club.moderator.use("match replace", thread, seat="Asha", player=outsider)
    await season.play(thread, outsider)
    await season.catch_up()
    assert "3. Asha: 0 points. Places: left the table, still playing" in await season.standings()


async def test_someone_left_alone_wins_by_walkover(club, season):
    await season.begin(4, table=2, rounds=2)
    await club.moderator.press(
        await club.moderator.use("league leave", player="Asha"), "Remove them"
    )
    await season.catch_up()
    assert season.said("**Moderator** removes **Asha**")
    assert season.said("has removed you")[0].pings == [season.members[0].id]
    await season.play_round()
    assert len(await season.running()) == 1
    assert season.said("(the others left)")
    assert season.said("You win round 2, because your opponents have left")


async def test_ending_early_crowns_the_leader_and_its_tables_play_on(club, season):
    await season.begin(3, rounds=3)
    assert list((await club.moderator.use("league end")).buttons) == [
        "Keep it",
        "Cancel the league",
    ]
    await season.play_round()
    [(thread, _)] = await season.running()
    await club.moderator.press(await club.moderator.use("league end"), "Make Asha the champion")
    await season.play(thread, season.members[1])
    await season.catch_up()
    assert "1. Asha: 12 points. Places: 1st" in await season.standings()
    assert (await season.league()).due_at is None


async def test_the_exports_keep_a_formula_as_text(club, season):
    season.members = [club.add_member(name) for name in ("=1+1", "Zoë, @all;=2")]
    await season.begin(2, rounds=1)
    await season.play_round()
    file, workbook = (await club.members[0].use("league export")).files
    assert file.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(file.decode("utf-8-sig"))))
    assert [(r["Name"], r["Status"], r["Points"], r["Round 1 place"]) for r in rows] == [
        ("'=1+1", "champion", "12", "1"),
        ("Zoë, @all;'=2", "", "0", "2"),
    ]
    with ZipFile(io.BytesIO(workbook)) as parts:
        sheet, strings = map(parts.read, ["xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"])
    assert b"<t>=1+1</t>" in strings
    assert b"<f>" not in sheet
    assert b'<c r="E2"><v>12' in sheet  # a number, which each spreadsheet writes its own way


async def test_someone_is_in_their_copy_and_then_forgotten(club, season):
    await season.begin(3, rounds=2)
    await season.play_round()
    asha = season.members[0]
    await club.moderator.use("league correct", round=1, places=", ".join(
        member.mention for member in season.members[:3]
    ))  # fmt: skip
    copy = json.loads((await asha.press(await asha.use("privacy"), "Send me a copy")).files[0])
    assert copy["leagues"][0]["results"][0]["place"] == 1
    for member in (asha, club.moderator):
        await member.press(
            await member.press(await member.use("privacy"), "Forget me"), "Forget me"
        )
    stored = str(await club.run_sql("SELECT * FROM leagues, league_people LEFT JOIN outbox"))
    assert not [trace for trace in ("Asha", asha.id, club.moderator.id) if str(trace) in stored]
    await season.catch_up()
    await season.play_round()
    assert (await season.league()).champion == 1


async def test_an_imported_match_belongs_to_no_league(club, season):
    await season.begin(2)
    [(thread, _)] = await season.running()
    match = (await club.table(thread)).match
    exported = await archive.export(club.manager.reader, match)
    await club.run_sql("DELETE FROM matches")
    assert (await archive.restore(club.manager, exported.decode())).league is None


async def test_how_a_league_works_leads_back_to_its_standings(season):
    await season.begin(2, rounds=1)
    asha = season.members[0]
    explained = await asha.press(await asha.use("league standings"), "How it works")
    assert "Points go by place" in explained
    assert "All tables" in (await asha.press(explained, "Standings")).buttons
