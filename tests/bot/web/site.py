"""The web table beside the simulated club, and a browser with no script for it."""

import asyncio
import socket
from contextlib import AsyncExitStack, asynccontextmanager
from html.parser import HTMLParser

import aiohttp
from yarl import URL

from bot.web.server import serving


class Page(HTMLParser):
    """An answer, with its words and the attributes of each of its elements."""

    def __init__(self, status, headers, body):
        super().__init__()
        self.status, self.headers, self.body = status, headers, body
        self.elements, self.tags, self._words = [], set(), []
        self.feed(body.decode(errors="replace"))
        self.text = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.elements.append(dict(attributes))

    def handle_data(self, data):
        self._words.append(data)

    def values(self, attribute):
        return [each[attribute] for each in self.elements if attribute in each]

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return f"<{self.status} {self.text[:600]!r}>"


class Browser:
    def __init__(self, site, session):
        self.site, self.session = site, session
        self.address = self.page = None

    async def open(self, link):
        url = URL(link)
        self.address = str(url.with_fragment(None))
        if url.fragment:
            self.signed_in = await self.request("POST", "/sign-in", json={"token": url.fragment})
        return await self.look()

    async def look(self, **body):
        self.page = await self.ask("view", **body)
        return self.page

    async def tap(self, move="", **body):
        """With no move, it is Undo."""
        body = {"stamp": int(self.page.values("data-stamp")[0]), "move": move, **body}
        self.page = await self.ask("act", **body)
        return self.page

    async def ask(self, name, **body):
        return await self.request("POST", f"{self.address}/{name}", json=body)

    async def request(self, method, address, headers=None, **details):
        headers = {"Origin": self.site.url} if headers is None else headers
        url = URL(self.site.url).join(URL(address))
        async with self.session.request(method, url, headers=headers, **details) as answer:
            return Page(answer.status, answer.headers, await answer.read())

    async def listen(self):
        """A stream whose first version has been read."""
        stream = Stream(await self.session.get(f"{self.address}/changes"))
        stream.first = await stream.next() if stream.answer.ok else None
        return stream


class Stream:
    def __init__(self, answer):
        self.answer = answer

    async def next(self):
        """A version, or nothing once it has ended."""
        async with asyncio.timeout(20):  # which is less than a heartbeat
            event = await self.answer.content.readuntil(b"\n\n")
        return event.decode().removeprefix("data: ").strip()

    async def ends(self):
        while await self.next():
            pass
        return True


class Site:
    def __init__(self, url, stack):
        self.url, self._stack = url, stack

    async def browser(self, **headers):
        jar, patience = aiohttp.CookieJar(unsafe=True), aiohttp.ClientTimeout(total=None)
        session = aiohttp.ClientSession(cookie_jar=jar, headers=headers, timeout=patience)
        return Browser(self, await self._stack.enter_async_context(session))

    async def link(self, member, at=None):
        return (await member.use("play", at)).buttons["Open the table"]

    async def seat(self, member, at=None):
        browser = await self.browser()
        assert (await browser.open(await self.link(member, at))).status == 200
        return browser


@asynccontextmanager
async def open_site(club):
    listener = socket.create_server(("127.0.0.1", 0))
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    async with (
        serving(club.manager, club.bot.sender, club.bot.throttle, listener, url),
        AsyncExitStack() as stack,
    ):
        yield Site(url, stack)
