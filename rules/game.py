"""A game: the functions that its package supplies, and what the framework builds on them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import msgspec

from rules.chance import Chance
from rules.contract import (
    BadSetup,
    BadState,
    BaseState,
    BaseView,
    Choice,
    Event,
    IllegalMove,
    Option,
    Order,
    Result,
    Seat,
    Section,
    Stake,
    UnreadableMove,
    highest_score_wins,
    lone,
)
from rules.expertise import Expertise
from rules.hands import Hands
from rules.phrases import nearest
from rules.sets.editions import COMPONENTS
from rules.sets.limits import OwnSets
from rules.text import Wording, either, sentences, tr

S = TypeVar("S", bound=BaseState)
V = TypeVar("V", bound=BaseView)
T = TypeVar("T")
Options = Mapping[str, str]


def points_so_far(state: BaseState, seat: Seat) -> float:
    return sum(state.ledger[seat].values())


@dataclass(frozen=True, kw_only=True)
class Strategy(Generic[S, V]):
    """A game's own judgement, for the search in `rules.computer`."""

    # A state that looks like this view, with its secrets and its luck made up from the chance.
    imagine: Callable[[V, Chance], S]
    # How good a state is for a seat. It is also asked in the middle of a turn.
    judge: Callable[[S, Seat], float]
    # The points that a seat would have if what it holds were scored now: all that `greedy` sees.
    standing: Callable[[S, Seat], float] = points_so_far
    # The choices that are worth trying, at least one.
    shortlist: Callable[[S, list[Choice]], Sequence[Choice]] = lambda state, choices: choices
    # For a game with no deal to vary it: how many points below the best some moves may be, and
    # still be chosen by lot. A best turn with no leeway is always played.
    leeway: Callable[[S, Sequence[str]], float] = lambda state, moves: 0
    width: int = 4  # unfinished turns kept at each step
    effort: int = 300  # steps tried before the search narrows to its best line
    samples: int = 3  # outcomes averaged for a step that draws or rolls


@dataclass(frozen=True, kw_only=True)
class Typing(Generic[S]):
    """Finer points of reading typed moves."""

    # Other names of steps, each with its move. Typed whole, one is as exact as the notation.
    synonyms: Callable[[S], Mapping[str, str]] = lambda state: {}
    # The steps that name what a seat holds or sees on offer, and so are likelier to be meant.
    at_hand: Callable[[S, Seat], Sequence[str]] = lambda state, seat: ()
    # Words that begin longer ones, as Ur begins Uruk, and must never be taken to stand for them.
    whole_words: tuple[str, ...] = ()
    # For a verb that belongs inside an action, the step that opens it, which need not be typed.
    # That step must cost, draw and choose nothing.
    openers: Mapping[str, str] = field(default_factory=dict)
    # Verbs that a guess must not supply, as `path at b54` is no `draw path`.
    never_implied: tuple[str, ...] = ()
    # For a verb, what to say when words fit several of its steps and none of those is at hand.
    lacking: Mapping[str, Wording] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Menus(Generic[S]):
    """How a panel sets out the legal choices. By default, in their order."""

    # Its parts, with any shortcuts.
    sections: Callable[[S, list[Choice]], Sequence[Section]] = lambda state, choices: ()
    # For the verb of a step that a shortcut takes along, the words that offer its other answers.
    second_thoughts: Mapping[str, Wording] = field(default_factory=dict)
    # The main actions that the present question does not offer, each with the rule against it.
    closed: Callable[[S], Mapping[Wording, Wording]] = lambda state: {}


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, V]):
    """A game needs the first twelve fields, and no others."""

    key: str  # lower case, digits and hyphens
    title: str
    credit: Wording  # who designed it
    player_counts: tuple[int, ...]
    # Every first word of a move, with an example. No later word of a move may be one of these.
    verbs: Mapping[str, str]
    state_type: type[S]
    deal: Callable[[int, Chance, Options], S]
    # What the active seat is being asked. Of several `sentences`, the last is the one that asks.
    question: Callable[[S], Wording]
    # The one source of what is legal, best or likeliest first. Every step moves the turn on.
    legal: Callable[[S], list[Choice]]
    # Carry out a legal move, given as its words.
    perform: Callable[[S, list[str]], None]
    view: Callable[[S, Seat | None], V]
    strategy: Strategy[S, V] = field(repr=False)

    # --- More rules ---

    options: tuple[Option, ...] = ()
    # Each `key=value` of those in a few words, for a menu and for a table's terms.
    terms: Mapping[str, Wording] = field(default_factory=dict)
    # For a game that draws its order of play: put a fresh deal in the order of the seats.
    in_seat_order: Callable[[S], None] = lambda state: None
    outcome: Callable[[S], Result] = highest_score_wins
    # The names of the ledger's sources, by key. One that has none is shown as it is.
    sources: Mapping[str, Wording] = field(default_factory=dict)
    # Values for the $placeholders of rules.md, under a match's options.
    page_facts: Callable[[Options], Mapping[str, Wording]] = lambda options: {}
    # Whether taking a lone choice for the active seat would tell the table about their hand.
    betrays_secret: Callable[[S], bool] = lambda state: False
    # One function for each change of the saved format, oldest first. Each edits the raw state.
    upgrades: tuple[Callable[[dict[str, Any]], None], ...] = ()
    # What a club may put in place of components.toml. `deal` finds its edition in the options.
    own_sets: OwnSets | None = None

    # --- Giving a move ---

    # Every step that has a name, legal now or not, each with the other phrases that may be said
    # of it, between semicolons. Each is matched whole, so a price in one should be the true one.
    # It is given the typed words, for steps that take any number or any cell. It holds no secret.
    phrasebook: Callable[[S, list[str]], Mapping[str, str]] = lambda state, typed: {}
    # The rule that forbids a step of the phrasebook, or None if it is legal.
    why_not: Callable[[S, list[str]], Wording | None] = lambda state, words: None
    # In place of those two: why any typed words that begin with a verb are no legal move.
    objection: Callable[[S, list[str]], Wording] | None = None
    typing: Typing[S] = field(default_factory=Typing)
    menus: Menus[S] = field(default_factory=Menus)
    orders: Callable[[V], Sequence[Order]] = lambda view: ()

    # --- Coaching ---

    # How many of each thing a seat has, as far as the view shows. A hint tells what changes.
    stakes: Callable[[V, Seat], Mapping[Stake, int]] = lambda view, seat: {}
    hands: Hands[S] | None = None  # so that a plan can give a rival any card
    expertise: Expertise[S] | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.question, _Question):
            object.__setattr__(self, "question", _Question(self.question))

    def ask(self, state: S) -> Wording:
        """The question as the game words it. `question` gives it as a string."""
        assert isinstance(self.question, _Question)
        return self.question.worded(state)

    def source_name(self, key: str) -> Wording:
        return self.sources.get(key, key)

    def setup(self, players: int, seed: int | str, options: Options | None = None) -> S:
        if players not in self.player_counts:
            counts = either(map(str, self.player_counts))
            raise BadSetup(
                tr(
                    "{game} is for {counts} players, not {players}.",
                    game=self.title,
                    counts=counts,
                    players=players,
                )
            )
        state = self.deal(players, Chance(str(seed)), self.settle(options or {}))
        state.events.clear()
        return state

    def settle(self, chosen: Options) -> dict[str, str]:
        """Every option's value, with the defaults filled in, and any club's components."""
        known = {option.key: option.values for option in self.options}
        if self.own_sets and COMPONENTS in chosen:
            known[COMPONENTS] = (chosen[COMPONENTS],)
        for key, value in chosen.items():
            if key not in known:
                raise BadSetup(tr("{game} has no option {key}.", game=self.title, key=key))
            if value not in known[key]:
                raise BadSetup(
                    tr(
                        "{key} can be {values}, not {value}.",
                        key=key,
                        values=either(known[key]),
                        value=value,
                    )
                )
        return {key: chosen.get(key, values[0]) for key, values in known.items()}

    def active(self, state: S) -> Seat | None:
        return state.active

    def choices(self, state: S) -> list[Choice]:
        return [] if state.active is None else self.legal(state)

    def forced(self, state: S) -> Choice | None:
        """The step to take for the active seat, if there is no real choice."""
        choice = lone(self.choices(state))
        return None if choice is None or self.betrays_secret(state) else choice

    def apply(self, state: S, move: str) -> list[Event]:
        """Make a move in place and return what happened."""
        for choice in self.choices(state):
            if choice.move == move:
                return self.take(state, choice)
        raise self.refusal(state, move.split())

    def take(self, state: S, choice: Choice) -> list[Event]:
        """`apply` without the check, for a choice just listed for this state."""
        self.perform(state, choice.move.split())
        events, state.events = state.events, []
        return events

    def refusal(self, state: S, words: list[str]) -> IllegalMove:
        if state.active is None:
            return IllegalMove(tr("The game is over."))
        move = " ".join(words)
        near = nearest(move, self.legal(state))
        if move in self.phrasebook(state, words) and (rule := self.why_not(state, words)):
            return IllegalMove.because(rule, near)
        if self.objection and words and words[0] in self.verbs:
            refusal = IllegalMove(reason := self.objection(state, words))  # with its own way out
            refusal.reason, refusal.nearest = reason, near
            return refusal
        reason = sentences(tr("I can't read that as a move."), self.ask(state))
        return UnreadableMove.because(reason, near)

    def result(self, state: S) -> Result | None:
        return self.outcome(state) if state.active is None else None

    def dump(self, state: S) -> bytes:
        return msgspec.json.encode(
            _Saved(self.key, 1 + len(self.upgrades), msgspec.Raw(msgspec.json.encode(state)))
        )

    def load(self, data: bytes) -> S:
        try:
            saved = msgspec.json.decode(data, type=_Saved)
            if saved.game != self.key:
                raise BadState(f"This is not a saved game of {self.title}.")
            if not 1 <= saved.format <= 1 + len(self.upgrades):
                raise BadState(f"This game of {self.title} was saved by a newer release.")
            body = bytes(saved.state)
            for upgrade in self.upgrades[saved.format - 1 :]:
                upgrade(raw := msgspec.json.decode(body))
                body = msgspec.json.encode(raw)
            return msgspec.json.decode(body, type=self.state_type)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise BadState(f"The saved game of {self.title} is damaged: {error}.") from error


AnyGame = Game[Any, Any]


@dataclass(frozen=True)
class _Question:
    worded: Callable[[Any], Wording]

    def __call__(self, state: BaseState) -> str:
        return str(self.worded(state))


class _Saved(msgspec.Struct):
    game: str
    format: int
    state: msgspec.Raw


def clone(struct: T) -> T:
    """A deep copy of a state, or of any struct within one."""
    return msgspec.msgpack.decode(msgspec.msgpack.encode(struct), type=type(struct))
