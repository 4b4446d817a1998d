"""Reading the options that set how much time players have."""

import re

from bot.model.refusals import Refusal
from bot.model.waits import TimeBank
from bot.times import lengths
from bot.times.clock import DAY, HOUR
from bot.times.unreadable import Doubt
from rules.text import tr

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
    parts = re.split(r"\+|\bplus\b", text)
    if len(parts) != 2:
        usage = tr(
            "`clock` is `fast`, `steady`, `slow`, or a start and a gain for each turn, as in "
            "`clock=3d+1d`. For the same time every turn, use `limit`."
        )
        raise Refusal(usage, text)
    (starts, start_in_doubt), (gains, gain_in_doubt) = map(_readings, parts)
    banks = [TimeBank(start, gain) for start in starts for gain in gains if gain <= start]
    if not banks:
        limits = tr(
            "A `clock` gives its start first. Its gain for each turn is at least 1 hour, and at "
            "most that start, as in `clock=3d+1d`."
        )
        raise Refusal(limits, text)
    if start_in_doubt or gain_in_doubt:
        answers = ((f"{each.start / HOUR:g}h+{each.gain / HOUR:g}h", each) for each in banks)
        raise Doubt(tr("How long do you mean?"), answers, text)
    return banks[0]


def _readings(text: str) -> tuple[list[float], bool]:
    try:
        return [lengths.duration(text, longest=_LONGEST_START)], False
    except Doubt as doubt:
        return list(doubt.answers.values()), True


def holiday(text: str) -> float:
    return 0 if lengths.is_off(text) or text == "0" else lengths.duration(text, unit=DAY)
