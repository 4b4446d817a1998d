"""Waking whoever is watching something that may have changed."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

Topic = str | int  # the id of a match or a user, or a spectators' key


class Changes:
    def __init__(self) -> None:
        self._watchers: defaultdict[Topic, set[asyncio.Event]] = defaultdict(set)

    @contextmanager
    def watching(self, *topics: Topic) -> Iterator[asyncio.Event]:
        changed = asyncio.Event()
        for topic in topics:
            self._watchers[topic].add(changed)
        try:
            yield changed
        finally:
            for topic in topics:
                self._watchers[topic].discard(changed)
                if not self._watchers[topic]:
                    del self._watchers[topic]

    def tell(self, topic: Topic) -> None:
        for changed in self._watchers.get(topic, ()):
            changed.set()
