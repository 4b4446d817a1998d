"""/rules and /help."""

from discord import app_commands

from bot.storage import matches
from bot.ui import access, buttons, studio
from bot.ui.card import Card
from bot.ui.commands.watching import back_to_play
from bot.ui.replies import Interaction, command
from render import ARTISTS
from rules import GAMES
from rules.box import pages

_HELP = """\
### Longtable: board games by post
Take a turn whenever you have a minute. You are mentioned when it is yours.

**Your turn.** Press **Play** on the latest post, or use /play. Your steps are a private draft \
until you **Confirm**, and **Undo** takes one back. A step marked 🔒 draws, rolls or reveals, so \
it is final. To type instead, use /play move: with commas between steps and `confirm` at the end.

**Catching up.** /board, /hand, /log and /replay show the match. /games lists all of yours. \
/notes keeps your plans.

**Saving the table a wait.** /orders leaves a move for later. /away says when you will be back. \
/resign hands your seat to a computer.

**You.** /settings has DMs, quiet hours and reminders. /stats has ratings. /privacy has your data.

**Starting.** /practice plays against computers. Moderators use /match create, and look after \
matches with the other /match commands.

**Learn a game:**"""


@command(name="help", description="How Longtable works")
async def help_(interaction: Interaction) -> Card:
    return _with_every_game(Card().text(_HELP))


@command(description="Learn a game")
@app_commands.describe(game="By default, the one being played here")
@app_commands.autocomplete(game=access.suggest_games)
async def rules(interaction: Interaction, game: str | None = None) -> Card:
    here = await matches.in_channel(interaction.client.manager.reader, interaction.channel_id or 0)
    key = access.game_named(game).key if game else here.game if here else None
    if key is None:
        return _with_every_game(Card().text("**Which game?**"))
    match_id = here.id if here and here.game == key else ""
    return await rules_page(interaction, key, match_id, 0)


@buttons.RULES.pressed
async def rules_page(interaction: Interaction, key: str, match_id: str, number: int) -> Card:
    game = access.game_named(key)
    table = await interaction.client.manager.look(match_id) if match_id else None
    book = pages(game, table.match.options if table else {})
    page, artist = book[number % len(book)], ARTISTS[game.key]
    card = Card(artist.accent).text(f"### {game.title} · {page.title}", page.text)
    if page.figure and (
        figure := await studio.PANELS.picture(artist.figures[page.figure], page.caption)
    ):
        card.attach(figure)
    card.text(f"-# {game.credit}. Page {number % len(book) + 1} of {len(book)}.")
    card.buttons(
        *(
            buttons.RULES(
                other.title, game.key, match_id, n, style=buttons.GOOD if n == number + 1 else None
            )
            for n, other in enumerate(book)
            if other is not page
        )
    )
    return card.buttons(back_to_play(interaction, table) if table else None)


def _with_every_game(card: Card) -> Card:
    return card.buttons(*(buttons.RULES(game.title, key, "", 0) for key, game in GAMES.items()))
