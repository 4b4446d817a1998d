"""Results, ratings and a member's data have no word that a translator cannot reach."""

import json

from tests.bot.secrecy.places import play_out
from tests.languages.pseudo import accented, bare_english

NAMES = ("Asha", "Bruno", "Chen", "Computer", "Pearls", "Longtable")


def english_in(screen, *allowed):
    return bare_english("\n".join([screen.text, *screen.layout, *screen.alts]), NAMES + allowed)


async def test_history_and_ratings(club, pseudo, locales):
    asha, _ = await club.begin(players=2)
    await play_out(club, club.channel)
    locales[asha.id] = pseudo.code
    history, stats = await asha.use("history"), await asha.use("stats")
    past = await asha.press(history, accented("Look back"))
    export = await asha.press(past, accented("Export"))
    everyone = await asha.press(stats, accented("All ratings:") + " Pearls")
    assert stats.alts
    for screen in history, stats, past, export, everyone:
        assert english_in(screen) == []


async def test_privacy(club, pseudo, locales):
    asha = club.members[0]
    locales[asha.id] = pseudo.code
    for label in "Send me a copy", "Forget me":
        screen = await asha.use("privacy")
        assert english_in(screen) == []
        screen = await asha.press(screen, accented(label))
        assert english_in(screen) == []
    assert english_in(await asha.press(screen, accented("Forget me"))) == []


async def test_someone_forgotten_is_named_in_the_readers_language(club, pseudo, locales):
    asha, bruno, _ = await club.begin()
    await asha.type("dive confirm")
    await asha.press(await asha.press(await asha.use("privacy"), "Forget me"), "Forget me")
    locales[bruno.id] = locales[club.moderator.id] = pseudo.code
    log = await bruno.use("log")
    assert accented("Someone") in log
    assert english_in(log, "dives") == []  # the example game is not translated
    (record,) = (await club.moderator.use("match export")).files
    assert "Someone resigns" in str(json.loads(record)["log"])
