"""What a game's package in `render` supplies."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from textwrap import shorten
from typing import Generic, NamedTuple

import msgspec

from render.kit import pointer
from render.kit.canvas import Canvas
from render.kit.emoji import Icon
from rules.contract import Seat
from rules.game import V
from rules.language import current
from rules.text import Wording, tr

ALT_LIMIT = 1024
OWN_HAND = tr("Your hand")


class Area(NamedTuple):
    """Some of a menu's spots that lie together, behind one button."""

    name: str  # as on the picture; for a single spot, the spot itself
    extent: Wording  # where it lies, for those without the picture
    spots: tuple[str, ...]


# Rows of buttons from the top down, at most five by five. None is a gap.
Grid = Sequence[Sequence[Area | None]]


@dataclass(frozen=True)
class Scene(Generic[V]):
    """Everything that a picture or a text may show."""

    view: V
    names: Sequence[str]  # by seat
    before: V | None = None  # an earlier view; whatever differs from it is marked as changed
    spots: Sequence[str] = ()  # the `spot` of each choice on the player's menu, to be marked
    areas: Sequence[Area] = ()  # those on the menu in place of spots, to be outlined
    hand_title: Wording = OWN_HAND  # another, in a plan that has come to a rival's seat
    ended: bool = False  # the match has, perhaps before the game did, as by a resignation

    @property
    def to_play(self) -> Seat | None:
        return None if self.ended else self.view.active

    @property
    def views(self) -> tuple[V, V]:
        """Now and before: both matter to a picture that marks changes."""
        return self.view, self.before or self.view


@dataclass(frozen=True)
class Picture(Generic[V]):
    """One kind of picture. Call it with a scene to draw it."""

    name: str  # one of a kind within its game
    draw: Callable[[Scene[V]], Canvas]
    describe: Callable[[Scene[V]], Wording]
    # All that `draw` depends on, other than names and titles, as anything msgspec can encode.
    shows: Callable[[Scene[V]], object] = lambda scene: (scene.views, scene.spots, scene.areas)

    def __call__(self, scene: Scene[V]) -> Canvas:
        return self.draw(scene)

    def pointing_at(self, parts: Sequence[str]) -> "Picture[V]":
        """The same, with some parts ringed."""
        return replace(
            self,
            draw=lambda scene: pointer.pointing_at(self.draw(scene), parts),
            shows=lambda scene: (self.shows(scene), parts),
        )

    def key(self, scene: Scene[V]) -> str:
        """Equal keys mean equal pictures, in any game or match. It draws nothing."""
        kind = type(scene.view).__module__, scene.view.edition, self.name, current().code
        facts = kind, scene.names, scene.hand_title, scene.ended, self.shows(scene)
        return blake2b(msgspec.msgpack.encode(facts), digest_size=12).hexdigest()

    def alt(self, scene: Scene[V]) -> str:
        """Its description. One that was not written to fit ends at a whole word."""
        words = str(self.describe(scene))
        return words if len(words) <= ALT_LIMIT else shorten(words, ALT_LIMIT, placeholder=" …")


@dataclass(frozen=True, kw_only=True)
class Artist(Generic[V]):
    accent: int  # the colour of the stripe beside the game's messages

    board: Callable[[Scene[V]], Canvas]
    # The whole position in plain lines, for screen readers: at most 3,000 characters.
    text: Callable[[Scene[V]], Wording]
    # Where the game stands, such as "Visit 3 of 12: Lahore". It heads every post.
    headline: Callable[[V], Wording]

    # What the viewing seat holds, as a picture and in a few lines: at most 900 characters.
    hand: Callable[[Scene[V]], Canvas]
    hand_text: Callable[[Scene[V]], Wording]

    # Closer views, by their names on the buttons of /board: at most four. Each may be a `Picture`.
    details: Mapping[Wording, Callable[[Scene[V]], Canvas]] = field(default_factory=dict)
    # Pictures for the rules pages, by the names that rules.md gives them.
    figures: Mapping[str, Callable[[], Canvas]] = field(default_factory=dict)

    # The board in at most 1,024 characters, if `text` can be longer.
    summary: Callable[[Scene[V]], Wording] | None = None
    # The board as a post shows it: a few wide pictures, each of one thing.
    post: Sequence[Picture[V]] = ()
    # Just what the present question is about. It is asked only for the active seat.
    panel: Callable[[Scene[V]], Sequence[Picture[V]]] | None = None
    # What a seat holds, as a panel shows it while that seat waits.
    holdings: Callable[[Scene[V]], Sequence[Picture[V]]] | None = None
    # Lays out a long menu's spots as on the picture: one to a button if they fit, and otherwise in
    # at most nine areas, whose own spots are laid out in turn by calling this again.
    narrow: Callable[[Sequence[str]], Grid] | None = None
    # The key to the game's icons. Its description serves for text boards.
    legend: Picture[V] | None = None
    # For buttons and the log, by the names that choices and `Text.with_icon` give.
    icons: Sequence[Icon] = ()
    # The heading of the page of rules.md that explains the present question.
    rules_page: Callable[[V], str] | None = None
    # Those that lesson.toml names, besides the post's and the figures.
    for_lessons: Sequence[Picture[V]] = ()
    # A last view with the match's winners, for pictures that name them. A leaver never wins.
    with_winners: Callable[[V, tuple[Seat, ...]], V] = lambda view, winners: view

    def whole_picture(self) -> Picture[V]:
        return Picture("board", self.board, self.summary or self.text)

    def detail_picture(self, name: Wording) -> Picture[V]:
        draw = self.details[name]
        if isinstance(draw, Picture):
            return draw
        return Picture(f"detail-{list(self.details).index(name)}", draw, self.summary or self.text)

    def lesson_picture(self, name: str, caption: Wording) -> Picture[V]:
        """`rules/NAME` is a figure, which has no description but the caption."""
        if name.startswith("rules/"):
            figure = self.figures[name.removeprefix("rules/")]
            return Picture(name, lambda scene: figure(), lambda scene: caption, lambda scene: ())
        return {each.name: each for each in (*self.post_pictures(), *self.for_lessons)}[name]

    def post_pictures(self) -> Sequence[Picture[V]]:
        return self.post or [self.whole_picture()]

    def hand_pictures(self, scene: Scene[V]) -> Sequence[Picture[V]]:
        if self.holdings:
            return self.holdings(scene)
        return [Picture("hand", self.hand, self.hand_text)]

    def panel_pictures(self, scene: Scene[V]) -> Sequence[Picture[V]]:
        """For the seat whose view it is, from the top down."""
        if scene.view.seat != scene.view.active:
            return self.hand_pictures(scene)
        if self.panel:
            return self.panel(scene)
        return [self.whole_picture(), *self.hand_pictures(scene)]

    def changed_picture(self, scene: Scene[V]) -> Picture[V]:
        """The first picture of a post in which something has changed, or else its last."""
        *others, last = self.post_pictures()
        unchanged = replace(scene, view=scene.views[1])
        return next((p for p in others if p.shows(scene) != p.shows(unchanged)), last)
