"""What ordinary English may mean in one position: a step, a doubt, or a true refusal.

It is only ever a guess, so no caller may save it before the player has seen it.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.contract import AmbiguousMove, BaseState, Choice, IllegalMove, UnreadableMove
from rules.game import AnyGame
from rules.labels import forms
from rules.phrases import Fit, Vocabulary, Words, nearest, spelt_out, stem
from rules.text import Text, Wording, either, sentences, tr, trn

MOST_REASONS = 3  # given for words that fit several forbidden steps
LONGEST_QUOTE = 30

_NO_MOVE = tr("I can't read that as a move.")


class Rank(NamedTuple):
    """Of two steps that some words fit, the one that compares higher is meant."""

    length: int = 0
    legal: bool = False
    timely: bool = False  # its verb answers the present question
    complete: bool = False
    verb_said: bool = False


class Reader:
    """It finds the step that the longest run of words names, even one that the rules forbid.

    So `hire engineer 3` is refused if group 3 has none, and never becomes the only other Engineer
    and area 3.
    """

    def __init__(
        self, game: AnyGame, state: BaseState, choices: Sequence[Choice], words: Words
    ) -> None:
        self._game, self._state, self._words = game, state, words
        self._choices = {choice.move: choice for choice in choices}
        self._verbs = {verb_of(move) for move in self._choices}
        book = dict(game.phrasebook(state, words))
        for move, choice in self._choices.items():
            book[move] = f"{book.get(move, '')}; {forms(choice)[-1]}"
        self._vocabulary = Vocabulary(game.verbs, book)
        self._fits = self._vocabulary.fits(words)
        self.rank, self.moves = self._best(words, self._fits)

    @property
    def legal(self) -> list[Choice]:
        """The legal steps that the words begin with. More than one is a doubt."""
        return [choice for move, choice in self._choices.items() if move in self.moves]

    @property
    def times(self) -> int:
        return self._fits[self.moves[0]].times

    @property
    def called(self) -> bool:
        """Whether more was said of the step than its details."""
        return any(self._fits[move].called for move in self.moves)

    @property
    def unknown(self) -> Words:
        return self._vocabulary.unknown(self._words)

    @property
    def early(self) -> int:
        """How many words name a whole step, be it one for a later question."""
        return max((fit.length for fit in self._fits.values() if fit.complete), default=0)

    def refusal(self) -> IllegalMove:
        """Why the words do not begin with one legal step."""
        game, choices = self._game, list(self._choices.values())
        verb = spelt_out("".join(self._words[:1]), game.verbs)
        if self.unknown or not (self.moves or (game.objection and verb)):
            return self.unreadable()
        if len(self.legal) > 1:
            return doubt(self.legal)
        if game.objection and verb:
            return game.refusal(self._state, [verb, *self._words[1:]])
        return IllegalMove.because(self._rule(), nearest(self.moves[0], choices))

    def unreadable(self) -> UnreadableMove:
        reason = sentences(_NO_MOVE, self._game.question(self._state))
        # The likeliest slip is a misspelling, so offer what the words would mean without it.
        respelt = self._vocabulary.respelt(self._words)
        _, moves = self._best(respelt, self._vocabulary.fits(respelt))
        near = [choice for move, choice in self._choices.items() if move in moves]
        return UnreadableMove.because(
            _cannot_read(self.unknown[0]) if self.unknown else reason,
            near or nearest("".join(moves[:1]), list(self._choices.values())),
        )

    def _rule(self) -> Wording:
        game, state = self._game, self._state
        at_hand = set(game.typing.at_hand(state, state.mover))
        meant = [move for move in self.moves if move in at_hand]
        rules = dict.fromkeys(game.why_not(state, move.split()) for move in meant or self.moves)
        if (
            len(rules) > 1
            and not meant
            and (lack := game.typing.lacking.get(verb_of(self.moves[0])))
        ):
            return lack
        if len(rules) > MOST_REASONS:
            return sentences(tr("No step like that is open now."), game.ask(state))
        return sentences(*rules)

    def _best(self, words: Words, fits: Mapping[str, Fit]) -> tuple[Rank, list[str]]:
        ranks = {}
        for move, fit in fits.items():
            if verb_of(move) in self._game.typing.never_implied and not fit.called:
                continue
            timely = verb_of(move) in self._verbs
            # A step for another question is meant only if the words begin with its verb.
            if timely or stem(words[0]) == stem(verb_of(move)):
                legal = move in self._choices
                ranks[move] = Rank(fit.length, legal, timely, fit.complete, fit.verb_said)
        best = max(ranks.values(), default=Rank())
        return best, [move for move, rank in ranks.items() if rank == best]


def guess_ahead(
    game: AnyGame, words: Words, book: Mapping[str, str], at_hand: Sequence[str]
) -> list[str]:
    """The steps that some words may be at a later turn, when nobody knows what will be legal."""
    vocabulary, steps = Vocabulary(game.verbs, book), list[str]()

    def best(words: Words) -> dict[str, Fit]:
        fits = vocabulary.fits(words)
        ranks = {m: (f.length, f.complete, f.verb_said, m in at_hand) for m, f in fits.items()}
        highest = max(ranks.values(), default=None)
        return {move: fit for move, fit in fits.items() if ranks[move] == highest}

    if unknown := vocabulary.unknown(words):
        near = list(best(vocabulary.respelt(words))) or at_hand
        raise UnreadableMove.because(_cannot_read(unknown[0]), _plainly(near))
    while words or not steps:
        if not (fits := best(words)):
            raise UnreadableMove.because(_NO_MOVE, _plainly(at_hand))
        (move, fit), *others = fits.items()
        words = words[fit.length :]
        if others:
            rest = [" ".join(words)] if words else []
            raise doubt([Choice(", ".join([*steps, m, *rest]), m.capitalize()) for m in fits])
        steps += [move] * fit.times
    return steps


def verb_of(move: str) -> str:
    return move.partition(" ")[0]


def doubt(choices: list[Choice]) -> AmbiguousMove:
    some: list[Wording] = [f"`{choice.move}`" for choice in choices[:5]]
    if more := len(choices) - len(some):
        some.append(trn("{count} more", "{count} more", more))
    which = tr("Which do you mean?")
    error = AmbiguousMove(sentences(tr("That could be {moves}.", moves=either(some)), which))
    error.reason, error.nearest = which, choices
    return error


def _plainly(moves: Sequence[str]) -> list[Choice]:
    return [Choice(move, move.capitalize()) for move in moves]


def _cannot_read(word: str) -> Text:
    return tr("I can't read the word “{word}”.", word=word[:LONGEST_QUOTE])
