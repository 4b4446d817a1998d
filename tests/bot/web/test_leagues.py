"""A league as a saved file, and at a published link."""

import re

from tests.bot.leagues.conftest import season  # noqa: F401
from tests.bot.web.site import Page


async def web_page(member):
    return await member.press(await member.use("league standings"), "Web page")


async def test_a_league_is_saved_with_each_round_and_no_discord_id(club, season):  # noqa: F811
    season.members = [club.add_member(name, f"m{n}") for n, name in enumerate(["<i>Al", "Bo"])]
    await season.begin(2, rounds=2)
    await season.play_out()
    card = await web_page(club.moderator)
    assert "Publish a link" not in card.buttons  # with the web table off
    page = Page(200, {}, *card.files)
    assert "Champion: <i>Al" in page
    assert page.text.count("1st <i>Al, 2nd Bo") == 2
    assert "i" not in page.tags
    points = re.findall(rb"Al</bdi></th><td>\d</td><td>(\d+)", page.body)
    assert points == [b"24", b"24", b"12"]  # now, after round 2, and after round 1
    assert not re.search(r"\d{15}", page.text)
    assert all(href.startswith("#") for href in page.values("href"))


async def test_a_moderator_publishes_a_league_with_its_tables_and_withdraws_it(
    club,
    site,
    season,  # noqa: F811
):
    await club.begin(at=(other := club.server.create_text_channel("other")))
    await season.begin(2, rounds=1)
    assert "Publish a link" not in (await web_page(club.members[0])).buttons
    offer = await web_page(club.moderator)
    assert "moderators" in await club.members[0].press(
        await club.as_it_was(offer), "Publish a link"
    )
    published = await club.moderator.press(offer, "Publish a link")
    (link,) = re.findall(r"<(http.+)>", published.text)

    visitor = await site.browser()
    page = await visitor.request("GET", link)
    assert "Asha and Bruno" in page or "Bruno and Asha" in page
    (table,) = [href for href in page.values("href") if href.startswith("/watch")]
    assert (await visitor.open(f"{link}/{(await club.table(other)).match.id}")).status == 403
    assert (await visitor.open(site.url + table)).values("data-name") == ["board"]
    await season.play_round()
    assert "Champion: Asha" in await visitor.request("GET", link)

    stream = await visitor.listen()
    await club.moderator.press(published, "Withdraw the link")
    assert await stream.ends()
    assert "withdrawn" in await visitor.request("GET", link)
    assert (await visitor.look()).status == 403
