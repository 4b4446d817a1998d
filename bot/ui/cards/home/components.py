"""Components: a server's own sets, for its moderators."""

from collections.abc import Sequence

from bot.actions.components import Added, GameSets
from bot.ui import buttons
from bot.ui.buttons import DANGER, PRIMARY, Button
from bot.ui.cards import selects, words
from bot.ui.cards.card import WARNING, Card, Download, Picture
from bot.ui.cards.home import menus
from render import ARTISTS
from rules.game import AnyGame
from rules.sets.editions import STANDARD, key_of
from rules.sets.limits import Mistake
from rules.text import Wording, layout, lines, listed, tr, trn

_MOST_MISTAKES = 12  # in the message. A file has them all


def which_game(games: Sequence[AnyGame]) -> Card:
    card = Card().text(
        words.heading(tr("Components")),
        tr(
            "We made up some cards, tiles and maps, because we could not find the real ones. "
            "If you own a game, you can play with what is in your box."
        ),
        tr("**Which game?**"),
    )
    card.buttons(*(buttons.SETS(game.title, game.key) for game in games), across=2)
    return card.buttons(buttons.MODERATE(tr("‹ Back")))


def overview(found: GameSets, news: Wording = "") -> Card:
    game = found.game.key
    card = _headed(found).text(
        news,
        tr("1. Get the file.\n2. Change it in a text editor.\n3. Upload it."),
    )
    card.buttons(buttons.SET_FILE(tr("Get the file"), game, STANDARD), _upload())
    if found.names:
        card.text(tr("**New matches use this set**, unless their host chooses another:"))
        usual = [
            selects.option(
                buttons.USUAL_SET(menus.set_name(found, key), game, key), "", key == found.usual
            )
            for key in (STANDARD, *found.names)
        ]
        own = [
            selects.option(buttons.SET_FILE(tr("Change or remove “{name}”", name=name), game, key))
            for key, name in found.names.items()
        ]
        card.buttons(selects.menu(tr("The usual set"), 0, usual))
        card.buttons(selects.menu(tr("Your sets"), 1, own))
    return card.buttons(buttons.SETS(tr("‹ Back"), ""))


def file(found: GameSets, key: str, data: bytes) -> Card:
    game = found.game.key
    card = _headed(found).text(
        layout("**{name}**", name=menus.set_name(found, key)),
        tr("Change this file in a text editor, and upload it. Its notes explain each part."),
    )
    card.attach(_download(game, key, data))
    remove = None if key == STANDARD else buttons.REMOVE_SET(tr("Remove this set"), game, key, 0)
    return card.buttons(_upload(), remove).buttons(_back(game))


def sure_to_remove(found: GameSets, key: str) -> Card:
    game = found.game.key
    card = Card(WARNING).text(
        tr("**Remove the set “{name}”?**", name=found.names[key]),
        tr("Matches and leagues that use it keep it. New ones cannot choose it."),
    )
    return card.buttons(
        _back(game), buttons.REMOVE_SET(tr("Remove it"), game, key, 1, style=DANGER)
    )


def added(result: Added) -> Card:
    new, game, key = result.new, result.new.game, key_of(result.new.name)
    tables = listed(f"`{table}`" for table in new.changed)
    card = _headed(result.game_sets).text(
        tr("✅ The set “{name}” is saved. I played some quick games with it.", name=new.name),
        tr("It changes these tables: {tables}.", tables=tables)
        if tables
        else tr("It is the same as the standard set. Did you save your changes?"),
    )
    card.attach(Picture(result.board, tr("A game with this set, to compare with your box")))
    if result.replaced:
        card.text(tr("It replaces this older set of the same name. Matches that use it keep it."))
        card.attach(_download(game, f"old-{key}", result.replaced))
    usual = buttons.USUAL_SET(tr("Use it for new matches"), game, key, style=PRIMARY)
    once = buttons.GAME_CHOICE(tr("Play it once"), game, 0, f"components={key}")
    return card.buttons(None if result.game_sets.usual == key else usual, once).buttons(_back(game))


def refused(mistakes: Sequence[Mistake]) -> Card:
    told = [mistake.worded() for mistake in mistakes]
    card = Card(WARNING).text(
        trn(
            "**The set is not saved.** Fix this, and upload it again.",
            "**The set is not saved.** Fix these {count} things, and upload it again.",
            len(told),
        )
    )
    card.listing(layout("- {mistake}", mistake=each) for each in told[:_MOST_MISTAKES])
    if len(told) > _MOST_MISTAKES:
        card.text(tr("This file lists them all."))
        card.attach(Download("mistakes.txt", str(lines(*told)).encode("utf-8-sig")))
    return card.buttons(_upload(), buttons.SETS(tr("‹ Back"), ""))


def _headed(found: GameSets) -> Card:
    title = tr("Components: {game}", game=found.game.title)
    return Card(ARTISTS[found.game.key].accent).text(words.heading(title))


def _download(game: str, key: str, data: bytes) -> Download:
    """As `.txt`, which every computer opens in a text editor."""
    return Download(f"{game}-{key}.txt", data)


def _upload() -> Button:
    return buttons.UPLOAD_SET(tr("Upload a file"), style=PRIMARY)


def _back(game: str) -> Button:
    return buttons.SETS(tr("‹ Back"), game)
