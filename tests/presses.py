"""The fewest presses in which a turn can be made on the panel's menus."""

from math import inf

from bot.matches.draft import Draft
from bot.matches.menu import TOP, Link, Listing, menu_of
from render import ARTISTS
from rules.labels import THEN


def ways(draft, narrow, a_list=1, place=TOP, cost=0):
    """Each step on a menu, however deep, with the presses that it takes."""
    for part in menu_of(draft, narrow, place).parts:
        presses = cost + (a_list if isinstance(part, Listing) else 1)
        for entry in filter(None, part.entries):
            if isinstance(entry, Link):
                yield from ways(draft, narrow, a_list, entry.place, presses)
            else:
                yield entry, presses


def turn_presses(game, state, moves, a_list):
    """From Play to the saved turn. `a_list` is what a pick from a list counts as."""
    narrow, known = ARTISTS[game.key].narrow, {}

    def saved(draft, left):
        commit = draft.commit()
        left = left[len(commit.moves) :]
        while left and game.forced(commit.state):
            game.apply(commit.state, left[0])
            left = left[1:]
        return fewest(Draft(game, commit.state), left) if left else 0

    def fewest(draft, left):
        key = len(left), draft.all_moves
        if key not in known:
            known[key] = min(options(draft, left), default=inf)
        return known[key]

    def leads_on(draft, left):
        return draft.all_moves == left[: len(draft.all_moves)]

    def options(draft, left):
        if (completed := draft.completed()) and leads_on(completed, left):
            yield 1 + saved(completed, left)
        for step, presses in ways(draft, narrow, a_list):
            if step.choice.move.split(THEN)[0] != left[len(draft.moves)]:
                continue
            after = draft.after_run(step.choice.move)
            if leads_on(after, left):
                yield presses + (saved(after, left) if step.final else fewest(after, left))
            elif not step.final and after.earlier is not draft and leads_on(after.earlier, left):
                yield presses + 1 + fewest(after.earlier, left)  # by Undo
                if thought := menu_of(after, narrow).second_thought:
                    others = map(after.along, thought.instead.values())
                    yield from (presses + 1 + fewest(o, left) for o in others if leads_on(o, left))

    return 1 + fewest(Draft(game, state), tuple(moves))
