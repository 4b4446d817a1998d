"""What a game's package in `render` supplies."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from render.kit.canvas import Canvas
from rules.game import V


@dataclass(frozen=True)
class Scene(Generic[V]):
    """Everything that a picture or a text may show."""

    view: V
    names: Sequence[str]  # by seat
    before: V | None = None  # an earlier view; whatever differs from it is marked as changed
    spots: Sequence[str] = ()  # the `spot` of each choice on the player's menu, to be marked


@dataclass(frozen=True, kw_only=True)
class Artist(Generic[V]):
    accent: int  # the colour of the stripe beside the game's messages

    board: Callable[[Scene[V]], Canvas]
    # The whole position in plain lines, for screen readers: at most 3,000 characters.
    text: Callable[[Scene[V]], str]
    # Where the game stands, such as "Visit 3 of 12: Lahore". It heads every post.
    headline: Callable[[V], str]

    # What the viewing seat holds, as a picture and in a few lines: at most 900 characters.
    hand: Callable[[Scene[V]], Canvas]
    hand_text: Callable[[Scene[V]], str]

    # The picture for picking one of `spots`, if a closer one than the board serves better.
    picker: Callable[[Scene[V]], Canvas] | None = None
    # Closer views, by their names on the buttons of /board: at most four.
    details: Mapping[str, Callable[[Scene[V]], Canvas]] = field(default_factory=dict)
    # Pictures for the rules pages, by the names that rules.md gives them.
    figures: Mapping[str, Callable[[], Canvas]] = field(default_factory=dict)
