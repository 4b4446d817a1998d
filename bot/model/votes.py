"""What a table decides together."""

from enum import StrEnum

from msgspec import Struct

from bot.model.numbers import Count, Id, Seconds


class Motion(StrEnum):
    TAKEBACK = "takeback"
    PAUSE = "pause"
    RESUME = "resume"
    ABANDON = "abandon"
    EXTEND = "extend"
    REPLACE = "replace"


class Proposal(Struct, kw_only=True):
    motion: Motion
    number: Count  # of the log entry that made it
    by: Id
    people: list[Id]  # at the table when it was made
    agreed: list[Id] = []
    lapses_at: Seconds  # in running time, as is `not_before`

    back_to: Count = 0  # a take-back's log entry
    length: Seconds = 0  # of a pause, or of more time
    wait_stamp: Count = 0  # the turn that is to have more time
    silent_id: Id | None = None  # who is to be replaced
    not_before: Seconds = 0  # the end of their warning, when it carries

    @property
    def undecided(self) -> list[int]:
        """Those who have a vote and have not used it."""
        return [each for each in self.people if each not in (self.by, self.silent_id, *self.agreed)]

    @property
    def alarm_at(self) -> float:
        return self.not_before if self.silent_id else self.lapses_at
