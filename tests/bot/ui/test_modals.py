"""Buttons that ask for a line of text."""

from bot.actions.play import LONGEST_NOTES


async def notes_of(club, member):
    return (await club.table()).player(member.id).notes


async def test_what_is_typed_updates_the_panel_that_asked(club):
    asha, *_ = await club.begin()
    panel = await asha.use("notes")
    form = await asha.press(panel, "Add a line", typing=None)
    assert (form.title, form.input["max_length"]) == ("Your notes", LONGEST_NOTES)
    answer = await asha.submit(form, "  watch \N{RIGHT-TO-LEFT OVERRIDE}**Bruno** ")
    assert answer.stored.id == panel.stored.id
    assert r"watch \*\*Bruno\*\*" in answer
    assert await notes_of(club, asha) == "watch **Bruno**"


async def test_a_modal_is_not_stored_so_it_outlasts_a_restart(club):
    asha, *_ = await club.begin()
    form = await asha.press(await asha.use("notes"), "Add a line", typing=None)
    assert not club.bot._connection._view_store._modals
    await club.restart()
    await asha.submit(form, "dive")
    assert await notes_of(club, asha) == "dive"


async def test_rights_are_checked_when_it_is_sent_and_a_refusal_gives_the_text_back(club):
    asha, *_ = await club.begin()
    form = await asha.press(await asha.use("notes"), "Add a line", typing=None)
    await asha.press(question := await asha.use("resign"), list(question.buttons)[-1])
    assert "You typed: a long thought" in await asha.submit(form, "a long thought")
    assert not any(player.notes for player in (await club.table()).match.players)


async def test_a_modal_that_a_public_post_opened_is_answered_in_private(club):
    asha, *_ = await club.begin()
    post = await club.as_it_was(await asha.use("notes"))
    assert "my secret" in await asha.press(post, "Add a line", "my secret")
    assert not any("my secret" in each for each in club.posts())
