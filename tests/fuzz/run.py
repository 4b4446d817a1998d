"""One reader's run: its dice, its time limits, and what it has found."""

import signal
import time
import traceback
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from random import Random

from bot.languages import INSTALLED
from rules.language import speaking

_ODD = (
    *" ,.:;-+=/'\"`*_@#%&<>()[]{}\\\n\t\0",
    *"éßİıñ²½٣９…“”’−\u00a0\u200b\u0301\u202e\ufdfa🔒",
    *("0", "-1", "00", "1e9", "nan", "9" * 30, "{0}", "<@1>", "@everyone"),
)


class TooSlow(BaseException):
    """No `except Exception` may swallow it."""


def _too_slow(*_):
    raise TooSlow


class Run:
    def __init__(self, seed, seconds, time_limit):
        """`time_limit` is for one input and its checks, in seconds of the processor."""
        self.dice, self.time_limit = Random(seed), time_limit
        self.tried = self.accepted = self.slowest = 0
        self.failures, self._examples = Counter(), {}
        self._end = time.monotonic() + seconds

    def rounds(self):
        """Until the time is up, each in some language."""
        while not self.over:
            with speaking(language := self.dice.choice(list(INSTALLED.values()))):
                yield language

    @property
    def over(self):
        return time.monotonic() >= self._end

    @contextmanager
    def trying(self, *given):
        """Failures that were raised at the same place count as one, with the shortest input."""
        self.tried += 1
        started = time.process_time()
        signal.signal(signal.SIGPROF, _too_slow)
        signal.setitimer(signal.ITIMER_PROF, self.time_limit)
        try:
            yield
        except (Exception, TooSlow) as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            place = f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
            example = f"{given!r}\n    {str(error)[:400]}"
            self.failures[place] += 1
            self._examples[place] = min(self._examples.get(place, example), example, key=len)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            self.slowest = max(self.slowest, time.process_time() - started)

    def __str__(self):
        summary = (
            f"{self.tried} inputs, {self.accepted / max(1, self.tried):.0%} accepted, "
            f"slowest {self.slowest:.2f} s, {len(self.failures)} distinct failures"
        )
        found = (f"  {at} ({n} times): {self._examples[at]}" for at, n in self.failures.items())
        return "\n".join([summary, *found])


def mistyped(dice, text):
    """With one slip of a key, where `mutated` makes slips of whole words."""
    place = dice.randrange(len(text) + 1)
    before, key, after = text[:place], text[place : place + 1], text[place + 1 :]
    odd, digit = dice.choice(_ODD), dice.choice("0123456789")
    slips = ["", key * 2, key * 40, key.swapcase(), odd, odd + key, digit, digit + key]
    return before + dice.choice(slips) + after


def sometimes_mistyped(dice, text):
    while dice.random() < 0.3:
        text = mistyped(dice, text)
    return text
