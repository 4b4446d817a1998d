"""A league's tables with clocks, in a hall, and under their players' votes."""

import pytest

from bot.times.clock import DAY, HOUR


async def places(season):
    """At the first table, by member."""
    await season.catch_up()
    finishes = (await season.league()).rounds[0].tables[0].finishes
    return {season.members[finish.entrant]: finish.place for finish in finishes}


async def carry(club, thread, what, proposer, *others):
    await proposer.use("propose", thread, what=what)
    await club.tick()
    [ballot] = (post for post in club.posts(thread) if "Agree" in post.buttons)
    for other in others:
        await other.press(ballot, "Agree")


@pytest.mark.parametrize("option", ["private=yes", "finished=75%", "players=3", "name=Mine"])
async def test_no_option_fills_names_or_hides_a_table(club, option):
    refusal = await club.moderator.use("league create", game="pearls", name="Cup", options=option)
    assert f"Leave out `{option.partition('=')[0]}`" in refusal


async def test_with_a_clock_a_silent_entrant_holds_up_nobody_and_comes_last(club, season):
    await season.begin(2, rounds=1, options="clock=fast overdue=skip")
    [(thread, [silent, keen])] = await season.running()
    while silent.id in (await club.table(thread)).match.people:
        if (await club.table(thread)).match.awaited_id == keen.id:
            await keen.use("play", thread, move="dive confirm")
        await club.wait(6 * HOUR, step=6 * HOUR)
    await season.play(thread)
    assert await places(season) == {keen: 1, silent: 2}


async def test_in_a_forum_hall_each_table_is_a_tagged_post(club, season):
    forum = club.server.create_forum_channel("hall")
    await club.env.settle()
    step = await club.moderator.use("setup", hall=forum)
    for label in ("Next", "Moderators"):
        step = await club.moderator.press(step, label)
    await season.begin(4, table=2)
    posts = [post for post in forum.threads if "Winter Cup" in post.name]
    assert [post.name[-7:] for post in posts] == ["table 1", "table 2"]
    assert not club.channel.threads
    for post in posts:
        tags = (await club.bot.fetch_channel(post.id)).applied_tags
        assert {tag.name for tag in tags} == {"Pearls", "Playing"}
        assert "Play" in club.posts(post)[-1].buttons
    assert "Round 1" in club.post


@pytest.mark.parametrize("returns", [False, True])
async def test_someone_voted_out_comes_last_even_if_they_return(club, season, returns):
    await season.begin(3, rounds=1, options="limit=none")
    [(thread, [silent, second, third])] = await season.running()
    await club.wait(8 * DAY, step=DAY)
    await carry(club, thread, "replace", second, third)
    await club.wait(2 * DAY, step=DAY)
    taker = silent if returns else club.members[3]
    await taker.use("match join", thread)
    assert taker.id in (await club.table(thread)).match.people
    await club.moderator.press(await club.moderator.use("match end", thread), "End the match")
    assert await places(season) == {silent: 3, second: 1, third: 1}


async def test_whoever_resigns_comes_last_though_they_return(club, season):
    await season.begin(6, table=3, rounds=1)
    (thread, [first, second, leaver]), (_, [rival, *_]) = await season.running()
    question = await leaver.use("resign", thread)
    assert "no league points for this table, and you stay in the league" in question
    await leaver.press(question, "Resign")
    assert "can't be a substitute" in await rival.use("match join", thread)
    await leaver.use("match join", thread)
    await carry(club, thread, "abandon", first, second, leaver)
    assert await places(season) == {first: 1, second: 1, leaver: 3}
    assert season.said("table 1: The match was ended early")


async def test_the_last_entrant_at_a_table_wins_it_at_once(club, season):
    await season.begin(2, rounds=1)
    [(thread, [first, second])] = await season.running()
    await first.press(await first.use("resign", thread), "Resign")
    assert await places(season) == {second: 1, first: 2}
