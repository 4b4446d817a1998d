"""What a table decides together."""

from enum import StrEnum

from msgspec import Struct, field

from bot.model.numbers import Count, Id, Seconds


class Motion(StrEnum):
    TAKEBACK = "takeback"
    PAUSE = "pause"
    RESUME = "resume"
    EXTEND = "extend"
    REPLACE = "replace"
    ABANDON = "abandon"


class Proposal(Struct, kw_only=True):
    motion: Motion
    number: Count  # of the log entry that made it
    by: Id
    people: list[Id]  # at the table when it was made
    agreed: list[Id] = []
    expires_at: Seconds = field(name="lapses_at")  # in running time, as is `not_before`

    # A take-back.
    back_to: Count | None = None  # the log entry
    later_moves: Count = 0  # of other seats, which it undoes too
    undoes_luck: bool = False

    # A pause, or more time.
    length: Seconds = 0
    wait_stamp: Count = 0  # the turn that is to have more time

    # A substitute.
    silent_id: Id | None = None  # who is to be replaced
    not_before: Seconds = 0  # the end of their warning, when it passes

    @property
    def undecided(self) -> list[int]:
        """Those who have a vote and have not used it."""
        return [each for each in self.people if each not in (self.by, self.silent_id, *self.agreed)]

    @property
    def is_agreed(self) -> bool:
        """A silent player's warning is never cut short, though everyone agrees."""
        return not (self.undecided or self.silent_id)

    @property
    def alarm_at(self) -> float:
        return self.not_before if self.silent_id else self.expires_at
