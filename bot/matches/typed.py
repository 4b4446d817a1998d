"""Typed steps, for /play and for standing orders."""

from bot.matches.draft import Draft
from bot.model.refusals import Refusal
from rules import IllegalMove
from rules.game import AnyGame
from rules.notation import CONFIRM, UNDO, best_fits, completions, read, split_steps

LONGEST_LINE = 1000
MOST_STEPS = 60


def steps_of(game: AnyGame, line: str) -> list[str]:
    if len(line) > LONGEST_LINE:
        raise Refusal(f"A line holds {LONGEST_LINE} characters at most. Send it in parts.")
    steps = split_steps(game, line)
    if len(steps) > MOST_STEPS:
        raise Refusal(f"A line holds {MOST_STEPS} steps at most. Send it in parts.")
    if not steps:
        raise Refusal(f"That holds no move. One looks like `{next(iter(game.verbs.values()))}`.")
    return steps


def extend(draft: Draft, step: str) -> None:
    """Add one typed step to a draft."""
    game = draft.game
    # Whoever types a whole turn cannot know which of its steps will be taken for them. So a typed
    # step that names one of those is that step, and never a second like it.
    for place, forced in enumerate(draft.assumed):
        if best_fits(game, step, [forced]):
            del draft.assumed[: place + 1]
            return
    if draft.sealed:
        raise Refusal(
            f"`{draft.sealed.move}` draws, rolls or reveals something, so it must be confirmed "
            "before any later step. End the line there with `confirm`, or `undo` it.",
            step,
        )
    if draft.ready:
        why = f", since `{draft.assumed[0].move}` was the only choice" if draft.assumed else ""
        raise Refusal(f"Your turn is already complete{why}. `confirm` it, or `undo`.", step)
    try:
        draft.add(read(game, draft.state, step))
    except IllegalMove as error:
        raise Refusal(str(error), step) from None


def suggestions(draft: Draft, line: str) -> list[tuple[str, str]]:
    """Ways to go on with a half-typed line: each a whole line, and what its last step does."""
    steps = split_steps(draft.game, line[:LONGEST_LINE])[:MOST_STEPS]
    unfinished = steps.pop() if steps and not line.rstrip().endswith((",", ";")) else ""
    can_undo, drafted = bool(draft.steps) and not steps, len(draft.moves)
    try:
        for step in steps:
            extend(draft, step)
    except Refusal:
        return []
    offers = [
        (choice.move, choice.label) for choice in completions(draft.game, unfinished, draft.choices)
    ]
    if draft.ready and CONFIRM.startswith(unfinished):
        offers.insert(0, (CONFIRM, "Make your move"))
    if can_undo and UNDO.startswith(unfinished):
        offers.insert(min(len(offers), 24), (UNDO, "Take back your last step"))
    return [(", ".join([*draft.moves[drafted:], move]), label) for move, label in offers]
