"""Buttons that are pressed again and again stay under the finger."""

from tests.bot.ui.test_typing import begin


async def layouts(member, screen, label):
    """The buttons of each page, as one of them is pressed for as long as it can be."""
    seen = [screen.layout]
    while label in screen.buttons:
        screen = await member.press(screen, label)
        seen.append(screen.layout)
    return seen


async def test_the_buttons_of_a_replay_and_of_the_log_keep_their_places(club, monkeypatch):
    monkeypatch.setattr("bot.ui.cards.paging.ROOM", 1)
    members = await begin(club, "amyitis")
    for member in members:
        await member.type("pass, confirm")
    asha = members[0]
    for screen, label in [
        (await asha.use("replay", entry=0), "Next ›"),
        (await asha.use("log"), "‹ Earlier"),
    ]:
        first, *later = await layouts(asha, screen, label)
        assert len(later) >= 2
        assert later == [first] * len(later)


async def test_the_buttons_of_a_list_keep_their_places(club, monkeypatch):
    monkeypatch.setattr("bot.ui.cards.paging.ROOM", 1)
    for number in range(3):
        await club.begin(at=club.server.create_text_channel(f"table-{number}"))
    pages = await layouts(club.moderator, await club.moderator.use("match list"), "More ›")
    assert pages == [[f"{n}. Pearls", "‹ Back", "More ›", "‹ Moderate"] for n in (1, 2, 3)]
