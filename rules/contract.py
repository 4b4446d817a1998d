"""The values that pass between a game and everything that runs it."""

import re
from collections.abc import Sequence
from typing import Self

from msgspec import Struct, structs

from rules.chance import Chance
from rules.text import Text, Wording, either, sentences, series, tr, trc

Seat = int
Edition = int | str  # of a game's components: a number, or a club's whole set (see rules.sets)

LONGEST_LABEL = 38  # characters, for a button to fit a phone


class IllegalMove(ValueError):
    """A refused move. The message gives the rule and the way out, and nothing has changed."""

    nearest: Sequence["Choice"] = ()  # the legal steps that may have been meant, likeliest first

    def __init__(self, words: Wording) -> None:
        super().__init__(words)
        self.words = words
        self.reason = words  # without the way out

    @classmethod
    def because(cls, reason: Wording, nearest: Sequence["Choice"]) -> Self:
        moves = either(f"`{choice.move}`" for choice in nearest[:3])
        refusal = cls(sentences(reason, moves and tr("Try {moves}.", moves=moves)))
        refusal.reason, refusal.nearest = reason, nearest
        return refusal


class UnreadableMove(IllegalMove):
    """Text that is no move of this game."""


class AmbiguousMove(IllegalMove):
    """Words that fit several legal moves."""


class BadSetup(ValueError):
    """A number of players or an option that the game does not have."""


class BadState(ValueError):
    """Saved bytes that this release cannot read."""


class Choice(Struct, frozen=True, gc=False):
    """One legal step."""

    move: str  # as typed and logged: lower case, a verb first, at most 60 characters
    name: Wording  # on a button, beginning with a verb
    spot: str = ""  # the place it picks, named as in the label, to be marked on the picture
    deliberate: bool = False  # never taken for the player, even as the only choice
    detail: Wording = ""  # for a list, in place of the facts: at most 100 characters
    closing: bool = False  # it declines to do more, so Confirm takes it if that ends the turn
    facts: tuple[Wording, ...] = ()  # what it costs and gains, the most telling first
    icon: str = ""  # the name of one of the artist's icons
    targets: tuple[str, ...] = ()  # the regions of the pictures that it picks, if not its spot

    @property
    def label(self) -> str:
        return self.fitted(LONGEST_LABEL)

    @property
    def regions(self) -> tuple[str, ...]:
        return self.targets or ((self.spot,) if self.spot else ())

    def worded(self, facts: int | None = None) -> Wording:
        """`Name: fact, fact`, with only so many facts."""
        if shown := self.facts[:facts]:
            return trc("button", "{name}: {facts}", name=self.name, facts=series(shown))
        return self.name

    def fitted(self, most: int, names: Sequence[str] = ()) -> str:
        """Without as many of its last facts as need be."""
        for kept in range(len(self.facts), -1, -1):
            label = named(self.worded(kept), names) if names else str(self.worded(kept))
            if len(label) <= most:
                break
        return label


class Section(Struct, frozen=True):
    """A part of a menu. The move of a choice in it may be several, as `rules.labels.run` makes."""

    choices: Sequence[Choice]
    lines: int | None = None  # of buttons on a phone, if all the choices may go in a list too
    title: Wording = ""  # of that list


def lone(choices: Sequence[Choice]) -> Choice | None:
    """The only choice, if there is nothing to ask."""
    return choices[0] if len(choices) == 1 and not choices[0].deliberate else None


class Event(Struct, frozen=True, omit_defaults=True):
    """A sentence for the log. Seats appear as written by `who`."""

    text: Wording
    secret: Wording = ""  # read instead of `text` by the seats in `knowers`
    knowers: tuple[Seat, ...] = ()

    def read_by(self, reader: Seat | None) -> Wording:
        return self.secret if reader in self.knowers else self.text

    def words(self, names: Sequence[str], reader: Seat | None = None) -> str:
        return named(self.read_by(reader), names)


def who(seat: Seat) -> str:
    """Stands for a player's name in an event, a question, a label or a refusal."""
    return f"{{{seat}}}"


def named(text: Wording, names: Sequence[str]) -> str:
    return re.sub(r"\{(\d)\}", lambda seat: names[int(seat[1])], str(text))


class BaseState(Struct, kw_only=True):
    """What every game's state holds."""

    chance: Chance
    edition: Edition  # so that a changed card never alters a running match
    ledger: list[dict[str, int]]  # each seat's points, by the key of their source
    active: Seat | None = 0
    turn: int = 0
    events: list[Event] = []  # told during the current step; empty between steps

    @property
    def seats(self) -> range:
        return range(len(self.ledger))

    @property
    def mover(self) -> Seat:
        """The active seat of a game that is still running."""
        assert self.active is not None
        return self.active

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple([sum(points.values()) for points in self.ledger])

    def award(self, seat: Seat, points: int, source: str) -> None:
        self.ledger[seat][source] = self.ledger[seat].get(source, 0) + points

    def tell(self, text: Wording, secret: Wording = "", knowers: tuple[Seat, ...] = ()) -> None:
        self.events.append(Event(text, secret, knowers))

    def hand_over(self, seat: Seat | None) -> None:
        """End this turn and begin `seat`'s, who may be the same player. None ends the game."""
        self.turn += 1
        self.active = seat


class BaseView(Struct, kw_only=True):
    """What one seat may know. It shares nothing mutable with the state."""

    seat: Seat | None  # None for a spectator
    edition: Edition
    active: Seat | None
    scores: tuple[int, ...]


class Result(Struct, frozen=True, kw_only=True):
    scores: tuple[int, ...]
    winners: tuple[Seat, ...]
    sides: tuple[tuple[Seat, ...], ...]  # who played together; a cooperative game has one side
    remark: Wording = ""  # a tiebreak, a grade or the teams' totals

    def side_of(self, seat: Seat) -> tuple[Seat, ...]:
        return next(side for side in self.sides if seat in side)


def highest_score_wins(state: BaseState) -> Result:
    """Everyone plays alone, and a tie is shared."""
    scores = state.scores
    return Result(
        scores=scores,
        winners=tuple(seat for seat in state.seats if scores[seat] == max(scores)),
        sides=tuple((seat,) for seat in state.seats),
    )


class Stake(Struct, frozen=True):
    """Something other than points that is worth having."""

    name: Wording  # as `trn("{count} camel", "{count} camels", 1)`, unless it is one of a kind
    plural: str = ""  # if the name is a plain string
    # For one that ends with a round: its number. List it at 0 too, for it lapses when left out.
    period: int | None = None

    def times(self, count: int) -> Wording:
        if isinstance(self.name, Text) and self.name.plural:
            return structs.replace(self.name, values={**self.name.values, "count": count})
        if self.plural:
            return f"{count} {self.name if count == 1 else self.plural}"
        return self.name


class Option(Struct, frozen=True):
    """A variant chosen when a match is created."""

    key: str
    values: tuple[str, ...]  # the first is the default
    about: Wording


class Order(Struct, frozen=True, kw_only=True):
    """A standing order that a seat could leave now.

    Whenever its owner is asked a question that one of `moves` answers, it answers. It then carries
    on through that turn with `moves` and with whichever of `follow_ups` its owner has ranked.
    """

    key: str  # lower case and hyphens, at most 30 characters
    label: Wording
    moves: tuple[str, ...]
    follow_ups: tuple[Choice, ...] = ()
    period: int | None = None  # a round's number, say; the order is dropped once this changes
    condition: Wording = ""  # the period in words: "during round 3"
    routine: bool = False  # a standing answer, kept after it is used
    question: str = ""  # a key shared by orders that exclude one another, as one answer does
