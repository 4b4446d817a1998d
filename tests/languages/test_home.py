"""No screen behind /home has a word that a translator cannot reach."""

from discord import ui

from bot import languages
from bot.ui.cards.card import Card
from rules import GAMES
from tests.bot.club import _walk
from tests.languages.pseudo import bare_english

NAMES = ("Longtable", "Moderator", "Asha", "Bruno", "Chen", "Computer", "UTC", "Some words")
# The buttons that only lead to another of these screens, or change a choice on one.
FOLLOWED = {
    *("home", "help", "tables", "follow", "games", "settings", "away-for", "clocks"),
    *("new-game", "game-choice", "name-game", "new-league", "server-settings", "set-up"),
    *("moderate", "list", "manage", "ask-to-skip", "choose-seat", "choose-player"),
    *("ask-to-replace", "choose-entry", "ask-to-rewind", "choose-channel"),
}


def english_in(screen):
    parts = list(_walk(screen.handle.components))
    shown = [screen.text, *screen.layout, *(part.get("placeholder") or "" for part in parts)]
    for option in (option for part in parts for option in part.get("options", ())):
        shown += [option["label"], option.get("description") or ""]
    titles = (game.title for game in GAMES.values())
    own_names = map(languages.own_name, languages.INSTALLED.values())
    return bare_english("\n".join(shown), (*NAMES, *titles, *own_names))


async def test_every_screen(club, pseudo, locales, monkeypatch):
    monkeypatch.delitem(GAMES, "pearls")  # its words are plain strings
    member, hall = club.moderator, club.server.create_text_channel("hall")
    await member.use("setup", hall=hall)
    await club.begin("amyitis", [member, *club.members[:2]], options="clock=fast")
    await member.type("pass, confirm")
    await club.members[0].use("seek", game="botanical", options="limit=2d finished=75% hints=yes")
    locales[member.id] = pseudo.code

    def visit(screen):
        assert english_in(screen) == [], screen
        targets = [*screen.buttons.values(), *(to for _, to in screen.options.values())]
        for custom_id in targets:
            of_one_game = custom_id.split(":")[1] != "game-choice" or ":amyitis:0:" in custom_id
            if custom_id not in seen and custom_id.split(":")[1] in FOLLOWED and of_one_game:
                seen.add(custom_id)
                waiting.append(custom_id)

    seen, waiting = set(), []
    visit(await member.use("home"))
    while waiting:
        card = Card().buttons(ui.Button(label="Press", custom_id=waiting.pop()))
        await club.bot.get_channel(club.channel.id).send(view=card.build()[0])
        visit(await member.press(club.post, "Press"))
    assert {custom_id.split(":")[1] for custom_id in seen} == FOLLOWED
