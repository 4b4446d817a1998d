"""Which pictures each message shows, what is a press away, and what is drawn only once."""

import asyncio
import weakref
from dataclasses import replace
from io import BytesIO

import discord
import pytest
from longtable_pearls import art
from PIL import Image

from bot import studio
from bot.matches.history import Position
from bot.model.actors import Member
from bot.times.clock import MINUTE
from bot.ui import drawing, emoji
from bot.ui.cards.card import Card
from bot.ui.cards.pictures import PositionCard
from bot.ui.commands.watching import animate
from bot.ui.request import Request
from render import ARTISTS, every_icon
from rules import GAMES
from rules.amyitis import names
from rules.amyitis.components import Good

DRAWN = []


def sizes(screen):
    return [Image.open(BytesIO(file)).size for file in screen.files]


@pytest.fixture
def icons(monkeypatch):
    for number, icon in enumerate(every_icon(), 10**18):
        uploaded = discord.PartialEmoji(name=icon.name, id=number)
        monkeypatch.setitem(emoji.UPLOADED, icon.name, uploaded)


def counted_board(scene):
    """Not a closure, which would reach the studio with a copy of the list."""
    DRAWN.append(scene)
    return art.ARTIST.board(scene)


@pytest.fixture
def boards_drawn(pearls, nothing_drawn_yet, monkeypatch):
    monkeypatch.setitem(ARTISTS, "pearls", replace(art.ARTIST, board=counted_board))
    DRAWN.clear()
    return DRAWN


@pytest.mark.parametrize("game", list(GAMES))
async def test_a_post_is_wide_pictures_a_panel_is_short_and_the_board_is_whole(club, game):
    await club.begin(game)
    assert len(sizes(club.post)) >= 2
    assert all(width >= 1.25 * height for width, height in sizes(club.post))
    player = await club.awaited()
    panel = await player.press(club.post, "Play")
    assert 0 < sum(320 * height / width for width, height in sizes(panel)) <= 360
    board = await player.press(club.post, "Board")
    assert [width for width, _ in sizes(board)] == [1200]
    key = await player.press(board, "Icons")
    assert key.alts[0].partition("\n")[0].endswith(f"{GAMES[game].title}.")


async def test_a_sent_card_is_freed_without_waiting_for_the_collector(club):
    await club.begin("taj-mahal")
    table = await club.table()
    card = PositionCard(Position(table.match, table.game.view(table.state, None)))
    card.wide_pictures()
    await drawing.POSTS.illustrate(drawn := card.copy())
    _, files = drawn.build()
    for file in files:
        file.close()  # as discord.py does once it is sent
    assert [file.fp.closed for file in files] == [True, True]
    freed = weakref.ref(card)
    del card
    assert freed() is None


async def test_someone_who_prefers_words_has_the_key_and_the_discards_in_words(club):
    asha, *_ = await club.begin("taj-mahal")
    await asha.use("settings", text_boards=True)
    key = await asha.press(await asha.use("board"), "Icons")
    assert ("Elephant: wins the goods." in key, key.files) == (True, [])
    discards = await asha.press(key, "Discards")
    assert "Discards: 0 cards." in discards
    assert (await asha.press(discards, "Picture")).files


async def test_a_board_in_words_says_its_heading_once_and_names_in_bold(club):
    asha, *_ = await club.begin("taj-mahal")
    board = await asha.use("board", text=True)
    assert board.text.count("Visit 1 of 12") == 1
    assert "\n**Asha** (to play): 0 points" in board


async def test_only_a_picture_without_the_names_is_given_the_seating(club):
    asha, *_ = await club.begin("taj-mahal")
    board = await asha.use("board")
    assert "Bruno" not in board
    assert "● **Asha**\n■ **Bruno**\n▲ **Chen**" in await asha.press(board, "Province")


async def test_scores_so_far_are_given_by_source_with_the_leader_first(club):
    asha, bruno, _ = await club.begin()
    await asha.type("dive confirm")
    await bruno.type(f"{next(m for m in (await bruno.use('play')).steps if 'sell' in m)} confirm")
    ((source, points),) = (await club.table()).state.ledger[1].items()
    scores = await club.moderator.press(await club.moderator.use("board"), "Scores")
    assert f"**Bruno**: **{points}**\n-# {source} {points}\n● **Asha**: **0**" in scores


async def test_rules_open_at_the_page_for_the_question_in_the_draft(club):
    await club.begin("after-the-flood")
    player = await club.awaited()
    assert "· The game" in await player.press(club.post, "Rules")
    await player.type("build")
    assert "· Cities" in await player.use("rules")
    assert "· Cities" in await player.press_under_more(await player.use("play"), "Rules")
    assert "· The game" in await club.moderator.use("rules")


async def test_the_table_is_shown_what_a_spectator_sees_and_nobody_is_notified(club):
    asha, bruno, _ = await club.begin("taj-mahal")
    opening = club.post
    await asha.type("withdraw")  # only a draft
    assert "I posted it in the channel" in await asha.use("board", public=True)
    assert "Posted by Asha" in club.post
    assert (club.post.files, club.post.pings, club.post.silent) == (opening.files, [], True)

    discards = await bruno.press(await bruno.use("board"), "Discards")
    await bruno.press(discards, "Post in the channel")
    assert club.post.files == discards.files
    await bruno.press(await bruno.use("replay"), "Post in the channel")
    assert "Log entry 0 of 0" in await asha.press(club.post, "Replay from here")


async def test_showing_the_table_is_limited_and_needs_the_right_to_speak_there(club):
    asha, *_ = await club.begin()
    for _ in range(3):
        await asha.use("replay", public=True)
    assert "The limit is 3 in a minute" in await asha.use("board", public=True)
    club.clock.time += MINUTE
    assert "match's own channel" in await asha.use("board", at="dm", public=True)
    assert len(club.posts()) == 4

    muted = {club.moderator.actor: discord.PermissionOverwrite(send_messages=False)}
    stage = club.server.create_text_channel("stage", overwrites=muted)
    await club.begin(at=stage)
    assert "can't send messages here" in await club.moderator.use("board", at=stage, public=True)
    assert len(club.posts(stage)) == 1


async def test_a_picture_that_was_just_drawn_is_not_drawn_again(club, boards_drawn):
    asha, bruno, _ = await club.begin()
    assert (await asha.use("board")).files == (await bruno.use("board")).files == club.post.files
    assert len(boards_drawn) == 1


async def test_thirty_presses_at_once_draw_one_animation_which_is_kept(club, boards_drawn):
    asha, *_ = await club.begin()
    await asha.type("dive confirm")
    await club.moderator.press(await club.moderator.use("match end"), "End the match")
    replay, match = await asha.use("replay"), (await club.table()).match
    boards_drawn.clear()
    # simcord makes one press at a time, so the crowd goes straight to the handler.
    request = Request(None, club.manager, Member(match.players[0].holder, None, 0))
    films = await asyncio.gather(*(animate(request, match.id) for _ in range(30)))
    later = await asha.press(replay, "Watch it all")
    await asha.press(later, "Post in the channel")
    assert {film.build()[1][0].fp.read() for film in films} == {*later.files, *club.post.files}
    assert len(boards_drawn) == 2  # the deal and the dive


async def test_a_file_that_fails_is_not_kept_and_the_album_stays_within_its_size():
    async def broken():
        raise OSError

    async def large():
        return "gif", bytes(600_000)

    album = studio.Album(megabytes=1)
    with pytest.raises(OSError):  # noqa: PT011
        await album.get("first", broken)
    assert "first" not in album
    for key in ("first", "second"):
        await album.get(key, large)
    assert ("first" in album, "second" in album) == (False, True)


async def test_the_log_has_icons_for_things_but_not_for_a_player_named_like_one(club, icons):
    players = [club.add_member("Camel"), club.add_member("Priest")]
    await club.begin("amyitis", players)
    mover = players[(await club.table()).match.active]
    craft = next(move for move in (await mover.use("play")).steps if "merchant" in move)
    await mover.type(f"{craft} confirm")
    told = (await mover.use("log")).text
    assert str(emoji.UPLOADED["amyitis_merchant"]) in told
    assert "amyitis_priest" not in told
    assert "**<:" not in told


def test_icons_give_way_before_any_line_does(icons):
    line = names.pays(0, names.goods(*Good))
    assert "<:amyitis_salt:" in emoji.illustrated(line)
    view, _ = Card().events([emoji.illustrated(line)] * 60).build()
    assert view.children[0].children[0].content == "\n".join([str(line)] * 60)


async def test_a_server_that_tidies_keeps_the_first_post_and_the_latest(club):
    await club.begin()
    first = club.post.stored.id
    for _ in range(2):
        await (await club.awaited()).type("dive, confirm")
    kept = club.posts()[-2].stored.id
    assert "**Older boards:** delete" in await club.moderator.use("match config", tidy=True)
    for _ in range(2):
        await (await club.awaited()).type("dive, confirm")
    boards = [post.stored.id for post in club.posts() if post.files]
    assert boards == [first, kept, (await club.table()).match.post_id]


async def test_tidying_spares_the_seeds_hash_and_a_failure_holds_nothing_up(club):
    await club.moderator.use("match config", tidy=True)
    await club.begin()
    await (await club.awaited()).type("dive, confirm")
    await club.bot.http.delete_message(club.channel.id, club.post.stored.id)
    await (await club.awaited()).type("dive, confirm")
    first, latest = (post for post in club.posts() if post.files)
    assert "To check the cards and dice" in first
    assert latest.pings == [(await club.awaited()).id]
    assert (await club.table()).match.trouble is None
