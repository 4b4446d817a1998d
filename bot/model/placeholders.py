"""What stands in a stored text for a person, role, channel or time, until the interface shows it.

A seat's placeholder is `rules.contract.who`.
"""

import re
from collections.abc import Callable

from bot.model.seats import Forgotten, Holder, Person
from rules.text import Wording, tr

_ANY = re.compile(r"\{(?:(person|role|channel|time) ([0-9]{1,19})|([0-9]))\}")


def person(user_id: int) -> str:
    return f"{{person {user_id}}}"


SOMEONE = person(0)  # in place of a person who asked to be forgotten


def mention(holder: Holder) -> Wording:
    if isinstance(holder, Forgotten):
        return SOMEONE
    return person(holder.id) if isinstance(holder, Person) else holder.title


def channel(channel_id: int) -> str:
    return f"{{channel {channel_id}}}"


def moment(time: float) -> str:
    return f"{{time {int(time)}}}"


def fill(text: Wording, show: Callable[[str, int], str]) -> str:
    """`show` gets the kind, such as "seat" or "person", and the number. Its answers are final."""

    def filled(found: re.Match[str]) -> str:
        if found[0] == SOMEONE:
            return str(tr("Someone"))
        return show(found[1] or "seat", int(found[2] or found[3]))

    return _ANY.sub(filled, str(text))
