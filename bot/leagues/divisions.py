"""Who plays in which division, and who goes up or down. Divisions are counted from 0, the top."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple


class Past(NamedTuple):
    """How an entrant's last season ended."""

    division: int
    rank: int  # in that division
    earned: int  # the division to which they go
    of: int  # how many divisions there were


def cuts(sizes: Sequence[int], promote: int) -> list[int]:
    """How many change places across each line. Nobody can be going both up and down."""
    return [min(promote, upper // 2, lower // 2) for upper, lower in pairwise(sizes)]


def earned(tiers: Sequence[Sequence[int]], promote: int) -> dict[int, int]:
    """Each entrant's next division, from each division's standings."""
    goes_to = {entrant: number for number, tier in enumerate(tiers) for entrant in tier}
    for upper, moving in enumerate(cuts([len(tier) for tier in tiers], promote)):
        goes_to |= dict.fromkeys(tiers[upper][::-1][:moving], upper + 1)
        goes_to |= dict.fromkeys(tiers[upper + 1][:moving], upper)
    return goes_to


def split(
    by_rating: Sequence[int], past: Mapping[int, Past], wanted: int, smallest: int
) -> list[list[int]]:
    """Divisions of about one size, and fewer than `wanted` if the field is too small.

    Nobody plays below the division that they earned. A gap is filled by the best of those who
    stayed in the division below. Newcomers are in the last, unless everyone is new.
    """
    field = len(by_rating)
    count = max(1, min(wanted, field // smallest))

    def order(entrant: int) -> tuple[int, bool, int, int]:
        division, rank, earned, _ = past[entrant]
        return earned, division != earned, division, rank

    ladder = [*sorted(past, key=order), *(e for e in by_rating if e not in past)]
    starts = [0]
    for number in range(count - 1):
        # A place in the last division promises nothing, since there may be more of them now.
        owed = sum(each.earned <= min(number, each.of - 2) for each in past.values())
        least = max(owed, starts[-1] + smallest)
        most = min(len(past) or field, field - smallest)
        if least > most:
            break
        starts.append(min(max(field * (number + 1) // count, least), most))
    return [ladder[start:end] for start, end in pairwise([*starts, field])]
