"""Watches a club's database, and lists whatever the manual would not have allowed."""

import json
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from bot.storage.snapshots import unpacked
from tests.model import places, visibility
from tests.model.table import SLACK, Act, Table

_RATINGS = BradleyTerryFull()
_NOBODY = Act()
_UNSENT_WARNINGS = (
    "SELECT json_extract(body, '$.match_id') FROM outbox "
    "WHERE instr(body, 'left for your turn') AND NOT instr(body, 'The others have waited')"
)
_ADDED_SINCE_1_0 = {"invited": [], "private": False, "rated_if_private": False} | dict.fromkeys(
    ("parent_id", "bank", "holiday", "league", "proposal")
)


def _is_settled(match):
    """By its league, with the scores so far."""
    return match.get("ruling") == "settled"


class Fault(NamedTuple):
    kind: str  # time, places or visibility
    match_id: str | None
    complaint: str


@dataclass
class Record:
    played: int = 0
    won: int = 0
    mu: float = _RATINGS.mu
    sigma: float = _RATINGS.sigma


class Referee:
    def __init__(self, query, games, members, views, now):
        """`members` has each one's `Habits`, by id. `views` is as in `visibility`."""
        self.query, self.games = query, games
        self.members, self.views, self.now = members, views, now
        self.faults, self.met = [], Counter()
        self.ended = {}  # by match: its table, with `scores` and `parts`
        self.acted_at = {}  # by user
        self._forgotten = set()
        self._records = defaultdict(Record, self._stored_records())
        self._too_old = {match["id"] for match in self.matches("NOT open")}
        self._last_row = query("SELECT coalesce(max(rowid), 0) FROM log")[0][0]
        self.tables = {m["id"]: Table(self, m, True) for m in self.matches("open") if m["revision"]}

    def matches(self, where, *values):
        sql = f"SELECT body FROM matches WHERE {where} ORDER BY rowid"
        return [_ADDED_SINCE_1_0 | json.loads(body) for (body,) in self.query(sql, *values)]

    def entries(self, match, first, last):
        sql = "SELECT body FROM log WHERE match_id = ? AND number BETWEEN ? AND ? ORDER BY number"
        return [json.loads(body) for (body,) in self.query(sql, match["id"], first, last)]

    def state(self, match, number):
        sql = "SELECT snapshot FROM log WHERE match_id = ? AND number = ?"
        ((packed,),) = self.query(sql, match["id"], number)
        return self.games[match["game"]].load(unpacked(packed))

    def has_withdrawn(self, user, league_id):
        return any(
            entrant.get("withdrawn") and entrant["person"]["id"] == user
            for (body,) in self.query("SELECT body FROM leagues WHERE id = ?", league_id)
            for entrant in json.loads(body)["entrants"]
            if entrant["person"]
        )

    def fault(self, kind, match, complaint):
        if (fault := Fault(kind, match and match["id"], complaint)) not in self.faults:
            self.faults.append(fault)

    def story(self, fault):
        """For whoever must find its cause. Times are in hours from now."""
        if (table := (self.tables | self.ended).get(fault.match_id)) is None:
            return str(fault)
        log = (f"{(e['at'] - self.now) / 3600:.2f} {e['by']} {e.get('events')}" for e in table.log)
        stored = self.matches("id = ?", fault.match_id)[0]["wait"]
        modelled = table.wait and vars(table.wait) | {"terms": "", **vars(table.wait.allowance)}
        return "\n".join(map(str, [fault, *log, table.stays, stored, modelled]))

    # What happens

    def outage_ended(self, now):
        self.now = now
        self.met["outages"] += 1

    def look(self, now, act=_NOBODY):
        """After each thing that anyone does, and each time that the bot has caught up."""
        # A post that was held for the morning can fall due, and fail, between two looks.
        due = dict(self.query("SELECT lane, min(created_at) FROM outbox WHERE failures GROUP BY 1"))
        for match_id, table in self.tables.items():
            table.run(self.now, now, fails_from=due.get(match_id, inf))
        self.now = self.acted_at[act.user] = now
        sql = "SELECT match_id, max(rowid) FROM log WHERE rowid > ? GROUP BY +match_id ORDER BY 2"
        for match_id, row in self.query(sql, self._last_row):
            self._last_row = row
            if match_id not in self.ended and match_id not in self._too_old:
                self._follow(*self.matches("id = ?", match_id), act)
        if act.kind == "forget":
            self._forget(act.user)

    def look_at_rest(self, now, act=_NOBODY):
        self.look(now, act)
        failing = {lane for (lane,) in self.query("SELECT lane FROM outbox WHERE failures")}
        failing |= {match_id for (match_id,) in self.query(_UNSENT_WARNINGS)}
        for match_id, table in self.tables.items():
            table.undelivered = match_id in failing
            self.met["looks at a paused match"] += table.match["status"] == "paused"
            self.met["looks at undelivered posts"] += table.undelivered
            table.rest()

    def _follow(self, match, act):
        if match["id"] not in self.tables:
            self.tables[match["id"]] = Table(self, match, inherited=False)
        table = self.tables[match["id"]]
        table.follow(match, act)
        over = match["status"] in ("finished", "abandoned")
        by_itself = match["status"] == "finished" and not _is_settled(match)
        cut_short = by_itself and table.state.active is not None
        if cut_short != (table.winner_by_resignation is not None):
            self.fault("places", match, "it should end by resignation if one side is left, only")
            table.winner_by_resignation = match["result"]["winners"][0] if cut_short else None
        if over:
            self.ended[match["id"]] = self.tables.pop(match["id"])
            # A computer's turn comes after the whole of a request to be forgotten.
            just_gone = {act.user} if act.kind == "forget" and not cut_short else set()
            self._settle(table, self._forgotten | just_gone)

    def _settle(self, table, forgotten):
        match, winners = table.match, ()
        table.scores, table.parts = None, {}
        if match["practice"]:
            return
        if match["status"] == "finished":
            self.met["results"] += 1
            outcome = self.games[match["game"]].outcome(table.state)
            table.scores, winners = outcome.scores, () if _is_settled(match) else outcome.winners
            if table.winner_by_resignation is not None:
                winners = [table.winner_by_resignation]
        rated = match["rated"] and (not match["private"] or match["rated_if_private"])
        rated = rated and not _is_settled(match)
        table.parts = places.parts(table.stays, table.log, table.scores, winners, rated)
        ranked = []
        for user, part in table.parts.items():
            if table.scores and part.starter:
                record = Record() if user in forgotten else self._records[match["game"], user]
                record.played, record.won = record.played + 1, record.won + (part.place == 1)
                ranked += [(part.place or len(table.scores) + 1, record)] if part.rated else []
        if ranked:
            self.met["rated results"] += 1
            before = [[_RATINGS.rating(record.mu, record.sigma)] for _, record in ranked]
            after = _RATINGS.rate(before, ranks=[float(place) for place, _ in ranked])
            for (_, record), (skill,) in zip(ranked, after, strict=True):
                record.mu, record.sigma = skill.mu, skill.sigma

    def _forget(self, user):
        self.met["people forgotten"] += 1
        self._forgotten.add(user)
        for key in [key for key in self._records if key[1] == user]:
            del self._records[key]

    # What members are shown

    def check_records(self):
        """At rest."""
        stored = defaultdict(dict)
        sql = "SELECT match_id, user_id, gave_up, place, score FROM results WHERE user_id"
        for match_id, user, left, *finish in self.query(sql):
            stored[match_id][user] = (None, None) if left else tuple(finish)
        for match_id, table in self.ended.items():
            due = {u: part[:2] for u, part in table.parts.items() if u not in self._forgotten}
            if stored[match_id] != due:
                self.fault("places", table.match, f"places {stored[match_id]}, not {due}")
        records = self._stored_records()
        for key in records.keys() | self._records.keys():
            kept, due = (vars(book.get(key, Record())) for book in (records, self._records))
            if any(abs(kept[field] - due[field]) > 1e-6 for field in due):
                self.fault("places", None, f"the record of {key} is {kept}, not {due}")
                self._records[key] = Record(**kept)  # so that it is told once

    def check_deadline(self, match_id, text):
        """`text` is that of the match's board, at rest."""
        table = self.tables[match_id]
        if table.knows_time and not table.undelivered:
            shown = next(map(int, re.findall(r"⏳.*<t:(\d+)", text)), None)
            due = table.deadline()
            self.met["deadlines"] += due is not None
            if abs((shown or self.now) - (due or self.now)) > SLACK:
                hours = (time and round((time - self.now) / 3600, 2) for time in (shown, due))
                self.fault("time", table.match, "hours to the deadline: {}, not {}".format(*hours))

    def check_list(self, user, shown):
        """`shown` is all of a list's text and button ids."""
        for match in self._mentioned(shown):
            self.met["listed matches"] += 1
            if not visibility.may_be_listed(match, user, self.views):
                self.fault("visibility", match, "it was listed to an outsider")

    def check_hall(self, readers, shown):
        for match in self._mentioned(shown):
            if not visibility.hall_may_hear(match, readers, self.views):
                self.fault("visibility", match, "the hall heard of it")

    def _mentioned(self, shown):
        ids = json.dumps(re.findall(r"\b[0-9a-f]{12}\b", shown))
        return self.matches("id IN (SELECT value FROM json_each(?))", ids)

    def _stored_records(self):
        sql = "SELECT game, user_id, played, won, mu, sigma FROM ratings"
        return {(game, user): Record(*rest) for game, user, *rest in self.query(sql)}
