"""Typed lines, for /play, /plan and standing orders.

A line may be saved only if each part is exactly a step's notation, name or label. Anything read
more loosely is a guess, which stays a draft until the player has seen it.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.matches import exact
from bot.matches.draft import Draft
from bot.matches.guessing import BadPart, guess, offers
from bot.matches.menu import CONFIRM_LABEL, UNDO_LABEL, confirm_label
from bot.matches.questions import Question
from bot.model.refusals import Refusal
from rules.game import AnyGame
from rules.notation import CONFIRM, UNDO, completions, split_parts, split_steps
from rules.phrases import spelt_out, telling_words
from rules.reading import Reader, verb_of
from rules.text import Wording, sentences, tr

LONGEST_LINE = 1000
MOST_STEPS = 60

NOTHING_TO_UNDO = tr(
    "There is nothing to undo. You can't undo a confirmed turn, or a step that drew, "
    "rolled or revealed something."
)


class Reading(NamedTuple):
    """What has been made of a line so far."""

    draft: Draft
    left: Sequence[str] = ()  # the parts still to be read
    names: Sequence[str] = ()  # the players', as buttons show them
    confirming: Wording = CONFIRM_LABEL
    guessed: bool = False
    commits: bool = False  # it is confirmed, and nothing in it was guessed


def parts_of(game: AnyGame, line: str) -> list[str]:
    if len(line) > LONGEST_LINE:
        raise Refusal(
            tr("A line can have {most} characters at most. Send it in parts.", most=LONGEST_LINE)
        )
    if len(split_steps(game, line)) > MOST_STEPS:
        raise Refusal(
            tr("A line can have {most} steps at most. Send it in parts.", most=MOST_STEPS)
        )
    if not (parts := split_parts(line)):
        example = next(iter(game.verbs.values()))
        raise Refusal(tr("I found no move there. A move looks like `{move}`.", move=example))
    return parts


def unfinished(draft: Draft) -> Wording:
    """Why a draft cannot be confirmed."""
    return sentences(tr("Your turn isn't finished yet."), draft.game.ask(draft.state))


def read_line(
    draft: Draft,
    parts: Sequence[str],
    names: Sequence[str] = (),
    confirming: Wording = CONFIRM_LABEL,
) -> Reading:
    """Take every part of a line, or raise `BadPart`."""
    reading = Reading(draft, parts, names, confirming)
    if parts and (instead := exact.by_second_thought(draft, parts[0])):
        also_a_step = exact.one_step(draft, parts[0]) is not None
        reading = reading._replace(draft=instead, left=parts[1:], guessed=also_a_step)
    while reading.left:
        part, *later = reading.left
        try:
            reading = _read_next(reading)
        except BadPart as bad:
            bad.typed = part
            for choice, way in bad.offers.items():
                bad.offers[choice] = _go_on(reading._replace(draft=way, left=later))
            raise
    return reading


def read_order(draft: Draft, parts: Sequence[str], names: Sequence[str]) -> Reading:
    """Take parts as far as a step that draws, rolls or reveals. The rest are left for after it."""
    reading = Reading(draft, parts, names)
    while reading.left and not reading.draft.sealed:
        reading = _read_part(reading, may_wait=True)
    return reading


def answers(draft: Draft, part: str) -> bool:
    """Whether a part is meant for the present question, be it legal or not."""
    game, verbs = draft.game, {verb_of(choice.move) for choice in draft.choices}
    verb = spelt_out(verb_of(part), game.verbs) or ""
    if game.typing.openers.get(verb) in verbs or verb in verbs:
        return True
    if exact.by_notation(draft, part)[0] or exact.by_label(draft, [part], ()):
        return True
    return Reader(game, draft.state, draft.choices, telling_words(part, game.verbs)).rank.timely


def suggestions(draft: Draft, line: str) -> list[tuple[str, str]]:
    """Ways to go on with a half-typed line: each a whole line, and what its last step does."""
    parts = split_parts(line[:LONGEST_LINE])[:MOST_STEPS]
    begun = parts.pop() if parts and not line.rstrip().endswith((",", ";")) else ""
    if CONFIRM in parts:
        return []
    try:
        start = read_line(draft, parts).draft
    except BadPart:
        return []

    def so_far(typed: Draft, *more: str) -> str:
        kept, undos = draft, list[str]()
        while kept.undone and kept.steps != typed.steps[: len(kept.steps)]:
            kept, undos = kept.undone, [*undos, UNDO]
        return ", ".join([*undos, *typed.all_moves[len(kept.all_moves) :], *more])

    def ways_on(typed: Draft, step: str) -> list[tuple[str, str]]:
        if typed.ready:
            ending = so_far(typed, CONFIRM), str(tr("Make your move"))
            return [ending] if CONFIRM.startswith(step) else []
        choices = completions(draft.game, step, typed.choices)
        return [(so_far(typed, choice.move), choice.label) for choice in choices]

    found = ways_on(start, begun)
    if not found and begun:
        # Several steps with no comma between them: the last may be half typed, or whole.
        *whole, last = split_steps(draft.game, begun)
        with suppress(BadPart):
            found = ways_on(read_line(start, [" ".join(whole)]).draft, last) if whole else []
        with suppress(BadPart):
            found = found or ways_on(read_line(start, [begun]).draft, "")
    if draft.steps and not parts and UNDO.startswith(begun):
        found.insert(min(len(found), 24), (UNDO, str(tr("Undo your last step"))))
    return found


def _read_next(reading: Reading) -> Reading:
    draft, (part, *later) = reading.draft, reading.left
    if part == UNDO or exact.begins_with([part], UNDO_LABEL):
        if draft.undone is None:
            raise BadPart(NOTHING_TO_UNDO, draft, {})
        return reading._replace(draft=draft.undone.seen(), left=later)
    if length := _confirms(reading):
        return _confirm(reading, reading.left[length:])
    return _read_part(reading)


def _read_part(reading: Reading, may_wait: bool = False) -> Reading:
    """A part counts as a press. `may_wait` if steps beyond a sealed one can be left for later."""
    draft, (part, *later) = reading.draft, reading.left
    if pressed := exact.by_label(draft, reading.left, reading.names):
        return reading._replace(draft=pressed[0].in_one_press(draft), left=pressed[1])
    after, waiting = exact.by_notation(draft, part)
    if after and (may_wait or not waiting):
        return reading._replace(draft=after.in_one_press(draft), left=[*waiting, *later])
    return reading._replace(draft=guess(draft, part).in_one_press(draft), left=later, guessed=True)


def _confirms(reading: Reading) -> int:
    """How many of the next parts are `confirm` or the label of that button."""
    labels = (CONFIRM, reading.confirming, confirm_label(reading.draft, reading.confirming))
    return max(exact.begins_with(reading.left, label) for label in labels)


def _confirm(reading: Reading, later: Sequence[str]) -> Reading:
    draft = reading.draft
    if (completed := draft.completed()) is None:
        ways_on = offers(Question(draft, draft.after), draft.choices)
        raise BadPart(unfinished(draft), draft, ways_on)
    if any(telling_words(part, draft.game.verbs) for part in later):
        raise BadPart(tr("`confirm` must come last."), draft, {})
    if reading.guessed or later:
        return reading._replace(left=(), guessed=True)
    return reading._replace(draft=completed, left=(), commits=True)


def _go_on(start: Reading) -> Draft:
    """With the rest of the line too, if it can follow."""
    reading = start
    try:
        while reading.left and reading.left[0] != UNDO and not _confirms(reading):
            reading = _read_part(reading)
    except BadPart:
        return start.draft
    return reading.draft
