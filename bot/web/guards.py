"""What holds for every request: where it may come from, how large it may be, and how it fails."""

import asyncio
import logging
from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from bot import languages
from bot.matches import trouble
from bot.model.refusals import NoSuchMatch, Refusal, StorageFault
from bot.pages import html
from bot.web.door import Closed
from rules.contract import BadState
from rules.language import ENGLISH, Language, speaking
from rules.text import Wording, tr

logger = logging.getLogger(__name__)

T = TypeVar("T")

LARGEST_BODY = 16 * 2**10  # bytes
MOST_REQUESTS = 800  # being answered at once, open pages included
BUSY = tr("The web table is very busy. Try again in a minute, or play in Discord.")

_BODY_WITHIN = 10  # seconds
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Server": "Longtable",
}


def guard(origin: str) -> Middleware:
    answering = 0

    @web.middleware
    async def guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
        nonlocal answering
        with speaking(_language(request)):
            # A browser names the origin of every POST, and only a POST shows a hand or acts.
            sent_from = request.headers.get("Origin")
            if sent_from != origin and (sent_from or request.method == "POST"):
                words = tr("The web table answers only at {address}.", address=origin)
                return _message(words, 403)
            if answering >= MOST_REQUESTS:
                return _message(BUSY, 503)
            answering += 1
            try:
                return await handler(request)
            except web.HTTPNotFound:
                return _message(tr("There is no page here. Open the table from Discord."), 404)
            except web.HTTPException:
                raise
            except Exception as error:
                return _message(*_explanation(error))
            finally:
                answering -= 1

    return guarded


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")


async def body(request: web.Request, kind: type[T]) -> T:
    try:
        async with asyncio.timeout(_BODY_WITHIN):
            return msgspec.json.decode(await request.read() or b"{}", type=kind)
    except (msgspec.DecodeError, UnicodeError, TimeoutError, ConnectionError):
        raise Refusal(tr("I could not read that request. Load the page again.")) from None


def page(text: str, status: int = 200) -> web.Response:
    response = web.Response(text=text, status=status, content_type="text/html")
    response.enable_compression()
    response.force_close()  # an idle connection would keep its last answer, of up to a megabyte
    return response


def _message(words: Wording, status: int) -> web.Response:
    """A whole page, though a script takes only the message from it."""
    text = html.render("message.html", words=html.filled(words), title="Longtable", inside=None)
    return page(text, status)


def _explanation(error: Exception) -> tuple[Wording, int]:
    match error:
        case Closed() | NoSuchMatch():
            return error.words, 403
        case Refusal():
            return error.words, 400
        case BadState():
            return trouble.DAMAGED, 500
        case StorageFault():
            logger.warning("The database cannot be used: %s", error)
            return tr("That was not saved, because the database is full or busy. Try again."), 503
    logger.error("A request to the web table failed", exc_info=error)
    return tr("Something went wrong on my side. The match is safe."), 500


def _language(request: web.Request) -> Language:
    """The first of the browser's that we have."""
    for wish in request.headers.get("Accept-Language", "").split(","):
        code = wish.partition(";")[0].strip().lower()
        if code.startswith("en") or languages.closest(code) != ENGLISH:
            return languages.closest(code)
    return ENGLISH
