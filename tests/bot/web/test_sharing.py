"""Spectators' links, and pages saved as one file."""

import re
from datetime import UTC, datetime

from bot.pages import saved
from bot.storage import database, publications, sessions, upkeep
from bot.times.clock import DAY
from tests.bot.secrecy.places import play_out
from tests.bot.web.site import Page


async def publish(browser):
    (link,) = (await browser.ask("publish")).values("value")
    return link


async def test_nothing_is_public_until_a_player_publishes_and_any_player_withdraws(club, site):
    asha, bruno, _ = await club.begin()
    match_id, visitor = (await club.table()).match.id, await site.browser()
    hers, his = await site.seat(asha), await site.seat(bruno)
    assert (await hers.ask("share")).values("value") == []
    assert (await visitor.open(f"{site.url}/table/{match_id}")).status == 403

    link = await publish(hers)
    assert await publish(his) == link
    await club.tick()
    assert "**Asha** publishes a link for spectators" in club.post
    assert link not in club.post
    assert "Waiting for Asha." in await visitor.open(link)

    stream = await visitor.listen()
    await his.ask("withdraw")
    assert await stream.ends()
    assert "withdrawn" in await visitor.look()
    await club.tick()
    assert "**Bruno** withdraws the link" in club.post
    assert await publish(hers) != link


async def test_a_restore_brings_back_no_link_or_sign_in(club, site, tmp_path):
    asha, *_ = await club.begin()
    await publish(await site.seat(asha))

    async def ways_in(path):
        async with database.opened(path) as store:
            link = await publications.key_of(store.reader, (await club.table()).match.id)
            return bool(link), bool(await sessions.of_user(store.reader, asha.id))

    upkeep.back_up(club.path, backup := tmp_path / "backup")
    upkeep.restore(backup, restored := tmp_path / "restored")
    assert await ways_in(backup) == (True, True)
    assert await ways_in(restored) == (False, False)


async def test_no_player_can_publish_a_private_match(club, site):
    asha, *_ = await club.begin(options="private=yes")
    hers = await site.seat(asha, club.channel.threads[-1])
    sheet = await hers.ask("share")
    assert "publish" not in sheet.values("data-ask")
    assert "This match is private" in sheet
    assert "This match is private" in await hers.ask("publish")
    assert await club.run_sql("SELECT * FROM publications") == []


async def test_a_visitor_sees_no_hand_makes_no_move_and_reaches_no_other_match(club, site):
    asha, *_ = await club.begin()
    await club.begin(at=(other := club.server.create_text_channel("other")))
    link, visitor = await publish(await site.seat(asha)), await site.browser()
    await visitor.open(link)
    stream = await visitor.listen()
    await asha.type("dive confirm")
    assert await stream.next()
    page = await visitor.look()
    assert (page.values("data-name"), page.values("data-move")) == (["board"], [])
    for shown in (page, await visitor.ask("log"), await visitor.ask("views")):
        assert not re.search("finds a|You hold", shown.text)
    for name in ("act", "withdraw", "save"):
        assert (await visitor.ask(name)).status == 404
    elsewhere = f"{link.rpartition('/')[0]}/{(await club.table(other)).match.id}"
    assert (await visitor.open(elsewhere)).status == 403


async def test_a_finished_match_is_saved_as_one_file_with_no_id_or_secret(club):
    asha, *others = await club.begin()
    await asha.use("notes", text="my plan")
    await club.moderator.use("match pause")
    await club.moderator.use("match resume")
    await play_out(club, club.channel)
    history = await asha.use("history")
    past = await asha.press(history, next(iter(history.options or history.buttons)))
    (file,) = (await asha.press(past, "Save as a web page")).files
    page = Page(200, {}, file)
    assert "Asha wins!" in page
    assert page.text.count("dives.") == len((await club.table()).state.hands[0]) + sum(
        len(hand) - 1 for hand in (await club.table()).state.hands[1:]
    )
    assert not re.search("finds a|my plan", page.text)
    for number in (*(m.id for m in (asha, *others, club.moderator)), club.server.id):
        assert str(number).encode() not in file
    assert page.values("src") == []
    assert all(href.startswith("#") for href in page.values("href"))


async def test_a_saved_match_is_dated_by_its_end_and_not_by_its_last_move(club, site):
    asha, bruno = await club.begin(players=2)
    for member in (asha, bruno):
        await member.type("dive confirm")
    browser = await site.seat(asha)
    await club.wait(DAY, step=DAY)
    await bruno.press(await bruno.use("resign"), "Resign")
    ended = datetime.fromtimestamp(int(club.clock.now()), UTC)
    in_heading, *_ = (await browser.ask("save")).values("datetime")
    assert in_heading == ended.isoformat()


async def test_the_page_saves_a_match_only_when_it_is_over_and_keeps_it_small(
    club, site, monkeypatch
):
    asha, *_ = await club.begin()
    browser = await site.seat(asha)
    assert "when it is over" in await browser.ask("save")
    await play_out(club, club.channel)
    whole = await browser.ask("save")
    assert whole.headers["Content-Disposition"].startswith("attachment")
    sheets = sum(len(sheet) * 3 // 4 for sheet in whole.values("data-sheet"))
    monkeypatch.setattr(saved, "MOST_SHEETS", sheets * 3 // 4)
    smaller = await browser.ask("save")
    assert len(smaller.body) < len(whole.body)
    assert smaller.text == whole.text
