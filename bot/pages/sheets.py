"""What opens over the table: the log, the scores, the rules, the key, and sharing."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.actions.web.viewing import ENTRIES_A_PAGE, Record, TableView
from bot.model.log import Entry
from bot.model.match import Match
from bot.pages import html, pictures, scores, table
from render import ARTISTS
from render.kit.canvas import Canvas
from render.kit.encoding import webp
from rules import GAMES
from rules.box import pages
from rules.contract import Seat
from rules.text import tr


def log(match: Match, entries: Sequence[Entry], seat: Seat | None) -> str:
    first, last = entries[0].number, entries[-1].number
    return html.render(
        "log.html",
        lines=html.lines(match, entries, seat),
        earlier=first - 1 if first else None,
        later=last + ENTRIES_A_PAGE if last < match.position else None,
    )


def points(record: Record) -> str:
    return html.render("scores.html", rows=scores.rows(record.match, record.result, record.ledger))


async def rules(view: TableView, number: int) -> str:
    """Page -1 is the one that explains the present question."""
    game, artist = GAMES[view.match.game], ARTISTS[view.match.game]
    book = pages(game, view.match.options)
    if number < 0 and view.draft and artist.rules_page:
        number = [page.key for page in book].index(artist.rules_page(view.position.view))
    page = book[number := min(max(number, 0), len(book) - 1)]
    return html.render(
        "book.html",
        sheet="rules",
        titles=[each.title for each in book],
        number=number,
        texts=[html.paragraphs(page.text)],
        picture=await _picture(artist.figures[page.figure]) if page.figure else "",
        alt=page.caption,
        credit=game.credit,
    )


async def views(view: TableView, number: int) -> str:
    """The key to the icons, the game's closer views, and the board in words."""
    artist, scene = ARTISTS[view.match.game], view.position.scene
    named = [(tr("Icons"), artist.legend)] if artist.legend else []
    closer = [*named, *((name, artist.detail_picture(name)) for name in artist.details)]
    number = min(max(number, 0), len(closer))
    picture = closer[number][1] if number < len(closer) else None
    return html.render(
        "book.html",
        sheet="views",
        titles=[*(name for name, _ in closer), tr("The board in words")],
        number=number,
        texts=[] if picture else table.in_words(view),
        picture=await _picture(partial(picture.draw, scene)) if picture else "",
        alt=picture.alt(scene) if picture else "",
        credit="",
    )


def share(match: Match, link: str | None) -> str:
    return html.render("share.html", link=link, over=not match.open, private=match.private)


async def _picture(draw: Callable[[], Canvas]) -> str:
    return html.data_url("image/webp", await pictures.PAGES.run(partial(_webp, draw)))


def _webp(draw: Callable[[], Canvas]) -> bytes:
    return webp(draw().image, quality=80)
