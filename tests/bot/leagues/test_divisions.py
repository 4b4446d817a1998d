"""Divisions, and one season after another."""

from random import Random

import pytest

from bot.leagues.divisions import Past, earned, split
from bot.leagues.records import Phase
from bot.model.servers import Record
from bot.storage import leagues, ratings
from bot.times.clock import DAY, WEEK

THREE = [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]


def past(tiers, promote, gone=()):
    goes_to = earned(tiers, promote)
    return {
        entrant: Past(division, rank, goes_to[entrant], len(tiers))
        for division, tier in enumerate(tiers)
        for rank, entrant in enumerate(tier)
        if entrant not in gone
    }


def after(tiers, promote, gone=(), new=(), wanted=3, smallest=2):
    before = past(tiers, promote, gone)
    return [sorted(tier) for tier in split([*new, *before], before, wanted, smallest)]


def test_the_first_season_goes_by_rating_in_as_many_divisions_as_fill_a_table():
    assert split(range(7), {}, 2, 3) == [[0, 1, 2], [3, 4, 5, 6]]
    assert split(range(7), {}, 5, 3) == [[0, 1, 2], [3, 4, 5, 6]]
    assert split(range(5), {}, 5, 3) == [[0, 1, 2, 3, 4]]


def test_the_best_go_up_and_the_worst_go_down():
    assert after(THREE, 1) == [[0, 1, 2, 4], [3, 5, 6, 8], [7, 9, 10, 11]]
    assert after(THREE, 0) == THREE
    assert after(THREE, 9) == [[0, 1, 4, 5], [2, 3, 8, 9], [6, 7, 10, 11]]


def test_a_gap_is_filled_from_below_and_a_newcomer_starts_at_the_bottom():
    assert after(THREE, 1, gone=[0], new=[20]) == [[1, 2, 4, 5], [3, 6, 8, 9], [7, 10, 11, 20]]


def test_a_league_that_has_grown_gains_its_divisions():
    assert after([[0, 1, 2, 3]], 2, new=[4, 5]) == [[0, 1], [2, 3], [4, 5]]


def test_whoever_leaves_or_comes_nobody_plays_below_the_division_that_they_earned():
    random = Random(1)
    for _ in range(500):
        wanted, smallest = random.randint(2, 5), random.randint(2, 4)
        field = range(random.randint(2, 40))
        tiers = split(field, {}, wanted, smallest)
        before = past(
            tiers, random.randint(0, 3), random.sample(field, random.randrange(len(field)))
        )
        new = list(range(100, 100 + random.randint(1, 30)))
        now = split([*new, *before], before, wanted, smallest)
        assert sorted(e for tier in now for e in tier) == sorted([*before, *new])
        assert len(now) <= wanted
        assert len(now) == 1 or min(map(len, now)) >= smallest
        assert set(new) <= set(now[-1])
        for division, tier in enumerate(now):
            for owed in (before[entrant].earned for entrant in tier if entrant in before):
                assert division <= owed or owed == len(tiers) - 1


async def tiers_of(season):
    league = await season.league()
    names = [[] for _ in range(league.divisions)]
    for entrant in league.entrants:
        names[entrant.division].append([m.id for m in season.members].index(entrant.person.id))
    return [sorted(tier) for tier in names]


async def begin_by_rating(club, season, entrants, **options):
    """Whoever entered first has the best rating."""
    await season.create(entrants, **{"divisions": 2, "promote": 1, "table": 2} | options)
    game = (await season.league()).terms.game
    async with club.manager.database.transaction() as db:
        for number, member in enumerate(season.members):
            await ratings.save(db, Record(club.server.id, game, member.id, mu=60 - number))
    await season.manage("Start")
    await season.catch_up()


@pytest.mark.parametrize("form", ["league", "swiss"])
async def test_a_second_season(club, season, form):
    await begin_by_rating(club, season, 8, format=form, rounds=3)
    assert await tiers_of(season) == [[0, 1, 2, 3], [4, 5, 6, 7]]
    assert club.channel.threads[3].name == "Winter Cup · Division 2 · Round 1, table 4"
    await season.play_out()
    asha, *_ = members = season.members
    assert season.said("You go up to division 1")[0].pings == [members[4].id]
    assert season.said("You go down to division 2")[0].pings == [members[3].id]
    theirs = await members[7].press(await members[7].use("league standings"), "As text")
    assert theirs.text.splitlines()[-4] == "▲ Players above this line go up to division 1"

    [last] = season.said("🏆 **Asha** is the champion")
    assert "A moderator can open it" in await asha.press(last, "Next season")
    for presser in (club.moderator, asha):
        assert "Winter Cup · Season 2" in await presser.press(last, "Next season")
    await season.catch_up()
    assert await club.run_sql("SELECT count(*) FROM leagues") == [(2,)]
    assert "Final standings" in await asha.use("league standings")

    [invitation] = season.said("You are invited")
    assert invitation.pings == [member.id for member in members[:8]]
    await members[1].press(invitation, "No, thanks")
    members.append(club.add_member("Newcomer"))
    for member in (asha, *members[2:]):
        assert "You have joined" in await member.press(invitation, "Join")
    season.id = (await season.league()).next_season
    await season.manage("Start")
    assert await tiers_of(season) == [[0, 2, 4, 5], [3, 6, 7, 8]]
    earlier = await asha.press(await asha.use("league standings"), "Past seasons")
    assert "**Season 1:** Champion: Asha" in earlier
    assert "Final standings" in await asha.press(earlier, "Season 1")


async def test_a_correction_in_the_break_changes_who_goes_up(club, season):
    await begin_by_rating(club, season, 4, rounds=1, season_break="1 week")
    await season.play_out()
    order = ", ".join(season.members[number].mention for number in (3, 2))
    await club.moderator.use("league correct", places=order, table=2)
    await season.catch_up()
    assert season.said("You go up")[-1].pings == [season.members[3].id]
    kept_down = season.said("You stay in division 2")[-1]
    assert kept_down.pings == [season.members[2].id]
    assert "A moderator has changed a result" in kept_down
    for member in season.members[:4]:
        await member.press(season.said("You are invited")[0], "Join")
    season.id = (await season.league()).next_season
    await club.wait(WEEK, step=DAY)
    assert await tiers_of(season) == [[0, 3], [1, 2]]


async def test_a_correction_after_the_next_season_starts_promises_nobody_a_division(club, season):
    await begin_by_rating(club, season, 4, rounds=1, season_break="1 day")
    await season.play_out()
    for member in season.members[:4]:
        await member.press(season.said("You are invited")[0], "Join")
    await club.wait(2 * DAY, step=DAY)
    order = ", ".join(season.members[number].mention for number in (3, 2))
    await club.moderator.use("league correct", name=season.id, places=order, table=2)
    await season.catch_up()
    assert season.said("corrects the result")
    assert [post.pings for post in season.said("You go up")] == [[season.members[2].id]]


async def test_a_league_with_a_break_goes_on_by_itself_and_keeps_its_players_places(club, season):
    await season.create(2, entrants=2, rounds=1, season_break="3 days")
    await season.catch_up()
    await season.play_out()
    season.id = (await season.league()).next_season
    first, second, other = season.members[:3]
    assert "kept for invited players" in await other.use("league join")
    await first.use("league join")
    await club.wait(4 * DAY, step=DAY)
    assert len(season.said("needs two players")) == 1
    await second.use("league join")
    await club.wait(2 * DAY, step=DAY)
    assert (await season.league()).phase is Phase.ENTRY
    await club.wait(DAY, step=DAY)
    await season.catch_up()
    assert club.channel.threads[-1].name == "Winter Cup · Season 2 · Round 1, table 1"
    await season.manage("End the league", "Cancel the league")
    assert await leagues.open_on_server(club.manager.reader, club.server.id) == []


async def test_each_division_has_its_own_free_round_and_only_the_first_a_final(club, season):
    await begin_by_rating(club, season, 8, game="after-the-flood", table=3, rounds=1, final=True)
    league = await season.league()
    assert [league.entrants[each].division for each in league.rounds[0].byes] == [0, 1]
    for table in (1, 2):
        await club.moderator.press(
            await club.moderator.use("league settle", table=table), "End it now"
        )
    await season.catch_up()
    [final] = (await season.league()).rounds[1].tables
    assert set(final.entrants) < {0, 1, 2, 3}


async def test_an_entrants_own_screen(club, season):
    await begin_by_rating(club, season, 8, rounds=3)
    await season.play_round()
    league, member = await season.league(), season.members[4]
    own = await member.press(await member.use("league standings"), "My place")
    assert "**Division 2**" in own
    assert "of 4**, with 12 points" in own
    assert "with the same points. No tiebreak separates them, so a random order" in own
    [table] = (each for each in league.rounds[2].tables if 4 in each.entrants)
    [rival] = set(table.entrants) - {4}
    assert f"In round 3 you meet {league.entrants[rival].person.name}." in own
    assert own.text.count("[Table ") == 2
