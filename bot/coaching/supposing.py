"""Lines typed for a rival in a sandbox, who may be supposed to hold any card that they could.

A line is read as if they held the whole deck. The cards that it names then go into their hand.
"""

from collections.abc import Callable
from contextlib import suppress

from bot.coaching.sandbox import Sandbox
from bot.matches import typed
from bot.matches.draft import Draft
from bot.matches.guessing import BadPart
from bot.matches.typed import Reading
from rules.coaching.plans import cannot_hold
from rules.contract import who
from rules.text import Wording, either, sentences, tr


def read_line(sandbox: Sandbox, read: Callable[[Draft], Reading]) -> tuple[Sandbox, Reading]:
    """With the sandbox that the reading belongs to, which may have other made-up cards."""
    if sandbox.start.mover == sandbox.owner:
        return sandbox, read(sandbox.draft)
    if (open_draft := sandbox.open_draft()) is None:
        try:
            return sandbox, read(sandbox.draft)
        except BadPart as bad:
            raise _reworded(bad, _of_the_rival(sandbox, bad.words)) from None

    why: Wording = ""
    try:
        reading = read(open_draft)
        if draft := sandbox.adopting(reading.draft):
            return sandbox, reading._replace(draft=draft)
        why = _not_held(sandbox, reading.draft)
    except BadPart as bad:
        meant = either(f"`{choice.move}`" for choice in bad.offers) if bad.doubt else ""
        why = _of_the_rival(
            sandbox, sentences(bad.words, meant and tr("Try {moves}.", moves=meant))
        )

    # Some steps need a hand that lacks something, as ending a turn with nothing placed may.
    try:
        return sandbox, read(sandbox.draft)
    except BadPart as bad:
        for other in () if bad.doubt else sandbox.under_other_guesses():
            with suppress(BadPart):
                if other.draft.steps == sandbox.draft.steps:
                    return other, read(other.draft)
        own_reason = _of_the_rival(sandbox, bad.words)
        raise _reworded(bad, own_reason if bad.doubt else why or own_reason) from None


def suggestions(sandbox: Sandbox, line: str) -> list[tuple[str, str]]:
    """From the made-up hand, or failing that from any card that a rival could hold."""
    found = typed.suggestions(sandbox.draft, line)
    if found or (open_draft := sandbox.open_draft()) is None:
        return found
    game, start, before = sandbox.game, sandbox.start, sandbox.draft.all_moves
    return [
        (moves, label)
        for moves, label in typed.suggestions(open_draft, line)
        if not cannot_hold(game, start, sandbox.owner, [*before, *moves.split(", ")])
    ]


def _not_held(sandbox: Sandbox, draft: Draft) -> Wording:
    move = cannot_hold(sandbox.game, sandbox.start, sandbox.owner, draft.all_moves)
    if move is None:
        return ""
    return tr(
        "From the cards that you can see, {player} cannot hold the card for `{move}`.",
        player=who(sandbox.start.mover),
        move=move,
    )


def _of_the_rival(sandbox: Sandbox, reason: Wording) -> Wording:
    """Refusals say “you” to the seat that is to move."""
    rival = who(sandbox.start.mover)
    return sentences(
        tr("You are planning as {player}, so “you” means {player}.", player=rival), reason
    )


def _reworded(bad: BadPart, reason: Wording) -> BadPart:
    reworded = BadPart(reason, bad.start, bad.offers, bad.doubt)
    reworded.typed = bad.typed
    return reworded
