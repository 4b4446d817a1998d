"""Actions need no Discord: an actor, a manager and a place are enough."""

from contextlib import suppress

import pytest

from bot.actions import create, interventions, play, seats
from bot.matches.manager import Manager
from bot.members import privacy
from bot.model.actors import Member, TheClock
from bot.model.match import Status
from bot.model.refusals import Refusal, StorageFault
from bot.model.seats import Person

SERVER, CHANNEL = 1, 2
ASHA, BRUNO = (Member(Person(n, name), SERVER, CHANNEL) for n, name in ((3, "Asha"), (4, "Bruno")))
MODERATOR = Member(Person(5, "Mo"), SERVER, CHANNEL, manages_server=True)


class Here:
    async def channel_for(self, match):
        return CHANNEL


async def begin(manager, *members, options=""):
    people = [member.person for member in members]
    chosen = f"seating=listed {options}"
    return (await create.create(manager, MODERATOR, Here(), "pearls", people, chosen)).id


async def play_out(manager, match_id):
    while user_id := (await manager.look(match_id)).match.awaited_id:
        await play.type_line(manager, ASHA if user_id == ASHA.id else BRUNO, None, "dive confirm")


async def test_an_action_checks_its_actors_rights_itself(manager):
    match_id = await begin(manager, ASHA, BRUNO)
    stranger = Member(Person(6, "Far"), SERVER + 1, CHANNEL + 1, manages_server=True)
    with pytest.raises(Refusal, match="for moderators"):
        await interventions.skip(manager, ASHA, match_id)
    with pytest.raises(Refusal, match="can't find that match"):
        await interventions.skip(manager, stranger, match_id)
    assert (await interventions.skip(manager, TheClock(), match_id)).match.thinking


async def test_a_finished_match_is_heard_of_once_with_its_result(manager):
    await play_out(manager, await begin(manager, ASHA, BRUNO))
    assert [ended.result.scores for ended in manager.endings] == [(0, 0)]


@pytest.mark.parametrize("how", ["ended", "lobby closed", "resigned", "forgotten"])
async def test_every_other_ending_is_heard_of_once_with_none(manager, how):
    match_id = await begin(
        manager, *([] if how == "lobby closed" else [ASHA]), options="computers=1"
    )
    if how == "resigned":
        await seats.resign(manager, ASHA, match_id)
    elif how == "forgotten":
        await privacy.forget(manager, ASHA)
    else:
        await interventions.end(manager, MODERATOR, match_id)
    assert [ended.result for ended in manager.endings] == [None]


async def test_a_match_does_not_end_unless_its_listeners_are_saved_too(manager):
    async def fail(db, table):
        raise StorageFault("database or disk is full")

    match_id = await begin(manager, ASHA, BRUNO)
    with pytest.raises(StorageFault):
        await interventions.end(
            Manager(manager.database, manager.clock, [fail]), MODERATOR, match_id
        )
    assert (await manager.look(match_id)).match.status is Status.RUNNING


async def test_an_action_inside_another_is_saved_with_it_or_not_at_all(manager):
    match_id = await begin(manager, ASHA, BRUNO)
    with suppress(Refusal):
        async with manager.at(match_id) as table:
            await interventions.pause(manager, MODERATOR, match_id)
            table.require(Status.RUNNING)
    assert (await manager.look(match_id)).match.status is Status.RUNNING
