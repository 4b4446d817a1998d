"""Keeping to Discord's rate limits without ever waiting long on one.

discord.py sleeps off a whole window, even in the request that has just used it up, and its
`max_ratelimit_timeout` refuses requests for which there is still room. Here a request goes if there
is room, waits if that takes a moment, and otherwise raises `discord.RateLimited` at once.

A 429 closes no bucket, since it may be about one message or one kind of edit alone.
"""

import asyncio
from typing import Self

import aiohttp
import discord
from discord.http import HTTPClient, Ratelimit

from bot.times.clock import Clock

LONGEST_WAIT = 6.0  # seconds. A channel's messages are counted over five
_FOR_AN_ANSWER = 0.02  # seconds between looks, while requests under way may use up the room


def install(http: HTTPClient, clock: Clock) -> None:
    def bucket(key: str) -> Ratelimit:
        if key not in http._buckets:
            http._try_clear_expired_ratelimits()
            http._buckets[key] = _Bucket(clock)
        return http._buckets[key]

    http.get_ratelimit = bucket  # type: ignore[method-assign]
    http.max_ratelimit_timeout = LONGEST_WAIT  # with these buckets, it applies only to a 429


class _Bucket(Ratelimit):
    def __init__(self, clock: Clock) -> None:
        super().__init__(max_ratelimit_timeout=None)
        self._clock = clock
        self._told_at = 0.0

    def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
        self.dirty = False  # or it would take off the requests under way, as `_wait` does
        super().update(response, use_clock=use_clock)
        self._told_at = self._clock.now()

    async def __aenter__(self) -> Self:
        self._last_request = self._loop.time()
        while wait := self._wait():
            if wait > LONGEST_WAIT:
                raise discord.RateLimited(wait)
            await asyncio.sleep(wait)
        self.outgoing += 1
        return self

    async def __aexit__(self, *error: object) -> None:
        self.outgoing -= 1

    def _wait(self) -> float:
        elapsed = self._clock.now() - self._told_at
        room = self.remaining if 0 <= elapsed < self.reset_after else self.limit
        if room <= 0:
            return self.reset_after - elapsed
        return 0 if self.outgoing < room else _FOR_AN_ANSWER
