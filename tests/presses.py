"""The fewest presses in which a turn can be made on the panel's menus."""

from typing import NamedTuple

from bot.matches.draft import Draft
from bot.matches.menu import TOP, Link, Listing, menu_of
from render import ARTISTS
from rules.labels import THEN


class Press(NamedTuple):
    kind: str  # of button
    value: str = ""  # the end of its id
    listed: bool = False  # picked from a select


def ways(draft, place=TOP, before=()):
    """Each step on a menu, however deep, with the presses that take it."""
    artist = ARTISTS.get(draft.game.key)
    for part in menu_of(draft, artist and artist.narrow, place).parts:
        listed = isinstance(part, Listing)
        for entry in filter(None, part.entries):
            if isinstance(entry, Link):
                yield from ways(draft, entry.place, (*before, Press("menu", entry.place, listed)))
            else:
                kind = "final" if entry.final else "step"
                yield entry, (*before, Press(kind, entry.choice.move, listed))


def label_of(screen, press):
    """Of the button or the entry of a list that makes a press."""
    ids = screen.buttons | {label: value for label, (_, value) in screen.options.items()}
    parts = {label: custom_id.split(":") for label, custom_id in ids.items()}
    return next(label for label, p in parts.items() if (p[1], "".join(p[4:])) == press[:2])


def taps(presses):
    """A select must be opened before it is picked from."""
    return len(presses) + sum(press.listed for press in presses)


def presses_for(game, state, moves):
    """Those between Play and the saved turn. `moves` are all of the turn's, forced or not."""
    known = {}

    def once_saved(draft, left):
        commit = draft.commit()
        left = left[len(commit.moves) :]
        while left and game.forced(commit.state):
            game.apply(commit.state, left[0])
            left = left[1:]
        return fewest(Draft(game, commit.state), left) if left else ()

    def fewest(draft, left):
        if (key := (len(left), draft.all_moves)) not in known:
            known[key] = min(options(draft, left), key=lambda way: (len(way), taps(way)))
        return known[key]

    def options(draft, left):
        def leads_on(other):
            return other.all_moves == left[: len(other.all_moves)]

        if (completed := draft.completed()) and leads_on(completed):
            yield Press("confirm"), *once_saved(completed, left)
        for step, presses in ways(draft):
            if step.choice.move.split(THEN)[0] != left[len(draft.moves)]:
                continue
            after = draft.after_run(step.choice.move)
            if leads_on(after):
                yield *presses, *(once_saved if step.final else fewest)(after, left)
            elif not step.final and after.earlier is not draft and leads_on(after.earlier):
                for press, other in second_thoughts(after):
                    if leads_on(other):
                        yield *presses, press, *fewest(other, left)

    return fewest(Draft(game, state), tuple(moves))


def second_thoughts(draft):
    """Each press that takes back just the last step of a shortcut, and where it leads."""
    thought = menu_of(draft, None).second_thought
    for route in filter(None, [thought.more, *thought.instead.values()]) if thought else ():
        yield Press("route", route), draft.along(route)
