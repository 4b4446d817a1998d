"""Words and templates as HTML. Only our own words may hold markup, never a player's."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import fontpkg
from babel.dates import format_datetime
from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from bot.model import placeholders
from bot.model.log import Entry, MadeBy
from bot.model.match import Match
from bot.model.names import plain_names, tidy
from bot.pages.labels import LABELS
from rules import GAMES
from rules.contract import Seat
from rules.language import current
from rules.text import Wording, tr

STATIC = Path(__file__).parent / "static"
FONT = Path(fontpkg.path("Marcellus"))

_MARKDOWN = MarkdownIt("zero", {"breaks": True}).enable(
    ["backticks", "emphasis", "escape", "list", "newline"]
)
_TEMPLATES = Environment(
    loader=PackageLoader("bot.pages"),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
_DONE_FOR_THEM = {MadeBy.FORCED: tr("only move"), MadeBy.ORDER: tr("automatic move")}


class Line(NamedTuple):
    """Of the log."""

    words: Markup
    seat: Seat | None = None  # whose move it begins
    remark: Wording = ""
    undone: bool = False


def render(template: str, **values: object) -> str:
    language = current().code.replace("_", "-")
    return _TEMPLATES.get_template(template).render(say=LABELS, language=language, **values)


def paragraphs(text: str) -> Markup:
    return Markup(_MARKDOWN.render(text))


def filled(text: Wording, match: Match | None = None, entry: int | None = None) -> Markup:
    """One of our lines, with its placeholders filled in. No Discord id is left in it."""

    def show(kind: str, number: int) -> str:
        match kind:
            case "seat" if match:
                return name(plain_names(match, entry)[number])
            case "person" if match and (person := match.everyone.get(number)) and person.name:
                return name(tidy(person.name))
            case "time":
                return moment(number)
            case "channel":
                return escape(tr("a channel"))
        return escape(tr("the moderators") if kind == "role" else tr("Someone"))

    return Markup(placeholders.fill(_inline(str(text)), show))


def name(text: str) -> Markup:
    return Markup("<bdi>{}</bdi>").format(text)


def moment(time: float) -> Markup:
    """The browser puts it into its reader's own zone."""
    at = datetime.fromtimestamp(int(time), UTC)
    words = format_datetime(at, "short", locale=current().locale)
    return Markup('<time datetime="{}">{} UTC</time>').format(at.isoformat(), words)


def title(match: Match) -> str:
    game = GAMES[match.game].title + (f" ({match.set_name})" if match.set_name else "")
    return f"{game} “{tidy(match.name)}”" if match.name else game


def lines(match: Match, entries: Iterable[Entry], reader: Seat | None) -> Iterator[Line]:
    for entry in entries:
        if entry.number == 0:
            began = tr("The match began: {time}.", time=placeholders.moment(entry.at))
            yield Line(filled(began, match))
        undone = entry.by is not MadeBy.TABLE and match.undone(entry.number)
        for place, event in enumerate(entry.events):
            line = Line(filled(event.read_by(reader), match, entry.number), undone=undone)
            remark = _DONE_FOR_THEM.get(entry.by, "")
            yield line if place else line._replace(seat=entry.seat, remark=remark)


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


@lru_cache(maxsize=512)
def _inline(text: str) -> str:
    return str(_MARKDOWN.renderInline(text))
