"""Turning names, events and times into Discord text. What a player wrote always stays text."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache

from bot.model import placeholders
from bot.model.log import Entry, MadeBy
from bot.model.match import Match
from bot.model.names import tidy, told_apart
from bot.model.seats import Computer, Holder, Person
from bot.ui import emoji
from rules import GAMES
from rules.contract import Seat
from rules.levels import Level
from rules.text import Text, Wording, layout, tr, trc

AUTOMATIC = {
    MadeBy.FORCED: layout(" *({why})*", why=tr("only move")),
    MadeBy.ORDER: layout(" *({why})*", why=tr("automatic move")),
}
_LEVELS = {Level.EASY: trc("level", "easy"), Level.EXPERT: trc("level", "expert")}
_BREAK = "\N{ZERO WIDTH SPACE}"


@lru_cache(maxsize=1024)
def literal(text: str) -> str:
    """A player's text as one line that makes no markup, link or mention."""
    text = re.sub(r"[\\*_~`|<>\[\]#]|^-|(?<=\d)\.(?= )", r"\\\g<0>", tidy(text))
    text = re.sub(r"@|:(?=/)|\.(?=gg/)|(?<![^\s(*])/(?=[a-z])", rf"\g<0>{_BREAK}", text)
    if any(unicodedata.bidirectional(c) in ("R", "AL") for c in text):
        return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
    return text


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def heading(words: Wording) -> str:
    return f"### {words}"


def bold(words: Wording) -> Text:
    return layout("**{words}**", words=words)


def marked(symbol: str, words: Wording) -> Text:
    """After an emoji, which no translator needs to see."""
    return layout("{symbol} {words}", symbol=symbol, words=words)


def small(words: Wording) -> str:
    """Discord's small print. Nothing, for no words."""
    return f"-# {words}" if words else ""


def as_typed(text: str) -> str:
    """So that it can be copied and corrected."""
    return small(literal(text) and tr("You typed: {text}", text=literal(text)))


def names(match: Match, entry: int | None = None) -> list[str]:
    """By seat: now, or when a log entry was made."""
    return [literal(name) for name in told_apart(match.holders(entry))]


def bold_names(match: Match, entry: int | None = None) -> list[str]:
    return [f"**{name}**" for name in names(match, entry)]


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def role(role_id: int) -> str:
    return f"<@&{role_id}>"


def person(user_id: int, name: str) -> str:
    """A mention that pings nobody may show as an unknown user, so it is the last resort."""
    return f"**{literal(name)}**" if name else mention(user_id)


def holder(who: Holder | None) -> str:
    if isinstance(who, Person):
        return person(who.id, who.name)
    if isinstance(who, Computer):
        level = _LEVELS.get(who.level)
        return f"🤖 {who.title} ({level})" if level else f"🤖 {who.title}"
    gone = tr("Someone")
    return f"*{gone}*"


def holders(match: Match) -> list[str]:
    """By seat, with computers marked as such."""
    return [
        name if isinstance(who, Person) else holder(who)
        for who, name in zip(match.holders(), bold_names(match), strict=True)
    ]


def filled(
    text: Wording, match: Match, entry: int | None = None, pinged: Collection[int | None] = ()
) -> str:
    """A stored text, with its placeholders filled in."""

    def show(kind: str, number: int) -> str:
        match kind:
            case "seat":
                return bold_names(match, entry)[number]
            case "person" if number not in pinged and number in match.everyone:
                seat = match.seat_of(number)
                return holder(match.everyone[number]) if seat is None else holders(match)[seat]
            case "person":
                return mention(number)
        return _reference(kind, number)

    return placeholders.fill(text, show)


def naming(text: Wording, people: Mapping[int, Person]) -> str:
    """The same for a text that is about no match, and so names no seat."""

    def show(kind: str, number: int) -> str:
        return holder(people.get(number)) if kind == "person" else _reference(kind, number)

    return placeholders.fill(text, show)


def _reference(kind: str, number: int) -> str:
    return moment(number) if kind == "time" else role(number) if kind == "role" else f"<#{number}>"


def seating(match: Match) -> str:
    """A line each, since a phone would part a name from its token."""
    return "\n".join(f"{emoji.for_seat(s)} {name}" for s, name in enumerate(holders(match)))


def happenings(match: Match, entries: Iterable[Entry], reader: Seat | None = None) -> list[str]:
    """A line for each event, in the words that `reader` may see."""
    lines = []
    for entry in entries:
        undone = entry.by is not MadeBy.TABLE and match.undone(entry.number)
        for place, event in enumerate(entry.events):
            line = filled(emoji.illustrated(event.read_by(reader)), match, entry.number)
            if place == 0:
                line += str(AUTOMATIC.get(entry.by, ""))
            lines.append(f"~~{line}~~" if undone else line)
    return lines


def title(match: Match) -> str:
    return GAMES[match.game].title


def full_title(match: Match, linked: bool = False) -> str:
    """With the name that its host gave it. That is no part of a link, which an emoji breaks."""
    game = f"[{title(match)}]({link(match)})" if linked else title(match)
    return f"{game} “{literal(match.name)}”" if match.name else game


def place(match: Match) -> str:
    return f"<#{match.channel_id}>" if match.server_id else str(tr("our DM"))


def link(match: Match) -> str:
    """To the match's latest post."""
    parts: Sequence[object] = (match.server_id or "@me", match.channel_id, match.post_id)
    return "https://discord.com/channels/" + "/".join(str(part) for part in parts if part)


def moment(time: float, style: str = "f") -> str:
    """A time that each reader sees in their own zone. Style R is relative: "2 days ago"."""
    return f"<t:{int(time)}:{style}>"
