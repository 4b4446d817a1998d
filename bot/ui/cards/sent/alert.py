"""A message that may notify someone."""

from collections.abc import Sequence
from dataclasses import dataclass

from discord import ui

from bot.model.match import Match
from bot.ui import tappable
from bot.ui.buttons import Button
from bot.ui.cards import words
from bot.ui.cards.card import Card
from render import ARTISTS
from rules.contract import BaseView
from rules.text import Wording, tr

_MOST_CONTENT = 2000


@dataclass(frozen=True)
class Alert:
    """A notification shows only plain content, and a card has none. So this is a plain message.

    With `whole`, it is then edited into that card, which notifies nobody again.
    """

    content: Wording
    rows: Sequence[Sequence[Button | None]] = ()
    whole: Card | None = None

    def build(self) -> tuple[str, ui.View]:
        view = ui.View(timeout=None)
        for number, row in enumerate(filter(any, self.rows)):
            for button in filter(None, row):
                view.add_item(
                    ui.Button(
                        label=button.label,
                        style=button.style,
                        custom_id=button.custom_id,
                        url=button.url,
                        row=number,
                    )
                )
        view.stop()  # so that it is never stored; see `Card.build`
        plain = str(self.content)
        with_links = tappable.linked(plain)
        content = with_links if len(with_links) <= _MOST_CONTENT else plain
        return words.clipped(content, _MOST_CONTENT), view


def which(match: Match) -> str:
    return f"{words.full_title(match)} ({words.place(match)})"


def your_turn(match: Match, view: BaseView | None) -> str:
    turn = tr("Your turn in {match}", match=which(match))
    return str(turn) if view is None else f"{turn} · {ARTISTS[match.game].headline(view)}"
