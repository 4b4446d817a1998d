import pytest

from bot.storage import outbox
from tests.bot.stateful.machine import Club, explore

CLUBS, STEPS = 6, 25


@pytest.mark.slow
def test_whatever_happens_every_promise_is_kept():
    done = explore(CLUBS, STEPS)
    assert {"commands", "buttons", "turns", "waits", "restarts", "lost permissions"} <= set(done)
    assert done["leagues"]
    assert done["votes"]


def test_it_finds_a_stale_reminder_that_leaves_a_held_up_match_nothing_to_try(monkeypatch):
    async def never(db, queued):
        return False

    monkeypatch.setattr(outbox, "is_last", never)
    club = Club()  # led there by hand, since each new command changes where chance goes
    club.open()
    with pytest.raises(AssertionError, match=r"no post to try again|nothing will be tried again"):
        club.a_permission_is_lost(which=0, days=4)
    club.teardown()
