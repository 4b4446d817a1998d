"""What should have come of the year, worked out from the manual, the rules and what members saw.

It reads the database as plain SQL and JSON, and uses none of the bot's own reckoning.
"""

import csv
import json
import re
from collections import Counter, defaultdict
from datetime import datetime
from fractions import Fraction
from zoneinfo import ZoneInfo

from openskill.models import BradleyTerryFull

from bot.demo.standin.records import Notification
from bot.demo.standin.world import Change
from bot.storage.log import unpacked
from rules import GAMES
from tests.example.game import GAME
from tests.loopback.year.server import HALL, LEAGUES

HOUR, DAY = 3600, 86400
EVERY_GAME = GAMES | {GAME.key: GAME}

_MODEL = BradleyTerryFull()
# An outage of two days, and a night on either side of it.
_LONGEST_UNCALLED = 3 * DAY


def is_quiet(member, time):
    if member.quiet is None:
        return False
    start, end = member.quiet
    hour = datetime.fromtimestamp(time, ZoneInfo(member.zone)).hour
    return (hour - start) % 24 < (end - start) % 24


def seated(match):
    """By seat: a user, or None."""
    return [player["holder"].get("id") for player in match["players"]]


def _place(merit, merits):
    return 1 + sum(other > merit for other in merits)


class Ledger:
    def __init__(self, server, bot, members):
        self.server, self.bot, self.members = server, bot, members
        self.moves = defaultdict(dict)  # by match and log entry: what a member was told is saved
        self.counts = Counter()
        self.faults = []
        self._woken = []
        self._unposted = []  # matches that have ended, until their posts have been looked for
        self._called = {}  # by user and channel: when last
        self._parts = {}  # by match and user: their place and score, or None if they left
        self._results = {}  # by match: the scores and winners
        self._records = defaultdict(lambda: [0, 0, _MODEL.rating()])  # by game and user
        self._inherited = dict(bot.query("SELECT match_id, max(number) FROM log GROUP BY 1"))
        sql = "SELECT game, user_id, played, won, mu, sigma FROM ratings"
        for game, user_id, played, won, *skill in bot.query(sql):
            self._records[game, user_id] = [played, won, _MODEL.rating(*skill)]
        self._ended_before = {match["id"] for match in self.matches("NOT open")}
        self._ended = set(self._ended_before)
        self._began = server.now
        server.world.watchers.append(self._watch)

    def matches(self, where, *values):
        sql = f"SELECT body FROM matches WHERE {where} ORDER BY rowid"
        return [json.loads(body) for (body,) in self.bot.query(sql, *values)]

    def leagues(self, where, *values):
        sql = f"SELECT body FROM leagues WHERE {where} ORDER BY rowid"
        return [json.loads(body) for (body,) in self.bot.query(sql, *values)]

    def state(self, match):
        sql = "SELECT snapshot FROM log WHERE match_id = ? AND number = ?"
        ((packed,),) = self.bot.query(sql, match["id"], match["position"])
        return EVERY_GAME[match["game"]].load(unpacked(packed))

    def _watch(self, record, change):
        if isinstance(record, Notification) and change is Change.ADDED:
            self.counts["notifications"] += 1
            in_dm = self.server.world.channels[record.channel_id].server_id is None
            self._called[record.user_id, None if in_dm else record.channel_id] = record.at
            if is_quiet(self.members[record.user_id], record.at):
                self._woken.append(record)

    # As the year goes on

    def note_endings(self, forgotten=None):
        """`forgotten` has just been taken out of every match, perhaps ending some."""
        sql = (
            "SELECT id FROM matches WHERE NOT open ORDER BY "
            "(SELECT rowid FROM log WHERE match_id = id ORDER BY number DESC LIMIT 1)"
        )
        for (match_id,) in self.bot.query(sql):
            if match_id not in self._ended:
                self._ended.add(match_id)
                self._note_ending(*self.matches("id = ?", match_id), forgotten)
        for book in (self._parts, self._records):
            for key in [key for key in book if key[1] == forgotten]:
                del book[key]

    def _note_ending(self, match, forgotten):
        if match["practice"] or not match["revision"]:
            return
        self._unposted.append(match)
        if forgotten and match["formers"]:
            match["formers"][-1]["holder"].setdefault("id", forgotten)
        users = seated(match)
        last_left = {former["holder"].get("id"): former for former in match["formers"]}
        leavers = {
            user_id: former
            for user_id, former in last_left.items()
            if user_id and former["resigned"] and user_id not in users
        }
        self._parts |= {(match["id"], user_id): None for user_id in leavers}
        if match["status"] != "finished":
            return
        state = self.state(match)
        outcome = EVERY_GAME[match["game"]].outcome(state)
        scores, winners = outcome.scores, outcome.winners
        if state.active is not None:  # so every rival has resigned
            winners = tuple(seat for seat, user_id in enumerate(users) if user_id) or tuple(
                match["result"]["winners"]
            )
        self._results[match["id"]] = scores, winners
        merits = [(seat in winners, score) for seat, score in enumerate(scores)]
        places = {}
        for seat, (user_id, player) in enumerate(zip(users, match["players"], strict=True)):
            if user_id:
                self._parts[match["id"], user_id] = _place(merits[seat], merits), scores[seat]
            if user_id and not player["substitute"]:
                places[user_id] = _place(merits[seat], merits)
                self._records[match["game"], user_id][1] += seat in winners
        places |= {u: len(users) + 1 for u, former in leavers.items() if not former["substitute"]}
        records = [self._records[match["game"], user_id] for user_id in places]
        for record in records:
            record[0] += 1
        if match["rated"] and len(places) > 1:
            rated = _MODEL.rate([[record[2]] for record in records], ranks=list(places.values()))
            for record, (skill,) in zip(records, rated, strict=True):
                record[2] = skill

    def check(self, check, *details):
        try:
            check(*details)
        except AssertionError as error:
            self.fault(f"{check.__name__}: {error}")

    def fault(self, fault):
        """A year is too long to stop at its first."""
        if fault not in self.faults:
            self.faults.append(fault)
            print(f"FAULT: {fault}", flush=True)

    def check_the_week(self):
        self.note_endings()
        for check in (self._check_sleep, self._check_log, self._check_moves, self._check_records):
            self.check(check)
        for match in self.matches("awaited_id AND NOT json_extract(body, '$.practice')"):
            self.check(self._check_called, match)
        while (
            self._unposted and self.bot.query("SELECT 1 FROM outbox WHERE lane GLOB '[^@]*'") == []
        ):
            self.check(self._check_posts, self._unposted.pop())

    def _check_sleep(self):
        woken, self._woken = self._woken, []
        assert not woken, f"woken in quiet hours: {woken}"

    def _check_log(self):
        log, self.bot.log = "\n".join(self.bot.log), []
        fault = re.search("ERROR|Traceback|sweep", log)
        assert not fault, log[fault.start() :][:4000]

    def _check_called(self, match):
        wait, now = match["wait"], self.server.now
        member = self.members[wait["user_id"]]
        since = max(wait["since"], member.back_at, self._began)
        if member.id in self.server.members and now - since > _LONGEST_UNCALLED:
            calls = (self._called.get((member.id, at), 0) for at in (None, match["channel_id"]))
            assert max(calls) >= wait["since"] - HOUR, f"nobody was called: {match}"

    # At its end

    def check_the_year(self):
        assert not (left := self.unfinished()), left
        assert not self._unposted, "posts are still owed"
        assert self.bot.query("PRAGMA integrity_check") == [("ok",)]

    def unfinished(self):
        """A practice match is kept for its player as long as they like."""
        return self.matches("open AND NOT json_extract(body, '$.practice')") + self.leagues("open")

    def _check_moves(self):
        logged = defaultdict(dict)
        sql = "SELECT match_id, number, body FROM log WHERE json_extract(body, '$.by') = 'player'"
        for match_id, number, body in self.bot.query(sql):
            if number > self._inherited.get(match_id, -1):
                logged[match_id][number] = json.loads(body)["moves"]
        for match_id in logged.keys() | self.moves.keys():
            made, kept = self.moves[match_id], logged[match_id]
            assert made.keys() == kept.keys(), f"a move was lost or doubled in {match_id}"
            for number, moves in made.items():  # forced steps may follow them
                assert kept[number][: len(moves)] == moves, (match_id, number, moves)

    def _check_records(self):
        sql = "SELECT match_id, user_id, gave_up, place, score FROM results WHERE user_id"
        parts = {
            (match_id, user_id): None if left else (place, score)
            for match_id, user_id, left, place, score in self.bot.query(sql)
            if match_id not in self._ended_before
        }
        assert parts == self._parts, parts.items() ^ self._parts.items()
        sql = "SELECT game, user_id, played, won, mu, sigma FROM ratings"
        records = {(game, user_id): rest for game, user_id, *rest in self.bot.query(sql)}
        assert records.keys() == self._records.keys()
        for key, (played, won, skill) in self._records.items():
            expected = played, won, skill.mu, skill.sigma
            errors = (abs(a - b) for a, b in zip(records[key], expected, strict=True))
            assert max(errors) < 1e-6, (key, records[key], expected)

    def _check_posts(self, match):
        posts = self.server.posts
        endings = [post for post in posts[match["channel_id"]] if match["seed"] in post.text]
        assert len(endings) == 1, f"{len(endings)} last posts of {match['id']}"
        look_back = f"lt:look-back:{match['id']}"
        in_hall = [post.text for post in posts[HALL] if look_back in post.buttons.values()]
        public = match["id"] in self._results and not match["private"]
        assert len(in_hall) == public, f"{len(in_hall)} results of {match['id']} in the hall"
        if public:
            scores = re.findall(r" (-?\d+)(?: ·|\.)", in_hall[0].partition("🏆")[2])
            expected = self._results[match["id"]][0]
            assert sorted(map(int, scores[: len(expected)])) == sorted(expected), in_hall

    def check_league(self, league, export):
        """Against its matches, with the standings as /league export gives them."""
        tables = [table for round_ in league["rounds"] for table in round_["tables"]]
        matches = self.matches("json_extract(body, '$.league') = ?", league["id"])
        opened = [table["match_id"] for table in tables if "match_id" in table]
        assert sorted(opened) == sorted(match["id"] for match in matches), "a table was doubled"
        users = [(entrant["person"] or {}).get("id") for entrant in league["entrants"]]
        points = Counter()
        for round_ in league["rounds"]:
            if "bye" in round_:
                points[round_["bye"]] += 6
            for table in round_["tables"]:
                places = {entrant: place for entrant, place, _ in table.get("finishes", ())}
                assert places.keys() == set(table["seats"]) - {None}, "a table has no result"
                if "outcome" not in table and places:
                    self._check_table(table["match_id"], {users[e]: p for e, p in places.items()})
                if round_.get("stake") != "title":
                    points.update(_points(places))
        rows = list(csv.DictReader(export.decode("utf-8-sig").splitlines()))
        shown = Counter((row["Account"], round(float(row["Points"]), 2)) for row in rows)
        accounts = [f"user{user_id}" if user_id else "" for user_id in users]
        earned = Counter((name, round(float(points[e]), 2)) for e, name in enumerate(accounts))
        assert shown == earned, (league["name"], shown - earned, earned - shown)
        self._check_champion(league, points)

    def _check_table(self, match_id, places):
        """Whoever finished ahead in the match is ahead in the league, and leaving is last."""
        ranks = {
            user_id: (self._parts[match_id, user_id] or [99])[0]
            for user_id in places
            if (match_id, user_id) in self._parts
        }
        (match,) = self.matches("id = ?", match_id)
        came_back = {former["holder"].get("id") for former in match["formers"]} & {*seated(match)}
        for one in ranks.keys() - came_back:
            for other in ranks.keys() - came_back:
                assert (ranks[one] < ranks[other]) == (places[one] < places[other]), match_id

    def _check_champion(self, league, points):
        champion, last = league["champion"], league["rounds"][-1]
        staying = [e for e, entrant in enumerate(league["entrants"]) if "withdrawn" not in entrant]
        if last.get("stake") == "title":
            places = {e: place for e, place, _ in last["tables"][0]["finishes"] if e in staying}
            assert not places or places[champion] == min(places.values())
        else:
            assert points[champion] == max(points[entrant] for entrant in staying)
        next_season = f"lt:next-season:{league['id']}"
        crownings = [p for p in self.server.posts[LEAGUES] if next_season in p.buttons.values()]
        assert len(crownings) == 1, f"{league['name']} had {len(crownings)} champions"


def _points(places):
    """Twelve for a win and none for last, in even steps. Ties share their places' points."""
    if len(places) == 1:
        return dict.fromkeys(places, 12)
    last, tied = len(places), Counter(places.values())
    return {
        entrant: 12 * (last - place - Fraction(tied[place] - 1, 2)) / (last - 1)
        for entrant, place in places.items()
    }
