"""How fast the bot may ask: in all, on each route, and of one resource.

Discord publishes only the global figure. The others follow what developers report, or are
guesses. Windows pass on the world's clock, so winding it on ends them.
"""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import LRUCache


class Limit(NamedTuple):
    requests: int
    seconds: float


OPEN_THREAD = "POST /channels/{channel}/threads"
SEND = "POST /channels/{channel}/messages"
EDIT = "PATCH /channels/{channel}/messages/{message}"
EDIT_CHANNEL = "PATCH /channels/{channel}"
ADD_EMOJI = "POST /applications/{application}/emojis"
SYNC = "PUT /applications/{application}/commands"

_GLOBAL = Limit(50, 1)
_USUAL = Limit(5, 1)
_BY_ROUTE = {
    OPEN_THREAD: Limit(50, 300),
    SEND: Limit(5, 5),
    EDIT: Limit(5, 5),
    ADD_EMOJI: Limit(200, 3600),
    SYNC: Limit(2, 60),
}
_SHARED = {EDIT_CHANNEL: Limit(10, 600)}


class TooFast(Exception):
    def __init__(self, scope: str, seconds: float, headers: dict[str, str]) -> None:
        self.body = {
            "message": "You are being rate limited.",
            "retry_after": seconds,
            "global": scope == "global",
        }
        self.headers = headers | {"X-RateLimit-Scope": scope, "Retry-After": str(int(seconds) + 1)}


@dataclass
class _Window:
    remaining: int
    ends_at: float


class RateLimits:
    def __init__(self, now: Callable[[], float]) -> None:
        self.by_route = dict(_BY_ROUTE)
        self.shared = dict(_SHARED)  # the headers give no warning of these
        # For a clock that stands still between leaps, on which a short window would never end.
        self.shortest_window = 0.0
        self._now = now
        self._windows: LRUCache[tuple[str, ...], _Window] = LRUCache(10_000)

    def count(self, route: str, resource: str, is_global: bool) -> dict[str, str]:
        """Returns the answer's headers. `resource` is the route's channel, server or token."""
        now, limit = self._now(), self.by_route.get(route, _USUAL)
        windows = {"global": self._window(_GLOBAL, now, "global")} if is_global else {}
        windows["user"] = own = self._window(limit, now, "user", route, resource)
        if route in self.shared:
            windows["shared"] = self._window(self.shared[route], now, "shared", route, resource)

        for scope, window in windows.items():
            if window.remaining == 0:
                told = {"X-RateLimit-Global": "true"}
                headers = told if scope == "global" else _headers(route, limit, own, now)
                raise TooFast(scope, _seconds_left(window, now), headers)
        for window in windows.values():
            window.remaining -= 1
        return _headers(route, limit, own, now)

    def _window(self, limit: Limit, now: float, *key: str) -> _Window:
        window = self._windows.get(key)
        if window is None or now >= window.ends_at or limit.seconds < self.shortest_window:
            window = self._windows[key] = _Window(limit.requests, now + limit.seconds)
        return window


def _headers(route: str, limit: Limit, window: _Window, now: float) -> dict[str, str]:
    return {
        "X-RateLimit-Bucket": f"{zlib.crc32(route.encode()):08x}",
        "X-RateLimit-Limit": str(limit.requests),
        "X-RateLimit-Remaining": str(window.remaining),
        "X-RateLimit-Reset": f"{window.ends_at:.3f}",
        "X-RateLimit-Reset-After": str(_seconds_left(window, now)),
    }


def _seconds_left(window: _Window, now: float) -> float:
    return max(round(window.ends_at - now, 3), 0.001)
