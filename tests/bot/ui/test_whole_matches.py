"""Every game, from the deal to the final score, through the real bot."""

import random

import pytest

from rules import GAMES
from rules.chance import fingerprint
from rules.computer import computer_player

TABLES = [(key, GAMES[key].player_counts[0]) for key in GAMES]
TABLES += [(key, GAMES[key].player_counts[-1]) for key in GAMES if 1 in GAMES[key].player_counts]


async def check_ending(club):
    table = await club.table()
    first, last = club.posts()[0], club.post
    assert fingerprint(table.match.seed) in first
    assert f"seed `{table.match.seed}`" in last
    assert list(last.buttons) == ["Rematch", "Review", "Replay"]
    assert sorted(last.pings) == sorted(table.match.people)
    for player, points in zip(table.match.players, table.state.ledger, strict=True):
        assert f"**{player.name}**: **{sum(points.values())}**" in last
        for source, number in points.items():
            assert f"{table.game.source_name(source)} {number}" in last


@pytest.mark.parametrize(("game", "players"), [("taj-mahal", 3), ("pearls", 2)])
async def test_a_match_by_buttons_with_a_restart(club, game, players):
    await club.begin(game, players)
    dice, turns = random.Random(1), 0
    while member := await club.awaited():
        assert club.post.pings == [member.id]
        panel = await member.press(club.post, "Play")
        while "Your turn is saved" not in panel:
            if dice.random() < 0.02:
                await club.restart()
            confirm = [label for label in panel.buttons if label.startswith("Confirm")]
            panel = await member.press(panel, dice.choice([*panel.steps.values(), *confirm]))
        turns += 1
        if turns == 3:
            await club.restart()
    await check_ending(club)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players"), TABLES)
async def test_a_match_by_typing_with_a_restart(club, game, players):
    for member in await club.begin(game, players):
        await member.use("settings", text_boards=True)
    lines = 0
    while member := await club.awaited():
        table = await club.table()
        moves = computer_player(table.game, table.game.view(table.state, table.state.active))
        posts, waited_for = len(club.env.backend.messages[club.channel.id]), table.match.wait
        answer = await member.type(", ".join([*moves, "confirm"]).upper())
        assert "aved" in answer
        turn_ended = (await club.table()).match.wait != waited_for
        assert len(club.env.backend.messages[club.channel.id]) == posts + 1 + turn_ended
        if (lines := lines + 1) == 10:
            await club.restart()
    await check_ending(club)
