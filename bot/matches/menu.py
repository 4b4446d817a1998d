"""A draft's choices, set out to fit under the pictures on a phone.

The likeliest are buttons. Any other is in a list, or is a spot that is found by narrowing. A menu's
`place` says how far that has gone, and is all that a button needs to hold.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from bot.matches.draft import Draft
from render.artist import Area, Grid
from rules.contract import Choice, Section
from rules.labels import THEN
from rules.text import Wording, layout, tr, trc

TOP, WHY = "", "why"
LONGEST_LIST = 25

CONFIRM_LABEL, UNDO_LABEL = tr("Confirm"), tr("Undo")
GO_ON_LABEL = tr("Go on")  # in a plan, in place of Confirm

_LINES = 4  # of buttons, for a game that does not set out its own menu
_MOST_BUTTONS = 12  # in a section
_OTHER_ANSWERS = 3
# In pixels, as on a phone 360 wide.
_LINE, _GAP, _LETTER, _BUTTON = 320, 8, 6.6, 50

Narrow = Callable[[Sequence[str]], Grid]


class Step(NamedTuple):
    choice: Choice
    final: bool = False  # it cannot be undone, and so confirms the draft


class Link(NamedTuple):
    """To another place in the menu."""

    label: Wording
    place: str
    detail: Wording = ""


Entry = Step | Link


class Buttons(NamedTuple):
    entries: Sequence[Entry]


class Listing(NamedTuple):
    title: Wording
    entries: Sequence[Entry]


class GridRow(NamedTuple):
    entries: Sequence[Entry | None]


Part = Buttons | Listing | GridRow


class SecondThought(NamedTuple):
    """Other answers to the last question, which a shortcut may have answered unasked."""

    title: Wording
    instead: Mapping[Choice, str]  # the first few, each with its route
    more: str  # the route back to that question, if it has further answers


@dataclass(frozen=True)
class Menu:
    parts: Sequence[Part] = ()
    areas: Sequence[Area] = ()  # to be outlined on the picture
    back: Link | None = None
    second_thought: SecondThought | None = None
    closed: Mapping[Wording, Wording] = field(default_factory=dict)  # main actions, and why not
    explained: bool = False  # whether to show those reasons

    @property
    def steps(self) -> list[Step]:
        return [entry for part in self.parts for entry in part.entries if isinstance(entry, Step)]

    @property
    def spots(self) -> list[str]:
        """To be marked on the picture."""
        instead = self.second_thought.instead if self.second_thought else ()
        choices = (*(step.choice for step in self.steps), *instead)
        return list(dict.fromkeys(choice.spot for choice in choices if choice.spot))


def menu_of(draft: Draft, narrow: Narrow | None, place: str = TOP, finals: bool = True) -> Menu:
    """A place that does not exist gives the top. Without `finals`, any step can be undone."""
    game = draft.game
    if draft.ready:
        return Menu(second_thought=second_thought(draft))
    planned = sections(draft)
    offered = [[c for c in section.choices if c != draft.closing] for section in planned]
    # With nothing safe to put first, no step is final at one press: each waits for Confirm.
    marked = finals and any(not draft.is_final(c.move) for choices in offered for c in choices)

    def step(choice: Choice) -> Step:
        return Step(choice, marked and draft.is_final(choice.move))

    number = place.partition(".")[0]
    parts: list[Part] = []
    for index, (section, choices) in enumerate(zip(planned, offered, strict=True)):
        # Shortcuts may share a spot, so only single steps are found by theirs.
        by_area = narrow if all(c.spot and THEN not in c.move for c in choices) else None
        if choices and number == str(index) and (inner := _inside(choices, by_area, place, step)):
            return inner
        parts += _set_out(section, choices, str(index), by_area is not None, step)
    return Menu(
        list(_finals_last(parts)),
        second_thought=second_thought(draft),
        closed=game.menus.closed(draft.state),
        explained=place == WHY,
    )


def in_lines(labels: Sequence[str]) -> list[int]:
    """How many of these buttons a phone shows on each line."""
    lines, room = list[int](), 0.0
    for label in labels:
        width = _BUTTON + _LETTER * len(label)
        if width > room:
            lines, room = [*lines, 0], _LINE
        lines[-1] += 1
        room -= width + _GAP
    return lines


def confirm_label(draft: Draft, name: Wording) -> Wording:
    """It also names any step with which it closes the turn."""
    if draft.closing is None:
        return name
    return trc("button", "{name}: {facts}", name=name, facts=draft.closing.name)


def sections(draft: Draft) -> Sequence[Section]:
    if draft.ready:
        return []
    return draft.game.menus.sections(draft.state, draft.choices) or [Section(draft.choices, _LINES)]


def second_thought(draft: Draft) -> SecondThought | None:
    if (earlier := draft.earlier) is None:
        return None
    title = draft.game.menus.second_thoughts.get(draft.steps[-1].split()[0])
    if title is None or len(earlier.choices) == 1:
        return None
    answers = (choice for section in sections(earlier) for choice in section.choices)
    others = [choice for choice in answers if choice.move != draft.steps[-1]]
    first = others[:_OTHER_ANSWERS]
    routes = {choice: draft.route_instead(choice.move) for choice in first}
    return SecondThought(title, routes, draft.route_to(earlier) if others != first else "")


def _set_out(
    section: Section,
    choices: Sequence[Choice],
    place: str,
    by_area: bool,
    step: Callable[[Choice], Step],
) -> list[Part]:
    if not choices:
        return []
    lines = in_lines([choice.label for choice in choices[:_MOST_BUTTONS]])
    # One more line of buttons takes no more room than a list.
    if section.lines is None or (section.lines and sum(lines[: section.lines + 1]) == len(choices)):
        return [Buttons([step(choice) for choice in choices])]
    first = [step(choice) for choice in choices[: sum(lines[: section.lines])]]
    title = section.title or tr("All {count} choices", count=len(choices))
    if by_area:
        return [Buttons([*first, Link(layout("{title}…", title=title), place)])]
    return [Buttons(first), _listing(title, choices, place, step)]


def _listing(
    title: Wording, choices: Sequence[Choice], place: str, step: Callable[[Choice], Step]
) -> Listing:
    if len(choices) <= LONGEST_LIST:
        return Listing(title, [step(choice) for choice in choices])
    return Listing(
        title,
        [
            Link(
                layout("{first} … {last}", first=some[0].name, last=some[-1].name),
                f"{place}.{number}",
            )
            for number, some in enumerate(_batches(choices))
        ],
    )


def _batches(choices: Sequence[Choice]) -> list[Sequence[Choice]]:
    size = max(LONGEST_LIST, ceil(len(choices) / LONGEST_LIST))
    return [choices[start : start + size] for start in range(0, len(choices), size)]


def _inside(
    choices: Sequence[Choice], narrow: Narrow | None, place: str, step: Callable[[Choice], Step]
) -> Menu | None:
    """A section's spots as they lie on the picture, or else one batch of a long list."""
    back = Link(tr("‹ Back"), place.rpartition(".")[0])
    way = place.split(".")[1:]
    if narrow is None:
        for name in way:
            batches = {str(number): some for number, some in enumerate(_batches(choices))}
            choices = batches.get(name, choices)
        return Menu([_listing(tr("Choose one"), choices, place, step)], back=back) if way else None
    at = {choice.spot: choice for choice in choices}
    grid = narrow(list(at))
    for name in way:
        grid = next((narrow(a.spots) for row in grid for a in row if a and a.name == name), grid)
    areas = [area for row in grid for area in row if area]

    def entry(area: Area) -> Entry:
        if len(area.spots) == 1:
            return step(at[area.spots[0]])
        return Link(area.name, f"{place}.{area.name}", area.extent)

    rows = [GridRow([entry(area) if area else None for area in row]) for row in grid]
    return Menu(rows, areas if any(len(area.spots) > 1 for area in areas) else (), back)


def _finals_last(parts: Sequence[Part]) -> Iterator[Part]:
    finals: list[Entry] = []
    for part in parts:
        safe = [entry for entry in part.entries if entry and not _is_final(entry)]
        risky = [entry for entry in part.entries if entry and _is_final(entry)]
        if isinstance(part, Listing):
            yield Listing(part.title, [*safe, *risky])
            continue
        finals += risky
        if safe:
            yield Buttons(safe)
    if finals:
        yield Buttons(finals)


def _is_final(entry: Entry) -> bool:
    return isinstance(entry, Step) and entry.final
