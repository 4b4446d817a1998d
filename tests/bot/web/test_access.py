"""Who gets in, for how long, and what they are sent."""

import asyncio
import logging
import zlib

import pytest
from longtable_pearls import audit
from yarl import URL

from bot.actions.web import sessions
from bot.times.clock import DAY, HOUR
from bot.web import door, guards, streams
from rules.chance import Chance

EVERY_ROUTE = "view", "log", "scores", "rules", "views", "act", "share", "publish", "save"


async def is_shut_out(browser):
    answers = [await browser.ask(name) for name in EVERY_ROUTE]
    statuses = {(await browser.listen()).answer.status, *(each.status for each in answers)}
    return statuses == {403} and not any("Asha" in each for each in answers)


async def test_a_link_works_once_and_a_stale_one_says_how_to_get_another(club, site):
    asha, *_ = await club.begin()
    link, first, second = await site.link(asha), await site.browser(), await site.browser()
    assert (await second.request("GET", link)).status == 200  # as a link's preview would
    assert (await first.open(link)).status == 200
    cookie = first.signed_in.headers["Set-Cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=Strict" in cookie
    assert "Open the table" in await second.open(link)
    assert await is_shut_out(second)
    assert (await first.open(link)).status == 200
    assert (await second.open(await site.link(asha))).status == 200


async def test_of_two_who_use_a_link_at_once_only_one_gets_in(club, site):
    asha, *_ = await club.begin()
    link, browsers = await site.link(asha), [await site.browser() for _ in range(2)]
    pages = await asyncio.gather(*(browser.open(link) for browser in browsers))
    assert sorted(page.status for page in pages) == [200, 403]


@pytest.mark.parametrize(("age", "status"), [(DAY - 1, 200), (DAY, 403)])
async def test_a_link_lasts_a_day(club, site, age, status):
    asha, *_ = await club.begin()
    link = await site.link(asha)
    club.clock.time += age
    assert (await (await site.browser()).open(link)).status == status


async def test_a_panel_never_gives_a_link_that_is_over_an_hour_old(club, site):
    asha, *_ = await club.begin()
    link = await site.link(asha)
    club.clock.time += HOUR
    assert await site.link(asha) != link


async def test_a_session_ends_after_a_month_or_when_there_are_too_many(club, site):
    asha, *_ = await club.begin()
    browsers = []
    for _ in range(sessions.MOST_SESSIONS + 1):
        club.clock.time += 1
        browsers.append(await site.seat(asha))
    assert [(await each.look()).status for each in browsers[:2]] == [403, 200]
    club.clock.time += 30 * DAY
    assert await is_shut_out(browsers[-1])


async def test_no_token_is_stored_logged_or_posted(club, site, caplog):
    caplog.set_level(logging.INFO)
    asha, *_ = await club.begin()
    browser, unused = await site.seat(asha), await site.link(asha)
    await browser.tap("dive", final=True)
    await club.tick()
    (cookie,) = browser.session.cookie_jar
    stored = b"".join(path.read_bytes() for path in club.path.parent.glob(f"{club.path.name}*"))
    for token in (cookie.value, URL(unused).fragment):
        assert token.encode() not in stored
        assert token not in caplog.text
    assert not any("Open the table" in post.layout for post in club.posts())


async def test_a_link_is_no_cookie_and_a_cookie_no_link(club, site):
    asha, *_ = await club.begin()
    browser, link = await site.seat(asha), await site.link(asha)
    (cookie,) = browser.session.cookie_jar
    other = await site.browser(Cookie=f"{cookie.key}={URL(link).fragment}")
    assert (await other.open(f"{browser.address}#{cookie.value}")).status == 403


async def test_anothers_match_looks_like_none_even_to_its_moderator(club, site):
    await club.begin()
    theirs = (await club.table()).match.id
    other = club.server.create_text_channel("other")
    await club.begin(players=[club.moderator, club.members[3]], at=other)
    browser = await site.seat(club.moderator, other)
    missing = await browser.open(f"{site.url}/table/abcdef")
    assert (await browser.open(f"{site.url}/table/{theirs}")).body == missing.body
    assert await is_shut_out(browser)


async def resign(club, member, browser):
    question = await member.use("resign")
    await member.press(question, list(question.buttons)[-1])


async def be_replaced(club, member, browser):
    await club.moderator.use("match replace", seat="Asha", player=club.members[3])


async def be_forgotten(club, member, browser):
    question = await member.press(await member.use("privacy"), "Forget me")
    await member.press(question, "Forget me")
    assert await club.run_sql("SELECT * FROM sessions") == []


async def sign_out_in_discord(club, member, browser):
    await member.press(await member.use("privacy"), "Sign out everywhere")


async def sign_out_on_another_device(club, member, browser):
    await (await browser.site.seat(member)).ask("sign-out")


async def leave_the_server(club, member, browser):
    club.server.remove_member(member.actor)
    club.clock.time += door.RECHECK
    club.manager.changes.tell(member.id)  # in place of the stream's next heartbeat


@pytest.mark.parametrize(
    "ending",
    [
        resign,
        be_replaced,
        be_forgotten,
        sign_out_in_discord,
        sign_out_on_another_device,
        leave_the_server,
    ],
)
async def test_access_ends_with_open_streams_and_unused_links(club, site, ending):
    asha, *_ = await club.begin()
    browser = await site.seat(asha)
    stream, link = await browser.listen(), await site.link(asha)
    await ending(club, asha, browser)
    assert await stream.ends()
    assert await is_shut_out(browser)
    assert (await browser.open(link)).status == 403


@pytest.mark.parametrize("headers", [{}, {"Origin": "null"}, {"Origin": "http://localhost"}])
async def test_a_request_from_another_origin_does_nothing(club, site, headers):
    asha, *_ = await club.begin()
    browser = await site.seat(asha)
    move = {"stamp": (await club.table()).match.stamp, "move": "dive", "final": True}
    answer = await browser.request("POST", f"{browser.address}/act", headers, json=move)
    assert (answer.status, await club.awaited()) == (403, asha)


async def test_a_hand_has_no_address_and_is_never_cached(club, site):
    asha, *_ = await club.begin()
    page = (await site.seat(asha)).page
    assert page.values("data-name") == ["board", "hand"]
    assert all(sheet.startswith("data:image/jpeg") for sheet in page.values("data-sheet")[:2])
    assert page.headers["Cache-Control"] == "no-store"
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "unsafe" not in page.headers["Content-Security-Policy"]


@pytest.mark.parametrize("seat", [0, 1])
async def test_a_rivals_secrets_change_no_byte(club, site, seat):
    members = await club.begin()
    for member in members:
        await member.type("dive confirm")
    browser = await site.seat(members[seat])

    async def everything():
        pages = [await browser.ask(name) for name in ("view", "log", "scores", "rules", "views")]
        pages += [await browser.look(page=-1), await browser.ask("act", stamp=1, move="dive")]
        return [(await browser.listen()).first, *(page.body for page in pages)]

    before, table = await everything(), await club.table()
    hands = repr(table.state.hands)
    audit.change_secrets(table.state, seat, Chance("other"))
    assert repr(table.state.hands) != hands
    async with club.manager.at(table.match.id) as changing:
        changing.match.players[2].notes = "I hold a 5"
        changing.match.seed = "another"
    sql = "UPDATE log SET snapshot = ? WHERE number = ?"
    await club.run_sql(sql, zlib.compress(table.game.dump(table.state)), table.match.position)
    assert (await club.table()).state.hands == table.state.hands
    assert await everything() == before


async def test_names_and_notes_stay_text(club, site):
    name = '<i x="{1}">**a**</i>'
    odd = club.add_member(name, "odd")
    await club.begin(players=[odd, club.members[0]], options="name=<u>x</u>")
    await odd.use("notes", text="<script>1</script> *b*")
    await odd.type("dive confirm")
    browser = await site.seat(odd)
    assert "<script>1</script> *b*" in browser.page
    for page in (browser.page, *[await browser.ask(n) for n in ("log", "scores", "views")]):
        assert name in page
        assert not page.tags & {"i", "u", "script", "em"}


async def test_taps_and_presses_share_one_limit(club, site, monkeypatch):
    asha, *_ = await club.begin()
    browser = await site.seat(asha)
    club.clock.time += 60
    monkeypatch.setattr(club.bot.throttle, "_limit", 1)
    await asha.use("board")
    assert "in a minute" in await browser.tap("dive", final=True)
    assert await club.awaited() is asha


@pytest.mark.parametrize(
    ("data", "status"),
    [
        (b"{", 400),
        (b"\xff", 400),
        (b'{"stamp": "x"}', 400),
        (b'{"shown": {"board": "!"}}', 400),
        (b"[" * 9000, 400),
        (b" " * (guards.LARGEST_BODY + 1), 413),
    ],
    ids=range(6),
)
async def test_a_body_that_cannot_be_read_is_refused(club, site, data, status):
    asha, *_ = await club.begin()
    browser = await site.seat(asha)
    assert (await browser.request("POST", f"{browser.address}/act", data=data)).status == status


@pytest.mark.parametrize("number", [-5, 10**30])
async def test_a_page_that_is_out_of_range_gives_the_nearest(club, site, number):
    asha, *_ = await club.begin()
    browser = await site.seat(asha)
    for name in ("view", "log", "rules", "views"):
        assert (await browser.ask(name, page=number)).status == 200


async def test_a_member_has_only_so_many_streams(club, site):
    asha, bruno, _ = await club.begin()
    browser = await site.seat(asha)
    opened = [await browser.listen() for _ in range(streams.MOST_FOR_A_MEMBER + 1)]
    assert [stream.answer.ok for stream in opened[-2:]] == [True, False]
    assert (await (await site.seat(bruno)).listen()).answer.ok
