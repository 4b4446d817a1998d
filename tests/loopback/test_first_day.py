"""A club's first day through the real process, under Discord's rate limits and with two kills."""

import asyncio
import signal
from copy import deepcopy

import pytest
from discord import Permissions

from bot.demo.standin import permissions
from bot.demo.standin.records import BOT_ID, Role
from bot.model.match import Status
from bot.storage.snapshots import unpacked
from bot.ui.channels.permissions import ASKED_FOR
from render import every_icon
from rules import GAMES
from rules.computer import easy_player
from tests.loopback.process import Bot, until
from tests.loopback.stand_in import SERVER, serving
from tests.loopback.turns import boards

HALL, LEAGUES = 301, 302
BOT_ROLE, ADMIN_ROLE = 401, 402
ADMIN, ENTRANTS = 99, range(1, 25)
BETWEEN_TURNS = 5  # seconds on the wound clock. People are no quicker
ROUNDS_IN_EARNEST = 15  # after which the players hurry to the end
MOST_ROUNDS = 1000


def furnish(discord):
    """A new server, where the bot has only what its invitation asks for, and no emoji yet."""
    world = discord.world
    world.put(Role(SERVER, SERVER, "@everyone", permissions.USUAL.value))
    world.put(Role(BOT_ROLE, SERVER, "Longtable", ASKED_FOR.value))
    world.put(Role(ADMIN_ROLE, SERVER, "Admin", Permissions(manage_guild=True).value))
    discord.member(ADMIN)
    world.servers[SERVER].members |= {BOT_ID: [BOT_ROLE], ADMIN: [ADMIN_ROLE]}
    for emoji in list(world.emoji.values()):
        world.remove(emoji)
    return discord.channel(HALL), discord.channel(LEAGUES)


async def kill_and_restart(bot):
    await bot.stop(signal.SIGKILL)
    await bot.start()


async def set_up(discord):
    panel = await discord.slash(ADMIN, HALL, "setup")
    for label in ("Use this channel", "Next", "Anyone"):
        panel = await discord.press(ADMIN, panel, label)
    assert "All set" in panel.text


async def open_league(discord, bot, hall):
    """Returns its tables' threads."""
    await discord.slash(ADMIN, LEAGUES, "league create", game="taj-mahal", name="Cup", table="3")
    await until(lambda: discord.posts[LEAGUES])
    for user_id in ENTRANTS:
        answer = await discord.press(user_id, discord.posts[LEAGUES][0], "Join")
        assert "You have joined" in answer.text
    await discord.slash(ADMIN, LEAGUES, "league start")
    await until(lambda: len(discord.world.threads_of(hall)) >= 3)
    await kill_and_restart(bot)
    # The clock is not wound here, so a wait for the threads' five-minute window would fail this.
    await until(lambda: any("Round 1" in post.text for post in discord.posts[LEAGUES]))
    await until(bot.owes_nothing)
    threads = discord.world.threads_of(hall)
    assert [each.name for each in threads] == [f"Cup · Round 1, table {n}" for n in range(1, 9)]
    assert sorted(user for each in threads for user in bot.match(each.id).people) == [*ENTRANTS]
    assert all(len(boards(discord, each.id)) == 1 for each in threads)
    return threads


async def open_table(discord, hall, game):
    players = GAMES[game].player_counts[0]
    for user_id in ENTRANTS[:players]:
        await discord.slash(user_id, HALL, "seek", game=game, options=f"players={players}")
    return discord.world.threads_of(hall)[-1]


def hurried(game, state):
    """The moves that end a game soonest, as far as the end of the turn or a draw."""
    before, moves = (state.turn, deepcopy(state.chance)), []
    while state.active is not None and (state.turn, state.chance) == before:
        legal = [choice.move for choice in game.choices(state)]
        moves.append(next((move for move in legal if move in ("pass", "withdraw")), legal[-1]))
        game.apply(state, moves[-1])
    return moves


async def take_turn(discord, bot, match, in_earnest):
    """A draw or a roll saves a turn in parts."""
    game, turn = GAMES[match.game], match.wait.turn
    while match.wait and match.wait.turn == turn:
        sql = "SELECT snapshot FROM log WHERE match_id = ? AND number = ?"
        state = game.load(unpacked(bot.query(sql, match.id, match.position)[0][0]))
        view = game.view(state, state.active)
        moves = easy_player(game, view, str(match.position)) if in_earnest else hurried(game, state)
        line = ", ".join([*moves, "confirm"])
        reply = await discord.slash(match.awaited_id, match.channel_id, "play", move=line)
        before, match = match, bot.match(match.channel_id)
        assert match.position > before.position, (line, reply.text)


@pytest.mark.slow
@pytest.mark.cold_start
async def test_a_server_is_set_up_a_league_opens_and_each_game_is_played_to_its_end(tmp_path):
    async with serving() as discord:
        hall, _ = furnish(discord)
        async with Bot(discord, tmp_path) as bot:
            await set_up(discord)
            first, *_ = await open_league(discord, bot, hall)
            others = [await open_table(discord, hall, key) for key in GAMES if key != "taj-mahal"]
            tables = [thread.id for thread in (first, *others)]
            await until(bot.owes_nothing)

            for round_ in range(1, MOST_ROUNDS):
                playing = [match for match in map(bot.match, tables) if match.open]
                if not playing:
                    break
                bot.leap(BETWEEN_TURNS)
                in_earnest = round_ <= ROUNDS_IN_EARNEST
                await asyncio.gather(*(take_turn(discord, bot, m, in_earnest) for m in playing))
                if round_ == 5:  # with that round's boards on their way
                    await kill_and_restart(bot)
                await until(bot.owes_nothing)
                shown = [len(boards(discord, match.channel_id)) for match in playing]
                assert shown == [1 + round_] * len(playing)

            ended = {match.game: match.status for match in map(bot.match, tables)}
            assert ended == dict.fromkeys(GAMES, Status.FINISHED)
            await until(lambda: len(discord.world.emoji) == len(every_icon()))
            assert "ERROR" not in bot.output, bot.output
