"""Reading options as people write them: `limit=3d`, `turn limit 3 days`, `2 computers`, `teams`."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from difflib import get_close_matches

from bot.model.refusals import Refusal
from bot.times import lengths
from bot.times.spelling import in_figures
from bot.times.unreadable import Doubt, Unreadable
from rules.contract import Option
from rules.phrases import spelt_out, unaccented
from rules.text import either, english, listed, sentences, tr

MOST_CHARACTERS = 200

_MOST_WORDS = 12  # in one value
_MOST_NAME_WORDS = 3
_BREAKS = (
    r"[;_`\"'“”’]|--|(?<=[a-z])-(?=[a-z])"
    r"|(?<!\d),|[,.](?!\d)"  # but not within `1,5` or `1.5`
    r"|(?<=\d)(?=[a-z_]+\s*[=:])"  # `computers=1limit=3d`
)
_FILLERS = ("and", "with", "the", "vs", "against")
_SWITCH = {"yes", "no"}
_LEVEL_WITHIN = r"(?i)(\w+) (easy|expert|hard) (computers?|bots?)\b"  # `2 easy computers`
_OTHER_NAMES = {
    "seating": "seats, seat order, order, turn order, player order, play order",
    "computers": "computer, computer players, computer player, bots, bot, ai, ais, cpu, cpus",
    "level": "difficulty, strength, skill, computer level",
    "limit": "turn limit, time limit, turn time, turn timer, time, timer, timeout, deadline",
    "players": "player, people, size, table size",
    "clock": "time bank, bank, time control",
    "holiday": "holidays, vacation",
    "overdue": "late, when late, if late, on timeout",
}
_OTHER_VALUES = {
    "random": "shuffle, shuffled, randomised, randomized",
    "listed": "as listed, in order, fixed, given",
    "easy": "beginner, novice",
    "computer": "normal, medium, standard",
    "expert": "hard, strong",
    "call": "call moderators, call mods, moderators, mods",
    "skip": "skip turn, skip the turn, skipped",
    "yes": "on, true, y",
    "no": "off, false, n, not, non",
    "0": "no, none, off",
    "1": "a, an",
}


class Checked(Option, frozen=True):
    """An option such as a length of time, whose `values` are only suggestions."""

    check: Callable[[str], object]  # raises Refusal, Unreadable or Doubt


class FreeText(Option, frozen=True):
    """An option that is kept as typed. Unless in quotes, it ends at a comma or the next option."""

    most_characters: int


def read(options: Sequence[Option], title: str, text: str) -> dict[str, str]:
    """Each option that is given, with one of its own values or with text that passed its check."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(
            tr("That is too long. Options can be up to {most} characters.", most=MOST_CHARACTERS),
            text,
        )
    reader = _Reader(options, title)
    chosen, rest = reader.texts(text)
    words = _words(re.sub(_LEVEL_WITHIN, r"\1 \3 \2", rest))
    while words:
        if words[0] in _FILLERS:
            del words[0]
            continue
        option, value, words = reader.first_of(words)
        if chosen.setdefault(option.key, value) != value:
            raise _given_twice(option, text)
    return chosen


def written(option: Option, value: str) -> str:
    """So that it reads back the same, whatever follows it."""
    if not isinstance(option, FreeText):
        return f"{option.key}={value}"
    return f"{option.key}=“{value}”" if '"' in value else f'{option.key}="{value}"'


def turn_limit(text: str) -> float | None:
    return None if lengths.is_off(text) else lengths.duration(text)


class _Reader:
    def __init__(self, options: Sequence[Option], title: str) -> None:
        self._options, self._title = options, title
        self._names: dict[str, Option] = {}
        for option in options:
            others = _OTHER_NAMES.get(option.key, "").split(", ")
            self._names |= {_squashed(name): option for name in others if name}
        self._names |= {_squashed(option.key): option for option in options}

    def texts(self, text: str) -> tuple[dict[str, str], str]:
        """The options that are kept as typed, and the text without them."""
        chosen = {}
        free = {option.key: option for option in self._options if isinstance(option, FreeText)}
        # From the left, since one's text may hold the name of another.
        while free and (found := re.search(rf"(?i)(?:--)?\b({'|'.join(free)})\b\s*[=:]?\s*", text)):
            option = free.pop(unaccented(found[1]))
            value, rest = self._text(text[found.end() :])
            chosen[option.key] = _within_limits(option, " ".join(value.split()))
            text = f"{text[: found.start()]} {rest}"
        return chosen, text

    def _text(self, text: str) -> tuple[str, str]:
        if quoted := re.match(r'"([^"]*)"|“([^”]*)”', text):
            return quoted[1] or quoted[2] or "", text[quoted.end() :]
        for gap in re.finditer(r"[,;]|\s+", text):
            words = _words(text[gap.end() :])
            option, rest = self._name(words)
            named = option is not None and rest[:1] == ["="]
            if gap[0] in ",;" or named or re.match(r"\w+=", text[gap.end() :]):
                return text[: gap.start()], text[gap.end() :]
        return text, ""

    def first_of(self, words: list[str]) -> tuple[Option, str, list[str]]:
        """The option that the words begin with, its value, and the words that are left."""
        option, rest = self._name(words)
        if option and rest[:1] == ["="]:
            return option, *self._value_after_name(option, rest[1:])
        if option and _is_switch(option) and "".join(rest[:1]) not in _spellings(option):
            return option, "yes", rest
        if option:
            return option, *self._value_after_name(option, rest)
        if words[1:2] != ["="]:
            for size in range(min(len(words), _MOST_WORDS), 0, -1):
                if found := self._value_first(" ".join(words[:size]), words[size:]):
                    return found
            if (option := self._name(words[1:])[0]) and in_figures(words[0]).isdecimal():
                _value(option, words[0])  # to refuse `9 players` for its number
        raise self._unknown(words)

    def _name(self, words: list[str]) -> tuple[Option | None, list[str]]:
        for size in range(_MOST_NAME_WORDS, 0, -1):
            if option := self._names.get("".join(words[:size])):
                return option, words[size:]
        return None, words

    def _value_after_name(self, option: Option, words: list[str]) -> tuple[str, list[str]]:
        """The longest run of words that is a value. If none is, the refusal is about them all."""
        for size in range(min(len(words), _MOST_WORDS), 0, -1):
            with suppress(Refusal, Unreadable):
                return _value(option, " ".join(words[:size])), words[size:]
        end = next((n for n in range(1, len(words)) if self._name(words[n:])[0]), len(words))
        return _value(option, " ".join(words[:end])), words[end:]

    def _value_first(self, typed: str, words: list[str]) -> tuple[Option, str, list[str]] | None:
        """`2 computers`, or a value such as `teams` that needs no name."""
        option, rest = self._name(words)
        if option and rest[:1] != ["="]:
            with suppress(Refusal, Unreadable):
                return option, _value(option, typed), rest
        fits = [(each, value) for each in self._options if (value := _implied(each, typed))]
        if len(fits) > 1:
            pairs = either(f"`{each.key}={value}`" for each, value in fits)
            raise Refusal(tr("Which option do you mean? Write {answers}.", answers=pairs), typed)
        return (*fits[0], words) if fits else None

    def _unknown(self, words: list[str]) -> Refusal:
        typed = " ".join(words[: words.index("=")]) if "=" in words[1:3] else words[0]
        keys = listed(f"`{option.key}`" for option in self._options)
        advice = tr("Write each as name=value, such as `seating=listed limit=3d`.")
        if alike := get_close_matches(_squashed(typed), self._names, cutoff=0.75):
            advice = tr("Did you mean `{option}`?", option=self._names[alike[0]].key)
        message = tr(
            "I don't know that option. {game}'s options are {options}.",
            game=self._title,
            options=keys,
        )
        return Refusal(sentences(message, advice), typed)


def _words(text: str) -> list[str]:
    text = re.sub(_BREAKS, " ", re.sub(r"[–—−]", "-", text.lower()))
    return re.sub(r"[=:]+", " = ", text).split()


def _value(option: Option, typed: str) -> str:
    if isinstance(option, FreeText):  # the first was taken out before the text became words
        raise _given_twice(option, typed)
    if isinstance(option, Checked):
        try:
            option.check(typed)
        except Doubt as doubt:
            pairs = either(f"`{written(option, english(label))}`" for label in doubt.answers)
            advice = tr("Write {answers}.", answers=pairs)
            raise Refusal(sentences(doubt.question, advice), typed) from None
        return figure if (figure := in_figures(typed)) in option.values else typed
    spellings, name = _spellings(option), _squashed(typed)
    if name not in spellings and typed.isalpha():
        name = in_figures(typed)
    if len(name) >= 3:
        name = spelt_out(name, map(_squashed, option.values)) or name
    if name not in spellings:
        values = either(f"`{value}`" for value in option.values)
        raise Refusal(tr("`{option}` can be {values}.", option=option.key, values=values), typed)
    return spellings[name]


def _within_limits(option: FreeText, value: str) -> str:
    if not 0 < len(value) <= option.most_characters:
        raise Refusal(
            tr(
                "`{option}` takes 1 to {most} characters.",
                option=option.key,
                most=option.most_characters,
            ),
            value,
        )
    return value


def _given_twice(option: Option, typed: str) -> Refusal:
    return Refusal(tr("`{option}` is given twice. Keep one.", option=option.key), typed)


def _is_switch(option: Option) -> bool:
    return set(option.values) == _SWITCH


def _implied(option: Option, typed: str) -> str | None:
    """The value, if `typed` is one of this option's even without the option's name."""
    if option.key == "limit":
        words = in_figures(typed)
        a_length = re.search(r"[a-z]", words) and lengths.lengths(words)
        return _value(option, typed) if a_length or typed in ("no limit", "unlimited") else None
    if isinstance(option, Checked | FreeText):
        return None
    if _is_switch(option):
        return "no" if typed == f"un{option.key}" else None
    with suppress(Refusal, Unreadable):
        value = _value(option, typed)
        if not value.isdecimal() and (len(typed) > 3 or typed == value):
            return value
    return None


def _spellings(option: Option) -> dict[str, str]:
    others = {
        _squashed(other): str(value)
        for value in option.values
        for other in _OTHER_VALUES.get(value, value).split(", ")
    }
    return others | {_squashed(value): str(value) for value in option.values}


def _squashed(name: str) -> str:
    return "".join(_words(name))
