"""Reading the options that set how much time players have."""

import re

from bot.model.refusals import Refusal
from bot.model.waits import TimeBank
from bot.times import lengths
from bot.times.clock import DAY, HOUR

PRESETS = {
    "fast": TimeBank(DAY, 8 * HOUR),
    "steady": TimeBank(3 * DAY, DAY),
    "slow": TimeBank(7 * DAY, 2 * DAY),
}
USUAL_HOLIDAY = 14 * DAY

_LONGEST_START = 30 * DAY


def time_bank(text: str) -> TimeBank | None:
    if lengths.is_off(text) or text in PRESETS:
        return PRESETS.get(text)
    start, *gain = re.split(r"\+|\bplus\b", text)
    if len(gain) != 1:
        raise Refusal(
            "`clock` is `fast`, `steady`, `slow`, or a start and a gain for each turn, as in "
            "`clock=3d+1d`. For the same time every turn, use `limit`.",
            text,
        )
    bank = TimeBank(*(lengths.duration(each, longest=_LONGEST_START) for each in (start, gain[0])))
    if bank.gain > bank.start:
        raise Refusal(
            "A `clock` gives its start first, and can't gain more than that a turn.", text
        )
    return bank


def holiday(text: str) -> float:
    return 0 if lengths.is_off(text) or text == "0" else lengths.duration(text, unit=DAY)
