"""The games' rules."""

from bot.model.match import Match
from bot.ui import buttons
from bot.ui.cards import posts, words
from bot.ui.cards.card import Card, Sketch
from render import ARTISTS
from rules import GAMES
from rules.box import pages
from rules.contract import BaseView
from rules.game import AnyGame
from rules.language import current
from rules.text import tr


def which_game() -> Card:
    games = (buttons.RULES(game.title, key, "", 0) for key, game in GAMES.items())
    return Card().text(tr("**Which game?**")).buttons(*games, across=2).buttons(buttons.home())


def page_for(match: Match, asked: BaseView | None) -> int:
    """The page that explains a player's present question, or else the first."""
    title_for = ARTISTS[match.game].rules_page
    if asked is None or title_for is None:
        return 0
    titles = [page.key for page in pages(GAMES[match.game], match.options)]
    return titles.index(title_for(asked))


def rules_page(game: AnyGame, match: Match | None, number: int, user_id: int) -> Card:
    """With a match, the pages follow its options."""
    book, artist = pages(game, match.options if match else {}), ARTISTS[game.key]
    page = book[number := number % len(book)]
    card = Card(artist.accent).text(f"### {game.title} · {page.title}", page.text)
    if page.figure:
        key = f"{game.key}-{page.figure}-{current().code}"
        card.attach(Sketch(artist.figures[page.figure], page.caption, key=key))
    card.text(
        words.small(
            tr(
                "{credit}. Page {page} of {pages}.",
                credit=game.credit,
                page=number + 1,
                pages=len(book),
            )
        )
    )
    contents = [
        buttons.RULES(other.title, game.key, match.id if match else "", n)
        for n, other in enumerate(book)
    ]
    if number + 1 < len(book):
        contents[number + 1].style = buttons.GOOD
    contents[number].disabled = True
    return card.buttons(*contents, posts.back_to_play(match, user_id), across=4)
