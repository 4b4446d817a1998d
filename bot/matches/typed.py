"""Typed steps, for /play and for standing orders."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress

from bot.matches.draft import Draft
from bot.model.refusals import Refusal
from rules.contract import AmbiguousMove, Choice
from rules.game import AnyGame
from rules.notation import CONFIRM, UNDO, best_fits, completions, split_parts, split_steps
from rules.phrases import SMALL_WORDS, Words, words_of
from rules.reading import Reader, Step

LONGEST_LINE = 1000
MOST_STEPS = 60
MOST_OFFERS = 6

NOTHING_TO_UNDO = (
    "There is nothing to undo. A confirmed turn stands, and so does a step that drew, "
    "rolled or revealed something, because you have seen the result."
)


class BadPart(Refusal):
    """The part of a line that cannot be taken, and the ways on from there."""

    def __init__(
        self, reason: str, start: Draft, offers: Mapping[Choice, Draft], doubt: bool = False
    ) -> None:
        super().__init__(reason)
        self.start = start  # with all that came before it
        self.offers = dict(offers)  # what may have been meant, and where each would lead
        self.doubt = doubt  # whether it fits every one of those

    @classmethod
    def offering(
        cls, reason: str, start: Draft, choices: Sequence[Choice], doubt: bool = False
    ) -> "BadPart":
        return cls(reason, start, {c: start.after(c) for c in choices[:MOST_OFFERS]}, doubt)


def parts_of(game: AnyGame, line: str) -> list[str]:
    if len(line) > LONGEST_LINE:
        raise Refusal(f"A line holds {LONGEST_LINE} characters at most. Send it in parts.")
    if len(split_steps(game, line)) > MOST_STEPS:
        raise Refusal(f"A line holds {MOST_STEPS} steps at most. Send it in parts.")
    if not (parts := split_parts(line)):
        raise Refusal(f"That holds no move. One looks like `{next(iter(game.verbs.values()))}`.")
    return parts


def read_line(draft: Draft, parts: Sequence[str]) -> Draft:
    """The draft with every part of a line taken. After `confirm` it is ready to commit."""
    for place, part in enumerate(parts):
        later = parts[place + 1 :]
        try:
            draft = _obey(draft, part, later)
        except BadPart as bad:
            bad.typed = part
            bad.offers = {choice: _go_on(way, later) for choice, way in bad.offers.items()}
            raise
    return draft


def read_part(draft: Draft, part: str) -> tuple[Draft, Words]:
    """The draft with a part's steps taken, and any words that must wait for a sealed step."""
    if as_notation := _in_notation(draft, part):
        return as_notation, []
    words, unsaid = words_of(part), list(draft.assumed)
    while words:
        if step := _in_english(draft, words, unsaid):
            draft, words = step
        elif SMALL_WORDS.issuperset(words) and draft.steps:
            break  # such as `please`
        elif draft.sealed and not _overruled(draft, words):
            return draft, words
        else:
            raise _why_not(draft, words)
    counts = [count for count, forced in enumerate(draft.assumed, start=1) if forced not in unsaid]
    return draft.past(max(counts, default=0)), []


def answers(draft: Draft, part: str) -> bool:
    """Whether a part is meant for the present question, be it legal or not."""
    if any(
        best_fits(draft.game, step, draft.choices) for step in split_steps(draft.game, part)[:1]
    ):
        return True
    return _reader(draft, words_of(part)).answers()


def suggestions(draft: Draft, line: str) -> list[tuple[str, str]]:
    """Ways to go on with a half-typed line: each a whole line, and what its last step does."""
    parts = split_parts(line[:LONGEST_LINE])[:MOST_STEPS]
    unfinished = parts.pop() if parts and not line.rstrip().endswith((",", ";")) else ""
    if CONFIRM in parts:
        return []
    try:
        start = read_line(draft, parts)
    except BadPart:
        return []

    def so_far(typed: Draft, *more: str) -> str:
        kept, undos = draft, list[str]()
        while kept.earlier and kept.steps != typed.steps[: len(kept.steps)]:
            kept, undos = kept.earlier, [*undos, UNDO]
        return ", ".join([*undos, *typed.all_moves[len(kept.all_moves) :], *more])

    def ways_on(typed: Draft, step: str) -> list[tuple[str, str]]:
        if typed.ready:
            return [(so_far(typed, CONFIRM), "Make your move")] if CONFIRM.startswith(step) else []
        choices = completions(draft.game, step, typed.choices)
        return [(so_far(typed, choice.move), choice.label) for choice in choices]

    offers = ways_on(start, unfinished)
    if not offers and unfinished:
        # Several steps with no comma between them: the last may be half typed, or whole.
        *whole, last = split_steps(draft.game, unfinished)
        with suppress(BadPart):
            offers = ways_on(read_line(start, [" ".join(whole)]), last) if whole else []
        with suppress(BadPart):
            offers = offers or ways_on(read_line(start, [unfinished]), "")
    if draft.steps and not parts and UNDO.startswith(unfinished):
        offers.insert(min(len(offers), 24), (UNDO, "Take back your last step"))
    return offers


def _obey(draft: Draft, part: str, later: Sequence[str]) -> Draft:
    if part == UNDO:
        if draft.earlier is None:
            raise BadPart(NOTHING_TO_UNDO, draft, {})
        return draft.earlier.seen()
    if part == CONFIRM:
        if (completed := draft.completed()) is None:
            reason = f"Your turn isn't finished yet. {draft.game.question(draft.state)}"
            raise BadPart.offering(reason, draft, draft.choices)
        if any(not SMALL_WORDS.issuperset(words_of(rest)) for rest in later):
            raise BadPart("`confirm` must come last.", draft, {})
        return completed
    draft, waiting = read_part(draft, part)
    if waiting:
        raise _why_not(draft, waiting)
    return draft


def _go_on(draft: Draft, parts: Sequence[str]) -> Draft:
    """With the rest of the line too, if it can follow."""
    further = draft
    try:
        for part in parts:
            if part in (CONFIRM, UNDO):
                break
            further = _obey(further, part, ())
    except BadPart:
        return draft
    return further


def _in_notation(draft: Draft, part: str) -> Draft | None:
    """It is tried first, so that no shortened move can come to be read as something else."""
    game = draft.game
    for step in split_steps(game, part):
        # Whoever types a whole turn cannot know which of its steps will be taken for them. So a
        # typed step that names one of those is that step, and never a second like it.
        named = [bool(best_fits(game, step, forced.choices)) for forced in draft.assumed]
        if any(named):
            draft = draft.past(named.index(True) + 1)
        elif len(fits := best_fits(game, step, draft.choices)) == 1:
            draft = draft.after(fits[0])
        else:
            return None
    return draft


def _in_english(draft: Draft, words: Words, unsaid: list[Draft]) -> tuple[Draft, Words] | None:
    """The draft with one more step of these words taken, and the words that are left.

    A step that was taken for the player may be said in any order, and then leaves `unsaid`.
    """
    now = None if draft.ready else _reader(draft, words)

    def take(step: Step | None) -> tuple[Draft, Words] | None:
        if step is None:
            return None
        after = draft.after(step.choice)
        unsaid.extend(after.assumed)
        return after, step.rest

    def say(
        steps: Iterable[Draft], find: Callable[[Reader], Step | None]
    ) -> tuple[Draft, Words] | None:
        for forced in steps:
            if (step := find(_reader(forced, words))) and step.plain:
                unsaid.remove(forced)
                return draft, step.rest
        return None

    def as_good(then: Reader) -> Step | None:
        return None if now and now.explained > then.explained else then.step()

    latest = [forced for forced in draft.assumed if forced in unsaid]
    if read := say(latest, as_good) or take(now.step() if now else None):
        return read
    if _overruled(draft, words) in latest:
        return None
    return (
        take(now.later_step() if now else None)
        or say(unsaid, Reader.step)
        or say(unsaid, Reader.later_step)
    )


def _overruled(draft: Draft, words: Words) -> Draft | None:
    """The question with only one answer to which these words give another."""
    if not draft.ready and _reader(draft, words).answers():
        return None
    return next((forced for forced in draft.assumed if _reader(forced, words).answers()), None)


def _why_not(draft: Draft, words: Words) -> BadPart:
    if forced := _overruled(draft, words):
        reason = str(_reader(forced, words).refusal().reason)
        return BadPart(reason, draft, {forced.choices[0]: draft})
    if draft.sealed:
        reason = (
            f"`{draft.sealed.move}` draws, rolls or reveals something, so it must be confirmed "
            "before any later step."
        )
        return BadPart(reason, draft, {})
    if draft.ready:
        last = draft.assumed[-1] if draft.assumed else draft.earlier
        stray = _reader(last, words).stray_word() if last else ""
        return BadPart(
            stray or f"Your turn is already complete with `{draft.moves[-1]}`.", draft, {}
        )
    reader = _reader(draft, words)
    refusal = reader.refusal()
    bad = BadPart.offering(
        str(refusal.reason), draft, refusal.nearest, isinstance(refusal, AmbiguousMove)
    )
    if bad.doubt and (rest := " ".join(words[reader.explained :])):
        bad.offers = {choice: _go_on(way, [rest]) for choice, way in bad.offers.items()}
    return bad


def _reader(draft: Draft, words: Words) -> Reader:
    return Reader(draft.game, draft.state, draft.choices, words)
