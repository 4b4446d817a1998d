"""Wins by resignation, the hall's results, /history and /stats."""

import json

import pytest

from bot.model.match import Status
from bot.times.clock import HOUR, MINUTE
from tests.bot.ui.test_life_around_a_match import asha_wins


async def resign(member):
    question = await member.use("resign")
    assert "resigned" in await member.press(question, "Resign")


async def test_a_match_in_which_nobody_scored_lists_no_sources_of_points(club):
    asha, bruno = await club.begin(players=2)
    for member in (asha, bruno):
        await member.type("dive confirm")
    await resign(bruno)
    assert "**Asha**: **0**\n**Bruno** left.\n-# The seat's score: 0\n" in club.post


async def test_the_last_board_names_who_resigned_and_not_a_computer_that_never_played(club):
    asha, bruno = await club.begin(players=2)
    for member in (asha, bruno):
        await member.type("dive confirm")
    await resign(bruno)
    for shown in (club.post, await asha.use("board")):
        board = " ".join(shown.alts)
        assert "Bruno" in board
        assert "Computer" not in board


async def test_a_leaver_who_led_is_not_shown_as_the_winner_on_the_board_or_in_the_replay(club):
    asha, bruno = await club.begin(players=2)
    (size,) = (await club.table()).state.hands[0]
    await asha.type(f"sell {size}, confirm")
    await bruno.type("dive confirm")
    await resign(asha)
    board = await bruno.use("board")
    scores = await bruno.press(board, "Scores")
    assert scores.text.index("**Bruno**: **0**") < scores.text.index("**Asha** left.")
    replay = await bruno.use("replay")
    assert "wins!" not in replay
    for shown in (board, scores, await bruno.press(replay, "Latest")):
        assert "**Bruno** wins!" in shown


async def test_a_match_that_was_ended_early_can_be_found_and_given_places(club):
    asha, _ = await club.begin(players=2)
    await asha.type("dive confirm")
    await club.moderator.press(await club.moderator.use("match end"), "End the match")
    listed = await club.moderator.use("history")
    assert "with no winner" in listed
    assert "Change the result" in (await club.moderator.press(listed, "Look back")).buttons
    assert "No finished match yet" in await asha.use("stats")


async def test_a_match_that_was_ended_before_its_first_turn_is_not_listed(club):
    await club.begin(players=2)
    await club.moderator.press(await club.moderator.use("match end"), "End the match")
    assert "none to show" in await club.moderator.use("history")


async def test_the_last_person_wins_at_once_and_may_play_on_unrated(club):
    asha, bruno, chen = await club.begin()
    for member in (asha, bruno, chen):
        await member.type("dive confirm")
    await resign(bruno)
    assert (await club.table()).match.open
    await resign(chen)
    assert "**Asha** wins! Every rival has resigned." in club.post
    assert "**Bruno** left.\n-# The seat's score: " in club.post
    assert "**Chen** left.\n-# The seat's score: " in club.post
    assert "Computer" not in club.post.text.partition("wins!")[2]
    ratings = await club.run_sql("SELECT user_id, mu, won FROM ratings ORDER BY mu DESC")
    assert (ratings[0][0], [row[2] for row in ratings]) == (asha.id, [1, 0, 0])

    last, hands = club.post, (await club.table()).state.hands
    assert "no seat" in await bruno.press(last, "Keep playing, unrated")
    await asha.press(last, "Keep playing, unrated")
    assert (await club.table()).state.hands == hands
    while (await club.table()).match.open:
        await asha.type("dive confirm")
        await club.wait(HOUR)
    assert (await club.table()).match.status is Status.FINISHED
    assert await club.run_sql("SELECT user_id, mu, won FROM ratings ORDER BY mu DESC") == ratings


async def test_results_go_to_the_hall_and_history_finds_them(club, hall):
    asha, bruno, _ = await club.begin(options="name=First")
    await asha_wins(club)
    result = club.posts(hall)[-1]
    assert "1st **Asha**" in result
    assert "2nd **Bruno** 0, 2nd **Chen** 0" in result
    assert not result.pings

    outsider = club.members[4]
    assert "none to show" in await outsider.use("history", player=outsider)
    assert "none to show" in await outsider.use("history", game="amyitis")
    past = await outsider.press(await outsider.use("history", player=asha), "Look back")
    assert "First" in past
    assert set(past.buttons) >= {"Replay", "Board"}
    assert "Export" not in past.buttons
    theirs = await bruno.press(await bruno.use("history", "dm"), "Look back")
    [file] = (await bruno.press(theirs, "Export")).files
    assert json.loads(file)["match"]["name"] == "First"


async def test_a_private_match_is_in_nobodys_history_but_its_players(club, hall):
    asha, _ = await club.begin(players=2, options="private=yes")
    [thread] = club.channel.threads
    while member := await club.awaited(thread):
        await member.use("play", thread, move="dive confirm")
    assert not club.posts(hall)
    assert "none to show" in await club.members[4].use("history")
    assert "none to show" in await club.members[4].use("history", player=asha)
    assert "Look back" in (await asha.use("history", player=asha)).buttons


async def test_stats_has_places_rivals_pace_and_the_course_of_a_rating(club):
    for _ in range(2):
        asha, bruno = await club.begin(players=2)
        sale = next(iter((await asha.use("play")).steps))
        await asha.type(f"{sale} confirm")
        while member := await club.awaited():
            club.clock.time += 2 * HOUR
            await member.type("dive confirm")
    best = max((await club.table()).match.result.scores)
    stats = await bruno.use("stats", player=asha, game="pearls")
    assert f"1st 2 times · best score {best}" in stats
    assert "Against **Bruno**: 2 ahead, 0 behind" in stats
    assert "Matches finished: 2. Left early: 0. A turn usually takes 2 hours." in stats
    assert len(stats.files) == 1


async def test_all_of_it_is_copied_forgotten_and_purged(club):
    asha, bruno, _ = await club.begin()
    await asha_wins(club)
    for member in (asha, bruno):
        games = await member.press(await member.use("tables"), "🔔 Tell me of new tables")
        await member.press(games, "Pearls")
    privacy = await asha.use("privacy")
    copy = json.loads((await asha.press(privacy, "Send me a copy")).files[0])
    assert [part["place"] for part in copy["results"]] == [1]
    assert copy["games_followed"] == [[club.server.id, "pearls"]]
    await asha.press(await asha.press(await asha.use("privacy"), "Forget me"), "Forget me")
    sql = "SELECT user_id FROM results UNION SELECT user_id FROM subscriptions"
    assert (asha.id,) not in await club.run_sql(sql)
    assert "Asha" not in await bruno.use("history")

    club.env.backend.remove_guild(club.server.id)
    await club.env.settle()
    await club.wait(31 * 24 * HOUR, step=24 * HOUR)
    assert await club.run_sql(sql) == []


async def test_nobody_lends_their_seat_to_the_computer_and_takes_it_back(club):
    asha, *_ = await club.begin()
    await asha.type("dive confirm")
    await resign(asha)
    assert "You have left this match" in await asha.use("match join")
    assert "under way" in await club.members[3].use("match join")


@pytest.mark.parametrize("command", ["match join", "match end"])
async def test_the_call_for_a_substitute_is_taken_down_once_none_is_needed(club, hall, command):
    def calls():
        return [post for post in club.posts(hall) if "needs a substitute" in post]

    asha, *_ = await club.begin(players=3)
    await asha.type("dive confirm")
    await asha.press(await asha.use("resign"), "Resign")
    await club.restart()
    await club.wait(HOUR)
    assert len(calls()) == 1
    answer = await club.moderator.use(command)
    if command == "match end":
        await club.moderator.press(answer, "End the match")
    await club.wait(MINUTE)
    assert not calls()
    assert not await club.run_sql("SELECT * FROM seat_posts")
