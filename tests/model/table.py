"""One match, followed through its log.

The bot's record says what happened: moves, rewinds, pauses, proposals and who took which seat.
Whether that was right, and what it cost whom, is worked out here.
"""

import re
from collections import defaultdict
from math import inf
from typing import NamedTuple

from tests.model import clock, places
from tests.model.clock import DAY, HOUR, WEEK, Allowance, Wait
from tests.model.places import EXCUSED, RESIGNED, SILENT, Stay

SLACK = 180  # seconds, since the manual overlooks stops of under a minute

_KINDS = {
    "agree": "lt:vote:.*:1",
    "extend": "(lt:propose:.*:)?extend",
    "skip": "match skip",
    "replace": "match replace",
    "forget": "lt:forget-me:1",
}


class Act(NamedTuple):
    """What someone has just done. With no user, only time has passed."""

    user: int | None = None
    kind: str = ""  # of those that leave no other trace: agree, extend, skip, replace or forget

    @classmethod
    def of(cls, user, what):
        """From a button's id, or the name of a command."""
        return cls(user, next((k for k, form in _KINDS.items() if re.fullmatch(form, what)), ""))


class Table:
    def __init__(self, referee, match, inherited):
        """The time that an `inherited` match has used is unknown, so only its places are judged."""
        self.referee, self.match = referee, match
        self.knows_time = not (inherited or match["practice"])
        self.log = referee.entries(match, 0, match["position"] if inherited else 0)
        self.state = referee.state(match, len(self.log) - 1)
        self.stays = places.as_recorded(match)
        self.unasked = {each["holder"].get("id") for each in match["players"] if each["unasked"]}
        self.allowances = defaultdict(lambda: Allowance(match))
        self.awaited = self.wait = None
        self.undelivered = False
        self.winner_by_resignation = None
        self._banks_left = {}  # by the entry that ended a turn: whose, and how much
        self._vote_passes_in = None  # seconds, for a substitute
        self._vote_may_be_late = False
        self._vote_passed_at = None

    @property
    def people(self):
        return [stay.who for stay in self.stays if stay.who and stay.how is None]

    def holder(self, seat):
        return next(stay.who for stay in reversed(self.stays) if stay.seat == seat)

    def is_silent(self, user):
        habits, wait = self.referee.members[user], self.wait if user == self.awaited else None
        return clock.is_silent(self.allowances[user], habits, wait, self.referee.now)

    def deadline(self):
        shown = self.wait and self.wait.timed and not self.wait.out_of_time
        running = self.match["status"] == "running"
        return self.wait.deadline(self.referee.now) if shown and running else None

    def run(self, start, end, fails_from=inf):
        if self._vote_passes_in is not None:
            self._vote_passes_in -= end - start
            self._vote_may_be_late |= self.undelivered
        if self.wait and self.match["status"] == "running" and not self.undelivered:
            self.wait.run(start, min(end, max(start, fails_from)))

    def follow(self, match, act):
        entries = self.referee.entries(match, len(self.log), match["position"])
        for entry in entries:
            self.log.append(entry)
            for index, former in enumerate(match["formers"]):
                if former["until"] == entry["number"]:
                    self._change_hands(match, index, act)
            state = self.referee.state(match, entry["number"])
            if "back_to" in entry:
                self._rewind()
            elif entry["by"] != "table":
                self._move(entry, act, ends_turn=state.turn != self.state.turn)
            self.state = state
        if entries and all(entry["by"] == "table" for entry in entries):
            self._extend_if_agreed(match, act)
        self._follow_vote(match["proposal"])
        self.match = match
        if match["status"] == "running" and not self.wait:
            self._begin(self.holder(self.state.active))

    def rest(self):
        """The bot has done all that is due."""
        if self.wait:
            self.wait.fix_nights()
        if self.undelivered or self.match["status"] != "running":
            return
        being_told = self._vote_passed_at == self.referee.now  # its post goes out first
        if self.wait and not being_told:
            self.wait.warn_if_due(self.referee.now)
        if self.wait and self.wait.count > self.wait.limit + SLACK and not being_told:
            self._expect(not self._skips_by_itself(), "a turn was not skipped on time")
            self._expect(not self._league_gives_up(SLACK), "a league waits too long")
        if self._vote_passes_in is not None:
            silent = self._may_be_silent(self.match["proposal"]["silent_id"])
            self._expect(silent, "someone who is not silent is to be voted out")
            on_time = self._vote_may_be_late or self._vote_passes_in > -SLACK
            self._expect(on_time, "a vote for a substitute did not pass after its day")

    def _begin(self, user):
        if user:
            self.awaited = user
            self.wait = Wait(self.match, self.allowances[user], self.referee.members[user])

    def _finish(self):
        self._banks_left[self.log[-1]["number"]] = self.awaited, self.wait.left
        self.wait.finish()
        self.awaited = self.wait = None

    def _move(self, entry, act, ends_turn):
        user = self.holder(entry["seat"])
        if entry["by"] in places.BY_A_PERSON:
            self.referee.met[f"moves by {entry['by']}"] += 1
            self.allowances[user].skips = 0
            if not self.wait:
                self._begin(user)
        elif entry["by"] == "computer" and self.wait:
            self.referee.met["skips"] += 1
            by_clock = self._skips_by_itself() and self.wait.count > self.wait.limit - SLACK
            self._expect(by_clock or act.kind == "skip", "a turn was skipped with time left")
            missed = self.wait.out_of_time or act.kind != "skip"
            self.allowances[user].skips += missed
            self._expect(not missed or self.allowances[user].skips < 3, "a third skip was free")
            ends_turn = True
        if ends_turn and self.wait:
            self._finish()

    def _rewind(self):
        self.referee.met["rewinds"] += 1
        undone = places.line_of_play(self.log[:-1]) - places.line_of_play(self.log)
        banks = {self.awaited: self.wait.left} if self.wait else {}
        banks |= dict(self._banks_left[n] for n in sorted(undone)[::-1] if n in self._banks_left)
        for user, left in banks.items():
            if self.match["bank"] and user in self.people:
                self.allowances[user].bank = max(left, HOUR)
        self.awaited = self.wait = None

    def _extend_if_agreed(self, match, act):
        was = self.match["proposal"]
        agreed = act.kind == "agree" and was and was["motion"] == "extend"
        alone = act.kind == "extend" and self.people == [act.user]
        if (agreed or alone) and self.wait and not match["proposal"]:
            self.referee.met["extensions"] += 1
            self.wait.extend(was["length"] if agreed else DAY)

    def _follow_vote(self, proposal):
        was, now = self.match["proposal"], self.referee.now
        if not (proposal and proposal["silent_id"]):
            self._vote_passes_in = None
        elif not was or was["number"] != proposal["number"]:
            silent = proposal["silent_id"]
            # Someone who has just pressed something may count as awake.
            about = now - self.referee.acted_at.get(silent, 0) <= HOUR / 3
            warned_at = now if about else self.referee.members[silent].wakes_at(now)
            self._vote_passes_in, self._vote_may_be_late = warned_at + DAY - now, about

    def _change_hands(self, match, index, act):
        former, number = match["formers"][index], self.log[-1]["number"]
        seat = former["seat"]
        stay = next(stay for stay in reversed(self.stays) if stay.seat == seat)
        if self.referee.has_withdrawn(stay.who, match["league"]):
            act = Act(stay.who)  # the league resigns for them, a moment later
        stay.how = self._why_left(stay.who, former, act) if stay.who else EXCUSED
        stay.end = number
        if self.wait and self.awaited == stay.who:
            self.wait.finish()
            self.awaited = self.wait = None
        later = [each for each in match["formers"][index + 1 :] if each["seat"] == seat]
        new = [*later, match["players"][seat]][0]["holder"].get("id")
        if new and new == stay.who:
            return  # the last person hands the seat to nobody
        if new and any(each.who == new for each in self.stays):
            self.referee.met["returns"] += 1
        self.stays.append(Stay(seat, new, number))
        self.unasked = self.unasked - {new} | ({new} - {act.user})
        if stay.who:
            self.referee.met[f"seats left: {stay.how}"] += 1
        if stay.who and stay.who == act.user and self.people:
            winner = places.wins_by_resignation(self.stays, self.log, match["league"])
            self.winner_by_resignation = winner

    def _why_left(self, user, former, act):
        if user == act.user:
            declines = user in self.unasked and not places.has_moved(user, self.stays, self.log)
            return EXCUSED if declines else RESIGNED
        if act.kind == "replace":
            known = self.knows_time and not self.referee.members[user].departed
            return SILENT if (self.is_silent(user) if known else former["fell_silent"]) else EXCUSED
        proposal, allowance = self.match["proposal"], self.allowances[user]
        if proposal and proposal["silent_id"] == user and self._vote_passes_in < SLACK:
            self._expect(self._may_be_silent(user), "someone who was not silent was voted out")
            self._vote_passed_at = self.referee.now
            return SILENT
        out_of_time = user == self.awaited and self.wait.count > self.wait.limit - SLACK
        skipped = out_of_time and (self._skips_by_itself() or act.kind == "skip")
        allowance.skips += skipped
        rightly = allowance.skips >= 3 if skipped else out_of_time and self._league_gives_up(-SLACK)
        self._expect(rightly, "a seat was taken too soon")
        return SILENT

    def _may_be_silent(self, user):
        nearly = user == self.awaited and self.wait.count > self.wait.limit - SLACK
        return nearly or self.is_silent(user)

    def _skips_by_itself(self):
        return self.wait.timed and self.match["overdue"] == "skip"

    def _league_gives_up(self, slack):
        """When the fourth call is due. Each comes at the bot's next look, and so a little late."""
        late = DAY if slack > 0 else 0
        return self.match["league"] and self.wait.count > self.wait.limit + 3 * WEEK + late + slack

    def _expect(self, holds, complaint):
        if self.knows_time and not holds:
            self.referee.fault("time", self.match, complaint)
