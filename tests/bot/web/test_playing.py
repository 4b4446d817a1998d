"""A turn on the page is the same turn as in Discord."""

import random

import pytest

from bot import languages
from bot.pages import pictures
from tests.bot.secrecy.places import play_out
from tests.languages.pseudo import PSEUDO


async def pearl_of(club, seat=0):
    return (await club.table()).state.hands[seat][0]


async def test_there_is_no_link_while_the_page_is_off(club):
    asha, *_ = await club.begin()
    assert "Open the table" not in (await asha.use("play")).layout
    assert "Sign out everywhere" not in (await asha.use("privacy")).layout


async def test_a_turn_begun_on_the_page_ends_in_discord(club, site):
    asha, bruno, _ = await club.begin()
    size, browser = await pearl_of(club), await site.seat(asha)
    assert browser.page.values("data-move") == [f"sell {size}", "dive"]
    assert f"Asha sells a {size}: +{size}." in await browser.tap(f"sell {size}")
    assert (await club.table()).state.scores == (0, 0, 0)
    await asha.press(await asha.use("play"), "Confirm")
    assert (await club.table()).state.scores == (size, 0, 0)
    assert await club.awaited() is bruno


async def test_a_turn_begun_in_discord_ends_on_the_page_and_is_posted(club, site):
    asha, bruno, _ = await club.begin()
    await asha.type(f"sell {(size := await pearl_of(club))}")
    browser = await site.seat(asha)
    saved = await browser.tap("confirm")
    assert "Your move is saved" in saved
    assert "Waiting for Bruno." in saved
    assert saved.values("data-move") == saved.values("data-stamp") == []
    await club.tick()
    assert f"sells a {size}" in club.post
    assert f"Asha sells a {size}" in (await site.seat(bruno)).page


async def test_undo_takes_back_a_step(club, site):
    asha, *_ = await club.begin()
    browser = await site.seat(asha)
    moves = browser.page.values("data-move")
    await browser.tap(moves[0])
    assert (await browser.tap()).values("data-move") == moves


async def test_a_draw_waits_for_confirm_unless_it_was_shown_as_final(club, site):
    asha, bruno, _ = await club.begin()
    browser = await site.seat(asha)
    assert "cannot be undone" in await browser.tap("dive")
    assert await club.awaited() is asha
    await browser.tap()
    assert "Asha dives and finds a" in await browser.tap("dive", final=True)
    assert await club.awaited() is bruno


async def test_a_tap_on_an_old_page_does_nothing(club, site):
    asha, *_ = await club.begin()
    browser = await site.seat(asha)
    await asha.type(f"sell {await pearl_of(club)}")
    answer = await browser.tap("dive", final=True)
    assert "notice" in answer.values("class")
    assert answer.values("data-move") == ["confirm"]
    assert (await club.table()).match.position == 0


async def test_a_move_out_of_turn_is_refused_with_the_reason(club, site):
    _, bruno, _ = await club.begin()
    stamp = (await club.table()).match.stamp
    answer = await (await site.seat(bruno)).ask("act", stamp=stamp, move="dive", final=True)
    assert "It is Asha's turn." in answer
    assert (await club.table()).match.position == 0


async def test_a_stream_tells_of_a_rivals_move_but_not_of_their_draft(club, site):
    asha, bruno, _ = await club.begin()
    browser = await site.seat(bruno)
    stream, before = await browser.listen(), browser.page
    assert [stream.first] == before.values("data-version")
    await asha.type(f"sell {await pearl_of(club)}")
    assert (await browser.look()).body == before.body
    await asha.type("confirm")
    assert [await stream.next()] == (await browser.look()).values("data-version")
    assert "dive" in browser.page.values("data-move")


async def test_only_the_tiles_that_changed_are_sent_again(club, site):
    asha, *_ = await club.begin()
    browser = await site.seat(asha)
    first = browser.page
    shown = dict(zip(first.values("data-name"), first.values("data-sums"), strict=True))
    assert (await browser.look(shown=shown)).values("data-tiles") == ["[]", "[]"]
    after = await browser.tap(f"sell {await pearl_of(club)}", shown=shown)
    assert 2 < len(after.values("data-tiles")[0]) < len(first.values("data-tiles")[0]) / 4


async def test_next_match_leads_to_another_that_waits(club, site):
    asha, *_ = await club.begin()
    await club.begin(at=(other := club.server.create_text_channel("other")))
    browser = await site.seat(asha)
    (href,) = [h for h in (await browser.tap("dive", final=True)).values("href") if h[0] == "/"]
    assert href == f"/table/{(await club.table(other)).match.id}"
    assert "dive" in (await browser.open(site.url + href)).values("data-move")


async def test_a_finished_match_has_its_result_log_scores_rules_and_replay(club, site):
    asha, *_ = await club.begin()
    size, browser = await pearl_of(club), await site.seat(asha)
    await play_out(club, club.channel)
    assert "Asha wins!" in await browser.look()
    assert f"Asha 1st {size} Pearls {size}" in await browser.ask("scores")
    assert "Bruno dives. Chen dives. Asha dives and finds" in await browser.ask("log")
    assert "An example game" in await browser.ask("rules")
    assert f"Asha: {size} points" in await browser.ask("views")
    assert f"Move 1 of {(await club.table()).match.position}" in await browser.look(page=1)
    assert f"Asha sells a {size}" in browser.page
    assert "Asha dives." in await browser.look(page=4)


async def test_a_leaver_whom_a_moderator_places_is_named_and_not_their_substitute(club, site):
    asha, bruno, _ = players = await club.begin()
    for member in players:
        await member.type("dive confirm")
    browser = await site.seat(bruno)
    await asha.press(await asha.use("resign"), "Resign")
    await club.moderator.use("match replace", seat="#1", player=club.members[3])
    await club.moderator.press(await club.moderator.use("match end"), "End the match")
    screen = await club.moderator.use("match correct")
    for label in ("Choose the places", "Asha", "Bruno", "The others left", "Save this result"):
        screen = await club.moderator.press(screen, label)
    assert "1st **Asha** 0\n2nd **Bruno** 0" in screen
    assert "Asha 1st 0 Bruno 2nd 0" in await browser.ask("scores")
    assert "Asha wins!" in await browser.look()
    assert "Asha wins!" in await browser.ask("save")


@pytest.mark.parametrize("game", ["taj-mahal", "amyitis", "after-the-flood", "botanical"])
async def test_every_page_of_a_games_rules_and_key_opens(club, site, game):
    await club.begin(game)
    browser = await site.seat(await club.awaited())
    for sheet in ("rules", "views"):
        for number in (await browser.ask(sheet)).values("data-page"):
            page = await browser.ask(sheet, page=int(number))
            assert page.status == 200
            assert page.tags & {"img"} or "prose" in page.values("class")
            assert "**" not in page.text


@pytest.mark.parametrize("game", ["after-the-flood", "botanical"])
async def test_every_button_of_a_few_turns_does_something(club, site, monkeypatch, game):
    monkeypatch.setattr(pictures.PAGES, "_longest_queue", 0)  # which spares drawing
    browsers = {member: await site.seat(member) for member in await club.begin(game)}
    dice, amended = random.Random(1), 0
    for _ in range(40):
        page = await (browser := browsers[await club.awaited()]).look()
        steps = [{"move": move} for move in page.values("data-move")]
        routes = [{"route": route} for route in page.values("data-route")]
        step = dice.choice(dice.choice([routes or steps, steps]))
        answer = await browser.tap(**step)
        assert answer.status == 200
        assert answer.values("data-stamp") != page.values("data-stamp")
        amended += "route" in step
    assert amended


async def test_if_drawing_fails_the_board_is_in_words_and_every_choice_a_button(
    club, site, monkeypatch
):
    await club.begin("amyitis")
    browser = await site.seat(await club.awaited())
    moves = set(browser.page.values("data-move"))
    assert browser.page.values("data-region")
    club.expects_errors = True
    monkeypatch.setattr(pictures.tabletop, "draw", lambda *_: 1 / 0)
    page = await browser.look()
    assert set(page.values("data-move")) == moves
    assert "canvas" not in page.tags
    assert "Babylon" in page


async def test_a_player_reads_their_own_language_and_a_stranger_their_browsers(
    club, site, monkeypatch
):
    monkeypatch.setitem(languages.INSTALLED, PSEUDO.code, PSEUDO)
    asha, *_ = await club.begin()
    browser = await site.seat(asha)
    await club.run_sql("REPLACE INTO profiles VALUES (?, ?)", asha.id, '{"language": "el"}')
    page = await browser.look()
    assert page.values("lang") == ["el"]
    assert PSEUDO.catalogue.gettext("Scores") in page
    stranger = await site.browser(**{"Accept-Language": "xx, el-GR;q=0.8, en;q=0.5"})
    assert (await stranger.request("GET", browser.address)).values("lang") == ["el"]
