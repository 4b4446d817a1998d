"""Every command and button, pressed by a player who moderates, and all that is then posted."""

from bot import languages
from tests.bot.club import Screen, seeded
from tests.bot.secrecy.places import open_hall
from tests.bot.secrecy.walk import Walk
from tests.languages.pseudo import bare_english
from tests.tables import NAMES

NAMED = (*NAMES, "Moderator", "Longtable", "Discord", "Cup", "Some words", "UTC")
GAMES = ("Taj Mahal", "Amyitis", "After the Flood", "Botanical", "Pearls", "Cyril Demaegd")
LANGUAGES = ("English", "Deutsch", "Français", "Español")


async def test_nothing_is_bare_english(club, pseudo, monkeypatch):
    monkeypatch.setattr(languages, "closest", lambda _: pseudo)  # whichever the walk chooses
    moderator, asha = club.moderator, club.members[0]
    for member in (moderator, asha):
        await member.use("settings", dms=True)
    hall = await open_hall(club)
    await moderator.use("league create", hall, game="amyitis", name="Cup", table=2)
    await asha.use("league join", hall)
    with seeded("seed"):
        await moderator.use("match create", game="amyitis", player1=moderator, player2=asha)
    (league_id,) = (row[0] for row in await club.run_sql("SELECT id FROM leagues"))
    match_id = (await club.table()).match.id
    aims = {"match_id": [match_id], "league_id": [league_id], "game": ["amyitis"], "name": ["Cup"]}
    walk = Walk(club, moderator, asha, [match_id], **aims)

    seen = [each async for each in walk.buttons(club.channel)]
    seen += [each async for each in walk.everything(club.channel)]
    await club.tick()
    places = [club.channel, hall, *club.channel.threads, *hall.threads]
    seen += [("a post", post) for place in places for post in club.posts(place)]
    seen += [("a DM", dm) for dm in (*asha.dms, *moderator.dms)]

    allowed, bare = (*NAMED, *GAMES, *LANGUAGES, match_id, league_id), {}
    for asked, screen in seen:
        if isinstance(screen, Screen) and not asked.startswith("lt:clock:"):  # which names cities
            for line in [*screen.text.splitlines(), *screen.layout, *screen.options, *screen.alts]:
                if words := bare_english(line, allowed):
                    bare.setdefault(" ".join(words), asked)
    assert len(seen) > 500
    assert not bare, "\n".join(f"{asked}: {words}" for words, asked in bare.items())
