"""A limit on each user's presses, so that one of them cannot slow the bot for the rest."""

from collections import Counter

from bot.model.refusals import Refusal
from bot.times.clock import MINUTE, Clock


class Throttle:
    def __init__(self, per_minute: int, clock: Clock, things: str = "presses") -> None:
        self._limit = per_minute
        self._things = things
        self._clock = clock
        self._minute = 0.0
        self._presses: Counter[int] = Counter()

    def count(self, user_id: int) -> None:
        minute, second = divmod(self._clock.now(), MINUTE)
        if minute != self._minute:
            self._minute, self._presses = minute, Counter()
        self._presses[user_id] += 1
        if self._presses[user_id] > self._limit:
            raise Refusal(
                f"That is more than {self._limit} {self._things} in a minute, so this one did "
                f"nothing. Try again in {MINUTE - int(second)} s."
            )
