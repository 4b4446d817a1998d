"""What typed English means in one position: a step, a doubt between steps, or a true refusal."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from rules.contract import AmbiguousMove, BaseState, Choice, IllegalMove, UnreadableMove
from rules.game import AnyGame
from rules.phrases import SMALL_WORDS, Fit, Vocabulary, Words, nearest, stem
from rules.wording import listed, spelt_out

MOST_REASONS = 3  # given for words that fit several forbidden steps
LONGEST_QUOTE = 30
LONGEST_WAIT = 10  # words that may come before the step that they follow


class Meaning(NamedTuple):
    """The steps that the first of some words fit equally well. None of them need be legal."""

    moves: list[str]
    fit: Fit | None = None


class Step(NamedTuple):
    choice: Choice
    rest: Words  # still to be read
    plain: bool = True  # named beyond doubt, and not only by a word that it shares with others


class Reader:
    """It takes the longest run of words that names a step, even one that the rules forbid.

    So `hire engineer 3` is refused if group 3 has none, and never becomes the only other Engineer
    and area 3.
    """

    def __init__(
        self, game: AnyGame, state: BaseState, choices: Sequence[Choice], words: Words
    ) -> None:
        self._game, self._state, self._words = game, state, words
        self._choices = {choice.move: choice for choice in choices}
        self._verbs = {move.split()[0] for move in self._choices}
        self._vocabulary = Vocabulary(game.verbs, choices, game.phrasebook(state, words))
        self.meaning = self._meaning(words)

    @property
    def explained(self) -> int:
        """How many of the words, from the first, name one step."""
        return self.meaning.fit.length if self.meaning.fit else 0

    def answers(self) -> bool:
        """Whether the words begin with an answer to the present question, legal or not."""
        moves = self.meaning.moves
        if self._game.objection and not moves:
            return spelt_out("".join(self._words[:1]), self._game.verbs) in self._verbs
        return self._opener(moves) in self._verbs or any(_verb(m) in self._verbs for m in moves)

    def stray_word(self) -> str:
        """A complaint about the first word that the game has no use for, if there is one."""
        unknown = self._vocabulary.unknown(self._words)
        return _cannot_read(unknown[0]) if unknown else ""

    def step(self) -> Step | None:
        """The legal step that the words begin with, if there is just one."""
        return self._step(self._words, self.meaning)

    def only_step(self) -> Choice:
        """The step that all the words name."""
        step = self.step()
        if step is None:
            raise self.refusal()
        if step.rest:
            raise self._unreadable(step.rest, step.choice.move)
        return step.choice

    def later_step(self) -> Step | None:
        """A step named after words that must wait for it, as in `pay 1 oil to place 3 workers`."""
        words, verbs = self._words, {stem(verb) for verb in self._verbs - SMALL_WORDS}
        steps = []
        for start in range(1, min(len(words), LONGEST_WAIT)):
            if stem(words[start - 1]) in verbs or not self._vocabulary.knows(words[start - 1]):
                break  # those words were meant for now, or mean nothing
            if step := self._step(words[start:], self._meaning(words[start:])):
                steps.append(step._replace(rest=[*words[:start], *step.rest]))
        return min(steps, key=lambda step: (not step.plain, len(step.rest)), default=None)

    def refusal(self) -> IllegalMove:
        """Why there is no `step`."""
        moves, fit = self.meaning
        legal = [self._choices[move] for move in moves if move in self._choices]
        if self._game.objection and not (fit and fit.length == len(self._words)):
            verb, *rest = self._words or [""]
            verb = spelt_out(verb, self._game.verbs) or verb
            return self._game.refusal(self._state, [verb, *rest])
        if fit is None:
            return self._unreadable(self._words, "")
        if self._breaks_off(self._words, fit):
            return self._unreadable(self._words[fit.length :], moves[0])
        if legal:
            return _doubt(legal)
        at_hand = set(self._game.at_hand(self._state, self._state.mover))
        meant = [move for move in moves if move in at_hand] or moves
        rules = dict.fromkeys(self._game.why_not(self._state, move.split()) for move in meant)
        if len(rules) > MOST_REASONS:
            reason = f"No step like that is open now. {self._game.question(self._state)}"
        else:
            reason = " ".join(map(str, filter(None, rules)))
        return IllegalMove.because(reason, nearest(meant[0], list(self._choices.values())))

    def _meaning(self, words: Words) -> Meaning:
        vocabulary = self._vocabulary
        fit, moves = vocabulary.best(words, self._choices)
        forbidden = [move for move in vocabulary.steps if move not in self._choices]
        # A forbidden step is meant if it answers the present question better than any legal one,
        rival, rivals = vocabulary.best(words, (m for m in forbidden if _verb(m) in self._verbs))
        if rival and (fit is None or rival > fit):
            fit, moves = rival, rivals
        # or if it is plainly named, and explains more words than any answer does.
        rival, rivals = vocabulary.best(
            words, (m for m in forbidden if _verb(m) not in self._verbs)
        )
        if rival is None:
            return Meaning(moves, fit)
        if fit is None or (rival.length > fit.length and rival.verb_leads):
            return Meaning(rivals, rival)
        if rival.length >= fit.length and rival.complete and [self._opener(rivals)] == moves:
            return Meaning(rivals, rival)
        return Meaning(moves, fit)

    def _step(self, words: Words, meaning: Meaning) -> Step | None:
        moves, fit = meaning
        if fit is None or self._breaks_off(words, fit):
            return None
        if (opener := self._opener(moves)) in self._choices:
            return Step(self._choices[opener], words)
        if len(moves) > 1 or moves[0] not in self._choices:
            return None
        repeats = [word for _ in range(1, fit.times) for word in moves[0].split()]
        rest = words[fit.length :]
        plain = fit.titled or fit.verb_leads or not rest or (fit.complete and " " in moves[0])
        return Step(self._choices[moves[0]], [*repeats, *rest], plain)

    def _opener(self, moves: list[str]) -> str:
        """The step that opens the action which all these steps belong in, if there is one."""
        openers = {self._game.openers.get(_verb(move), "") for move in moves}
        return openers.pop() if len(openers) == 1 else ""

    def _breaks_off(self, words: Words, fit: Fit) -> bool:
        """Whether a step is half named when a word comes that cannot be read."""
        rest = words[fit.length :]
        if not rest or fit.complete or fit.titled:
            return False
        return bool(self._game.objection) or not self._vocabulary.knows(rest[0])

    def _unreadable(self, words: Words, like: str) -> UnreadableMove:
        vocabulary, choices = self._vocabulary, list(self._choices.values())
        question = self._game.question(self._state)
        unknown = vocabulary.unknown(words)
        stray = next((word for word in [*unknown, *words] if word not in SMALL_WORDS), None)
        if stray is None:
            reason = f"I can't read that as a move. {question}"
        elif unknown:
            reason = _cannot_read(stray)
        else:
            reason = f"I can't tell what “{stray[:LONGEST_QUOTE]}” means here. {question}"
        # The likeliest slip is a misspelling, so offer what the words would mean without it.
        _, moves = vocabulary.best(vocabulary.respelt(self._words), self._choices)
        near = [self._choices[move] for move in moves] or nearest(like, choices)
        return UnreadableMove.because(reason, near)


def check_ahead(
    words: Words, verbs: Collection[str], book: Mapping[str, str], at_hand: Sequence[str]
) -> None:
    """Refuse words for a later turn that could be no move then, or that could be several."""
    vocabulary = Vocabulary(verbs, (), book)
    if unknown := vocabulary.unknown(words):
        respelt = vocabulary.respelt(words)
        moves = vocabulary.best(respelt, at_hand)[1] or vocabulary.best(respelt, book)[1]
        raise UnreadableMove.because(_cannot_read(unknown[0]), _plainly(moves or at_hand))
    fit, moves = vocabulary.best(words, book)
    if fit and fit.length == len(words):
        if len(likely := [move for move in moves if move in at_hand]) > 1:
            raise _doubt(_plainly(likely))
    elif not any(vocabulary.best(words[start:], book)[0] for start in range(len(words))):
        raise UnreadableMove.because("I can't read that as a move.", _plainly(at_hand))


def _plainly(moves: Sequence[str]) -> list[Choice]:
    return [Choice(move, move.capitalize()) for move in moves]


def _cannot_read(word: str) -> str:
    return f"I can't read the word “{word[:LONGEST_QUOTE]}”."


def _verb(move: str) -> str:
    return move.partition(" ")[0]


def _doubt(choices: list[Choice]) -> AmbiguousMove:
    some = [f"`{choice.move}`" for choice in choices[:5]]
    if len(choices) > len(some):
        some.append(f"{len(choices) - len(some)} more")
    doubt = AmbiguousMove(f"That could be {listed(some, 'or')}. Which do you mean?")
    doubt.reason, doubt.nearest = "Which do you mean?", choices
    return doubt
