"""Putting a position on a card, as pictures or as text."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bot.matches.history import Position
from bot.model.match import Match
from bot.model.names import plain_names
from bot.ui.cards import words
from bot.ui.cards.card import Card, Sketch
from render import ARTISTS
from render.artist import OWN_HAND, Area, Picture, Scene
from rules.contract import BaseView
from rules.text import Wording

Describe = Callable[[Scene[Any]], Wording]

_CONTRASTED = 2  # pictures


class PositionCard(Card):
    """A card headed by its game and where that stands."""

    def __init__(
        self,
        position: Position,
        as_text: bool = False,
        hand_title: Wording = OWN_HAND,
        compact: bool = False,
    ) -> None:
        self.artist = ARTISTS[position.match.game]
        super().__init__(self.artist.accent)
        self._match, self.as_text = position.named, as_text
        self._scene = replace(position.scene, hand_title=hand_title)
        title, headline = words.full_title(position.match), self.artist.headline(position.view)
        if as_text:  # a text board begins with the headline itself
            self.text(words.heading(title))
        elif compact:
            self.text(words.small(f"**{title}** · {headline}"))
        else:
            self.text(words.heading(f"{title} · {headline}"))

    def board(self) -> None:
        """The whole of it, in one picture."""
        self._show([self.artist.whole_picture()], self._scene, self.artist.text)

    def wide_pictures(self) -> None:
        """The board in parts, each of a shape that a client shows large."""
        self._show(self.artist.post_pictures(), self._scene, self.artist.text)

    def closer(self, picture: Picture[Any], spots: Sequence[str] = ()) -> None:
        self._show([picture], replace(self._scene, spots=spots), picture.describe)

    def hand(self) -> None:
        self._show(self.artist.hand_pictures(self._scene), self._scene, self._hand_text)

    def question(self, spots: Sequence[str] = (), areas: Sequence[Area] = ()) -> None:
        """Only what the present question is about, with the menu's spots or areas marked."""
        scene = replace(self._scene, spots=spots, areas=areas)
        pictures = self.artist.panel_pictures(scene)
        self._show(pictures, scene, self.artist.text, self._hand_text)

    def outcome(self) -> None:
        """What a finished draft changes."""
        picture = self.artist.changed_picture(self._scene)
        self._show([picture], self._scene, self.artist.text, self._hand_text)

    def contrast(self, view: BaseView, other: BaseView) -> None:
        """Where a later position differs from another that could have been reached instead."""
        scene, rival = (
            replace(self._scene, view=v, before=self._scene.view) for v in (view, other)
        )
        if self.as_text:
            for describe in (self.artist.text, self._hand_text):
                theirs = _in_words(self._match, describe, rival)
                self.listing(
                    ln for ln in _in_words(self._match, describe, scene) if ln not in theirs
                )
            return
        hand = [] if view.seat is None else self.artist.hand_pictures(self._scene)
        pictures = {each.name: each for each in (*self.artist.post_pictures(), *hand)}.values()
        differing = [each for each in pictures if each.shows(scene) != each.shows(rival)]
        self._show(differing[:_CONTRASTED], scene)

    def _hand_text(self, scene: Scene[Any]) -> str:
        return f"**{scene.hand_title}**\n{self.artist.hand_text(scene)}"

    def _show(self, pictures: Iterable[Picture[Any]], scene: Scene[Any], *texts: Describe) -> None:
        """The texts take the place of the pictures, for those who prefer words."""
        if self.as_text:
            for describe in texts:
                self.listing(_in_words(self._match, describe, scene))
            return
        spoken = replace(scene, names=plain_names(self._match))
        for picture in pictures:
            in_words = partial(_in_words, self._match, picture.describe, scene)
            draw = partial(picture.draw, scene)
            self.attach(Sketch(draw, picture.alt(spoken), in_words, picture.key(scene)))


def _in_words(match: Match, describe: Describe, scene: Scene[Any]) -> list[str]:
    """Bold names break up a long text."""
    return str(describe(replace(scene, names=words.bold_names(match)))).splitlines()
