"""`python -m tests.releases.freeze VERSION`: record what this release stores and offers."""

import asyncio
import json
import lzma
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.actions import archive
from bot.storage import upkeep
from bot.times.clock import MINUTE
from rules import GAMES
from rules.computer import computer_player
from rules.simulation import play_out
from tests.bot.club import open_club
from tests.bot.disputes.test_moderation import bar
from tests.bot.disputes.test_results import place
from tests.bot.leagues.organiser import Season
from tests.bot.secrecy.places import channel_for
from tests.bot.ui.home.test_components import RICH, usual
from tests.bot.web.site import open_site
from tests.bot.web.test_sharing import publish
from tests.releases import FOLDER
from tests.releases.surface import surface


async def play(club, commits=10**6):
    for _ in range(commits):
        if (member := await club.awaited()) is None:
            return
        table = await club.table()
        moves = computer_player(table.game, table.game.view(table.state, table.state.mover))
        assert "aved" in await member.type(", ".join([*moves, "confirm"]))


async def leave_a_draft(club):
    """Returns the panel, with its buttons."""
    while True:
        panel = await (member := await club.awaited()).use("play")
        if undoable := [label for label in panel.steps.values() if "🔒" not in label]:
            return member, await member.press(panel, undoable[0])
        await play(club, 1)


async def leave_a_vote_and_a_plan(club, key):
    """In a match with a time bank. Returns the last voter, their question, and their sandbox."""
    players = await club.begin(key, options="clock=3d+1d name=Banked")
    club.clock.time += 5 * MINUTE
    await play(club, 6)
    planner = await club.awaited()
    proposer, seconder = (each for each in players if each is not planner)
    await proposer.use("propose", what="extend", length="2d")
    question = club.post
    await seconder.press(question, "Agree")
    table = await club.table()
    moves = computer_player(table.game, table.game.view(table.state, table.state.mover))
    return planner, question, await planner.use("plan", move=moves[0])


async def leave_an_own_set(club):
    """In a published match. Returns the link's path."""
    await usual(club, RICH)
    *_, emeka = await club.begin("amyitis", club.members[2:])
    await play(club, 6)
    async with open_site(club) as site:
        return (await publish(await site.seat(emeka))).removeprefix(site.url)


async def leave_a_changed_result_and_a_bar(club):
    dalia, _ = await club.begin("amyitis", club.members[3:], options="components=standard")
    await play(club, 8)
    await dalia.press(question := await dalia.use("resign"), list(question.buttons)[-1])
    assert "is changed" in await place(club, club.channel, 3, 4)
    await bar(club, club.add_member("Farid"))
    await club.tick()


async def leave_a_result_in_a_deleted_hidden_channel(club):
    club.channel = await channel_for(club, "den", *club.members[3:])
    dalia, _ = await club.begin("botanical", club.members[3:])
    await play(club, 8)
    await dalia.press(await dalia.use("resign"), "Resign")
    await club.bot.get_channel(club.channel.id).delete()
    await club.env.settle()


async def record(club, folder):
    """Returns the buttons that were posted, and whom each was for."""
    asha, bruno, *_ = club.members
    posted = []

    def keep(kind, member, screen):
        who = club.members.index(member)
        where = {"channel": club.channel.name, "channel_id": club.channel.id}
        posted.append({"kind": kind, **where, "who": who, "ids": screen.buttons})

    tables = list(product(GAMES, ("lobby", "running", "finished")))
    channels = [club.server.create_text_channel("-".join(table)) for table in tables]
    home, hall = (club.server.create_text_channel(name) for name in ("league", "hall"))
    voting = [club.server.create_text_channel(f"{key}-vote") for key in GAMES]
    own_set, changed, ladder = map(club.server.create_text_channel, ("set", "changed", "ladder"))
    await asha.use("settings", time_zone="Tokyo", quiet_hours="1-2", first_reminder="2d")
    await club.moderator.use("match config", turn_limit="3d")
    for (key, kind), channel in zip(tables, channels, strict=True):
        club.channel = channel
        if kind == "lobby":
            await club.moderator.use("match create", game=key)
            await asha.press(club.post, "Join")
            keep(kind, bruno, club.post)
            continue
        await club.begin(key)
        await play(club, 12 if kind == "running" else 10**6)
        keep(kind, await club.awaited() or asha, club.post)
        if kind == "running":
            member, panel = await leave_a_draft(club)
            keep("draft", member, panel)
            other = bruno if member is asha else asha
            await other.use("notes", text="a plan")
            orders = await other.use("orders", move=next(iter(GAMES[key].verbs)))
            await other.press(orders, next(k for k, v in orders.buttons.items() if ":order:" in v))
            export = await archive.export(club.manager.reader, (await club.table()).match)
            (folder / f"{key}.json.xz").write_bytes(lzma.compress(export))

    club.channel = home
    season = Season(club)
    await season.create(5, game="amyitis", table=2, rounds=1, options="clock=slow")
    keep("entry sheet", asha, club.post)
    await club.moderator.use("league start")
    await season.catch_up()
    keep("league", asha, club.post)
    await club.moderator.use("match config", hall=hall)
    club.channel = hall
    lesson = await asha.use("learn", game="amyitis")
    keep("lesson", asha, await asha.press(lesson, next(k for k in lesson.buttons if "Next" in k)))

    for key, club.channel in zip(GAMES, voting, strict=True):
        member, question, plan = await leave_a_vote_and_a_plan(club, key)
        keep("vote", member, question)
        keep("plan", member, plan)
        export = await archive.export(club.manager.reader, (await club.table()).match)
        (folder / f"{key}-vote.json.xz").write_bytes(lzma.compress(export))

    club.channel = own_set
    link = await leave_an_own_set(club)
    keep("own set", club.members[4], club.post)
    posted[-1]["ids"] |= {"link": link}
    export = await archive.export(club.manager.reader, (await club.table()).match)
    (folder / "own-set.json.xz").write_bytes(lzma.compress(export))
    club.channel = changed
    await leave_a_changed_result_and_a_bar(club)
    keep("changed", club.members[3], club.post)
    club.channel = ladder
    await Season(club).begin(4, game="amyitis", name="Ladder", table=2, rounds=1, divisions=2)
    keep("divisions", asha, club.post)
    await leave_a_result_in_a_deleted_hidden_channel(club)
    await club.members[4].use("settings", hall, language="de")
    return posted


def notation():
    """Some saved positions of each game, each with a move that was legal there."""
    found = []
    for key, game in GAMES.items():
        shapes = set()
        for level in ("computer", "random"):
            state = game.setup(3, 1)
            saved = game.dump(state)
            for move in play_out(game, state, [level] * 3):
                if (shape := (move.split()[0], len(move.split()))) not in shapes:
                    shapes.add(shape)
                    found.append({"game": key, "state": saved.decode(), "move": move})
                saved = game.dump(state)
    return found


async def freeze(folder):
    folder.mkdir()
    with TemporaryDirectory() as scratch:
        async with open_club(Path(scratch) / "live") as club:
            posted = await record(club, folder)
            upkeep.back_up(club.path, copy := Path(scratch) / "copy")
        (folder / "database.sqlite3.xz").write_bytes(lzma.compress(copy.read_bytes()))
    (folder / "buttons.json").write_text(json.dumps(posted, indent=1) + "\n")
    (folder / "notation.json.xz").write_bytes(lzma.compress(json.dumps(notation()).encode()))
    (folder / "surface.txt").write_text("\n".join(sorted(surface())) + "\n")


if __name__ == "__main__":
    asyncio.run(freeze(FOLDER / sys.argv[1]))
