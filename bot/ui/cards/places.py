"""Giving a table's players their places, a press at a time. The places so far are in each id."""

from collections.abc import Callable, Sequence

from bot.model.refusals import Refusal
from bot.model.rulings import CHANGED, LEFT, Places
from bot.ui import buttons
from bot.ui.buttons import Button
from bot.ui.cards import selects, words
from bot.ui.cards.card import Card
from rules.text import Wording, layout, ordinal, tr

VOID = "void"  # in place of any places

Press = Callable[[Wording, str], Button]  # from a label and the places


def read(packed: str) -> Places | None:
    """Every player's place, or None for no result at all."""
    if packed == VOID:
        return None
    places = _unpacked(packed, packed.count(".") + 1)
    if None in places:
        raise Refusal(CHANGED)
    return [place or LEFT for place in places]


def ask(card: Card, names: Sequence[str], packed: str, choose: Press, save: Press) -> Card:
    """`names` are plain. With no places yet, `packed` is empty."""
    back = buttons.NEVER_MIND(tr("Change nothing"))
    if packed == VOID:
        return card.buttons(back, _red(save(tr("Cancel the result"), packed)))
    places = _unpacked(packed, len(names))
    given = {index: place for index, place in enumerate(places) if place is not None}
    rest = [index for index in range(len(names)) if index not in given]
    for index in sorted(given, key=lambda index: (given[index] == LEFT, given[index])):
        name = words.literal(names[index])
        line = layout("{place} {name}", place=ordinal(given[index]), name=name)
        card.text(tr("{player} (left)", player=name) if given[index] == LEFT else line)
    again = choose(tr("Start again"), "") if given else None
    if not rest:
        return card.buttons(again, back, _red(save(tr("Save this result"), packed)))

    def placing(indexes: Sequence[int], place: int) -> str:
        after = given | dict.fromkeys(indexes, place)
        return ".".join(str(after.get(index, "")) for index in range(len(names)))

    card.text(tr("**Who came {place}?**", place=ordinal(len(given) + 1)))
    card.buttons(*(choose(names[i], placing([i], len(given) + 1)) for i in rest), across=2)
    if last := max(given.values(), default=0):
        ties = [choose(tr("Tie: {player}", player=names[i]), placing([i], last)) for i in rest]
        title = tr("Or who also came {place}?", place=ordinal(last))
        card.buttons(selects.menu(title, 0, [selects.option(tie) for tie in ties]))
    gone = tr("The others left") if given else tr("Everyone left")
    return card.buttons(choose(gone, placing(rest, LEFT)), again, back)


def _unpacked(packed: str, players: int) -> list[int | None]:
    parts = packed.split(".") if packed else [""] * players
    if len(parts) != players or not all(part.isdecimal() for part in parts if part):
        raise Refusal(CHANGED)
    return [int(part) if part else None for part in parts]


def _red(button: Button) -> Button:
    button.style = buttons.DANGER
    return button
