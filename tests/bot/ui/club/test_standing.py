"""Places, leavers and ratings, for members who do not simply play to the end."""

from itertools import permutations

import pytest
from longtable_pearls import game

from bot.matches import options
from bot.times.clock import DAY, HOUR
from rules import GAMES
from tests.bot.ui.club.test_endings import resign

NEWCOMER = 25.0


@pytest.fixture
def long_game(monkeypatch):
    monkeypatch.setattr(game, "PEARLS", [1, 2, 3] * 8)


async def dive(*members):
    for member in members:
        assert "✅" in await member.type("dive confirm")


async def sell(club, member):
    table = await club.table()
    hand = table.state.hands[table.match.active]
    await member.type(f"sell {max(hand)}{', done' if len(hand) > 1 else ''}, confirm")


async def play_out(club):
    while (await club.table()).match.open:
        member = await club.awaited()
        await (dive(member) if member else club.tick())


async def skills(club):
    """Of those who are rated."""
    return dict(await club.run_sql("SELECT user_id, mu FROM ratings WHERE rated"))


async def parts(club):
    rows = await club.run_sql("SELECT user_id, place, gave_up FROM results WHERE user_id")
    return {user_id: "left" if left else place for user_id, place, left in rows}


async def vote_out(club, proposer):
    await club.wait(8 * DAY, step=DAY)
    assert "proposes" in await proposer.use("propose", what="replace")
    await club.wait(DAY + HOUR, step=DAY)


async def forget(member):
    await member.press(await member.press(await member.use("privacy"), "Forget me"), "Forget me")


@pytest.mark.parametrize("order", list(permutations(range(3), 2)))
async def test_whoever_stays_wins_and_everything_names_the_people(club, hall, order):
    people = await club.begin()
    await sell(club, people[0])
    await dive(*people[1:])
    first, second = (people[seat] for seat in order)
    [winner] = set(people) - {first, second}
    name = winner.actor.name.title()
    assert "until a substitute takes it" in await first.use("resign")
    await resign(first)
    question = await second.use("resign")
    assert f"That ends the match, and **{name}** wins." in question
    assert "last place in the ratings" in question
    await resign(second)

    assert await parts(club) == {winner.id: 1, first.id: "left", second.id: "left"}
    mu = await skills(club)
    assert mu[winner.id] > NEWCOMER > mu[first.id] == mu[second.id]
    for told in (club.posts(hall)[-1], await first.use("history")):
        assert f"1st **{name}**" in told
        assert f"**{first.actor.name.title()}** left" in told
        assert "Computer" not in told
    assert f"Against **{name}**: 0 ahead, 1 behind" in await first.use("stats")
    assert (await winner.use("stats")).text.count("1 ahead, 0 behind") == 2


@pytest.mark.parametrize("moves", [0, 1])
async def test_nobody_is_rated_until_two_have_moved(club, moves):
    asha, bruno = await club.begin(players=2)
    sql = "UPDATE matches SET body = json_set(body, '$.players[0].unasked', json('false'))"
    await club.run_sql(sql)
    await dive(*[asha][:moves])
    assert "Your rating does not change" in await asha.use("resign")
    await resign(asha)
    assert await parts(club) == {asha.id: "left", bruno.id: 1}
    assert await skills(club) == {}


@pytest.mark.parametrize("as_stored_by_1_1_0", [False, True])
async def test_a_turn_by_an_order_is_a_turn(club, as_stored_by_1_1_0):
    asha, bruno = await club.begin(players=2)
    await bruno.use("orders", move="dive")
    await sell(club, asha)
    if as_stored_by_1_1_0:
        sql = "UPDATE matches SET body = json_set(body, '$.players[1].unasked', json('true'))"
        await club.run_sql(sql)
        await club.run_sql("UPDATE log SET body = json_remove(body, '$.turn')")
    assert "last place in the ratings" in await bruno.use("resign")
    await resign(bruno)
    assert (await skills(club))[bruno.id] < NEWCOMER


@pytest.mark.parametrize("silent", [True, False])
async def test_a_moderators_replacement_is_leaving_only_after_silence(club, silent):
    asha, bruno = await club.begin(players=2)
    await dive(asha, bruno)
    await club.wait(8 * DAY if silent else HOUR, step=DAY)
    await club.moderator.use("match replace", seat="Asha")
    await play_out(club)
    assert (await parts(club)).get(asha.id) == ("left" if silent else None)
    mu = await skills(club)
    assert mu[asha.id] < NEWCOMER < mu[bruno.id] if silent else not mu


async def test_coming_back_does_not_undo_leaving(club):
    asha, bruno = await club.begin(players=2)
    await dive(asha, bruno)
    await sell(club, asha)
    await dive(bruno)
    await vote_out(club, bruno)
    await asha.use("match join")
    assert any("still counts as having left" in post for post in club.posts())
    await play_out(club)
    scores = (await club.table()).match.result.scores
    assert scores[0] > scores[1]
    assert await parts(club) == {asha.id: "left", bruno.id: 1}
    assert "**Bruno** wins!" in club.post
    assert (await skills(club))[asha.id] < NEWCOMER


@pytest.mark.parametrize(("skipped", "part"), [(3, 1), (4, "left")])
async def test_a_computer_may_play_a_quarter_of_the_turns(club, long_game, skipped, part):
    asha, bruno = await club.begin(players=2)
    await dive(asha, bruno, asha, bruno, asha, bruno)
    for _ in range(skipped):
        await club.moderator.use("match skip")
        await club.tick()
        await dive(bruno, asha, bruno)
    await play_out(club)
    sql = "SELECT count(DISTINCT body ->> 'turn') FROM log WHERE body ->> 'seat' = 0"
    assert await club.run_sql(sql) == [(12,)]
    assert (await parts(club))[asha.id] == part


async def test_a_timely_replacement_does_not_hide_skipped_turns(club, long_game):
    asha, bruno = await club.begin(players=2)
    await club.moderator.use("match skip")
    await club.tick()
    await dive(bruno, asha)
    await club.moderator.use("match replace", seat="Asha")
    await play_out(club)
    assert await parts(club) == {asha.id: "left", bruno.id: 1}


async def test_an_early_skip_is_not_made_final_by_a_rivals_resignation(club, long_game):
    asha, bruno = await club.begin(players=2)
    await club.moderator.use("match skip")
    await club.tick()
    await dive(bruno)
    await resign(bruno)
    await play_out(club)
    assert await parts(club) == {asha.id: 1, bruno.id: "left"}


async def test_resigning_is_said_to_cost_rating_while_a_skipped_rival_can_recover(club, long_game):
    asha, bruno = await club.begin(players=2)
    await dive(asha, bruno)
    for _ in range(2):
        await club.moderator.use("match skip")
        await club.tick()
        await dive(bruno)
    assert "last place in the ratings" in await bruno.use("resign")
    await resign(bruno)
    await play_out(club)
    assert (await skills(club))[bruno.id] < NEWCOMER


async def test_whoever_lost_a_seat_by_silence_is_offered_it_when_they_press_play(club):
    asha, bruno, chen = await club.begin()
    await dive(asha, bruno, chen)
    post = club.post
    await vote_out(club, bruno)
    await asha.press(await asha.press(post, "Play"), "Take my seat back")
    assert asha.id in (await club.table()).match.people

    await resign(chen)
    assert not (await chen.press(post, "Play")).buttons


async def test_the_last_to_go_leaves_too_and_is_told_so(club):
    asha, bruno = await club.begin(players=2)
    await dive(asha, bruno)
    await vote_out(club, bruno)
    question = await bruno.use("resign")
    assert "nobody wins" in question
    assert "Your rating does not change" in question
    await resign(bruno)
    assert await parts(club) == {asha.id: "left", bruno.id: "left"}
    assert await skills(club) == {}


async def test_a_substitute_is_told_that_their_rating_stays(club):
    asha, bruno, chen = await club.begin()
    await dive(asha, bruno, chen)
    await resign(bruno)
    dalia = club.members[3]
    await dalia.use("match join")
    await dive(asha, dalia)
    assert "Your rating does not change" in await dalia.use("resign")
    await resign(dalia)
    await play_out(club)
    assert (await skills(club)).keys() == {asha.id, bruno.id, chen.id}
    assert (await parts(club))[dalia.id] == "left"


async def test_being_forgotten_does_not_take_a_rivals_rating_away(club):
    asha, bruno = await club.begin(players=2)
    await dive(asha, bruno)
    await vote_out(club, bruno)
    await forget(asha)
    await play_out(club)
    [(user_id, mu)] = (await skills(club)).items()
    assert user_id == bruno.id
    assert mu > NEWCOMER


async def test_equal_ratings_share_a_place(club):
    asha, *_ = await club.begin()
    await play_out(club)
    leaders = await asha.press(await asha.use("stats"), "All ratings: Pearls")
    assert [line.split()[0] for line in leaders.text.splitlines()[1:-1]] == ["=1."] * 3


async def test_a_short_list_of_leaders_marks_a_place_shared_with_one_left_out(club, monkeypatch):
    monkeypatch.setattr("bot.ui.commands.club.records._LEADERS", 1)
    asha, *_ = await club.begin()
    await play_out(club)
    assert (await asha.use("stats")).text.count("=1. ") == 1


@pytest.mark.parametrize(("asked", "rated"), [("", False), ("rated=yes", True)])
async def test_a_private_match_is_rated_only_if_its_table_asks(club, asked, rated):
    await club.begin(players=2, options=f"private=yes {asked}")
    [thread] = club.channel.threads
    terms = "can see its players' ratings and wins change" if rated else "Private, not rated"
    assert any(terms in post for post in club.posts(thread))
    while member := await club.awaited(thread):
        await member.use("play", thread, move="dive confirm")
    assert bool(await skills(club)) == rated


async def test_a_rematch_keeps_every_term(club):
    chosen = "name=Cup hints=yes finished=75% level=easy clock=fast holiday=7d overdue=skip"
    asha, _ = await club.begin(players=2, options=chosen)
    await play_out(club)
    old = (await club.table()).match
    await asha.press(club.post, "Rematch")
    new = (await club.table()).match
    assert (new.rematch_of, new.least_finished) == (old.id, 75)
    keys = {option.key for option in options.options_of(GAMES["pearls"])} - {"players", "computers"}
    assert options.agree(old, new, keys)


async def test_the_last_person_declines_for_free_though_a_turn_of_theirs_was_skipped(club):
    (asha,) = await club.begin(players=1, options="computers=1")
    await club.moderator.use("match skip")
    await club.tick()
    question = await asha.use("resign")
    assert "costs you nothing" in question
    await asha.press(question, "Decline")
    assert await club.run_sql("SELECT 1 FROM results") == []
