"""A part of a line read as ordinary English, or refused. It never gives more than a draft."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from bot.matches import exact
from bot.matches.draft import Draft
from bot.matches.questions import Question, questions
from bot.model.refusals import Refusal
from rules.contract import AmbiguousMove, Choice, IllegalMove
from rules.phrases import Words, telling_words
from rules.reading import Reader
from rules.text import Wording, tr, trn

MOST_OFFERS = 6


class BadPart(Refusal):
    """The part of a line that cannot be taken, and the ways on from there."""

    def __init__(
        self, reason: Wording, start: Draft, offers: Mapping[Choice, Draft], doubt: bool = False
    ) -> None:
        super().__init__(reason)
        self.start = start  # with all that came before it
        self.offers = dict(offers)  # what may have been meant, and where each would lead
        self.doubt = doubt  # whether it fits every one of those


def offers(question: Question, choices: Sequence[Choice]) -> dict[Choice, Draft]:
    return {choice: question.answer(choice) for choice in choices[:MOST_OFFERS]}


def guess(draft: Draft, part: str) -> Draft:
    """The draft with the steps that the words name, one after another. Every word must be used."""
    words = telling_words(part, draft.game.verbs)
    try:
        return _read(draft, words)
    except BadPart:
        # The log names a price first: `pays 1 oil to place 3 workers`.
        if not draft.ready and 0 < (early := _reader(draft, words).early) < len(words):
            with suppress(BadPart):
                return _read(draft, [*words[early:], *words[:early]])
        raise


def _read(start: Draft, words: Words) -> Draft:
    draft, left = start, words
    while left:
        if (found := _likeliest(draft, left)) is None:
            raise _not_understood(start, words, draft, left)
        question, reader = found
        if draft is not start and draft.assumed and not (question.forced or reader.called):
            # In `lay grass at b50 and b51`, b51 is no spot for the only card that is left.
            raise _not_understood(start, words, draft, left)
        left = left[reader.rank.length :]
        if len(reader.legal) != 1:
            raise _refused(draft, question, reader.refusal(), left)
        before, (choice,) = draft, reader.legal
        draft = question.answer(choice)
        for done in range(1, reader.times):
            if (again := exact.one_step(draft, choice.move)) is None:
                reason = trn(
                    "You can do `{move}` only once here.",
                    "You can do `{move}` only {count} times here.",
                    done,
                    move=choice.move,
                )
                raise BadPart(reason, before, offers(question, [choice]))
            draft = again
    return draft


def _likeliest(draft: Draft, words: Words) -> tuple[Question, Reader] | None:
    """The question that the first words answer best, be it with a step that is forbidden."""
    found = []
    for question in questions(draft):
        reader = _reader(question.asked, words)
        if reader.unknown:
            return None
        if question.opener:
            meant = bool(reader.moves) and all(map(question.is_about, reader.moves))
        elif question.forced:
            meant = reader.rank.timely
        else:
            meant = bool(reader.moves or draft.game.objection)
        if meant:
            found.append((question, reader))

    def merit(each: tuple[Question, Reader]) -> tuple[int, bool, bool, bool]:
        question, (length, legal, timely, *_) = each[0], each[1].rank
        # The rule against a step is best given inside the action that the step belongs in.
        return length, legal, timely, not legal and bool(question.opener)

    return max(found, key=merit, default=None)


def _refused(draft: Draft, question: Question, why: IllegalMove, left: Words) -> BadPart:
    ways = offers(question, [choice for choice in why.nearest if choice in question.choices])
    if not isinstance(why, AmbiguousMove):
        return BadPart(why.reason, draft, ways)
    for choice, way in ways.items():
        with suppress(BadPart):
            ways[choice] = _read(way, left)
    return BadPart(why.reason, draft, ways, doubt=True)


def _not_understood(start: Draft, words: Words, draft: Draft, left: Words) -> BadPart:
    """Nothing of the part is kept, since its first words may have been misread too."""
    if draft.ready:
        rest = _reader(draft.earlier or draft, left)
        if not rest.unknown and (start.ready or rest.rank.verb_said):
            return _too_late(draft)
        if start.ready:
            return BadPart(rest.unreadable().reason, start, {})
    why = _reader(start, words).unreadable()
    return BadPart(why.reason, start, offers(Question(start, start.after), why.nearest))


def _too_late(draft: Draft) -> BadPart:
    """For any step after those of a draft that is ready."""
    if draft.sealed:
        reason = tr(
            "`{move}` draws, rolls or reveals something, so it must be confirmed before any "
            "later step.",
            move=draft.sealed.move,
        )
    else:
        reason = tr("Your turn is already complete with `{move}`.", move=draft.moves[-1])
    return BadPart(reason, draft, {})


def _reader(draft: Draft, words: Words) -> Reader:
    return Reader(draft.game, draft.state, draft.choices, words)
