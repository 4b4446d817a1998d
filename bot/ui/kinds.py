"""A kind of button: how its values are written into its id, and read back."""

from string import Formatter
from typing import Generic, NamedTuple, TypeVarTuple

from discord import ButtonStyle, ui

from bot.matches.menu import CONFIRM_LABEL
from bot.ui.cards.words import clipped
from rules.text import Wording

Values = TypeVarTuple("Values")

PREFIX = "lt:"
_LARGEST = 2**34


class Kind(Generic[*Values]):
    """`id_format` is a name and the values that follow it. One marked `:d` is a whole number."""

    def __init__(self, id_format: str) -> None:
        self.name = id_format.partition(":")[0]
        fields = [spec for _, field, spec, _ in Formatter().parse(id_format) if field]
        self.types = [int if spec == "d" else str for spec in fields]

    def __call__(
        self, label: Wording, *values: *Values, style: ButtonStyle = ButtonStyle.secondary
    ) -> ui.Button[ui.LayoutView]:
        custom_id = PREFIX + ":".join([self.name, *map(str, values)])
        return ui.Button(label=clipped(str(label), 80), style=style, custom_id=custom_id)

    def read(self, texts: list[str]) -> list[int | str]:
        """The values of an id. Raises ValueError if they do not fit the format."""
        values: list[int | str] = [kind(t) for kind, t in zip(self.types, texts, strict=True)]
        if any(isinstance(value, int) and abs(value) >= _LARGEST for value in values):
            raise ValueError("too large for any button")
        return values


class Prompt(Kind[*Values]):
    """A button that asks for one line of text, in a modal that has the button's own id."""

    def __init__(
        self,
        id_format: str,
        title: Wording,
        question: Wording,
        longest: int,
        *,
        hint: Wording = "",
        required: bool = True,
    ) -> None:
        super().__init__(id_format)
        self._title, self._question, self._hint = title, question, hint
        self._longest, self._required = longest, required

    def modal(self, custom_id: str) -> ui.Modal:
        label: ui.Label[ui.Modal] = ui.Label(
            text=clipped(str(self._question), 45),
            description=clipped(str(self._hint), 100) or None,
            component=self._field(),
        )
        modal = ui.Modal(title=clipped(str(self._title), 45), custom_id=custom_id).add_item(label)
        modal.stop()  # so that discord.py does not store it
        return modal

    def _field(self) -> ui.Item[ui.Modal]:
        return ui.TextInput(custom_id="text", max_length=self._longest, required=self._required)


class FilePrompt(Prompt[*Values]):
    """One that asks for a file instead, which `picks.one` gives."""

    def __init__(self, id_format: str, title: Wording, question: Wording, hint: Wording) -> None:
        super().__init__(id_format, title, question, 0, hint=hint)

    def _field(self) -> ui.Item[ui.Modal]:
        return ui.FileUpload(custom_id="file")


class Controls(NamedTuple):
    """The kinds of button with which a turn is drafted."""

    step: Kind[str, int, str]
    final: Kind[str, int, str]
    route: Kind[str, int, str]
    undo: Kind[str, int]
    confirm: Kind[str, int]
    menu: Kind[str, int, str]
    confirming: Wording = CONFIRM_LABEL  # the word on that button
