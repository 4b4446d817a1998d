"""Long lists, a page at a time. A page ends early rather than cut anything."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from bot.ui.buttons import Button, greyed_unless
from rules.text import Wording, tr

T = TypeVar("T")

ROOM = 3300  # characters, which leaves some for a heading


class Page(NamedTuple, Generic[T]):
    items: Sequence[T]
    number: int
    total: int
    first: int  # the place of its first item in the whole list

    def turns(self, button: Callable[[Wording, int], Button]) -> list[Button]:
        """Given how to make a button from a label and a page's number."""
        back, on = button(tr("‹ Back"), self.number - 1), button(tr("More ›"), self.number + 1)
        return back_and_on(back, self.number > 0, on, self.number + 1 < self.total)


def back_and_on(back: Button, has_back: bool, on: Button, has_more: bool) -> list[Button]:
    """Both buttons on every page, or neither if there is only one page."""
    if not (has_back or has_more):
        return []
    return [greyed_unless(has_back, back), greyed_unless(has_more, on)]


def page_of(items: Sequence[T], number: int, most: int, text: Callable[[T], str]) -> Page[T]:
    starts = [0]
    while (end := starts[-1] + fitting([text(item) for item in items[starts[-1] :][:most]])) < len(
        items
    ):
        starts.append(end)
    number %= len(starts)
    ends = [*starts[1:], len(items)]
    return Page(items[starts[number] : ends[number]], number, len(starts), starts[number])


def fitting(texts: Sequence[str]) -> int:
    """How many of these fit on a page: at least one."""
    used = 0
    for count, text in enumerate(texts):
        if (used := used + len(text) + 1) > ROOM:
            return max(count, 1)
    return len(texts)
