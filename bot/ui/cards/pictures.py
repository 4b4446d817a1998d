"""Putting a position on a card, as pictures or as text."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from bot.matches.history import Position
from bot.ui.cards import words
from bot.ui.cards.card import Card, Sketch
from render import ARTISTS
from render.artist import Scene
from render.kit.canvas import Canvas

Draw = Callable[[Scene[Any]], Canvas]


def scene_of(position: Position) -> Scene[Any]:
    return Scene(position.view, words.drawn_names(position.match), position.before)


class PositionCard(Card):
    """A card headed by its game and where that stands."""

    def __init__(self, position: Position, as_text: bool = False) -> None:
        self.artist = ARTISTS[position.match.game]
        super().__init__(self.artist.accent)
        self._match, self._scene, self._as_text = position.match, scene_of(position), as_text
        self.text(f"### {words.title(position.match)} · {self.artist.headline(position.view)}")

    def board(self, draw: Draw | None = None) -> None:
        self._show(draw or self.artist.board, self.artist.text, self._scene)

    def picker(self, spots: Sequence[str]) -> None:
        draw = self.artist.picker or self.artist.board
        self._show(draw, self.artist.text, replace(self._scene, spots=spots))

    def hand(self) -> None:
        self._show(self.artist.hand, self.artist.hand_text, self._scene)

    def _show(self, draw: Draw, describe: Callable[[Scene[Any]], str], scene: Scene[Any]) -> None:
        def in_words() -> list[str]:
            return describe(replace(scene, names=words.names(self._match))).splitlines()

        if self._as_text:
            self.listing(in_words())
        else:
            alt = describe(replace(scene, names=words.plain_names(self._match)))
            self.attach(Sketch(lambda: draw(scene), alt, in_words))
