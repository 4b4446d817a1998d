"""A menu as buttons and selects."""

from collections.abc import Iterator, Sequence
from itertools import count

from discord import SelectOption

from bot.matches.draft import Draft
from bot.matches.menu import (
    TOP,
    UNDO_LABEL,
    WHY,
    Buttons,
    Entry,
    GridRow,
    Link,
    Listing,
    Menu,
    SecondThought,
    Step,
    confirm_label,
    in_lines,
)
from bot.model.match import Match
from bot.model.names import plain_names
from bot.ui import buttons, emoji
from bot.ui.buttons import Button
from bot.ui.cards import selects, words
from bot.ui.cards.card import Card
from bot.ui.kinds import Controls
from rules.contract import LONGEST_LABEL, Choice, named
from rules.labels import LONGEST_WITH_ICON, THEN, on_button
from rules.text import Wording, capitalised, series, tr

FINAL = "🔒"

_BRIEF = 8  # characters, for four buttons to share a line
_ROW = 5  # buttons
_LINES_A_ROW = 2  # of a phone's, which are one line on a desktop


def add(
    card: Card,
    match: Match,
    draft: Draft,
    menu: Menu,
    in_words: bool,
    kinds: Controls = buttons.TURN,
    others: Sequence[Button | None] = (),
) -> None:
    """`in_words` if there is no picture to say where an area lies.

    `others` end the last row, in place of the button that asks why a move is not offered.
    """
    card.text(*_notes(match, draft, menu))
    numbers = count()
    for part in menu.parts:
        match part:
            case Buttons(entries):
                _add_rows(card, _buttons(kinds, match, entries))
            case Listing(title, entries):
                options = [_option(kinds, match, entry) for entry in entries]
                card.buttons(selects.menu(title, next(numbers), options))
            case GridRow(cells):
                card.buttons(*(_cell(kinds, match, cell, numbers, in_words) for cell in cells))
    card.buttons(
        _confirm(kinds, match, draft) if menu.back is None else _button(kinds, match, menu.back),
        kinds.undo(UNDO_LABEL, match.id, match.stamp) if draft.steps else None,
        *(others or [why_not(match, menu, kinds)]),
    )


def labelled(button: Button, match: Match, choice: Choice) -> Button:
    """With a choice's label, and its icon if there is room for one."""
    button.label = _label(match, choice, LONGEST_LABEL)
    if len(button.label) <= LONGEST_WITH_ICON:
        button.emoji = emoji.UPLOADED.get(choice.icon)
    return button


def in_list(choice: Choice) -> Wording:
    """A shortcut keeps its facts, since its name alone, if typed, may be only its first step."""
    return choice.worded() if THEN in choice.move else choice.name


def _notes(match: Match, draft: Draft, menu: Menu) -> Iterator[str]:
    if menu.explained:
        for action, rule in menu.closed.items():
            yield f"🚫 **{capitalised(action)}.** {named(rule, words.names(match))}"
    if menu.areas:
        yield words.small(tr("Pick an area, and then a spot in it."))
    if any(step.final for step in menu.steps):
        yield words.small(
            tr("A 🔒 step confirms your draft. It can't be undone.")
            if draft.steps
            else tr("A 🔒 step can't be undone.")
        )


def _buttons(kinds: Controls, match: Match, entries: Sequence[Entry]) -> list[Button]:
    """An icon that they all share tells nothing apart, and only takes room."""
    row = [_button(kinds, match, entry) for entry in entries]
    icons = {entry.choice.icon for entry in entries if isinstance(entry, Step)}
    if len(row) > 1 and len(icons) == 1:
        for button in row:
            button.emoji = None
    return row


def _add_rows(card: Card, row: list[Button]) -> None:
    """Each row ends where a phone would wrap it anyway."""
    lines = in_lines([button.label or "" for button in row])
    while lines:
        taken = _LINES_A_ROW if sum(lines[:_LINES_A_ROW]) <= _ROW else 1
        length = sum(lines[:taken])
        card.buttons(*row[:length])
        row, lines = row[length:], lines[taken:]


def _label(match: Match, choice: Choice, most: int) -> str:
    return on_button(choice, most, plain_names(match))


def _button(kinds: Controls, match: Match, entry: Entry) -> Button:
    if isinstance(entry, Link):
        return kinds.menu(entry.label, match.id, match.stamp, entry.place)
    choice, values = entry.choice, (match.id, match.stamp, entry.choice.move)
    if entry.final:
        label = f"{FINAL} {_label(match, choice, LONGEST_WITH_ICON)}"
        return kinds.final(label, *values, style=buttons.DANGER)
    return labelled(kinds.step("", *values, style=buttons.PRIMARY), match, choice)


def _option(kinds: Controls, match: Match, entry: Entry) -> SelectOption:
    button = _button(kinds, match, entry)
    if isinstance(entry, Link):
        return selects.option(button)
    choice, names = entry.choice, plain_names(match)
    detail = choice.detail or ("" if THEN in choice.move else series(choice.facts))
    if not entry.final:  # a list has room for every icon
        button.label = named(in_list(choice), names)
        button.emoji = emoji.UPLOADED.get(choice.icon)
    return selects.option(button, named(detail, names))


def _cell(
    kinds: Controls, match: Match, cell: Entry | None, numbers: Iterator[int], in_words: bool
) -> Button:
    """All about as wide as one another, so that they lie as on the picture."""
    if cell is None:
        return buttons.gap(next(numbers))
    button = _button(kinds, match, cell)
    if isinstance(cell, Step) and not cell.final:
        button.emoji = None
        if not in_words:
            button.label = cell.choice.spot
    elif isinstance(cell, Link) and in_words:
        button.label = str(cell.detail)
    return button


def add_second_thought(
    card: Card, match: Match, thought: SecondThought, kinds: Controls = buttons.TURN
) -> None:
    others = [
        kinds.route(_brief(match, choice), match.id, match.stamp, route)
        for choice, route in thought.instead.items()
    ]
    more = kinds.route(tr("Other…"), match.id, match.stamp, thought.more) if thought.more else None
    card.text(words.small(thought.title)).buttons(*others, more)


def _brief(match: Match, choice: Choice) -> str:
    """With its points, but no longer fact."""
    return words.clipped(choice.fitted(_BRIEF, plain_names(match)), LONGEST_LABEL)


def _confirm(kinds: Controls, match: Match, draft: Draft) -> Button | None:
    if not (draft.ready or draft.closing):
        return None
    label = named(confirm_label(draft, kinds.confirming), plain_names(match))
    return kinds.confirm(label, match.id, match.stamp, style=buttons.GOOD)


def why_not(match: Match, menu: Menu, kinds: Controls = buttons.TURN) -> Button | None:
    if not menu.closed:
        return None
    if menu.explained:
        return kinds.menu(tr("Hide reasons"), match.id, match.stamp, TOP)
    return kinds.menu(tr("Why not other moves?"), match.id, match.stamp, WHY)
