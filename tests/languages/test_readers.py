"""Who reads which language."""

from tests.languages.pseudo import accented

LANGUAGE = "**Language:**"


async def test_a_private_screen_follows_the_members_discord(club, pseudo, locales):
    asha, bruno, *_ = club.members
    locales[asha.id] = "el"
    assert accented(LANGUAGE) in await asha.use("settings")
    assert LANGUAGE in await bruno.use("settings")


async def test_a_language_that_we_lack_gets_english(club, locales):
    locales[club.members[0].id] = "ko"
    assert LANGUAGE in await club.members[0].use("settings")


async def test_a_members_own_choice_overrides_discord_at_once(club, pseudo, locales):
    asha = club.members[0]
    locales[asha.id] = "el"
    assert LANGUAGE in await asha.use("settings", language="en")
    assert LANGUAGE in await asha.use("settings")
    assert accented(LANGUAGE) in await asha.use("settings", language="auto")


async def test_a_change_is_posted_in_the_servers_language_and_answered_in_the_moderators(
    club, pseudo, locales
):
    locales[club.moderator.id] = "el"
    assert accented(LANGUAGE) in await club.moderator.use("match config", tidy=True)
    assert "**Older boards:** deleted" in club.post
