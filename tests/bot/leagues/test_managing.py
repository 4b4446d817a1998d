"""What a moderator does to a league, by its buttons."""

from bot.leagues.records import Phase
from bot.times.clock import HOUR


async def test_a_role_limits_who_joins_and_an_invitation_lets_anyone_in(club, season):
    role = club.server.create_role("Regulars")
    regular, guest = club.add_member("Regular", roles=[role]), club.members[0]
    await season.create(0)
    await club.moderator.pick(await season.manage("Settings"), "Limit it to a role", role)
    assert "You have joined" in await regular.use("league join")
    assert "for members with the role" in await guest.use("league join")
    await club.moderator.pick(await season.manage(), "Invite a member", guest)
    await season.catch_up()
    assert "You have joined" in await guest.press(season.said("You are invited")[0], "Join")
    await season.manage("Settings", "Let anyone join")
    assert "You have joined" in await club.members[1].use("league join")


async def test_an_invitation_that_is_overtaken_is_not_sent(club, season):
    await season.create(0)
    await club.moderator.use("league invite", player=club.members[0])
    await club.members[0].use("league join")
    await season.catch_up()
    assert not season.said("You are invited")


async def test_a_swiss_takes_a_latecomer_until_its_last_round(club, season):
    await season.begin(2, format="swiss", rounds=2)
    late = club.members[2]
    assert "already started" in await late.use("league join")
    await club.moderator.use("league invite", player=late)
    assert "You have joined" in await late.use("league join")
    await season.play_round()
    [(_, people)] = await season.running()
    assert late in people
    assert "Nobody can join" in await club.moderator.use("league invite", player=club.members[3])


async def test_in_a_fixed_schedule_a_latecomer_takes_a_leavers_seats(club, season):
    await season.begin(3, rounds=2)
    late = club.members[3]
    assert "Nobody can join" in await club.moderator.use("league invite", player=late)
    await season.manage("Remove a player", "Asha", "Remove them")
    await club.moderator.use("league invite", player=late)
    await late.use("league join")
    await season.catch_up()
    assert "Asha (left): 0 points. Places: left the table" in await season.standings()
    await season.play_round()
    [(_, people)] = await season.running()
    assert set(people) == set(club.members[1:4])


async def test_the_terms_can_change_until_the_start(club, season):
    await season.create(2)
    labels = "3 divisions", "1 goes up, 1 goes down", "The next season starts after 2 weeks"
    before = await club.as_it_was(settings := await season.manage("Settings", *labels))
    await season.catch_up()
    assert season.said("It has 3 divisions, if enough players join")
    assert season.said("A new season starts 2 weeks after")
    assert "That is for moderators" in await club.members[0].press(before, "Back to Manage")
    await club.moderator.use("league start")
    assert "already started" in await club.moderator.press(settings, "2 divisions")


async def test_places_are_given_by_buttons(club, season):
    await season.begin(3, rounds=2)
    await season.play_round()
    first, second, third = (each.person.name for each in (await season.league()).entrants)
    table = "Change a result", "Round 1, table 1", "Choose the places"
    answer = await season.manage(
        *table, third, f"Tie: {second}", "The others left", "Save this result"
    )
    assert f"{first} (left)" in answer
    finishes = (await season.league()).rounds[0].tables[0].finishes
    assert {f.entrant: (f.place, f.left) for f in finishes} == {
        0: (3, True),
        1: (1, False),
        2: (1, False),
    }


async def test_a_table_that_is_named_in_a_thread_is_of_that_threads_round(club, season):
    await season.begin(4, table=2, rounds=2)
    (thread, _), (_, people) = await season.running()
    await season.play_round()
    order = ", ".join(each.mention for each in sorted(people, key=season.members.index)[::-1])
    answer = await club.moderator.use("league correct", thread, places=order, table=2)
    assert "Round 1, table 2: The result is now" in answer


async def test_ending_early_names_the_leader_and_crowns_nobody_else(club, season):
    await season.begin(3, rounds=3)
    [(thread, _)] = await season.running()
    await season.play(thread)
    await season.catch_up()
    question = await season.manage("End the league")
    assert "a random order decides" in question
    label = list(question.buttons)[1]
    names = [each.person.name for each in (await season.league()).entrants]
    other = next(m for m, name in zip(season.members, names, strict=False) if name not in label)
    [(thread, _)] = await season.running()
    await season.play(thread, other)
    assert "The lead has changed" in await club.moderator.press(question, label)
    assert (await season.league()).phase is Phase.RUNNING


async def test_a_knockout_says_who_goes_on_and_how_a_tie_was_broken(club, season):
    await season.begin(4, table=2, format="knockout")
    for thread, _ in await season.running():
        await season.play(thread)
    await season.catch_up()
    [(_, finalists)] = await season.running()
    assert season.said("There was a tie")[0].text.count("a random order decides") == 2
    assert set(season.said("You go on to the final")[0].pings) == {each.id for each in finalists}
    out = {each.id for each in season.members[:4] if each not in finalists}
    assert set(season.said("You do not go on")[0].pings) == out


async def test_the_list_shows_a_table_whose_thread_is_deleted(club, season):
    await season.begin(2)
    [(thread, _)] = await season.running()
    await (await club.bot.fetch_channel(thread.id)).delete()
    await club.env.settle()
    await club.wait(HOUR)
    assert "Round 1, table 1: The channel was deleted" in await club.members[0].use("league list")


async def test_if_the_hall_is_deleted_tables_open_under_the_leagues_channel(club, season):
    hall = club.server.create_text_channel("hall")
    await club.env.settle()
    await club.moderator.use("match config", hall=hall)
    await season.create(2)
    await (await club.bot.fetch_channel(hall.id)).delete()
    await club.env.settle()
    await season.manage("Start")
    await season.catch_up()
    assert len(club.channel.threads) == 1
    assert "now posts in this channel" in await season.manage("Move to this channel")


async def test_a_new_seasons_invitation_needs_the_role_until_a_moderator_gives_one(club, season):
    await season.begin(2, rounds=1)
    await season.play_out()
    await season.manage("Next season")
    season.id, asha = (await season.league()).next_season, season.members[0]
    await season.catch_up()
    role = club.server.create_role("Regulars")
    await club.moderator.pick(await season.manage("Settings"), "Limit it to a role", role)
    assert "that you can join" not in await asha.use("home")
    await club.moderator.pick(await season.manage(), "Invite a member", asha)
    await season.catch_up()
    assert season.said("You are invited")[-1].pings == [asha.id]
    assert "that you can join" in await asha.use("home")


async def test_a_leaver_cannot_be_invited_back_and_is_marked_in_the_export(club, season):
    await season.begin(4, format="swiss", table=2, rounds=2)
    asha = season.members[0]
    await asha.press(await asha.use("league leave"), "Leave")
    await season.catch_up()
    refusal = await club.moderator.pick(await season.manage(), "Invite a member", asha)
    assert "has left this season" in refusal
    rows = (await asha.use("league export")).files[0].decode().splitlines()
    assert [row.split(",")[1] for row in rows if row.endswith(",left")] == ["Asha"]


async def test_a_leaver_is_not_shown_as_playing_and_all_hear_of_a_cancellation(club, season):
    await season.begin(3, rounds=2)
    asha, *others = season.members[:3]
    await asha.press(await asha.use("league leave"), "Leave")
    await season.catch_up()
    [line] = [line for line in (await season.standings()).text.splitlines() if "Asha" in line]
    assert "playing" not in line
    await club.moderator.press(await club.moderator.use("league end"), "Cancel the league")
    await season.catch_up()
    told = {user_id for post in season.said("The league was cancelled") for user_id in post.pings}
    assert told == {each.id for each in others}
