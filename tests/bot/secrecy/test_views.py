"""What an action hands to the interface holds no table, no seed and nothing of another seat's."""

import dataclasses
import inspect
import sys
from random import Random

import pytest
from msgspec import Struct, structs

from bot.matches import views
from bot.matches.draft import Draft
from bot.matches.manager import Manager
from bot.matches.table import Table
from bot.model.actors import Member
from bot.model.match import Match
from bot.model.refusals import Refusal
from bot.model.seats import Person, Player
from bot.model.servers import Config
from rules import GAMES
from rules.contract import BaseView, Event
from tests import tables
from tests.bot.secrecy.walk import Walk

SEED, NOTE = "the real seed", "a rival's note"


def parts_of(value, seen):
    """Everything that can be reached from a value."""
    if id(value) in seen or callable(value):
        return
    seen[id(value)] = value
    yield value
    if isinstance(value, Struct):
        inside = structs.astuple(value)
    elif isinstance(value, dict):
        inside = [*value, *value.values()]
    elif isinstance(value, list | tuple | set | frozenset):
        inside = value
    else:
        inside = (
            vars(value).values()
            if dataclasses.is_dataclass(value) or isinstance(value, Refusal)
            else ()
        )
    for each in inside:
        yield from parts_of(each, seen)


def is_secret(part, seat):
    match part:
        case str():
            return SEED in part or NOTE in part
        case bytes():
            return SEED.encode() in part or NOTE.encode() in part
        case BaseView():
            return part.seat not in (None, seat)
        case Event():
            return bool(part.secret) and seat not in part.knowers
    return isinstance(part, Table)


def watch_actions(monkeypatch):
    """Gives a list that collects all that the commands get from any action, refusals included."""
    handed = []

    def watched(action):
        async def call(*values, **named):
            outcome = None
            try:
                return (outcome := await action(*values, **named))
            except Refusal as refusal:
                outcome = refusal
                raise
            finally:
                handed.append((f"{action.__module__}.{action.__name__}", outcome))

        def choose(*values, **named):
            from_ui = sys._getframe(1).f_globals["__name__"].startswith("bot.ui")
            return (call if from_ui else action)(*values, **named)

        return choose

    for module in [each for name, each in sys.modules.items() if name.startswith("bot.")]:
        for name, value in list(vars(module).items()):
            if inspect.iscoroutinefunction(value) and value.__module__.startswith("bot.actions"):
                monkeypatch.setattr(module, name, watched(value))
    return handed


@pytest.mark.slow
@pytest.mark.parametrize("who", ["awaited", "waiting", "spectator", "moderator"])
async def test_no_action_hands_over_a_secret(club, monkeypatch, who):
    asha, bruno, chen = await club.begin(seed=SEED, options="hints=yes rated=no")
    await asha.type("dive confirm")
    await asha.use("notes", text=NOTE)
    member, seat = {
        "awaited": (bruno, 1),
        "waiting": (chen, 2),
        "spectator": (club.members[3], None),
        "moderator": (club.moderator, None),
    }[who]
    await member.use("plan")
    match = (await club.table()).match
    stamps = [match.stamp, *(player.plan.stamp for player in match.players if player.plan)]

    async def save_nothing(manager, tables):
        """So that every request meets the same running match."""

    monkeypatch.setattr(Manager, "_save", save_nothing)
    handed = watch_actions(monkeypatch)
    moves = ["dive", "sell 99", "confirm"]
    walk = Walk(club, member, asha, [match.id], stamp=stamps, move=moves, line=moves)
    async for _ in walk.everything(club.channel):
        pass

    assert len({name for name, _ in handed}) > 50
    leaks = {
        (name, type(part).__name__)
        for name, outcome in handed
        if not has_ended(outcome)
        for part in parts_of(outcome, {})
        if is_secret(part, seat)
        if not (isinstance(part, Event) and ".plans." in name)  # a sandbox makes up rivals' draws
    }
    assert not leaks


def has_ended(outcome):
    """Its seed is then public."""
    return any(isinstance(part, Match) and not part.open for part in parts_of(outcome, {}))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_draft_on_the_imagined_table_looks_just_as_the_real_one(game):
    dice, people = Random(1), [Person(seat + 1, "") for seat in range(3)]
    match = Match(
        id="test", game=game.key, server_id=1, channel_id=1, host=None, created_at=0, seed=""
    )
    match.players = [Player(holder=each) for each in people]

    def looks(draft, seat):
        asked = "" if draft.ready else game.question(draft.state)
        told = [event.words("ABC", seat) for event in draft.told]
        return game.view(draft.state, seat), draft.choices, draft.sealed, draft.over, asked, told

    for state in tables.Table(game.key, 3).positions(most=60)[:-1]:
        seat, table = state.active, Table(match, Config(), {}, 0, 0, saved=game.dump(state))
        copy = views.imagined(table, Member(people[seat], 1, 1))
        real, shown = Draft(game, table.state), Draft(game, copy.state)
        assert shown.state.chance != real.state.chance
        while real.choices:
            choice = dice.choice(real.choices)
            real, shown = real.after(choice), shown.after(choice)
            assert looks(shown, seat) == looks(real, seat)
